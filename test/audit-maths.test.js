import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fitMahalanobis } from "../src/embedding/geometry/mahalanobis.js";
import { decileEdges, decileOf } from "../src/embedding/geometry/zones.js";
import { abstentionOf, stepOfScans } from "../src/lab/audit/abstention.js";
import { verdictOf } from "../src/lab/audit/detectors/detector.js";
import { byFix } from "../src/lab/audit/fixes.js";
import { deciles } from "../src/lab/audit/judged.js";
import { metricsOf } from "../src/lab/audit/metrics.js";
import { atFpr, atPrevalence, rarityOf } from "../src/lab/audit/prevalence.js";
import { binomialTail, spearman, upperBound, welch } from "../src/math/inference.js";
import { recallAtFpr } from "../src/math/operating-points.js";
import { fitRidge } from "../src/math/ridge.js";
import { reference } from "./support/files.js";

const { contrast, rates, models, scored, binomial } = reference("audit");
const close = (values, digits = 5) => values.map((value) => expect.closeTo(value, digits));

test("Welch's test and Spearman's correlation agree with SciPy", () => {
  const { t, p, interval } = welch(contrast.first, contrast.second);
  expect([t, p, ...interval]).toEqual(close([contrast.t, contrast.p, ...contrast.interval]));
  expect(spearman(contrast.first, contrast.second.slice(0, 30))).toBeCloseTo(contrast.spearman, 8);
});

test("rates agree with scikit-learn, and their interval with SciPy's bootstrap of pairs", () => {
  const metrics = metricsOf(
    rates.verdicts.map(([flaw, fix]) => ({
      of: { pair: {} },
      vulnerable: { vulnerable: flaw === 1 },
      patched: { vulnerable: fix === 1 },
    })),
    0,
  );
  expect(Object.keys(rates.rates).map((name) => metrics[name])).toEqual(close(Object.values(rates.rates)));
  expect(metrics.intervals.accuracy).toEqual(close(rates.interval, 2));
});

test("ridge regression and Mahalanobis distance agree with scikit-learn and SciPy", () => {
  const { rows, targets, queries } = models;
  expect(queries.map(fitRidge(rows, targets, 3))).toEqual(close(models.ridge));
  const vectors = (some) => some.map((row) => Float32Array.from(row));
  expect(vectors(queries).map(fitMahalanobis([vectors(rows.slice(0, 20)), vectors(rows.slice(20))]))).toEqual(
    close(models.mahalanobis, 3),
  );
});

test("deciles hold every item, in order, in bins of one size", () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), { minLength: 1, size: "medium" }), (values) => {
      const bins = deciles(values, Number);
      const sizes = bins.map(({ length }) => length);
      expect(bins.flat()).toEqual(values.toSorted((a, b) => a - b));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }),
  );
});

test("exact binomial tails and bounds agree with SciPy", () => {
  for (const { successes, trials, tail, upper } of binomial)
    expect([binomialTail(successes, trials, 0.25) / tail, upperBound(successes, trials)]).toEqual(close([1, upper]));
});

test("pairs are one fix if a chain of CVEs and commits joins them, and so are the moulds of a family", () => {
  const pairs = [
    { id: "a", cve: "CVE-1", commit: "0123456789ab" },
    { id: "b", cve: "CVE-2", commit: "0123456789abcdef" },
    { id: "c", cve: "CVE-3", otherCves: ["CVE-2"] },
    { id: "d", cluster: "x" },
    { id: "e", cluster: "x" },
    { id: "f", cluster: "x", mould: {} },
    { id: "g", cluster: "x", mould: {} },
  ];
  const fixes = byFix(pairs.map((pair) => ({ of: { pair } })));
  expect(fixes.map((fix) => fix.map(({ of }) => of.pair.id).join(""))).toEqual(["abc", "d", "e", "fg"]);
});

describe("with scikit-learn's figures and SciPy's bootstrap of whole fixes", () => {
  const { figures, intervals } = scored;
  const outcomes = scored.pairs.map(([fix, distance, flaw, patch]) => ({
    of: { pair: { cve: `CVE-${fix}` }, distance },
    vulnerable: verdictOf(flaw),
    patched: verdictOf(patch),
  }));

  test("accuracy's interval agrees, and is wider than one by pairs", () => {
    const width = ({ intervals: { accuracy } }) => accuracy[1] - accuracy[0];
    const apart = outcomes.map((outcome) => ({ ...outcome, of: { pair: {} } }));
    expect(metricsOf(outcomes, 0)).toMatchObject({
      fixes: 100,
      intervals: { accuracy: close(intervals.accuracy, 1.8) },
    });
    expect(width(metricsOf(outcomes, 0))).toBeGreaterThan(1.2 * width(metricsOf(apart, 0)));
  });

  test("precision at a prevalence agrees", () => {
    const { precision, interval } = atPrevalence(outcomes, rarityOf({}), 0);
    expect(precision).toBeCloseTo(figures.precision, 10);
    expect(interval).toEqual(close(intervals.precision, 1.3));
  });

  test("VD-S and recall at a false-positive rate agree", () => {
    const { recall, interval } = atFpr(outcomes, rarityOf({ maxFpr: 0.05 }), 0);
    expect([recall, atFpr(outcomes, rarityOf({}), 0).missRate]).toEqual(close([figures.recall, figures.vdScore], 10));
    expect(interval).toEqual(close(intervals.recall, 1.3));
  });

  test("accuracy against coverage agrees", () => {
    const edges = decileEdges(scored.calibration);
    const judged = outcomes.flatMap(({ of, vulnerable, patched }) =>
      [!vulnerable.vulnerable, patched.vulnerable].map((wrong) => ({
        of,
        wrong,
        decile: decileOf(of.distance, edges),
      })),
    );
    const steps = abstentionOf(judged, 0);
    const step = stepOfScans(steps);
    for (const name of ["coverage", "accuracy", "abstainedAccuracy", "gain"]) {
      const theirs = name === "accuracy" ? "keptAccuracy" : name;
      expect(step[name]).toBeCloseTo(figures[theirs], 10);
      expect(step.intervals[name]).toEqual(close(intervals[theirs], 1.5));
    }
    expect(steps.at(-1)).toMatchObject({ coverage: 1, accuracy: figures.accuracy, gain: 0 });
  });

  test("a figure that cannot be had gives its reason", () => {
    const reasons = (some) => [atPrevalence, atFpr].map((measure) => measure(some, rarityOf({}), 0).reason);
    const cleared = { vulnerable: false };
    expect(reasons(outcomes.slice(0, 199))).toEqual([undefined, expect.stringMatching(/199 patched.*needs 200/)]);
    expect(reasons(outcomes.slice(0, 200))).toEqual([undefined, undefined]);
    expect(reasons(outcomes.with(0, { ...outcomes[0], patched: cleared }))[1]).toBe("it gave no score with 1 answer");
    expect(reasons(outcomes.map(({ of }) => ({ of, vulnerable: cleared, patched: cleared })))).toEqual([
      "it flags nothing",
      "it gave no scores",
    ]);
    expect(reasons(outcomes.map(({ of, vulnerable }) => ({ of, vulnerable })))[0]).toMatch(/no patched function/);
  });
});

test("no false alarm in 40 pairs does not prove a precision of 1", () => {
  const perfect = Array.from({ length: 40 }, () => ({
    of: { pair: {} },
    vulnerable: verdictOf(1),
    patched: verdictOf(0),
  }));
  const { precision, interval } = atPrevalence(perfect, rarityOf({}), 0);
  expect([precision, ...interval]).toEqual(close([1, 0.03 / (0.03 + 0.97 * binomial[0].upper), 1]));
});

test("the threshold for a false-positive rate is the lowest that keeps to it", () => {
  const scores = fc.array(fc.nat(9), { minLength: 1, size: "medium" });
  fc.assert(
    fc.property(scores, scores, fc.integer({ min: 1, max: 99 }), (positives, negatives, percent) => {
      const { threshold } = recallAtFpr(positives, negatives, percent / 100);
      const rateAbove = (cut) => negatives.filter((score) => score > cut).length / negatives.length;
      expect(rateAbove(threshold)).toBeLessThanOrEqual(percent / 100);
      expect(rateAbove(threshold - 1)).toBeGreaterThan(percent / 100);
    }),
    { seed: 0 },
  );
});
