import type { FeatureSet, Vector } from "../../embedding/encoder.js";
import { DenseSpace } from "../../embedding/geometry/dense-space.js";
import { distanceTo, nearest } from "../../embedding/geometry/neighbours.js";
import { SetSpace } from "../../embedding/geometry/set-space.js";
import type { Zone } from "../../embedding/geometry/zones.js";
import { seeded, shuffled } from "../../math/random.js";
import { rounded } from "../../math/statistics.js";

const POINTS_OF_EACH = 600;
const NEIGHBOURS = 15;

export interface MapPoint {
  x: number;
  y: number;
  zone: Zone | "train";
}

/** Lays out a sample of training and exam vectors with UMAP. It keeps neighbours together; long distances mean little. */
export async function mapOf(
  train: readonly Vector[],
  exam: readonly { vector: Vector; zone: Zone }[],
  seed: number,
): Promise<MapPoint[]> {
  const random = seeded(seed);
  const points = [train.map((vector) => ({ vector, zone: "train" as const })), exam].flatMap((some) =>
    shuffled<{ vector: Vector; zone: MapPoint["zone"] }>(some, random).slice(0, POINTS_OF_EACH),
  );
  if (points.length <= NEIGHBOURS + 1) return [];
  const vectors = points.map(({ vector }) => vector);
  const space =
    vectors[0] instanceof Float32Array
      ? new DenseSpace(vectors as Float32Array[])
      : new SetSpace(vectors as FeatureSet[]);
  const neighbours = await space.compare(vectors as never[], (cosines) => {
    const indices = nearest(cosines, NEIGHBOURS);
    return { indices, distances: indices.map((index) => distanceTo(cosines, [index])) };
  });
  const { UMAP } = await import("umap-js");
  const umap = new UMAP({ nNeighbors: NEIGHBOURS, nEpochs: 200, minDist: 0.3, random });
  umap.setPrecomputedKNN(
    neighbours.map(({ indices }) => indices),
    neighbours.map(({ distances }) => distances),
  );
  return umap
    .fit(points.map(() => []))
    .map(([x, y], at) => ({ x: rounded(x, 3), y: rounded(y, 3), zone: points[at].zone }));
}
