import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FeatureSet } from "../../embedding/encoder.js";
import { Geometry } from "../../embedding/geometry/geometry.js";
import { isNear } from "../../embedding/geometry/zones.js";
import { sha256 } from "../../math/hash.js";
import { decodeTensors, encodeTensors } from "../../math/safetensors.js";
import { rounded } from "../../math/statistics.js";
import { joinRows, splitRows } from "../../math/vectors.js";
import { once } from "../../system/collections.js";
import { describeError, KenscanError } from "../../system/errors.js";
import type { FinetuneRecord } from "./record.js";
import type { Routing } from "./routing.js";

// Some programs take every safetensors file beside a model for its weights, so this one has a folder.
export const ZONES_FOLDER = "zones";
export const ZONES_FILE = join(ZONES_FOLDER, "training.safetensors");

/** Takes each piece of code as the words of its windows. */
export type Router = (code: readonly FeatureSet[][]) => Promise<Routing[]>;

export function encodeReferences(references: readonly FeatureSet[]): Buffer {
  return encodeTensors({ ...joinRows(references, Int32Array) }, {});
}

/** It only places code, so it needs no labels or precedents. */
export function geometryOf(references: FeatureSet[], edges: number[]): Geometry {
  const unused = { labels: new Int8Array(), precedents: new Int32Array(), calibration: [] };
  return new Geometry({ whitening: null, references, fitted: references.length, edges, ...unused });
}

/** A model of version 1 has no zones, and judges everything. */
export async function openRouter(folder: string, { zones }: FinetuneRecord): Promise<Router> {
  if (!zones) return async (code) => code.map(() => ({ judged: true, zone: null, distance: null }));
  const path = join(folder, ZONES_FILE);
  const remedy = 'restore the model, or run "kenscan finetune SPLIT --add-zones"';
  const bytes = await readFile(path).catch((error) => {
    throw new KenscanError(`cannot read ${path}: ${describeError(error)}; ${remedy}`);
  });
  if (sha256(bytes) !== zones.sha256) throw new KenscanError(`${path} is not the model's own; ${remedy}`);
  const geometry = once(() => {
    const { values, starts } = decodeTensors(bytes, path).tensors as Record<string, Int32Array>;
    return geometryOf(splitRows({ values, starts }), zones.edges);
  });
  return async (code) =>
    (await geometry().place(code)).map(({ zone, distance }) => ({
      judged: isNear(zone),
      zone,
      distance: rounded(distance),
    }));
}
