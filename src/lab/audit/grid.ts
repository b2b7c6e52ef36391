import type { FeatureSet, Vector } from "../../embedding/encoder.js";
import { DenseSpace } from "../../embedding/geometry/dense-space.js";
import { fitMahalanobis } from "../../embedding/geometry/mahalanobis.js";
import { distanceTo, nearest } from "../../embedding/geometry/neighbours.js";
import { SetSpace } from "../../embedding/geometry/set-space.js";
import type { Space } from "../../embedding/geometry/space.js";
import { fitWhitening, whiten } from "../../embedding/geometry/whitening.js";
import { auroc, mean } from "../../math/statistics.js";
import type { Progress } from "../../system/progress.js";
import { IN_DISTRIBUTION, SHIFTED } from "../dataset/split/groups.js";
import type { Sample } from "./cases.js";
import type { Embedded } from "./representations.js";

const KS = [1, 3, 5, 10, 20, 30, 50, 100];
const UNSHIFTED: readonly string[] = [...IN_DISTRIBUTION, "known-project"];

/** The samples of an audit. Lists about `queries` run through the calibration samples, then the exam's. */
export interface Stage {
  train: Sample[];
  queries: Sample[];
  examStart: number;
}

/** AUROC of distance, for each shifted group against the unshifted ones, and their `mean`. */
export type Separation = Partial<Record<(typeof SHIFTED)[number], number>> & { mean: number };

export interface Cell {
  encoder: string;
  layer: string | null;
  whitened: boolean;
  /** Null for diagonal Mahalanobis distance. */
  k: number | null;
  calibration: Separation;
  test: Separation;
}

/** A cell with its vectors, whitened or not, and each query's distance. */
export interface Measured {
  cell: Cell;
  space: Space;
  train: Vector[];
  queries: Vector[];
  distances: number[];
}

function separationOf(distances: readonly number[], samples: readonly Sample[]): Separation {
  const within = (groups: readonly string[]) => distances.filter((_, at) => groups.includes(samples[at].of.group));
  const byShift = SHIFTED.map((group) => [group, auroc(within([group]), within(UNSHIFTED))] as const).filter(
    ([, area]) => !Number.isNaN(area),
  );
  return { ...Object.fromEntries(byShift), mean: mean(byShift.map(([, area]) => area)) };
}

export function separations(
  distances: readonly number[],
  { queries, examStart }: Stage,
): Pick<Cell, "calibration" | "test"> {
  return {
    calibration: separationOf(distances.slice(0, examStart), queries),
    test: separationOf(distances.slice(examStart), queries.slice(examStart)),
  };
}

async function transformed(
  vectors: Vector[],
  trained: number,
  whitened: boolean,
): Promise<Omit<Measured, "cell" | "distances">> {
  const dense = vectors[0] instanceof Float32Array ? (vectors as Float32Array[]) : null;
  const all = dense && whitened ? await whiten(dense, await fitWhitening(dense.slice(0, trained))) : vectors;
  const train = all.slice(0, trained);
  const space = dense
    ? new DenseSpace(train as Float32Array[])
    : new SetSpace(train as FeatureSet[], whitened ? trained : 0);
  return { space, train, queries: all.slice(trained) };
}

/** Every cell of one encoder, and the best of them on the calibration data. The exam has no say in the choice. */
export async function measureGrid(
  { encoder, representations }: Embedded,
  stage: Stage,
  progress: Progress,
): Promise<{ cells: Cell[]; best: Measured }> {
  const cells: Cell[] = [];
  let best: Measured | undefined;
  for (const [done, { layer, vectors }] of representations.entries()) {
    progress("Measuring the grid", done, representations.length);
    const raw = vectors();
    for (const whitened of [true, false]) {
      const placed = await transformed(raw, stage.train.length, whitened);
      const consider = (k: number | null, distances: number[]) => {
        const cell = { encoder, layer, whitened, k, ...separations(distances, stage) };
        cells.push(cell);
        if (!best || cell.calibration.mean > best.cell.calibration.mean) best = { ...placed, cell, distances };
      };
      const byK = await placed.space.compare(placed.queries, (cosines) => {
        const neighbours = nearest(cosines, Math.max(...KS));
        return KS.map((k) => distanceTo(cosines, neighbours.slice(0, k)));
      });
      for (const [at, k] of KS.entries())
        consider(
          k,
          byK.map((distances) => distances[at]),
        );
      if (whitened || layer === null) continue;
      const classes = [0, 1].map((side) => placed.train.filter((_, at) => at % 2 === side) as Float32Array[]);
      consider(null, (placed.queries as Float32Array[]).map(fitMahalanobis(classes)));
    }
  }
  return { cells, best: best as Measured };
}
