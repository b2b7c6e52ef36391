import { z } from "zod";
import { type LibraryParts, libraryIndexSchema } from "../detectors/components/libraries.js";
import { libraryRecordSchema } from "../detectors/components/library.js";
import { tallySchema } from "../detectors/confidence.js";
import type { InjectionModel } from "../detectors/injection/model.js";
import { learnedSanitiserSchema } from "../detectors/injection/sanitisers.js";
import { precedentSchema } from "../detectors/precedent.js";
import type { FeatureSet, Vector } from "../embedding/encoder.js";
import { regroup } from "../embedding/geometry/geometry.js";
import { encoderSpecSchema } from "../embedding/spec.js";
import { decodeTensors, encodeTensors, type Tensor } from "../math/safetensors.js";
import { joinRows, quantiseRows, restoreRows, splitRows } from "../math/vectors.js";
import { once } from "../system/collections.js";
import { KenscanError } from "../system/errors.js";
import { parseJson, validate } from "../system/json.js";
import { decodeText } from "../system/text.js";
import type { OldClassifier } from "./old-sanitisers.js";
import { cardSchema, type Pack, tunedSchema } from "./pack.js";

/** How one part of a pack is stored. A change to its bytes, or to what they mean, needs a new version. */
export interface Codec<T> {
  version: number;
  file: string;
  encode(value: T): Buffer;
  /** A shipped pack is part of the program, and needs no check of each field. */
  decode(bytes: Buffer, where: string, isShipped: boolean): T;
}

export type Decoder<T> = Omit<Codec<T>, "encode">;

function jsonCodec<T>(file: string, schema: z.ZodType<T>): Codec<T> {
  return {
    version: 1,
    file,
    // One item a line keeps a long list small, and its changes readable.
    encode: (value) =>
      Buffer.from(
        Array.isArray(value)
          ? `[\n${value.map((item) => JSON.stringify(item)).join(",\n")}\n]\n`
          : `${JSON.stringify(value, null, 2)}\n`,
      ),
    decode: (bytes, where, isShipped) =>
      isShipped ? JSON.parse(bytes.toString()) : validate(parseJson(decodeText(bytes), where), schema, where),
  };
}

class Tensors {
  constructor(
    private readonly tensors: Record<string, Tensor>,
    private readonly where: string,
  ) {}

  has(name: string): boolean {
    return name in this.tensors;
  }

  get<T extends Tensor>(name: string, Type: new (length: number) => T): T {
    const tensor = this.tensors[name];
    if (tensor instanceof Type) return tensor;
    throw new KenscanError(`${this.where} lacks the tensor ${name}; train the pack again`);
  }

  rows(name: string): Int32Array[] {
    return splitRows({ values: this.get(name, Int32Array), starts: this.get(`${name}.starts`, Int32Array) });
  }

  vectors(name: string): Vector[] {
    if (!this.has(`${name}.scales`)) return this.rows(name);
    return restoreRows(this.get(name, Int8Array), this.get(`${name}.scales`, Float32Array));
  }
}

function tensorCodec<T>(
  file: string,
  write: (value: T) => Record<string, Tensor>,
  read: (stored: Tensors) => T,
): Codec<T> {
  return {
    version: 1,
    file,
    encode: (value) => encodeTensors(write(value), {}),
    decode: (bytes, where) => read(new Tensors(decodeTensors(bytes, where).tensors, where)),
  };
}

function rowTensors(name: string, rows: readonly Int32Array[]): Record<string, Tensor> {
  const { values, starts } = joinRows(rows, Int32Array);
  return { [name]: values, [`${name}.starts`]: starts };
}

function vectorTensors(name: string, vectors: readonly Vector[]): Record<string, Tensor> {
  if (!(vectors[0] instanceof Float32Array)) return rowTensors(name, vectors as FeatureSet[]);
  const { levels, scales } = quantiseRows(vectors as Float32Array[]);
  return { [name]: levels, [`${name}.scales`]: scales };
}

const geometry = tensorCodec<Pack["geometry"]>(
  "geometry.safetensors",
  (model) => ({
    ...model.whitening,
    ...vectorTensors("references", model.references),
    fitted: Int32Array.of(model.fitted),
    labels: model.labels,
    precedents: model.precedents,
    ...vectorTensors("calibration", model.calibration.flat()),
    "calibration.windows": Int32Array.from(model.calibration, (windows) => windows.length),
    edges: Float32Array.from(model.edges),
  }),
  (stored) => ({
    whitening: stored.has("mean")
      ? { mean: stored.get("mean", Float32Array), transform: stored.get("transform", Float32Array) }
      : null,
    references: stored.vectors("references"),
    fitted: stored.get("fitted", Int32Array)[0],
    labels: stored.get("labels", Int8Array),
    precedents: stored.get("precedents", Int32Array),
    calibration: regroup(
      stored.vectors("calibration"),
      Array.from(stored.get("calibration.windows", Int32Array), (length) => ({ length })),
    ),
    edges: [...stored.get("edges", Float32Array)],
  }),
);

const signatures = tensorCodec<Pack["signatures"]>(
  "signatures.safetensors",
  (all) => {
    const sides = all.flatMap(({ vulnerable, patched }) => [vulnerable, patched]);
    return {
      ...rowTensors(
        "keys",
        sides.map(({ keys }) => keys),
      ),
      identities: Int32Array.from(sides, ({ identity }) => identity),
    };
  },
  (stored) => {
    const [keys, identities] = [stored.rows("keys"), stored.get("identities", Int32Array)];
    const side = (at: number) => ({ keys: keys[at], identity: identities[at] });
    return Array.from({ length: keys.length / 2 }, (_, at) => ({
      vulnerable: side(2 * at),
      patched: side(2 * at + 1),
    }));
  },
);

type Codecs<Parts> = { [Kind in keyof Parts]: Codec<Parts[Kind]> };

export const CODECS: Codecs<Omit<Pack, "injection" | "libraries" | "tuned">> = {
  card: jsonCodec("card.json", cardSchema),
  encoder: jsonCodec("encoder.json", encoderSpecSchema),
  precedents: jsonCodec("precedents.json", z.array(precedentSchema)),
  signatures,
  geometry,
  classifier: tensorCodec(
    "classifier.safetensors",
    ({ weights, suspicion }) => ({ weights, ...(suspicion && { suspicion }) }),
    (stored) => ({
      weights: stored.get("weights", Float32Array),
      suspicion: stored.has("suspicion") ? stored.get("suspicion", Float32Array) : null,
    }),
  ),
  calibration: jsonCodec("calibration.json", z.array(tallySchema)),
};

const libraryRecord = jsonCodec("library-records.jsonl", libraryRecordSchema);

/** One library a line, so that a scan parses only those that it meets. */
const libraryRecords: Codec<ReturnType<LibraryParts["records"]>> = {
  ...libraryRecord,
  encode: (records) => Buffer.from(records.map((record) => `${JSON.stringify(record())}\n`).join("")),
  decode(bytes, where, isShipped) {
    const lines: Buffer[] = [];
    for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
      end = bytes.indexOf("\n", start);
      if (end < 0) end = bytes.length;
      lines.push(bytes.subarray(start, end));
    }
    return lines.map((line) => once(() => libraryRecord.decode(line, where, isShipped)));
  },
};

export const LIBRARY_CODECS: Codecs<{ [Part in keyof LibraryParts]: ReturnType<LibraryParts[Part]> }> = {
  index: jsonCodec("library-index.json", libraryIndexSchema),
  records: libraryRecords,
  fingerprints: tensorCodec(
    "library-fingerprints.safetensors",
    (table) => ({ ...table }),
    (stored) => ({ hashes: stored.get("hashes", Int32Array), owners: stored.get("owners", Int32Array) }),
  ),
  windows: tensorCodec(
    "library-windows.safetensors",
    (windows) => ({ windows }),
    (stored) => stored.get("windows", Int32Array),
  ),
};

export const TUNED_CODECS = { tuned: jsonCodec("tuned.json", z.array(tunedSchema)) };

export const INJECTION_CODECS: Codecs<InjectionModel> = {
  sanitisers: jsonCodec("injection-sanitisers.json", z.array(learnedSanitiserSchema)),
  precedents: { ...CODECS.precedents, file: "injection-precedents.json" },
  geometry: { ...geometry, file: "injection-geometry.safetensors" },
};

/** kenscan 0.1 had a classifier in place of the sanitisers. It is read to be migrated, and never written. */
export const OLD_INJECTION_CLASSIFIER: Decoder<OldClassifier> = {
  version: 1,
  file: "injection-classifier.safetensors",
  decode(bytes, where) {
    const stored = new Tensors(decodeTensors(bytes, where).tensors, where);
    // Negative for a safe flow.
    const signed = stored.get("lessons.weights", Float32Array);
    const examples = stored.rows("lessons").map((features, at) => ({ features, isDangerous: signed[at] > 0 }));
    return { weights: stored.get("weights", Float32Array), examples };
  },
};
