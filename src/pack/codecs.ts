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
import { encodeTensors, type Tensor } from "../math/safetensors.js";
import { joinRows, quantiseRows } from "../math/vectors.js";
import { once } from "../system/collections.js";
import type { OldClassifier } from "./old-sanitisers.js";
import { cardSchema, type Pack, tunedSchema } from "./pack.js";
import { type PartFile, Tensors, wholeOf } from "./part-file.js";
import { linesOf } from "./reading.js";

/** How one part of a pack is stored. A change to its bytes, or to what they mean, needs a new version. */
export interface Codec<T> {
  version: number;
  file: string;
  encode(value: T): Buffer;
  decode(file: PartFile): T;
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
    decode: (stored) => stored.reading.json(wholeOf(stored), schema, stored.path),
  };
}

/** A scan meets few of them. */
const precedents: Codec<Pack["precedents"]> = {
  ...jsonCodec("precedents.json", z.array(precedentSchema)),
  decode: (file) => file.reading.jsonList(wholeOf(file), precedentSchema, file.path),
};

function tensorCodec<T>(
  file: string,
  write: (value: T) => Record<string, Tensor>,
  read: (stored: Tensors) => T,
): Codec<T> {
  return {
    version: 1,
    file,
    encode: (value) => encodeTensors(write(value), {}),
    decode: (stored) => read(new Tensors(stored)),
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
  (stored) =>
    stored.file.reading.fields<Pack["geometry"]>({
      whitening: () =>
        stored.has("mean")
          ? { mean: stored.get("mean", Float32Array), transform: stored.get("transform", Float32Array) }
          : null,
      references: () => stored.vectors("references"),
      fitted: () => stored.get("fitted", Int32Array)[0],
      labels: () => stored.get("labels", Int8Array),
      precedents: () => stored.get("precedents", Int32Array),
      calibration: () =>
        regroup(
          stored.vectors("calibration"),
          Array.from(stored.get("calibration.windows", Int32Array), (length) => ({ length })),
        ),
      edges: () => [...stored.get("edges", Float32Array)],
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
    const [keys, starts, identities] = ["keys", "keys.starts", "identities"].map((name) =>
      stored.get(name, Int32Array),
    );
    const side = (at: number) => ({ keys: keys.subarray(starts[at], starts[at + 1]), identity: identities[at] });
    const signature = (at: number) => ({ vulnerable: side(2 * at), patched: side(2 * at + 1) });
    return stored.file.reading.list((starts.length - 1) >> 1, signature);
  },
);

type Codecs<Parts> = { [Kind in keyof Parts]: Codec<Parts[Kind]> };

export const CODECS: Codecs<Omit<Pack, "injection" | "libraries" | "tuned">> = {
  card: jsonCodec("card.json", cardSchema),
  encoder: jsonCodec("encoder.json", encoderSpecSchema),
  precedents,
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

/** One library a line, so that a scan parses only those that it meets. */
const libraryRecords: Codec<ReturnType<LibraryParts["records"]>> = {
  version: 1,
  file: "library-records.jsonl",
  encode: (records) => Buffer.from(records.map((record) => `${JSON.stringify(record())}\n`).join("")),
  decode: (file) =>
    linesOf(wholeOf(file)).map((line) => once(() => file.reading.json(line, libraryRecordSchema, file.path))),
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
  precedents: { ...precedents, file: "injection-precedents.json" },
  geometry: { ...geometry, file: "injection-geometry.safetensors" },
};

/** kenscan 0.1 had a classifier in place of the sanitisers. It is read to be migrated, and never written. */
export const OLD_INJECTION_CLASSIFIER: Decoder<OldClassifier> = {
  version: 1,
  file: "injection-classifier.safetensors",
  decode(file) {
    const stored = new Tensors(file);
    // Negative for a safe flow.
    const signed = stored.get("lessons.weights", Float32Array);
    const examples = stored.rows("lessons").map((features, at) => ({ features, isDangerous: signed[at] > 0 }));
    return { weights: stored.get("weights", Float32Array), examples };
  },
};
