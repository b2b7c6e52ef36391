import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { outlineOf } from "../src/detectors/known-fix/outline.js";
import { toFeatureSet } from "../src/embedding/encoder.js";
import { SetSpace } from "../src/embedding/geometry/set-space.js";
import { formatTriage, KenscanError, triage } from "../src/index.js";
import { reachedInSnippet } from "../src/lab/dataset/web-pairs.js";
import { tokenize } from "../src/languages/c/tokens.js";
import { readCode } from "../src/languages/c/units.js";
import { linesWithoutComments } from "../src/languages/comments.js";
import { Numbering } from "../src/math/numbering.js";
import { suppressionsIn } from "../src/scan/filter/suppressions.js";
import { changeInDiff } from "../src/source/diff/from-patch.js";
import { parseDiff } from "../src/source/diff/parse.js";
import { storedPack, UNSAFE_VIEW } from "./support/changes.js";
import { folder, write } from "./support/files.js";
import { FLAWED } from "./support/pairs.js";
import { reportOf } from "./support/sarif.js";

// KENSCAN_FUZZ=100 runs a hundred times as many cases.
const runs = (usual) => ({ numRuns: usual * Number(process.env.KENSCAN_FUZZ ?? 1) });
const soupOf = (pieces, separator = "") =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((some) => some.join(separator));

async function refusedOrRead(read) {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof KenscanError)) throw error;
  }
}

const C = [
  ...`{ } ( ) [ ] ; , : :: * = < > " ' \\ /* */ // # if else #if #else #endif int struct class enum operator template typedef namespace f x FOO 0`.split(
    " ",
  ),
  "\n",
];

test("any C has units that outline, and loses only its comments", async () => {
  const holds = async (source) => {
    for (const unit of (await readCode(source)).units)
      expect(outlineOf(unit).keys.length).toBeLessThanOrEqual(unit.statements.length);
    const lines = await linesWithoutComments("a.c", source.split("\n"));
    expect(lines).toHaveLength(source.split("\n").length);
    if (!/["'\\]/.test(source))
      expect(tokenize(lines.join("\n")).map(({ text }) => text)).toEqual(tokenize(source).map(({ text }) => text));
  };
  await fc.assert(fc.asyncProperty(soupOf(C, " "), holds), runs(500));
});

const WEB = [
  ...`{ } ( ) [ ] ; , : . = + => -> ? * "s" 1 x f if else for in try catch except switch case match return new class def function import from as with lambda var this request req.query os.system( eval( @A \`\${x}\``.split(
    " ",
  ),
  "\n",
  "\n  ",
];

test.each(["csharp", "java", "python", "javascript", "typescript", "php", "go"])(
  "any %s is traced",
  async (language) => {
    const holds = async (source) => Array.isArray(await reachedInSnippet(source, { language }));
    await fc.assert(fc.asyncProperty(soupOf(WEB, " "), holds), {
      ...runs(200),
      examples: [[`"s" { switch \`\${x}\``]],
    });
  },
);

const DIFF = [
  "diff --git a/x b/x",
  "--- a/x",
  "+++ b/x",
  '+++ "b/\\303"',
  "--- /dev/null",
  "@@ -1 +1 @@",
  "@@ -0,0 +1,2 @@",
  "@@ -9999999999,2 +1 @@",
  "@@",
  "-a",
  "+b",
  " c",
  "",
  "\\ No newline",
  "rename from x",
  "rename to y",
  "Binary files a/x and b/x differ",
  "GIT binary patch",
  "index 1..2",
];

test("any diff is read or refused", async () => {
  const cwd = folder({ x: "b\nc\n" });
  const holds = (text) => refusedOrRead(() => changeInDiff("d", write(cwd, { d: text })));
  await fc.assert(fc.asyncProperty(soupOf(DIFF, "\n"), holds), {
    ...runs(300),
    examples: [["--- a/x\n+++ b/x\n@@ -9999999999 +9999999999 @@\n-q\n+r"]],
  });
});

test("a diff of lines that look like headers gives them back", () => {
  const holds = (before, after) => {
    fc.pre(before !== after);
    const [{ hunks }, second] = parseDiff(
      createTwoFilesPatch("a/x", "b/x", `${before}\n`, `${after}\n`, "", "", { context: 99 }),
      "d",
    );
    expect([hunks[0].before.lines.join("\n"), hunks[0].after.lines.join("\n"), second]).toEqual([
      before,
      after,
      undefined,
    ]);
  };
  fc.assert(fc.property(soupOf([...DIFF, "-- a/x", "++ b/x"], "\n"), soupOf(DIFF, "\n"), holds), runs(200));
});

test("a report with any value in any place is triaged or refused", async () => {
  const root = folder({ "a.c": FLAWED });
  const places = (value, path = []) =>
    Object.entries(typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
      [...path, key],
      ...places(inner, [...path, key]),
    ]);
  const report = reportOf([["a.c", 6, "CWE-120", { endLine: 7, snippet: { text: "" } }]], {
    originalUriBaseIds: { A: { uri: "", uriBaseId: "A" } },
  });
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("__proto__", "a\0.c", "%", "/", 2 ** 40, -1));
  const holds = (path, value) => {
    const copy = structuredClone(report);
    path.slice(0, -1).reduce((holder, key) => holder[key], copy)[path.at(-1)] = value;
    write(root, { "r.sarif": JSON.stringify(copy) });
    return refusedOrRead(async () =>
      formatTriage(await triage([join(root, "r.sarif")], { root, pack: storedPack }), "html"),
    );
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...places(report)), values, holds), runs(100));
});

test.each(['"', "'", " ", "//", "*"])("a long line of %j beside a suppression is read in time", (filler) => {
  expect(
    suppressionsIn("a.py", [`${filler.repeat(500_000)} kenscan-ignore${filler.repeat(500_000)}`, UNSAFE_VIEW]),
  ).toEqual([]);
});

test("the pruned search finds the cosine that the full one does", async () => {
  // Squares make some features common and others rare.
  const set = fc
    .array(fc.nat(400), { maxLength: 30, size: "max" })
    .map((ids) => toFeatureSet(ids.map((id) => (id ** 2) >> 9)));
  const holds = async (references, queries) => {
    const space = new SetSpace(references);
    const full = await space.compare(queries, (cosines) => Math.max(...cosines));
    for (const [at, found] of (await space.highestCosines(queries)).entries()) expect(found).toBeCloseTo(full[at], 5);
  };
  await fc.assert(
    fc.asyncProperty(fc.array(set, { minLength: 1, maxLength: 600, size: "max" }), fc.array(set), holds),
    runs(30),
  );
});

test("hashes are numbered as a Map would number them", () => {
  const holds = (hashes) => {
    const [numbering, map] = [new Numbering(), new Map()];
    const expected = hashes.map((hash) => map.get(hash) ?? map.set(hash, map.size).size - 1);
    expect([hashes.map((hash) => numbering.add(hash)), hashes.map((hash) => numbering.find(hash))]).toEqual([
      expected,
      expected,
    ]);
  };
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.integer(), fc.integer({ min: -2, max: 2 })), { maxLength: 6_000, size: "max" }),
      holds,
    ),
    runs(10),
  );
});
