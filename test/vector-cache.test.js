import { readdirSync, statSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { VectorCache } from "../src/embedding/vector-cache.js";
import { range } from "../src/system/collections.js";
import { folder } from "./support/files.js";

const vector = Float32Array.of(1, 2, 3);
const filesIn = (directory) =>
  readdirSync(directory, { recursive: true })
    .map((name) => join(directory, name))
    .filter((path) => statSync(path).isFile());

test("a vector is found by its model and its input", () => {
  const directory = folder();
  new VectorCache("a", 3, directory).set(Int32Array.of(1, 2), vector);
  const lookUp = (model, ...ids) => new VectorCache(model, 3, directory).get(Int32Array.from(ids));
  expect([lookUp("a", 1, 2), lookUp("b", 1, 2), lookUp("a", 12)]).toEqual([vector, undefined, undefined]);
});

test("a damaged entry is a miss, and an unwritable cache no error", () => {
  const directory = folder();
  const cache = new VectorCache("a", 3, directory);
  cache.set(Int32Array.of(1), vector);
  const [entry] = filesIn(directory);
  truncateSync(entry, 8);
  expect(cache.get(Int32Array.of(1))).toBeUndefined();
  expect(() => new VectorCache("a", 3, entry).set(Int32Array.of(1), vector)).not.toThrow();
});

test("the cache keeps to its limit by dropping what was used longest ago", () => {
  const directory = folder();
  const limit = 2 ** 20;
  const cache = new VectorCache("a", 3, directory, limit);
  for (const id of range(2_000)) cache.set(Int32Array.of(id), vector);
  for (const path of filesIn(directory)) utimesSync(path, 0, 0);
  cache.get(Int32Array.of(7));
  cache.trim();
  expect(filesIn(directory).length * 4_096).toBeLessThanOrEqual(limit);
  expect(cache.get(Int32Array.of(7))).toEqual(vector);
});
