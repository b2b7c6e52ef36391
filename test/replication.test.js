import { expect, test } from "vitest";
import { figuresOf } from "../bench/replication/figures.js";
import { foldsOf } from "../bench/replication/folds.js";
import { range } from "../src/system/collections.js";
import { reference } from "./support/files.js";

const { columns, values, intervalOfDistance } = reference("replication");

test("the figures on distance and errors agree with scikit-learn, and an interval with SciPy's bootstrap of groups", () => {
  const namesByFold = foldsOf(range(200), String).map(({ unseen }) => unseen);
  const figures = figuresOf(
    columns.fold.map((fold, at) => ({
      group: namesByFold[fold][columns.groupInFold[at]],
      isFlaw: columns.isFlaw[at],
      isError: columns.isError[at],
      margin: columns.margin[at],
      distance: columns.distance[at],
      weight: columns.weight[at],
      raw: { isError: columns.rawIsError[at], weight: columns.rawWeight[at] },
    })),
  );
  expect(Object.keys(figures.values).sort()).toEqual(Object.keys(values).sort());
  for (const [name, value] of Object.entries(values)) expect(figures.values[name], name).toBeCloseTo(value, 6);
  // The two draw different groups, and with 500 draws an end moves by about 0.01 from seed to seed.
  for (const [at, end] of intervalOfDistance.entries())
    expect(Math.abs(figures.intervals.distance[at] - end)).toBeLessThan(0.025);
});

test("no fold is examined on a group that it was fitted on, and each item is examined once", () => {
  const groupOf = (item) => item % 37;
  const folds = foldsOf(range(200), groupOf);
  for (const { seen, unseen } of folds) {
    const fitted = new Set(seen.map(groupOf));
    expect(unseen.filter((item) => fitted.has(groupOf(item)))).toEqual([]);
  }
  expect(folds.flatMap(({ unseen }) => unseen).sort((a, b) => a - b)).toEqual(range(200));
});
