import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DenseSpace } from "../src/embedding/geometry/dense-space.js";
import { distanceTo, nearest } from "../src/embedding/geometry/neighbours.js";
import { PROXIMITY_MEASURES, proximityReader } from "../src/embedding/geometry/proximity.js";
import { SetSpace } from "../src/embedding/geometry/set-space.js";
import { fitWhitening, whiten } from "../src/embedding/geometry/whitening.js";
import { decileEdges, zoneOf } from "../src/embedding/geometry/zones.js";
import { fitLogistic } from "../src/math/logistic.js";
import { decodeTensors, encodeTensors } from "../src/math/safetensors.js";
import { auroc, quantiles, wilsonBounds } from "../src/math/statistics.js";
import { tally } from "../src/system/collections.js";
import { reference } from "./support/files.js";

const { statistics, logistic, dense, sparse } = reference("maths");
const close = (values, digits = 4) => values.map((value) => expect.closeTo(value, digits));

describe("against SciPy and scikit-learn", () => {
  const { first, second } = statistics;

  test("quantiles", () => expect(quantiles(first, statistics.shares)).toEqual(close(statistics.quantiles, 9)));

  test("AUROC with ties", () => expect(auroc(first, second)).toBeCloseTo(statistics.auroc, 9));

  test.each(statistics.wilson)("Wilson bounds on %i of %i", (right, total, ...bounds) => {
    expect(Object.values(wilsonBounds(right, total))).toEqual(close(bounds, 9));
  });

  test("logistic regression", () => {
    const rows = logistic.rows.map((row) => Int32Array.from(row));
    expect([...fitLogistic(rows, logistic.labels, 15, logistic.costs)]).toEqual(close(logistic.weights));
  });

  const spaces = {
    async "whitened vectors"() {
      const [references, queries] = [dense.references, dense.queries].map((rows) =>
        rows.map((row) => Float32Array.from(row)),
      );
      const whitening = await fitWhitening(references);
      return [new DenseSpace(await whiten(references, whitening)), await whiten(queries, whitening), dense];
    },
    async "feature sets"() {
      const [references, queries] = [sparse.references, sparse.queries].map((rows) =>
        rows.map((row) => Int32Array.from(row)),
      );
      return [new SetSpace(references), queries, sparse];
    },
  };

  test.each(Object.keys(spaces))("distance and proximity of %s", async (name) => {
    const [space, queries, expected] = await spaces[name]();
    for (const [k, distances] of Object.entries(expected.distances)) {
      const found = await space.compare(queries, (cosines) => distanceTo(cosines, nearest(cosines, Number(k))));
      expect(found).toEqual(close(distances, 3));
    }
    const proximities = await space.compare(queries, proximityReader(space, Int8Array.from(expected.labels)));
    for (const measure of PROXIMITY_MEASURES) {
      expect(proximities.map((proximity) => proximity[measure])).toEqual(close(expected[measure], 3));
    }
  });
});

describe("properties", () => {
  test("the nearest are the start of a stable sort", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -5, max: 5 })), fc.integer({ min: 1, max: 12 }), (values, k) => {
        const sorted = [...values.keys()].sort((a, b) => values[b] - values[a]);
        expect(nearest(Float32Array.from(values), k)).toEqual(sorted.slice(0, k));
      }),
    );
  });

  test("zones hold three, three and four tenths of the calibration data", () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(999), { minLength: 100, maxLength: 100 }), (values) => {
        const distances = values.map((value) => value / 1000);
        const zones = tally(distances.map((distance) => zoneOf(distance, decileEdges(distances))));
        expect(Object.fromEntries(zones)).toEqual({ familiar: 30, boundary: 30, unfamiliar: 40 });
      }),
    );
  });

  test("tensors survive storage", () => {
    fc.assert(
      fc.property(fc.int8Array(), fc.int32Array(), fc.float32Array(), (bytes, integers, reals) => {
        const tensors = { bytes, integers, reals };
        expect(decodeTensors(encodeTensors(tensors, {}), "test").tensors).toEqual(tensors);
      }),
    );
  });
});
