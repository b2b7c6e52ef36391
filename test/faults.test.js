import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { scan } from "../src/index.js";
import { Analyser } from "../src/scan/analyse/analyser.js";
import { range } from "../src/system/collections.js";
import { storedPack as pack } from "./support/changes.js";
import { kenscan } from "./support/cli.js";
import { folder, jsonl, readJson, root, write } from "./support/files.js";
import { FIXED, FLAWED, madeUpPairs } from "./support/pairs.js";

const cli = join(root, "dist/cli/main.js");
const copies = (amount) => folder(Object.fromEntries(range(amount).map((at) => [`${at}.c`, FLAWED])));
const inShell = (script, options) =>
  spawnSync("bash", ["-c", script, "bash", process.execPath, cli], { encoding: "utf8", ...options });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("a repeat scan judges only what changed, even if its size and time did not", async () => {
  const cwd = folder({ "a.c": FLAWED.padEnd(FIXED.length), "b.c": FLAWED });
  const { mtime } = statSync(join(cwd, "a.c"));
  await scan([], { cwd, pack });
  utimesSync(join(write(cwd, { "a.c": FIXED }), "a.c"), mtime, mtime);
  const analyse = vi.spyOn(Analyser.prototype, "analyse");
  const repeat = await scan([], { cwd, pack });
  expect(analyse.mock.calls).toEqual([["a.c"]]);
  expect(repeat).toEqual(await scan([], { cwd, pack, cache: false }));
  expect(repeat.findings).toMatchObject([{ path: "b.c" }]);
});

test.each([
  ["cut short", (text) => text.slice(0, 100)],
  ["altered", (text) => text.replace(/"unfixed":\[.*?\]\}\]/, '"unfixed":[]')],
])("a cache that is %s changes no result", async (_, damage) => {
  vi.stubEnv("XDG_CACHE_HOME", folder());
  const cwd = copies(1);
  const first = await scan([], { cwd, pack });
  const scans = join(process.env.XDG_CACHE_HOME, "kenscan/scans");
  const file = join(scans, readdirSync(scans)[0]);
  const damaged = damage(readFileSync(file, "utf8"));
  expect(damaged).not.toBe(readFileSync(file, "utf8"));
  writeFileSync(file, damaged);
  expect(await scan([], { cwd, pack })).toEqual(first);
});

test("a home that cannot be written, and two scans at once, change no result", async () => {
  const [cwd, args] = [copies(20), ["scan", "--pack", pack]];
  const home = join(folder({ file: "" }), "file");
  const [first, ...others] = await Promise.all([
    kenscan(args, { cwd, env: { HOME: home, XDG_CACHE_HOME: "" } }),
    kenscan(args, { cwd }),
    kenscan(args, { cwd }),
  ]);
  expect([first.status, first.stderr, others]).toEqual([1, "", [first, first]]);
});

test.each([
  ["a report", `scan --pack ${pack} --output out`, "out", "result-1-shard-1.json"],
  ["a pack", "train pairs.jsonl --out out", "out/manifest.json", "pack-1/manifest.json"],
])("when the disk fills, %s from before stays whole", (_, command, kept, stored) => {
  const earlier = readFileSync(join(root, "test/stored", stored), "utf8");
  const cwd = write(copies(20), { "pairs.jsonl": jsonl(madeUpPairs(40)), [kept]: earlier });
  const before = readdirSync(cwd);
  const { status, stderr } = inShell(`ulimit -f 1; "$@" ${command}`, { cwd });
  expect([status, stderr.trim().split("\n").at(-1)]).toEqual([2, expect.stringMatching(/^kenscan: cannot write out/)]);
  expect([readFileSync(join(cwd, kept), "utf8"), readdirSync(cwd)]).toEqual([earlier, before]);
});

test.runIf(existsSync("/dev/full"))("a report that cannot be printed is an error", () => {
  const { status, stderr } = inShell(`"$@" scan --pack ${pack} >/dev/full`, { cwd: folder({ "a.c": FIXED }) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^kenscan: cannot write the output/)]);
});

test("a closed pipe ends quietly, with the scan's own status", () => {
  const { status, stderr } = inShell(`set -o pipefail; "$@" scan --pack ${pack} | head -c 1`, { cwd: copies(400) });
  expect([status, stderr]).toEqual([1, ""]);
});

test("killed or interrupted at any moment, a scan leaves the old report or the new one, and says nothing", async () => {
  const [cwd, out] = [copies(200), folder()];
  const earlier = { ...readJson(root, "test/stored/result-1-shard-1.json"), findings: [] };
  write(out, { "report.json": JSON.stringify(earlier) });
  const args = ["scan", "--pack", pack, "--format", "json", "--output", join(out, "report.json")];
  for (const turn of range(6)) {
    const child = spawn(process.execPath, [cli, ...args], { cwd });
    const [said, closed] = [child.stderr.toArray(), once(child, "close")];
    await setTimeout(150 * turn);
    child.kill(turn % 2 ? "SIGKILL" : "SIGINT");
    await closed;
    expect([await said, [0, 200].includes(readJson(out, "report.json").findings.length)]).toEqual([[], true]);
  }
  await kenscan(args, { cwd });
  expect(readJson(out, "report.json").findings).toHaveLength(200);
});

test.each([
  ["size", "big.c", () => " ".repeat(16 * 2 ** 20 + 1), /16 MiB/],
  ["tokens", "many.c", () => ";".repeat(4_000_001), /4,000,000 tokens/],
  ["nesting in C", "deep.c", () => "{".repeat(1e6), /nested/],
  ["nesting in Python", "deep.py", () => `x = ${"[".repeat(50_000)}${"]".repeat(50_000)}`, /nested/],
])("past the limit of %s, a file is named within 1 GB and a minute", async (_, name, content, reason) => {
  const env = { NODE_OPTIONS: "--max-old-space-size=1024" };
  const { status, stdout } = await kenscan(["scan"], {
    cwd: folder({ [name]: content(), "a.c": FIXED }),
    env,
    timeout: 60_000,
  });
  expect([status, stdout]).toEqual([3, expect.stringMatching(reason)]);
});

test("source text is not held, so a tree may be large beside the heap", async () => {
  const filler = `// ${"filler ".repeat(100)}\n`.repeat(12_000);
  const cwd = folder(Object.fromEntries(range(16).map((at) => [`${at}.js`, `let nameOfThePart${at} = 1;\n${filler}`])));
  const run = await kenscan(["scan"], { cwd, env: { NODE_OPTIONS: "--max-old-space-size=128" } });
  expect([run.status, run.stdout]).toEqual([0, expect.stringContaining("of 16 files")]);
});

test.each([
  ["triage", "big.sarif.gz"],
  ["scan", "--diff", "big.diff.gz"],
  ["train", "--out", "pack", "big.jsonl.gz"],
])("%s refuses a document past the limit within 1 GB and a minute", async (...args) => {
  // Members of a gzip file join, so this unzips to 4 GiB.
  const cwd = folder({ [args.at(-1)]: Buffer.concat(Array(4_096).fill(gzipSync("x".repeat(2 ** 20)))) });
  const { status, stderr } = await kenscan(args, {
    cwd,
    env: { NODE_OPTIONS: "--max-old-space-size=1024" },
    timeout: 60_000,
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/the limit of \d+ MiB/)]);
});
