// These know nothing of the cache's layout, so they hold for whatever a scan keeps there.
import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { formatReport, type ScanResult, scan } from "../../src/index.js";
import { FLAW } from "../scan/support.js";
import { storedPack as pack } from "../support/changes.js";
import { kenscan } from "../support/cli.js";
import { folder, root } from "../support/files.js";
import { FLAWED } from "../support/pairs.js";

const cwd = folder({ "a.c": FLAWED, "a.py": FLAW });
let cold: ScanResult;

beforeAll(async () => {
  cold = await scan([], { cwd, pack, cache: false });
  expect(cold.findings).toHaveLength(2);
});

afterEach(() => {
  vi.unstubAllEnvs();
});

function emptyCache(): string {
  const home = folder();
  vi.stubEnv("XDG_CACHE_HOME", home);
  return home;
}

function filesIn(home: string): string[] {
  const entries = readdirSync(home, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

function flipLastBit(file: string): void {
  const bytes = readFileSync(file);
  bytes[bytes.length - 1] ^= 1;
  writeFileSync(file, bytes);
}

function replaceByFolder(file: string): void {
  rmSync(file);
  mkdirSync(file);
}

test.each([
  ["emptied", (file: string) => truncateSync(file)],
  ["filled with zeros", (file: string) => writeFileSync(file, readFileSync(file).fill(0))],
  ["changed in one bit", flipLastBit],
  ["replaced by a folder", replaceByFolder],
])("a cache whose every file is %s changes no result", async (_, damage) => {
  const home = emptyCache();
  await scan([], { cwd, pack });
  expect(filesIn(home)).not.toEqual([]);
  for (const file of filesIn(home)) damage(file);
  expect([await scan([], { cwd, pack }), await scan([], { cwd, pack })]).toEqual([cold, cold]);
});

// Loaded before the command. It writes half of what the write of that number was given, and then gets kill -9.
const DIES_IN_WRITE = `
const fs = require("node:fs");
const { writeFileSync } = fs;
let left = Number(process.env.FATAL_WRITE);
for (const name of ["writeFileSync", "write"]) {
  const write = fs[name];
  fs[name] = (file, data, ...rest) => {
    if (--left) return write(file, data, ...rest);
    writeFileSync(file, data.slice(0, data.length / 2));
    process.kill(process.pid, "SIGKILL");
  };
}
require("node:module").syncBuiltinESMExports();
`;

test("killed in any one write, a scan leaves the old report, and a cache that changes no result", async () => {
  const earlier = readFileSync(join(root, "test/stored/result-1-shard-1.json"), "utf8");
  const out = folder({ "dies.cjs": DIES_IN_WRITE, "report.json": earlier });
  const report = join(out, "report.json");
  for (let write = 1; ; write++) {
    emptyCache();
    const env = { NODE_OPTIONS: `--require ${join(out, "dies.cjs")}`, FATAL_WRITE: String(write) };
    const { status } = await kenscan(["scan", "--pack", pack, "--output", `json=${report}`], { cwd, env });
    if (status !== null) break;
    expect(readFileSync(report, "utf8")).toBe(earlier);
    expect(await scan([], { cwd, pack })).toEqual(cold);
  }
  // The last death was in the report itself.
  expect(readdirSync(out).filter((name) => name.endsWith(".part"))).toHaveLength(1);
  expect(readFileSync(report, "utf8")).toBe(formatReport(cold, "json"));
});
