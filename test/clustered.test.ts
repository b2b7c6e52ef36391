import fc from "fast-check";
import { expect, test } from "vitest";
import { clusteredIntervals, clustersByKeys, pairedTest } from "../src/math/clustered.js";
import { holm } from "../src/math/inference.js";
import { seeded } from "../src/math/random.js";
import { mean } from "../src/math/statistics.js";
import { range } from "../src/system/collections.js";
import { reference } from "./support/files.js";

const expected = reference("audit").clustered;
const clusters = (expected.clusters as number[][][]).map((items) =>
  items.map(([first, second]) => [first === 1, second === 1] as const),
);
const resampling = { seed: 0, rounds: 4_000 };
const close = (values: number[], digits: number) => values.map((value) => expect.closeTo(value, digits));

test("the paired test agrees with SciPy's exact permutation test and bootstrap of clusters", () => {
  const { difference, p, detectable, interval } = pairedTest(clusters, resampling);
  expect([difference, p, detectable]).toEqual(close([expected.difference, expected.p, expected.detectable], 10));
  expect(interval).toEqual(close(expected.interval, 1.5));
});

test("with clusters of one it is McNemar's exact test", () => {
  const singles = clusters.flat().map((item) => [item]);
  expect(pairedTest(singles, resampling).p / expected.mcNemar).toBeCloseTo(1, 8);
});

test("a difference of the detectable size is found about four times in five", () => {
  const random = seeded(1);
  const tried = (gap: number) =>
    pairedTest(
      range(150).map(() => [[random() < 0.5 + gap / 2, random() < 0.5 - gap / 2] as const]),
      { seed: 0, rounds: 1 },
    );
  const gap = mean(range(20).map(() => tried(0).detectable));
  expect(mean(range(1_000).map(() => Number(tried(gap).p < 0.05)))).toBeCloseTo(0.8, 1);
});

test("copies of an item within its cluster do not narrow an interval, and one cluster gives none", () => {
  const statistics = (values: readonly number[]) => ({ mean: mean(values) });
  const intervalOf = (some: number[][]) => clusteredIntervals(some, statistics, { seed: 0, rounds: 200 }).mean;
  expect(intervalOf(range(20).map((value) => [value, value, value]))).toEqual(
    intervalOf(range(20).map((value) => [value])),
  );
  expect(intervalOf([range(20)])).toEqual([NaN, NaN]);
  expect(pairedTest([], resampling)).toEqual({ difference: NaN, interval: [NaN, NaN], p: 1, detectable: NaN });
});

test("Holm's adjustment agrees with NumPy", () => {
  expect(holm(expected.pValues)).toEqual(close(expected.holm, 10));
});

test("clusters hold every item, share no key, and join through others", () => {
  expect(clustersByKeys(["ab", "x", "cd", "", "bc", ""], (keys) => keys)).toEqual([
    ["ab", "cd", "bc"],
    ["x"],
    [""],
    [""],
  ]);
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(20), { maxLength: 3 })), (items) => {
      const found = clustersByKeys(items, (keys) => keys);
      expect(found.flat()).toHaveLength(items.length);
      expect(found.flatMap((cluster) => [...new Set(cluster.flat())])).toHaveLength(new Set(items.flat()).size);
    }),
    { seed: 0 },
  );
});
