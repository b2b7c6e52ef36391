import { join } from "node:path";
import { expect, test } from "vitest";
import { kenscan } from "./support/cli.js";
import { folder, readJson, root } from "./support/files.js";
import { FIXED, FLAWED } from "./support/pairs.js";

const pack = join(root, "test/stored/pack-1");
const run = (code, ...args) => kenscan([...args, "--pack", pack], { cwd: folder({ "src/frame.c": code }) });

test("the README's first command finds the example's two flaws", async () => {
  expect(await kenscan(["scan", "examples", "--fail-on", "never"], { cwd: root })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/CWE-22.*CWE-89.*\n2 findings, 0 to review/s),
  });
});

test("a finding reads like a compiler's, and gives status 1", async () => {
  const { status, stdout } = await run(FLAWED, "scan");
  expect(status).toBe(1);
  expect(stdout).toMatchSnapshot();
});

test("explain gives the reason for a finding, and for silence", async () => {
  expect((await run(FLAWED, "explain", "src/frame.c:4")).stdout).toMatchSnapshot();
  expect((await run(FIXED, "explain", "src/frame.c:4")).stdout).toMatch(/not flagged.*\nHas the fix CVE-2099-0001/);
});

test.each([
  [["--fail-on", "never"], 0],
  [["--threshold", "1"], 0],
  [["--threshold", "1", "--fail-on", "review"], 1],
])("%j gives status %i on a flaw", async (flags, status) => {
  expect((await run(FLAWED, "scan", ...flags)).status).toBe(status);
});

test("--output takes the report off standard output", async () => {
  const out = folder();
  const { stdout } = await run(FLAWED, "scan", "--all", "--format", "json", "--output", join(out, "new/report.json"));
  expect(stdout).toBe("");
  expect(readJson(out, "new/report.json")).toMatchObject({
    version: 1,
    complete: true,
    findings: [{ path: "src/frame.c", language: "c", detector: "known-fix" }],
    units: [{ path: "src/frame.c", startLine: 1, endLine: 10, function: "frame_decode", zone: "familiar" }],
    summary: { files: 1, units: 1, zones: { familiar: 1, boundary: 0, unfamiliar: 0 }, skipped: [] },
  });
});

test.each([
  [["scan", "--threshold", "80"], /from 0 to 1/],
  [["scan", "--nonsense"], /unknown option/],
  [["explain", "src/frame.c"], /FILE:LINE/],
  [["explain", "src/frame.c:99"], /no code at line 99/],
  [["explain", "src:1"], /not a source file that the pack can read/],
])("%j gives status 2 and one line", async (args, message) => {
  const { status, stderr } = await run(FLAWED, ...args);
  expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
});
