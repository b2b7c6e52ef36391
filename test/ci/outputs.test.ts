import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { outputsOf } from "../../src/cli/outputs.js";
import {
  finetune,
  formatReport,
  formatTriage,
  importDataset,
  mineDataset,
  readPairs,
  renderMoulds,
  scan,
  splitDataset,
  train,
  triage,
} from "../../src/index.js";
import { assertSplitWritable } from "../../src/lab/dataset/split/store.js";
import { assertPackWritable, openPack, savePack } from "../../src/pack/store.js";
import { FORMATS, type Format } from "../../src/report/formats.js";
import { TRIAGE_FORMATS } from "../../src/report/triage/format-names.js";
import { storedPack } from "../support/changes.js";
import { kenscan } from "../support/cli.js";
import { copyOf, folder, jsonl, root, write } from "../support/files.js";
import { FIXED, FLAWED, FRAME_PAIR } from "../support/pairs.js";
import { reportOf } from "../support/sarif.js";

const stored = (name: string) => join(root, "test/stored", name);
const fileOf = (content: string | Buffer) => join(folder({ earlier: content }), "earlier");
const OTHER_SARIF = JSON.stringify(reportOf([["a.c", 6, "CWE-120"]]));
const OTHER_QUALITY = '[{"check_name":"no-var","description":"","fingerprint":"1","location":{"path":"a.js"}}]';

/** The formats in which a report may be written to the path. */
async function formatsAllowedAt(path: string): Promise<Format[]> {
  const answers = await Promise.allSettled(FORMATS.map((format) => outputsOf({ format, output: [path] }, FORMATS)));
  return FORMATS.filter((_, at) => answers[at].status === "fulfilled");
}

describe("a report", () => {
  const REPORTS = FORMATS.filter((format) => format !== "baseline" && format !== "stubs");
  const own: [format: string, text: string][] = [];

  beforeAll(async () => {
    for (const code of [FLAWED, FIXED]) {
      const cwd = folder({ "a.c": code });
      const result = await scan([], { cwd, pack: storedPack });
      const triaged = await triage([fileOf(OTHER_SARIF)], { root: cwd, pack: storedPack });
      for (const format of FORMATS) own.push([format, formatReport(result, format, { color: code === FIXED })]);
      for (const format of TRIAGE_FORMATS) if (format !== "sarif") own.push([format, formatTriage(triaged, format)]);
    }
  });

  test("replaces any report of kenscan's, and only a baseline replaces a baseline", async () => {
    for (const [format, text] of own) {
      const expected = format === "baseline" || format === "stubs" ? [format] : REPORTS;
      expect(await formatsAllowedAt(fileOf(text)), format).toEqual(expected);
      expect(await formatsAllowedAt(fileOf(`\ufeff${text.replaceAll("\n", "\r\n")}`)), format).toEqual(expected);
    }
    expect(await formatsAllowedAt(fileOf(readFileSync(stored("baseline-1.json"))))).toEqual(["baseline"]);
    expect(await formatsAllowedAt(fileOf(readFileSync(stored("result-1-shard-1.json"))))).toEqual(REPORTS);
  });

  test.each([
    ["an empty file", "", FORMATS],
    ["another tool's SARIF", OTHER_SARIF, ["sarif"]],
    ["another tool's Code Quality report", OTHER_QUALITY, ["gitlab"]],
    ["source code", FLAWED, []],
    ["a package.json", '{"name":"kenscan","version":"1.0.0"}', []],
    ["the settings", '{"failOn":"review"}', []],
    ["a list of data", '[{"id":1}]', []],
    ["a README", "# kenscan\n\nHow we run it.\n", []],
    ["a home page", "<!doctype html>\n<title>kenscan: how we run it</title>\n", []],
    ["a picture", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), []],
    ["a pack's manifest", readFileSync(stored("pack-1/manifest.json")), []],
  ])("over %s", async (_, content, formats) => {
    expect(await formatsAllowedAt(fileOf(content))).toEqual(formats);
  });

  test("is judged by what a link leads to, and is never put in a folder's place", async () => {
    const cwd = folder({ "app.py": "print(1)\n", empty: "" });
    for (const target of ["app.py", "empty", "gone"]) symlinkSync(target, join(cwd, `to-${target}`));
    const writing = (...names: string[]) =>
      outputsOf({ format: "json", output: names.map((name) => join(cwd, name)) }, FORMATS);
    await expect(writing("to-app.py")).rejects.toThrow(/is not a report of kenscan's/);
    await expect(writing("to-gone")).rejects.toThrow(/link to nothing/);
    await expect(writing("empty", "to-empty")).rejects.toThrow(/two outputs name one file/);
    await expect(writing(".")).rejects.toThrow(/is a folder/);
    await expect(writing("new/")).rejects.toThrow(/is a folder/);
    await expect(outputsOf({ format: "text", output: ["sarif="] }, FORMATS)).rejects.toThrow(/is empty/);
    await expect(writing("app.py/report.json")).rejects.toThrow(/cannot write .*not a directory/);
  });

  test("to standard output is alone there", async () => {
    const printing = (...output: string[]) => outputsOf({ format: "text", output }, FORMATS);
    expect(await printing("json=-")).toMatchObject([{ format: "json", path: null }]);
    await expect(printing("json=-", "sarif=-")).rejects.toThrow(/two outputs/);
  });

  test("to /dev/stdout adds to the log that the shell appends to", () => {
    const cwd = folder({ "a.c": FIXED, log: "earlier\n" });
    const command = [process.execPath, join(root, "dist/cli/main.js"), "scan", "--pack", storedPack];
    execFileSync("sh", ["-c", '"$@" --output /dev/stdout >>log', "sh", ...command], { cwd });
    expect(readFileSync(join(cwd, "log"), "utf8")).toMatch(/^earlier\n0 findings/);
  });
});

// Each names an input that is not there, so the refusal shows that the work had not begun.
test.each([
  ["scan missing --output app.py", "app.py"],
  ["merge missing.json --output json=package.json", "package.json"],
  ["triage missing.sarif --output markdown=README.md", "README.md"],
  ["audit missing --out .", "results.json"],
  ["audit missing --out .", "report.html"],
])("%s leaves someone's %s alone", async (command, name) => {
  const cwd = folder({ [name]: '{"mine":true}' });
  const { status, stderr } = await kenscan(command.split(" "), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${name} is there already`)]);
  expect([readdirSync(cwd), readFileSync(join(cwd, name), "utf8")]).toEqual([[name], '{"mine":true}']);
});

describe("a folder", () => {
  test.each([
    ["manifest.json", (out: string) => train(["missing"], { out })],
    ["card.json", (out: string) => splitDataset(["missing"], { out })],
    ["card.json", (out: string) => renderMoulds("missing", { out })],
    ["finetune.json", (out: string) => finetune("missing", { recipe: "scratch", out })],
  ])("with someone's own %s is refused before the work", async (name, run) => {
    await expect(run(folder({ [name]: '{"version":1,"components":[]}' }))).rejects.toThrow(`holds ${name}`);
  });

  test("beside a model is not taken for its unfinished run", async () => {
    const out = join(folder({ "model.partial/job.json": "{}" }), "model");
    await expect(finetune("missing", { recipe: "scratch", out })).rejects.toThrow("holds job.json");
  });

  test("of any release is replaced only by its own kind, and not once a file is added", async () => {
    const [pack, split] = [copyOf(stored("pack-1-taught")), copyOf(stored("split-1"))];
    await assertPackWritable(pack);
    await assertSplitWritable(split);
    const model = { recipe: "scratch", out: copyOf(stored("model-1")) } as const;
    await expect(finetune("missing", model)).rejects.toThrow("no split at missing");
    await expect(assertSplitWritable(pack)).rejects.toThrow("did not write");
    await expect(assertPackWritable(split)).rejects.toThrow("did not write");
    await expect(splitDataset([join(split, "train.jsonl")], { out: split })).rejects.toThrow("holds the input");
    await expect(assertPackWritable(write(pack, { "notes.txt": "mine" }))).rejects.toThrow("holds notes.txt");
  });

  test("behind a link is replaced, and the link stays", async () => {
    const [target, link] = [folder(), join(folder(), "current")];
    symlinkSync(target, link);
    await savePack(await openPack(storedPack), link);
    expect([lstatSync(link).isSymbolicLink(), readdirSync(target)]).toEqual([true, readdirSync(storedPack)]);
  });
});

describe("a file of pairs", () => {
  const byHand = jsonl([{ vulnerable: FLAWED, patched: FIXED }]);

  test.each(["pairs.jsonl", "pairs.jsonl.gz"])("%s is replaced by the next import", async (name) => {
    const cwd = folder({ "first.jsonl": byHand, "second.jsonl": jsonl([FRAME_PAIR]) });
    const out = join(cwd, name);
    for (const input of ["first.jsonl", "second.jsonl"]) await importDataset([join(cwd, input)], { out });
    expect(await readPairs([out])).toMatchObject([{ cve: FRAME_PAIR.cve }]);
  });

  test.each([
    ["code", FLAWED],
    ["a log", jsonl([{ id: 1 }])],
    ["pairs made by hand", byHand],
    ["kenscan's pairs with one added by hand", readFileSync(stored("split-1/train.jsonl"), "utf8") + byHand],
  ])("does not replace %s", async (_, content) => {
    const out = fileOf(content);
    await expect(importDataset(["missing"], { out })).rejects.toThrow("is not a file of pairs that kenscan wrote");
    await expect(mineDataset(["missing"], { out })).rejects.toThrow("is not a file of pairs that kenscan wrote");
  });

  test("is not mined when its lock could not be saved", async () => {
    const out = join(folder(), "pairs.jsonl");
    await expect(mineDataset(["missing"], { out, saveLock: fileOf("{}") })).rejects.toThrow("is not a lock file");
    await expect(mineDataset(["missing"], { out, saveLock: out })).rejects.toThrow("name one file");
  });
});
