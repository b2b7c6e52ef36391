import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readRecord, writeRecord } from "../../src/detectors/classifier/record.js";
import { ZONES_FILE } from "../../src/detectors/classifier/zones.js";
import { explain, formatReport, type Item, merge, readPairs, type ScanResult, scan } from "../../src/index.js";
import type { Split } from "../../src/lab/dataset/split/store.js";
import { addZones, fitZones, writeZones } from "../../src/lab/finetune/zones.js";
import { formatExplanation } from "../../src/report/explanation.js";
import { silent } from "../../src/system/progress.js";
import { storedPack } from "../support/changes.js";
import { kenscan } from "../support/cli.js";
import { copyOf, folder, jsonl, root, write } from "../support/files.js";
import { FLAWED } from "../support/pairs.js";
import { complaints, hasPublicReports } from "../support/schemas.js";
import { shardsOf } from "../support/shards.js";

const [oldModel, split] = ["model-1", "split-1"].map((name) => join(root, "test/stored", name));
const FAR = FLAWED.replaceAll("frame", "zebra");
const DRY = { confirm: "openai:some-model", dryRun: true };

const pairsIn = (group: string) => readPairs([join(split, `${group}.jsonl`)]);
const unitIn = ({ units }: ScanResult, path: string) => units.find((unit) => unit.path === path);

let classifier: string;
let options: { cwd: string; pack: string; classifier: string };
let result: ScanResult;

beforeAll(async () => {
  classifier = copyOf(oldModel);
  await addZones(split, { out: classifier });
  const [{ patched }] = await pairsIn("train");
  const cwd = folder({ "near.c": patched, "<far>.c": FAR, "other/far.c": FAR.replaceAll("zebra", "okapi") });
  options = { cwd, pack: storedPack, classifier };
  result = await scan([], { ...options, all: true });
});

describe("a model with zones", () => {
  test("gives its verdict on near code, and none on far code", async () => {
    const unrouted = await scan([], { ...options, all: true, classifier: oldModel });
    expect(unitIn(result, "near.c")).toMatchObject({
      score: unitIn(unrouted, "near.c")?.score,
      byModel: { judged: true, zone: "familiar", distance: 0 },
    });
    expect(unitIn(result, "<far>.c")?.byModel).toMatchObject({ judged: false, zone: "unfamiliar" });
    expect(unrouted.review.map(({ path }) => path)).toContain("<far>.c");
    expect(result.review.map(({ path }) => path)).toEqual(["near.c"]);
    expect(result.summary.byModel).toEqual({
      pairs: { hasZones: true, judged: 1, notJudged: 2, notJudgedIn: ["<far>.c", "other/far.c"] },
    });
    expect(result).toMatchObject({ complete: true, blocked: false });
  });

  test("judges the nearest six tenths of the calibration code", async () => {
    const sides = (await pairsIn("calibration")).flatMap(({ vulnerable, patched }) => [vulnerable, patched]);
    const cwd = folder(Object.fromEntries(sides.map((code, at) => [`${at}.c`, code])));
    const { units } = await scan([], { ...options, cwd, all: true });
    const nearestFirst = units.toSorted((a, b) => Number(a.byModel?.distance) - Number(b.byModel?.distance));
    expect(nearestFirst.map(({ byModel }) => byModel?.judged)).toEqual([...Array(5).fill(true), false, false, false]);
  });

  test.each(["text", "markdown", "html", "sarif", "gitlab", "cyclonedx", "openvex"] as const)(
    "says in %s what it did not judge",
    (format) => {
      expect(formatReport(result, format)).toContain("Not judged by the model for C and C++: 2 of 3 units");
    },
  );

  test("shows no score for far code, and its files' names as text", async () => {
    expect(formatReport(result, "text")).toMatch(/to the model unfamiliar {2}not judged {2}<far>\.c:1/);
    expect(formatReport(result, "html")).toContain("<li>&#60;far&#62;.c</li>");
    const explained = formatExplanation(await explain("<far>.c", 3, options), false);
    expect(explained).toMatch(/not judged by the model: unfamiliar.*\n.*no verdict/);
  });

  test("never gives a green headline to a tree that it did not judge", async () => {
    const headline = async (own: string) =>
      formatReport(await scan(["other"], { ...options, classifier: own }), "text", { color: true });
    const GREEN = "\u001b[32m";
    expect(await headline("linear")).toContain(GREEN);
    expect(await headline(classifier)).not.toContain(GREEN);
    expect(await headline(classifier)).toContain("0 findings, 0 to review, 1 not judged by the model");
  });

  test.runIf(hasPublicReports)("keeps SARIF and GitLab's report valid", async () => {
    const heard = await scan([], { ...options, ...DRY });
    expect(complaints("sarif-schema-2.1.0.json", JSON.parse(formatReport(heard, "sarif")))).toEqual([]);
    const entries: unknown[] = JSON.parse(formatReport(heard, "gitlab"));
    expect(entries.flatMap((entry) => complaints("gitlab-code-quality.schema.json", entry))).toEqual([]);
  });

  test("leaves far code to the second stage, after its own flags", async () => {
    const { review, confirm } = await scan([], { ...options, ...DRY, review: 1 });
    expect(review).toMatchObject([{ path: "near.c" }, { strength: "unjudged", confidence: null }]);
    expect(confirm?.requests?.prompts).toHaveLength(2);
  });

  test("gives the same report from shards", async () => {
    const merged = await merge(await shardsOf(3, options));
    expect(merged).toEqual(await scan([], options));
  });

  test("is refused when its zones are changed or missing", async () => {
    const copy = copyOf(classifier);
    write(copy, { [ZONES_FILE]: "other" });
    await expect(scan([], { ...options, classifier: copy })).rejects.toThrow(/not the model's own.*--add-zones/);
    rmSync(join(copy, ZONES_FILE));
    await expect(scan([], { ...options, classifier: copy })).rejects.toThrow(/cannot read.*--add-zones/);
  });
});

describe("a model for injection", () => {
  const view = (sink: string, name: string) =>
    `import os\nfrom flask import request\n\ndef view():\n    ${name} = request.args["${name}"]\n    ${sink}\n`;

  test("ranks near flows of the classes that it was taught, and leaves the others as they were", async () => {
    const near = view('os.system("ping " + host)', "host");
    const pairs = ["ping", "dig", "trace"].map((verb) => ({
      id: verb,
      language: "python",
      cwe: ["CWE-78"],
      vulnerable: near.replace("ping", verb),
      patched: view(`os.system("${verb} " + shlex.quote(host))`, "host"),
    }));
    const read = await readPairs([join(folder({ "pairs.jsonl": jsonl(pairs) }), "pairs.jsonl")]);
    const groups = { train: read.slice(0, 2), calibration: read.slice(2) };

    // The stored weights stand in for a model of two classes.
    const model = copyOf(oldModel);
    const { zones, bytes } = await fitZones({ groups } as Split, "injection", silent);
    await writeZones(model, { zones, bytes });
    await writeRecord(model, { ...(await readRecord(model)), task: "injection", classes: ["safe", "CWE-78"], zones });

    const cwd = folder({
      "near.py": near,
      "far.py": view("os.popen(zebra.upper())", "zebra").replace("request.args", "request.cookies"),
      "untaught.py": view("eval(host)", "host"),
    });
    const [plain, routed] = [await scan([], { cwd }), await scan([], { cwd, classifier: model })];
    const itemIn = ({ findings, review }: ScanResult, path: string) =>
      [...findings, ...review].find((item) => item.path === path) as Item;
    expect(itemIn(routed, "near.py").byModel?.judged).toBe(true);
    expect(itemIn(routed, "near.py").rank).toBeLessThan(itemIn(plain, "near.py").rank as number);
    for (const path of ["far.py", "untaught.py"])
      expect(itemIn(routed, path)).toMatchObject({ ...itemIn(plain, path), byModel: { judged: false } });
    expect(formatReport(routed, "text")).toContain("Not judged by the model for injection: 2 of 3 flows");
  });
});

describe("a model of version 1", () => {
  test("judges everything, and the report says so", async () => {
    const old = await scan([], { ...options, classifier: oldModel });
    expect(old.summary.byModel).toEqual({ pairs: { hasZones: false, judged: 3, notJudged: 0, notJudgedIn: [] } });
    expect(formatReport(old, "text")).toMatch(/at any distance.*--add-zones/);
  });

  test("gets the same zones each time, from its own split only", async () => {
    const out = copyOf(oldModel);
    expect(await kenscan(["finetune", split, "--add-zones", "--out", out])).toMatchObject({ status: 0 });
    for (const file of ["finetune.json", ZONES_FILE, "model.safetensors"])
      expect(readFileSync(join(out, file)).equals(readFileSync(join(classifier, file))), file).toBe(true);
    await writeRecord(out, { ...(await readRecord(out)), trainedOn: [] });
    await expect(addZones(split, { out })).rejects.toThrow(/was not trained on/);
  });
});

test("a stored model of version 2 routes as it did", async () => {
  // It has the weights of version 1, so only what differs is stored.
  const stored = copyOf(oldModel);
  cpSync(join(root, "test/stored/model-2"), stored, { recursive: true });
  const { units } = await scan([], { ...options, classifier: stored, all: true });
  expect(units.map(({ path, byModel }) => [path, byModel?.zone])).toEqual([
    ["<far>.c", "unfamiliar"],
    ["near.c", "familiar"],
    ["other/far.c", "unfamiliar"],
  ]);
});

test("a scan without a model says nothing of one", async () => {
  const plain = await scan([], { ...options, classifier: undefined, all: true, review: 3 });
  expect(formatReport(plain, "json")).not.toContain("byModel");
});
