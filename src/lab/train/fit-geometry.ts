import type { Encoder, Vector } from "../../embedding/encoder.js";
import { Geometry, type GeometryModel, regroup } from "../../embedding/geometry/geometry.js";
import { fitWhitening, whiten } from "../../embedding/geometry/whitening.js";
import { decileEdges } from "../../embedding/geometry/zones.js";
import { sha256 } from "../../math/hash.js";
import { quantiseRows, restoreRows } from "../../math/vectors.js";
import type { Progress } from "../../system/progress.js";
import type { Digest } from "./digest.js";

interface Reference {
  input: Int32Array;
  label: number;
  precedent: number;
}

/** The changed windows of each side, and the vulnerable side's other windows, which the patched side repeats. */
function referencesOf(train: readonly Digest[], indexOf: (digest: Digest) => number): Reference[] {
  const references = new Map<string, Reference>();
  const add = (input: Int32Array, label: number, precedent: number) => {
    const key = sha256(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
    const twin = references.get(key);
    if (!twin) references.set(key, { input, label, precedent });
    // The encoder sees no difference between the sides.
    else if (twin.label === -label) twin.label = 0;
  };
  for (const digest of train) {
    for (const { input, changed } of digest.vulnerable.encoder) add(input, Number(changed), indexOf(digest));
    for (const { input, changed } of digest.patched.encoder) if (changed) add(input, -1, indexOf(digest));
  }
  return [...references.values()];
}

/** Rounded as the pack will store them, so that calibration measures what a scan will compute. */
function asStored(vectors: Float32Array[]): Float32Array[] {
  const { levels, scales } = quantiseRows(vectors);
  return restoreRows(levels, scales);
}

/** Each pair gives one calibration unit, since its sides lie at nearly the same distance. They take turns. */
function calibrationSide(index: number): "vulnerable" | "patched" {
  return index % 2 ? "patched" : "vulnerable";
}

export interface GeometryData {
  train: readonly Digest[];
  calibration: readonly Digest[];
  /** A pair's place among the pack's precedents. */
  indexOf(digest: Digest): number;
  /** A geometry to add to. Its whitening stays. */
  base?: GeometryModel;
}

export async function fitGeometry(data: GeometryData, encoder: Encoder, progress: Progress): Promise<GeometryModel> {
  const { base } = data;
  const references = referencesOf(data.train, data.indexOf);
  const units = data.calibration.map((digest, index) => digest[calibrationSide(index)].encoder);
  let vectors: Vector[] = await encoder.embed(
    [...references, ...units.flat()].map(({ input }) => input),
    progress,
  );
  let whitening = base?.whitening ?? null;
  if (vectors[0] instanceof Float32Array) {
    progress("Whitening", 0);
    whitening ??= await fitWhitening(vectors.slice(0, references.length) as Float32Array[]);
    vectors = asStored(await whiten(vectors as Float32Array[], whitening));
  }

  const model: GeometryModel = {
    whitening,
    references: [...(base?.references ?? []), ...vectors.slice(0, references.length)],
    fitted: base?.fitted ?? references.length,
    labels: Int8Array.from([...(base?.labels ?? []), ...references.map(({ label }) => label)]),
    precedents: Int32Array.from([...(base?.precedents ?? []), ...references.map(({ precedent }) => precedent)]),
    calibration: [...(base?.calibration ?? []), ...regroup(vectors.slice(references.length), units)],
    edges: [],
  };
  progress("Calibrating zones", 0);
  const placements = await new Geometry(model).place(model.calibration);
  return { ...model, edges: decileEdges(placements.map(({ distance }) => distance)).map(Math.fround) };
}
