import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeAll, describe, expect, test } from "vitest";
import { openTuned } from "../src/detectors/classifier/tuned.js";
import { audit, explain, finetune, readPairs, renderMoulds, scan, train } from "../src/index.js";
import { softmax } from "../src/math/statistics.js";
import { storedPack, UNSAFE_VIEW } from "./support/changes.js";
import { kenscan } from "./support/cli.js";
import { copyOf, folder, readJson, root, write } from "./support/files.js";
import { FLAWED, madeUpPairs, splitOf } from "./support/pairs.js";

const pairs = madeUpPairs(160, { projects: 20 }).map((pair) => ({ ...pair, id: `=${pair.id}` }));
const tree = () =>
  folder(Object.fromEntries(madeUpPairs(12, { seed: 5 }).map((pair) => [`${pair.id}.c`, pair.vulnerable])));
const quick = { maxSteps: 6, checkEvery: 3, learningRate: 1e-3 };
let split;

beforeAll(async () => {
  split = await splitOf(pairs);
});

async function trained(data, options) {
  const out = join(folder(), "model");
  await finetune(data, { ...quick, ...options, out });
  return out;
}

/** PyTorch wrote predictions.csv. Scores are compared as log-odds, which for two classes is the gap between the logits. */
async function expectSameLogits(data, out) {
  const examples = (await readPairs([join(data, "calibration.jsonl")])).slice(0, 10);
  const model = await openTuned(out);
  const logits = await model
    .logits(examples.flatMap(({ vulnerable, patched }) => [vulnerable, patched]))
    .finally(model.close);
  const rows = readFileSync(join(out, "predictions.csv"), "utf8").split("\n").slice(1);
  const odds = (score) => Math.log(score / (1 - score));
  const expected = logits.map((_, at) => odds(Number(rows[at].split(",")[4])));
  expect(new Set(expected).size).toBeGreaterThan(5);
  for (const [at, own] of logits.entries()) expect(odds(1 - softmax(own)[0])).toBeCloseTo(expected[at], 4);
}

test("without uv it says how to get it, and leaves nothing", async () => {
  const cwd = folder();
  const run = await kenscan(["finetune", split, "--recipe", "scratch", "--out", "m"], { cwd, env: { PATH: "" } });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("pip install uv") });
  expect(existsSync(join(cwd, "m.partial"))).toBe(false);
});

test.each([
  [{ recipe: "scratch", model: "a/b" }, /leave out --model/],
  [{ recipe: "ce", maxSteps: 0 }, /--max-steps must be above 0/],
  [{ recipe: "ce", out: folder({ "notes.txt": "" }) }, /holds notes.txt/],
])("%j is refused", async (options, message) => {
  await expect(finetune(split, { out: join(folder(), "m"), ...options })).rejects.toThrow(message);
});

describe("a stored model of version 1", () => {
  const classifier = join(root, "test/stored/model-1");

  test("gives the logits that PyTorch gave", async () => {
    await expectSameLogits(join(root, "test/stored/split-1"), classifier);
  });

  test("classifies with one flag, while the pack's encoder gives the zone", async () => {
    const options = { cwd: tree(), pack: storedPack, all: true };
    const [linear, tuned] = [await scan([], options), await scan([], { ...options, classifier })];
    const column = ({ units }, name) => units.map((unit) => unit[name]);
    expect(column(tuned, "distance")).toEqual(column(linear, "distance"));
    expect(column(tuned, "score")).not.toEqual(column(linear, "score"));
    expect(tuned.review.length).toBeGreaterThan(0);
    expect(tuned).toMatchObject({ findings: [], summary: { classifiers: ["model-1"] } });
    expect(tuned.review.map(({ confidence }) => confidence)).not.toContainEqual(expect.any(Number));
  });

  test("goes into a pack with a record of its own, and must stay as it is", async () => {
    const [pack, copy, cwd] = [join(folder(), "pack"), copyOf(classifier), tree()];
    const card = await train([split], { out: pack, classifier: copy, ordinary: [tree()] });
    expect(card.classifiers.pairs.figures.all.functions).toBeGreaterThan(0);
    const scores = async (options) =>
      (await scan([], { cwd, pack, all: true, ...options })).units.map(({ score }) => score);
    const expected = await scores({ pack: storedPack, classifier });
    expect(await scores()).toEqual(expected);
    expect(await scores({ classifier: "linear" })).not.toEqual(expected);
    expect((await explain("lib0.c", 3, { cwd, pack })).score).toBeCloseTo(expected[0], 3);
    expect((await scan([], { cwd, pack, review: 1 })).review[0].basis).toMatch(/were right \d+ of/);

    renameSync(copy, `${copy}-moved`);
    await expect(scores()).rejects.toThrow(/no longer in .* --classifier/);
    renameSync(`${copy}-moved`, copy);
    write(copy, { "config.json": JSON.stringify({ ...readJson(copy, "config.json"), layer_norm_eps: 1 }) });
    await expect(scores()).rejects.toThrow(/no longer in/);
  });

  test("is audited, and known when it was trained on the exam", async () => {
    const { detectors } = await audit(join(root, "test/stored/split-1/train.jsonl"), { classifier });
    expect(detectors).toMatchObject({ "model-1": { trainedOnExam: 22, missing: 0 } });
  });
});

// .ci/run sets this, after installing uv.
describe.runIf(process.env.KENSCAN_TEST_WORKER)("with the worker", { timeout: 600_000 }, () => {
  const models = folder();
  const tinyModel = (name = "roberta") => join(models, name);

  beforeAll(() => {
    const python = ["run", "--no-project", "--python=>=3.11", "--with-requirements=requirements.txt", "python", "-B"];
    execFileSync("uv", [...python, "tests/tiny_models.py", models], { cwd: join(root, "finetune"), stdio: "pipe" });
  }, 600_000);

  test("a killed run resumes, and ends as an unbroken one does", async () => {
    const options = { recipe: "ce-scl", model: tinyModel(), maxSteps: 60, checkEvery: 15 };
    const whole = await trained(split, options);
    await expectSameLogits(split, whole);
    const { detectors, notes } = await audit(split, { predictions: join(whole, "predictions.csv") });
    expect([detectors.model.missing, notes.join()]).toEqual([0, expect.not.stringContaining("Not used")]);

    const out = join(folder(), "model");
    const flags = Object.entries({ ...quick, ...options, out }).flatMap(([name, value]) => [
      `--${name.replace(/[A-Z]/, "-$&").toLowerCase()}`,
      String(value),
    ]);
    const child = spawn(process.execPath, [join(root, "dist/cli/main.js"), "finetune", split, ...flags]);
    while (!existsSync(`${out}.partial/checkpoint.pt`) && child.exitCode === null) await setTimeout(5);
    child.kill("SIGKILL");
    expect(existsSync(out)).toBe(false);
    expect((await kenscan(["finetune", split, ...flags, "--seed", "1"])).stderr).toMatch(/other data or options/);
    expect((await kenscan(["finetune", split, ...flags])).stderr).toMatch(/Resuming after step (15|30|45)/);
    for (const file of ["model.safetensors", "predictions.csv", "README.md", "adapter/adapter_model.safetensors"])
      expect(readFileSync(join(out, file)).equals(readFileSync(join(whole, file))), file).toBe(true);
  });

  test("two processes train an injection classifier, which ranks flows", async () => {
    const moulds = join(folder(), "split");
    await renderMoulds(undefined, { out: moulds });
    const few = (group, step) =>
      readFileSync(join(moulds, `${group}.jsonl`), "utf8")
        .split("\n")
        .filter((_, at) => at % step === 0);
    for (const group of ["calibration", "random-id", "new-pattern"])
      write(moulds, { [`${group}.jsonl`]: few(group, 40).join("\n") });
    // Fitting the zones traces every training pair.
    write(moulds, { "train.jsonl": few("train", 11).join("\n") });
    const classifier = await trained(moulds, { recipe: "ce", model: tinyModel("bert"), processes: 2 });
    await expectSameLogits(moulds, classifier);
    const cwd = folder({ "app.py": UNSAFE_VIEW });
    const [linear, tuned] = [await scan([], { cwd, all: true }), await scan([], { cwd, all: true, classifier })];
    expect([linear.findings.length, tuned.findings.length]).toEqual([1, 1]);
    expect(tuned.findings[0].rank).toBeLessThan(linear.findings[0].rank);
    expect(tuned.units[0].score).toBeGreaterThan(0);
    expect(tuned.units[0].score).not.toBe(linear.units[0].score);
  });

  test("a decoder is trained in NF4, and classifies in a scan", async () => {
    const classifier = await trained(split, { recipe: "qlora", model: tinyModel("decoder") });
    await expectSameLogits(split, classifier);
    const [near] = await readPairs([join(split, "train.jsonl")]);
    const cwd = folder({ "a.c": near.vulnerable, "b.c": FLAWED, "torch.py": "raise SystemExit" });
    const { units, summary } = await scan(["a.c", "b.c"], { cwd, pack: storedPack, all: true, classifier });
    expect(units.map(({ byModel }) => byModel.judged)).toEqual([true, false]);
    expect(summary.classifiers).toEqual(["model"]);
  });
});
