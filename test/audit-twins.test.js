import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { audit, formatAuditPage } from "../src/index.js";
import { caseAsGiven, codeOf, samplesOf } from "../src/lab/audit/cases.js";
import { narrowPasses, parseFloor, shortfalls, suspectPasses } from "../src/lab/audit/gate.js";
import { runsOf } from "../src/lab/audit/runs.js";
import { readMoulds } from "../src/lab/dataset/moulds/read.js";
import { renderFamily } from "../src/lab/dataset/moulds/render.js";
import { forEachOverlap } from "../src/math/overlaps.js";
import { lot } from "../src/math/random.js";
import { openingOf } from "../src/report/audit/sentences.js";
import { formatAuditText } from "../src/report/audit/text.js";
import { groupBy, range, unique } from "../src/system/collections.js";
import { oracle, predictionsFile } from "./support/audits.js";
import { folder, jsonl, root } from "./support/files.js";
import { FIXED, FLAWED, madeUpPairs } from "./support/pairs.js";

const pairsFile = (some) => join(folder({ "pairs.jsonl": jsonl(some) }), "pairs.jsonl");
const samplesIn = (pairs) => samplesOf(pairs.map((pair) => caseAsGiven(pair, "all")));
const runsIn = (samples, seed = 0) => runsOf(samples, seed).map((run) => run.map((at) => samples[at]));

test("overlaps are the Jaccard similarities of the sets that meet", () => {
  fc.assert(
    fc.property(fc.array(fc.uniqueArray(fc.integer({ min: -9, max: 9 }))), (sets) => {
      const found = sets.map((_, at) => new Array(at).fill(0));
      forEachOverlap(sets, (later, earlier, similarity) => {
        found[later][earlier] += similarity;
      });
      const jaccard = (a, b) => a.filter((member) => b.includes(member)).length / unique([...a, ...b]).length || 0;
      expect(found).toEqual(sets.map((set, at) => sets.slice(0, at).map((other) => jaccard(set, other))));
    }),
    { seed: 0 },
  );
});

describe("runs", () => {
  const first = { id: "first", project: "frames", path: "frame.c", vulnerable: FLAWED, patched: FIXED };
  const rewritten = "int frame_decode(void *a) { while (a) a = next(a); }";
  const backport = (code) => code.replace("frame_decode", "old_decode").replace("frame->ready = 1;", "");

  test.each([
    ["a later fix", { vulnerable: FIXED, patched: rewritten }],
    ["a backport", { vulnerable: backport(FLAWED), patched: backport(FIXED) }],
    ["a rewrite", { project: "frames", path: "frame.c", vulnerable: rewritten, patched: `${rewritten};` }],
    [
      "another hunk",
      { vulnerable: "a();", patched: "b();", whole: { vulnerable: `${FLAWED};`, patched: `${FIXED};` } },
    ],
  ])("keep a function apart from %s", (_, second) => {
    expect(runsIn(samplesIn([first, { id: "second", ...second }])).map(({ length }) => length)).toEqual([1, 1, 1, 1]);
  });

  test("are two when no functions are related", () => {
    expect(runsIn(samplesIn([first, { id: "other", vulnerable: "a();", patched: "b();" }]))).toHaveLength(2);
  });

  test("hold every sample once, and neither a sample's run nor its place tells its side", () => {
    const samples = samplesIn(madeUpPairs(300, { projects: 100 }));
    const runs = runsIn(samples);
    const flawed = (some) => some.filter(({ side }) => side === "vulnerable").length / some.length;
    expect([runs.flat().length, new Set(runs.flat()).size]).toEqual([600, 600]);
    for (const run of runs) expect(Math.abs(flawed(run) - 0.5)).toBeLessThan(1.7 / Math.sqrt(run.length));
    // The order is a function of the code, so it stays when the labels and the exam's order change.
    const places = (pairs) => runsIn(samplesIn(pairs)).map((run) => run.map(codeOf));
    const pairs = range(20).map((at) => ({ id: `${at}`, vulnerable: `a${at}`, patched: `b${at}` }));
    const swapped = pairs.map(({ id, vulnerable, patched }) => ({ id, vulnerable: patched, patched: vulnerable }));
    for (const run of places(pairs))
      for (const other of places(swapped.toReversed()))
        expect(run.filter((code) => other.includes(code))).toEqual(other.filter((code) => run.includes(code)));
    expect(runsIn(samples)).toEqual(runs);
    expect(runsOf(samples, 1)).not.toEqual(runsOf(samples, 0));
  });

  test("hold one side of a family of moulds, in one frame and one size of block", () => {
    const { families, frames } = readMoulds();
    const whole = samplesIn(families.slice(0, 3).flatMap((family) => renderFamily(family, frames)));
    const blocks = whole.filter(({ of }) => of.pair.mould.frame === "endpoint");
    const runs = runsIn([...whole, ...blocks.map((sample) => ({ ...sample, variant: "blocks of 2" }))]);
    expect(runs).toHaveLength(2 * (4 + 1));
    for (const family of runs.flatMap((run) => [...groupBy(run, ({ of }) => of.pair.cluster).values()]))
      expect(unique(family.map(({ of, side, variant }) => [side, of.pair.mould.frame, variant].join()))).toHaveLength(
        1,
      );
  });
});

describe("where a quarter of the fixes make the function shorter", () => {
  const pairs = madeUpPairs(400, { projects: 40 }).map(({ vulnerable, patched, ...pair }, at) => {
    const pad = (code) => code.replace("return count;", `return count + ${"x".repeat(1 + ((at * 37) % 400))};`);
    const sides = at % 8 < 2 ? [patched, vulnerable] : [vulnerable, patched];
    return { ...pair, vulnerable: pad(sides[0]), patched: pad(sides[1]) };
  });
  const lengths = pairs.flatMap(({ vulnerable, patched }) => [vulnerable.length, patched.length]).sort((a, b) => a - b);
  const shorter = (pair, side) =>
    Number(pair[side].length < pair[side === "patched" ? "vulnerable" : "patched"].length);
  const rightIn = (share, seed) => (pair, side) =>
    lot(pair.id + side, seed) < share ? oracle(pair, side) : 1 - oracle(pair, side);
  let results;
  beforeAll(async () => {
    const predictions = predictionsFile(pairs, {
      twins: shorter,
      halfTwins: (pair, side) => (lot(pair.cve, 0) < 0.6 ? shorter : rightIn(0.5, 1))(pair, side),
      good: rightIn(0.9, 2),
      asGood: (pair, side) =>
        (["lib2", "lib4", "lib6"].includes(pair.id) ? rightIn(0, 0) : rightIn(0.9, 2))(pair, side),
      inverted: rightIn(0, 0),
      length: (pair, side) => Number(pair[side].length < lengths[400]),
    });
    results = await audit(pairsFile(pairs), { predictions });
  });

  test("only the detectors that compared sides are suspected, in the results, the terminal and the page", () => {
    const suspects = Object.entries(results.detectors).filter(([, { twinAgreement }]) => twinAgreement.suspicious);
    expect(suspects.map(([name]) => name)).toEqual(["halfTwins", "twins"]);
    expect(results.detectors.twins.twinAgreement.whereBackwards).toEqual({ pairs: 50, agreed: 50 });
    expect(results.leaks["leak/twin-finder"].accuracy).toBe(0.75);
    for (const shown of [formatAuditText(results, "page"), formatAuditPage(results)])
      expect(shown).toMatch(/Warning:\S* twins may have compared the two sides/);
    expect(openingOf(results)[0]).toMatch(/and 2 measurably beat .* Not counted: 2 that may have compared/);
    expect(suspectPasses(results, [parseFloor("0.7")])).toEqual([expect.stringMatching(/^twins clears the floors/)]);
  });

  test("every two detectors are compared, and a gap that the exam cannot show is warned of", () => {
    const between = (...names) =>
      results.comparisons.find(({ first, second }) => names.includes(first) && names.includes(second));
    expect(results.comparisons.filter(({ lead, interval }) => interval[0] <= lead && lead >= 0)).toHaveLength(15);
    expect(between("good", "twins")).toMatchObject({ first: "good", samples: 800, adjustedP: expect.closeTo(0, 2) });
    const { p, adjustedP, detectable } = between("good", "asGood");
    expect([p > 0.05, adjustedP >= p]).toEqual([true, true]);
    expect(results.warnings).toContainEqual(
      expect.stringMatching(
        `too small to show that (good|asGood) beats.* about ${(100 * detectable).toFixed(1)} points`,
      ),
    );
    expect(results.warnings.join()).not.toMatch(/good beats (twins|shortcut)|independent fixes/i);
  });

  test("the gate reads the new figures, and tells a narrow pass", () => {
    const only = (name) => ({ detectors: { [name]: results.detectors[name] } });
    const failures = (name, floor) => shortfalls(only(name), [parseFloor(floor)]);
    for (const floor of ["lead=0.2", "precision=0.1"])
      expect([failures("good", floor), failures("length", floor).length]).toEqual([[], 1]);
    expect(failures("good", "recallAtFpr=0.1")).toEqual(["good has recallAtFpr 0.0000, under 0.1"]);
    const unscored = { ...results.detectors.good, atFpr: { recall: NaN, reason: "it gave no scores" } };
    expect(shortfalls({ detectors: { unscored } }, [parseFloor("recallAtFpr=0")])).toEqual([
      "unscored has no recallAtFpr: it gave no scores",
    ]);
    const narrow = (floor) => narrowPasses(only("twins"), [parseFloor(floor)]);
    expect([narrow("0.6"), narrow("0.75"), narrow("0.8")]).toEqual([
      [],
      [expect.stringMatching(/reaches down to/)],
      [],
    ]);
  });
});

test("where every fix adds code, predictions that follow the twin finder are warned of, but not accused", async () => {
  const pairs = madeUpPairs(80);
  const predictions = predictionsFile(pairs, { twins: oracle, coin: (pair, side) => lot(pair.id + side, 0) });
  const { detectors, warnings } = await audit(pairsFile(pairs), { predictions });
  expect(detectors.twins.twinAgreement).toMatchObject({ suspicious: false, undecided: true });
  expect(warnings.filter((warning) => warning.includes("agrees with the twin finder"))).toEqual([
    expect.stringMatching(/^twins .* in 40 of 40 pairs.* Too few of these fixes remove code/),
  ]);
});

test("a split of version 1 is audited, with a warning that it is small", async () => {
  const { detectors, warnings } = await audit(join(root, "test/stored/split-1"));
  expect([detectors.kenscan.missing, warnings[0]]).toEqual([0, expect.stringMatching(/only \d+ independent fixes/)]);
});

test.each([{ prevalence: 3 }, { prevalence: 0 }, { maxFpr: 1 }])("%j is refused", async (options) => {
  await expect(audit("missing", options)).rejects.toThrow(/must lie between 0 and 1/);
});
