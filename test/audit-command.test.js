import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { audit } from "../src/index.js";
import { anchored } from "../src/system/shell-words.js";
import { kenscan } from "./support/cli.js";
import { folder, jsonl, readJson, root } from "./support/files.js";
import { madeUpPairs } from "./support/pairs.js";

const pairs = madeUpPairs(200, { projects: 40 });
const few = pairs.slice(0, 40);
const pairsFile = (some) => join(folder({ "pairs.jsonl": jsonl(some) }), "pairs.jsonl");

/** A script that has every sample of its run in `rows`, and answers for each as `answer` says. */
const scriptOf = (answer, first = "") => `const fs = require("fs");
const rows = fs.readFileSync(0, "utf8").trim().split("\\n").map((line) => JSON.parse(line));
${first}
for (const { id, code } of rows) console.log(JSON.stringify({ id, prediction: ${answer} }));`;
const commandOf = (...parts) => `"${process.execPath}" "${join(folder({ "d.cjs": scriptOf(...parts) }), "d.cjs")}"`;

const TWIN_FINDER = `const words = new Map(rows.map(({ code }) => [code, new Set(code.match(/\\w+/g))]));
const likeness = (a, b) => [...words.get(a)].filter((word) => words.get(b).has(word)).length;
const twinOf = (code) => [...words.keys()].filter((other) => other !== code)
  .reduce((best, other) => (likeness(code, other) > likeness(code, best) ? other : best));`;

test("a command that reads names and layout is caught flipping", async () => {
  const command = commandOf('code.includes("int count)")');
  expect((await audit(pairsFile(few), { command })).detectors.command).toMatchObject({
    fnr: 0,
    patchFpr: 1,
    stability: { reformatted: { rate: 1 }, renamed: { rate: 1 } },
  });
});

test("a twin finder, which is right given the whole exam, does no better than length and fails the gate", async () => {
  const command = commandOf("code.length < twinOf(code).length", TWIN_FINDER);
  const input = jsonl(
    pairs.flatMap(({ vulnerable, patched }) => [
      { id: 1, code: vulnerable },
      { id: 0, code: patched },
    ]),
  );
  const whole = execFileSync("sh", ["-c", command], { input, encoding: "utf8" }).trim().split("\n");
  expect(whole.map((line) => JSON.parse(line)).filter(({ id, prediction }) => id !== Number(prediction))).toEqual([]);

  // Real functions differ in length by far more than a fix adds.
  const padded = pairs.map(({ vulnerable, patched, ...pair }, at) => {
    const pad = (code) => code.replace("return count;", `return count + ${"x".repeat(1 + ((at * 37) % 900))};`);
    return { ...pair, vulnerable: pad(vulnerable), patched: pad(patched) };
  });
  const out = folder();
  const { status, stderr } = await kenscan([
    "audit",
    pairsFile(padded),
    "--command",
    command,
    "--out",
    out,
    "--fail-under",
    "0.6",
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Failed: command has accuracy 0\.[45]/)]);
  const { detectors, baselines, leaks } = readJson(out, "results.json");
  expect(detectors.command.overShortcuts["shortcut/length"].interval[0]).toBeLessThan(0);
  expect(baselines["shortcut/twin-finder"].accuracy).toBeLessThan(0.6);
  expect(leaks["leak/twin-finder"].accuracy).toBe(1);
});

test("each run starts in an empty folder, gets both sides mixed, and is told nothing but code", async () => {
  const log = join(folder(), "runs");
  const record = `const { TMPDIR, PWD, OLDPWD } = process.env;
const run = { rows, cwd: process.cwd(), found: fs.readdirSync("."), TMPDIR, PWD, OLDPWD };
fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify(run) + "\\n");
fs.writeFileSync("memory", "");`;
  await audit(pairsFile(few), { command: commandOf("1", record) });
  const runs = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(runs.length).toBeGreaterThanOrEqual(2 * 3);
  expect(new Set(runs.map(({ cwd }) => cwd)).size).toBe(runs.length);
  for (const { rows, cwd, found, TMPDIR, PWD, OLDPWD } of runs) {
    expect([found, TMPDIR, OLDPWD, existsSync(cwd)]).toEqual([[], PWD, undefined, false]);
    expect(rows).toEqual(rows.map(({ code }, at) => ({ id: String(at), language: "c", code })));
    const functions = rows.map(({ code }) => /step\d+/.exec(code)[0]);
    expect(new Set(functions).size).toBe(rows.length);
    // Every made-up fix adds a statement to the eight of its function.
    const flawed = rows.filter(({ code }) => code.match(/;/g).length === 8).length;
    expect([flawed > 0, flawed < rows.length]).toEqual([true, true]);
  }
});

test.each([
  ["process.exit(4);", /command failed \(status 4\).*fresh folder.*cd "\$KENSCAN_CALLER_DIR" &&/],
  ['console.log("loading...");', /line 1 of the command's output: not valid JSON/],
  ["console.log(JSON.stringify({ id: 0, prediction: 1 }));", /line 2 .* has an answer already/],
])("%s stops the audit with the cause", async (first, message) => {
  await expect(audit(pairsFile(few), { command: commandOf("1", first) })).rejects.toThrow(message);
});

describe("files that a command names", () => {
  const names = ["detect.py", "my model.bin", "env/bin/activate", "weights/w", "sub/detect.py", "test/a"];
  const caller = () => folder(Object.fromEntries(names.map((name) => [name, ""])));

  test.each([
    ["python detect.py", "python @detect.py"],
    ["python ./detect.py --model='my model.bin' 0.5", "python @./detect.py --model=@'my model.bin' 0.5"],
    ['python "detect.py" my\\ model.bin|cat', 'python @"detect.py" @my\\ model.bin|cat'],
    [
      ". env/bin/activate && PYTHONPATH=. python -m detect test",
      ". @env/bin/activate && PYTHONPATH=@. python -m detect test",
    ],
    ["cd ./sub && python detect.py", "cd @./sub && python detect.py"],
    ["cd sub; python detect.py", "cd sub; python detect.py"],
    ["/bin/sh -c 'echo detect.py' missing.py", "/bin/sh -c 'echo detect.py' missing.py"],
  ])("%s is spelled %s", (command, spelled) => {
    expect(anchored(command, caller())).toBe(spelled.replaceAll("@", '"$KENSCAN_CALLER_DIR"/'));
  });

  test("are found from a folder with an awkward name, and others by the remedy that the error gives", async () => {
    const files = {
      "pairs.jsonl": jsonl(few.slice(0, 2)),
      "weights/w": "1",
      "detect.cjs": scriptOf('fs.readFileSync("weights/w", "utf8")'),
    };
    const name = 'a "b" $(c)';
    const cwd = join(
      folder(Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]))),
      name,
    );
    const statusOf = async (command) =>
      (await kenscan(["audit", "pairs.jsonl", "--command", command, "--out", folder()], { cwd })).status;
    expect(await statusOf("node detect.cjs --from weights")).toBe(0);
    expect(existsSync(join(cwd, "weights/w"))).toBe(true);
    expect(await statusOf("node detect.cjs")).toBe(2);
    expect(await statusOf('cd "$KENSCAN_CALLER_DIR" && node detect.cjs')).toBe(0);
  });
});

test("the example in the docs goes from a Python function to a report", () => {
  const [, example] = /```sh\n([^`]*def score[^`]*)```/.exec(readFileSync(join(root, "docs/audit.md"), "utf8"));
  const cwd = folder({ "pairs.jsonl": jsonl(pairs) });
  const installed = `kenscan() { "${process.execPath}" "${join(root, "dist/cli/main.js")}" "$@"; }`;
  const printed = execFileSync("bash", ["-ec", `${installed}\n${example}`], { cwd, encoding: "utf8", stdio: "pipe" });
  const { missing, answered, atFpr, views } = readJson(cwd, "report/results.json").detectors.command;
  expect([missing, answered > 0, Object.keys(views)]).toEqual([0, true, ["lexical"]]);
  expect(atFpr.reason).toMatch(/needs 200/);
  expect(printed).toContain("The report is report/report.html.");
  expect(readFileSync(join(cwd, "report/report.html"), "utf8")).toContain("If it abstains");
});
