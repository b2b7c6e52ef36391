import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { formatText, scan } from "../src/index.js";
import { kenscan } from "./support/cli.js";
import { folder, repository } from "./support/files.js";
import { FIXED, FLAWED, FRAME_PAIR, madeUpPairs, packOf } from "./support/pairs.js";

let pack;
beforeAll(async () => {
  pack = await packOf([FRAME_PAIR, ...madeUpPairs(40)]);
});

const scanOf = (cwd, options) => scan(["."], { cwd, pack, ...options });
const run = (cwd, ...args) => kenscan(["scan", "--pack", pack, ...args], { cwd });
const pathsIn = async (cwd, options) => (await scanOf(cwd, options)).findings.map(({ path }) => path);
const withComment = (...bytes) => Buffer.concat([Buffer.from("// "), Buffer.from(bytes), Buffer.from(`\n${FLAWED}`)]);
const CLEAN = `// note\n${FLAWED}`;

test.each([
  ["UTF-8 with a BOM", `\ufeff${CLEAN}`],
  ["UTF-16LE with a BOM", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["UTF-16BE with a BOM", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["Latin-1", withComment(0x63, 0x61, 0x66, 0xe9)],
  ["GBK that ends in the byte of a backslash", withComment(0xd6, 0xd0, 0x95, 0x5c)],
  ["a NUL in a comment", withComment(0)],
])("%s gives the clean file's findings", async (_, content) => {
  const { findings } = await scanOf(folder({ "a.c": content }));
  expect(findings).toHaveLength(1);
  expect(findings).toEqual((await scanOf(folder({ "a.c": CLEAN }))).findings);
});

test("files are reported under their real names", async () => {
  const files = { "A.C": FLAWED, "my dir/café ü.CPP": FLAWED, "z.h": `namespace net {\n${FLAWED}}` };
  expect((await scanOf(folder(files))).findings).toMatchObject([
    { path: "A.C" },
    { path: "my dir/café ü.CPP", language: "cpp" },
    { path: "z.h", language: "cpp" },
  ]);
});

test("a syntax error in one function leaves the others judged", async () => {
  expect(await pathsIn(folder({ "a.c": `int broken(int a) { if (a) { return (; }\n${FLAWED}` }))).toEqual(["a.c"]);
});

test("a 9 MB amalgamation is scanned to its end", async () => {
  const filler = FIXED.replaceAll("frame", "other").repeat(9e6 / FIXED.length);
  const { findings, complete } = await scanOf(folder({ "all.c": filler + FLAWED }));
  expect({ complete, line: findings[0].startLine }).toEqual({ complete: true, line: filler.split("\n").length + 5 });
});

test("bundles, binaries and ignored files are left out and counted", async () => {
  const cwd = folder({
    "a.c": FIXED,
    "app.min.js": "x",
    "blob.c": Buffer.from(Array.from({ length: 900 }, (_, at) => at % 7)),
    ".gitignore": "build/\n*.gen.c\n",
    "build/b.c": FLAWED,
    "sub/x.gen.c": FLAWED,
  });
  const result = await scanOf(cwd);
  expect(result).toMatchObject({ complete: true, findings: [], summary: { files: 1 } });
  expect(formatText(result)).toContain("Left out: 2 ignored, 1 minified, 1 binary.");
});

test("what cannot be judged is named, and gives status 3 unless there are findings", async () => {
  const files = {
    "ok.c": FIXED,
    "huge.c": "",
    "deep.c": `int x = ${"(".repeat(50_000)}`,
    "wide.c": Buffer.from(FLAWED, "utf16le"),
  };
  const cwd = folder(files);
  truncateSync(join(cwd, "huge.c"), 2 ** 30);
  const { status, stdout } = await run(cwd);
  expect(status).toBe(3);
  expect(stdout).toMatch(/--exclude.*\n {4}deep.c: brackets nested.*\n {4}huge.c: larger than.*\n {4}wide.c: UTF-16/);
  expect((await run(cwd, "--exclude", "huge.c", "--exclude", "[dw]*.c")).status).toBe(0);
  expect((await run(folder({ ...files, "bad.c": FLAWED }))).status).toBe(1);
});

test.skipIf(process.getuid() === 0)("an unreadable file is named", async () => {
  const cwd = folder({ "ok.c": FIXED, "secret.c": FLAWED });
  chmodSync(join(cwd, "secret.c"), 0);
  expect((await scanOf(cwd)).summary.skipped).toEqual([{ path: "secret.c", reason: "unreadable: permission denied" }]);
});

test("links and pipes are not followed", async () => {
  const [cwd, outside] = [folder({ "a.c": FIXED }), folder({ "b.c": FLAWED })];
  symlinkSync(cwd, join(cwd, "loop"));
  symlinkSync(outside, join(cwd, "out"));
  symlinkSync(join(outside, "b.c"), join(cwd, "b.c"));
  execFileSync("mkfifo", [join(cwd, "pipe.c")]);
  expect(await scanOf(cwd)).toMatchObject({ findings: [], summary: { files: 1, leftOut: { links: 3, special: 1 } } });
});

test.each([
  ["missing", /^kenscan: cannot read missing: no such file.*\n$/],
  [".", /^kenscan: no source that the pack can read in \. \(only Ruby: 1\).*\n$/],
])("the path %s gives status 2", async (path, message) => {
  expect(await run(folder({ "main.rb": "" }), path)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("the tally gives the share of other languages", async () => {
  const result = await scanOf(folder({ "a.c": FIXED, "a.rb": "", "b.rb": "", "c.rs": "" }));
  expect(formatText(result)).toContain(
    "75% of the source files are in languages that kenscan cannot read (2 Ruby, 1 Rust)",
  );
});

test("submodules and tracked files are scanned whatever the ignore rules say", async () => {
  const library = repository();
  library.commit("Add", { "lib.gen.c": FLAWED });
  const { directory, git, commit } = repository();
  commit("Add", { "vendor/kept.c": FLAWED });
  git("-c", "protocol.file.allow=always", "submodule", "add", library.directory, "module");
  commit("Ignore", { ".gitignore": "vendor/\n*.gen.c\n", "vendor/untracked.c": FLAWED });
  expect(await pathsIn(directory)).toEqual(["module/lib.gen.c", "vendor/kept.c"]);
});

test.each(["text", "json"])("escapes in code and names stay text in %s", async (format) => {
  const cwd = folder({ "a\x1b[2J\n\x9b.c": FLAWED.replace("length);", "length); // \x1b]0;x\x07 \u202e <b>@me") });
  const { stdout } = await run(cwd, "--format", format);
  expect(stdout).toContain("<b>@me");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("threads give the same result as a single one", async () => {
  const padding = `/* ${"x".repeat(150_000)} */\n`;
  const sources = madeUpPairs(40).map(({ id, vulnerable }) => [`${id}.c`, vulnerable]);
  const [small, large] = ["", padding].map((end) =>
    folder(Object.fromEntries(sources.map(([path, code]) => [path, code + end]))),
  );
  const measures = async (cwd) => {
    const { findings, units } = await scanOf(cwd, { all: true });
    return { units, findings: findings.map(({ fingerprint }) => fingerprint) };
  };
  expect(await measures(large)).toEqual(await measures(small));
});
