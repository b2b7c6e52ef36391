import { rmSync } from "node:fs";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { Model } from "../src/embedding/transformer/model.js";
import { explain, scan } from "../src/index.js";
import { kenscan } from "./support/cli.js";
import { copyOf, folder, jsonl, readJson, tinyModel, write } from "./support/files.js";
import { FIXED, FLAWED, FRAME_PAIR, madeUpPairs, packOf } from "./support/pairs.js";

const pairs = [FRAME_PAIR, ...madeUpPairs(40)];
const tree = () => folder({ "a.c": FLAWED, "b.c": "int twice(int x) { return 2 * x; }" });
let pack;
beforeAll(async () => {
  pack = await packOf(pairs, { encoder: tinyModel(), layer: 2 });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function countEmbedded() {
  const run = vi.spyOn(Model.prototype, "run");
  return () => run.mock.calls.splice(0).flat(2).length;
}

test("a scan places flagged units only, unless all are asked for", async () => {
  const { status, stdout } = await kenscan(["scan", "--pack", pack], { cwd: tree() });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/Judged: 2 units.*layer 2, int8, on onnxruntime-/s)]);
  const { units, summary } = await scan(["."], { cwd: tree(), pack, all: true });
  expect(summary.placed).toBe(2);
  expect(units[1].distance).toBeCloseTo((await explain("b.c", 1, { cwd: tree(), pack })).distance, 3);
});

test("a repeat scan embeds only what changed", async () => {
  const [cwd, embedded] = [tree(), countEmbedded()];
  const first = await scan(["."], { cwd, pack, all: true });
  embedded();
  expect([await scan(["."], { cwd, pack, all: true }), embedded()]).toEqual([first, 0]);
  await scan(["."], { cwd: write(cwd, { "b.c": "int thrice(int x) { return 3 * x; }" }), pack, all: true });
  expect(embedded()).toBe(1);
  await scan(["b.c"], { cwd, pack, all: true, cache: false });
  expect(embedded()).toBe(1);
});

test("a stopped train resumes, and ends with the same pack", async () => {
  vi.stubEnv("XDG_CACHE_HOME", folder());
  const embedded = countEmbedded();
  const stopHalfway = (step, done, total) => {
    if (step === "Embedding" && done > total / 2) throw new Error("stopped");
  };
  await expect(packOf(pairs, { encoder: tinyModel(), layer: 2, progress: stopHalfway })).rejects.toThrow("stopped");
  const before = embedded();
  expect(readJson(await packOf(pairs, { encoder: tinyModel(), layer: 2 }), "manifest.json")).toEqual(
    readJson(pack, "manifest.json"),
  );
  const after = embedded();
  await packOf(pairs, { encoder: tinyModel(), layer: 2, cache: false });
  expect(before + after).toBeLessThanOrEqual(embedded());
});

test("two processes can fill one cache", async () => {
  const options = { cwd: folder({ "pairs.jsonl": jsonl(pairs) }), env: { XDG_CACHE_HOME: folder() } };
  const outs = ["a/pack", "b/pack"];
  await Promise.all(
    outs.map((out) =>
      kenscan(["train", "pairs.jsonl", "--encoder", tinyModel(), "--layer", "2", "--out", out], options),
    ),
  );
  expect(outs.map((out) => readJson(options.cwd, out, "manifest.json"))).toEqual(
    Array(2).fill(readJson(pack, "manifest.json")),
  );
});

test("the WebAssembly engine gives the same distances, and is named", async () => {
  const args = ["scan", "--pack", pack, "--all", "--format", "json"];
  const cwd = folder({ "a.c": FIXED.replaceAll("frame", "cell") });
  const run = async (env) => JSON.parse((await kenscan(args, { cwd, env })).stdout);
  const [usual, wasm] = [await run({}), await run({ KENSCAN_ENGINE: "wasm" })];
  expect(wasm.summary.engine).toBe("onnxruntime-web");
  expect(wasm.units[0].distance).toBeCloseTo(usual.units[0].distance, 1);
});

test("a model may move, but not change", async () => {
  const model = copyOf(tinyModel());
  const options = { cwd: tree(), pack: await packOf(pairs, { encoder: model }) };
  rmSync(model, { recursive: true });
  await expect(scan(["."], options)).rejects.toThrow(/name its folder with --encoder/);
  expect((await scan(["."], { ...options, encoder: tinyModel() })).findings).toHaveLength(1);
  await expect(scan(["."], { ...options, encoder: tinyModel("bert") })).rejects.toThrow(/does not hold the weights/);
});
