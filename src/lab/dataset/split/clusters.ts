import { hashText } from "../../../math/hash.js";
import { kMeans } from "../../../math/kmeans.js";
import { seeded } from "../../../math/random.js";
import { countFeatures, type SparseVector, tfidf } from "../../../math/tfidf.js";
import { groupBy } from "../../../system/collections.js";
import type { Progress } from "../../../system/progress.js";
import type { Cleaned } from "./cleaned.js";

const DIMENSIONS = 2 ** 15;
const PAIRS_PER_CLUSTER = 20;
// With no ceiling, the time would grow with the square of the data.
const MAX_CLUSTERS = 200;

function characterGrams(text: string): SparseVector {
  const grams: number[] = [];
  for (const length of [3, 4, 5]) {
    for (let at = 0; at + length <= text.length; at++) grams.push(hashText(text, at, at + length) >>> 17);
  }
  return countFeatures(new Int32Array(grams));
}

/** Gives each pair a `cluster`: the pattern of its fix, within the first of its classes. */
export function assignClusters(
  members: readonly Cleaned[],
  cwes: readonly string[] | undefined,
  seed: number,
  progress: Progress,
): void {
  const classOf = ({ pair }: Cleaned) => pair.cwe.filter((cwe) => cwes?.includes(cwe) ?? true).sort()[0] ?? "no-CWE";
  let done = 0;
  for (const [cwe, group] of groupBy(members, classOf)) {
    const budget = Math.min(MAX_CLUSTERS, Math.ceil(group.length / PAIRS_PER_CLUSTER));
    const points = tfidf(
      group.map(({ diff }) => characterGrams(diff)),
      DIMENSIONS,
    );
    for (const [index, cluster] of kMeans(points, budget, DIMENSIONS, seeded(seed)).entries())
      group[index].pair.cluster = `${cwe}/${cluster}`;
    done += group.length;
    progress("Clustering fixes", done, members.length);
  }
}
