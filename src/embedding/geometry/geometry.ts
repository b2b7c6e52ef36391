import { mean } from "../../math/statistics.js";
import { Derived } from "../../system/lazy.js";
import type { FeatureSet, Vector } from "../encoder.js";
import { DenseSpace } from "./dense-space.js";
import { distanceTo, nearest } from "./neighbours.js";
import { type Labels, PROXIMITY_MEASURES, type Proximity, proximityReader } from "./proximity.js";
import { indexSets } from "./set-index.js";
import { SetSpace } from "./set-space.js";
import type { Space } from "./space.js";
import { type Whitening, whiten } from "./whitening.js";
import { type Zone, zoneOf } from "./zones.js";

/** The geometry as a pack stores it. Dense vectors are stored whitened. */
export interface GeometryModel {
  /** Null for feature sets. */
  whitening: Whitening | null;
  references: Vector[];
  /** How many references, from the first, the whitening was fitted on. */
  fitted: number;
  labels: Labels;
  /** The precedent that each reference came from. */
  precedents: Int32Array;
  /** The windows of each calibration unit. */
  calibration: Vector[][];
  edges: number[];
}

export interface Placement {
  distance: number;
  zone: Zone;
}

export interface Neighbour {
  precedent: number;
  side: "vulnerable" | "patched" | "both";
  distance: number;
}

export interface Surroundings extends Placement {
  proximity: Proximity;
  /** Nearest first, one for each precedent. */
  neighbours: Neighbour[];
}

export const SET_INDEX = new Derived(({ references, fitted }: GeometryModel) =>
  indexSets(references as FeatureSet[], fitted),
);

const NEIGHBOURS_KEPT = 5;

/** Splits a flat list back into the units that it was made from. */
export function regroup<T>(flat: readonly T[], units: readonly { length: number }[]): T[][] {
  let end = 0;
  return units.map(({ length }) => {
    end += length;
    return flat.slice(end - length, end);
  });
}

/** Places units, each given as the vectors of its windows. A unit's measures are the means over its windows, with k = 1. */
export class Geometry {
  readonly #model: GeometryModel;
  readonly #space: Space;
  #proximity?: (cosines: Float32Array) => Proximity;

  constructor(model: GeometryModel) {
    this.#model = model;
    this.#space = model.whitening
      ? new DenseSpace(model.references as Float32Array[])
      : new SetSpace(SET_INDEX.of(model));
  }

  /** Takes an encoder's vectors into this space. The other methods expect that done. */
  async project(units: readonly Vector[][]): Promise<Vector[][]> {
    const { whitening } = this.#model;
    return whitening ? regroup(await whiten(units.flat() as Float32Array[], whitening), units) : [...units];
  }

  #placed(windowDistances: number[]): Placement {
    const distance = mean(windowDistances);
    return { distance, zone: zoneOf(distance, this.#model.edges) };
  }

  async place(units: readonly Vector[][]): Promise<Placement[]> {
    const distances = (await this.#space.highestCosines(units.flat())).map((cosine) => Math.max(0, 1 - cosine));
    return regroup(distances, units).map((windows) => this.#placed(windows));
  }

  async surroundingsOf(units: readonly Vector[][]): Promise<Surroundings[]> {
    const { labels, precedents } = this.#model;
    this.#proximity ??= proximityReader(this.#space, labels);
    const proximityOf = this.#proximity;
    const readings = await this.#space.compare(units.flat(), (cosines) => ({
      proximity: proximityOf(cosines),
      neighbours: nearest(cosines, 2 * NEIGHBOURS_KEPT).map(
        (reference): Neighbour => ({
          precedent: precedents[reference],
          side: (["patched", "both", "vulnerable"] as const)[labels[reference] + 1],
          distance: distanceTo(cosines, [reference]),
        }),
      ),
    }));
    return regroup(readings, units).map((windows) => {
      const all = windows.flatMap(({ neighbours }) => neighbours).sort((a, b) => a.distance - b.distance);
      const neighbours: Neighbour[] = [];
      for (const candidate of all) {
        if (neighbours.length === NEIGHBOURS_KEPT) break;
        if (!neighbours.some(({ precedent }) => precedent === candidate.precedent)) neighbours.push(candidate);
      }
      const means = PROXIMITY_MEASURES.map((name) => [name, mean(windows.map(({ proximity }) => proximity[name]))]);
      return {
        ...this.#placed(windows.map((window) => window.neighbours[0].distance)),
        proximity: Object.fromEntries(means),
        neighbours,
      };
    });
  }
}
