import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { formatReport, merge, scan } from "../../src/index.js";
import { stampsOf } from "../../src/scan/analyse/stamps.js";
import { range } from "../../src/system/collections.js";
import { storedPack as pack } from "../support/changes.js";
import { folder, write } from "../support/files.js";
import { FLAWED } from "../support/pairs.js";

const PADDING = `/* ${"x".repeat(50_000)} */\n`;
const functionsOf = (file: number) => range(10).map((at) => `int f${file}_${at}(int n) { return n + ${at}; }\n`);
/** 1.5 MB in 301 functions, of which a quarter is sampled. */
const FILES = {
  ...Object.fromEntries(range(30).map((file) => [`src/${file}.c`, PADDING + functionsOf(file).join("")])),
  "flawed.c": FLAWED,
};

beforeEach(() => {
  vi.stubEnv("XDG_CACHE_HOME", folder());
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function waitAMinute(): void {
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
}

test("a large tree has its flagged units and a sample placed, and all with --all", async () => {
  const cwd = folder(FILES);
  const { summary, findings } = await scan([], { cwd, pack });
  expect(summary.units).toBe(301);
  expect(summary.placed).toBeGreaterThan(50);
  expect(summary.placed).toBeLessThan(100);
  const whole = await scan([], { cwd, pack, all: true });
  expect([whole.summary.placed, findings.length]).toEqual([301, 1]);
  expect(findings).toEqual(whole.findings);
});

test("shards draw the sample of the whole tree", async () => {
  const cwd = folder(FILES);
  const shards = {
    "1.json": await scan([], { cwd, pack, shard: "1/2" }),
    "2.json": await scan([], { cwd, pack, shard: "2/2" }),
  };
  const results = folder(
    Object.fromEntries(Object.entries(shards).map(([name, one]) => [name, formatReport(one, "json")])),
  );
  const merged = await merge(Object.keys(shards).map((name) => join(results, name)));
  expect(merged.summary).toEqual((await scan([], { cwd, pack })).summary);
});

test("a file has a stamp only once it has been left alone for a while", () => {
  const cwd = folder({ "a.c": "int a;" });
  expect([...stampsOf(["a.c", "missing.c"], cwd).values()]).toEqual([{ size: 6 }, { size: 0 }]);
  waitAMinute();
  expect(stampsOf(["a.c"], cwd).get("a.c")?.stamp).toBeDefined();
});

test("an edit is seen though it keeps the size and the time, and a small one leaves the cache as it is", async () => {
  const cwd = folder({ ...FILES, "flawed.c": " ".repeat(FLAWED.length) });
  const setTimeBack = () => utimesSync(join(cwd, "flawed.c"), 1_000, 1_000);
  setTimeBack();
  waitAMinute();
  expect((await scan([], { cwd, pack })).findings).toEqual([]);
  const scans = join(process.env.XDG_CACHE_HOME as string, "kenscan/scans");
  const stored = () => readdirSync(scans).map((name) => readFileSync(join(scans, name), "utf8"));
  const before = stored();

  write(cwd, { "flawed.c": FLAWED });
  setTimeBack();
  const repeat = await scan([], { cwd, pack });
  expect(repeat.findings).toMatchObject([{ path: "flawed.c" }]);
  expect(repeat).toEqual(await scan([], { cwd, pack, cache: false }));
  expect(stored()).toEqual(before);
});
