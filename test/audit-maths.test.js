import fc from "fast-check";
import { expect, test } from "vitest";
import { fitMahalanobis } from "../src/embedding/geometry/mahalanobis.js";
import { deciles } from "../src/lab/audit/judged.js";
import { metricsOf } from "../src/lab/audit/metrics.js";
import { spearman, welch } from "../src/math/inference.js";
import { fitRidge } from "../src/math/ridge.js";
import { reference } from "./support/files.js";

const { contrast, rates, models } = reference("audit");
const close = (values, digits = 5) => values.map((value) => expect.closeTo(value, digits));

test("Welch's test and Spearman's correlation agree with SciPy", () => {
  const { t, p, interval } = welch(contrast.first, contrast.second);
  expect([t, p, ...interval]).toEqual(close([contrast.t, contrast.p, ...contrast.interval]));
  expect(spearman(contrast.first, contrast.second.slice(0, 30))).toBeCloseTo(contrast.spearman, 8);
});

test("rates agree with scikit-learn, and their interval with SciPy's bootstrap of pairs", () => {
  const metrics = metricsOf(
    rates.verdicts.map(([flaw, fix]) => ({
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
