import { beforeAll, describe, expect, test } from "vitest";
import { reformatted, statementCount, withNewLocals, withNewName } from "../bench/disguise.js";
import { decide } from "../src/detectors/policy.js";
import { readPairs, scan } from "../src/index.js";
import { folder, hasPublicPairs, publicPairs } from "./support/files.js";
import { FIXED, FLAWED, FRAME_PAIR, madeUpPairs, packOf } from "./support/pairs.js";

const [doubted, first, second, ...others] = madeUpPairs(41).slice(1);

let pack;
beforeAll(async () => {
  const again = {
    ...FRAME_PAIR,
    id: "again",
    cve: "CVE-2099-0002",
    patched: FLAWED.replace("ready = 1", "ready = size > 0"),
  };
  const twin = { ...FRAME_PAIR, id: "twin", repository: undefined, vulnerable: `/* copy */ ${FLAWED}` };
  pack = await packOf([twin, FRAME_PAIR, again, { ...doubted, doubted: true }, first, second, ...others]);
});

const scanOf = (code, options) => scan(["."], { cwd: folder({ "a.c": code }), pack, ...options });
const reported = async (code) => {
  const { findings, review } = await scanOf(code);
  return [...findings, ...review].flatMap(({ cve }) => cve);
};

test("one finding holds every CVE of a place, its lines and its precedents", async () => {
  const { findings, review } = await scanOf(FLAWED);
  expect(review).toEqual([]);
  expect(findings).toMatchObject([
    {
      function: "frame_decode",
      startLine: 6,
      endLine: 8,
      cve: ["CVE-2099-0001", "CVE-2099-0002"],
      cwe: ["CWE-787"],
      strength: "identical",
      precedents: [{ project: "frames", url: `https://example.org/frames/commit/${FRAME_PAIR.commit}` }, {}],
    },
  ]);
});

test.each([
  ["reformatted", reformatted(FLAWED)],
  ["renamed", withNewName(FLAWED)],
  ["with new locals", withNewLocals(withNewName(FLAWED))],
])("a copy is a finding when %s", async (_, code) => {
  expect((await scanOf(code)).findings[0].cve).toContain("CVE-2099-0001");
});

test("an edited copy is reported", async () => {
  expect(await reported(FLAWED.replace("frame_reset(frame);", "frame_reset(frame); trace(size);"))).toContain(
    "CVE-2099-0001",
  );
});

test.each([
  ["the fix", FIXED],
  ["the fix in disguise", reformatted(withNewLocals(FIXED))],
  ["the fix with braces", FIXED.replace("return -1;", "{ return -1; }")],
  ["another check in its place", FLAWED.replace("    memcpy", "    length = clamp(length);\n    memcpy")],
])("%s is not reported for that CVE", async (_, code) => {
  expect(await reported(code)).not.toContain("CVE-2099-0001");
});

test("a doubted fix gives a review item without confidence", async () => {
  expect(await scanOf(doubted.vulnerable)).toMatchObject({
    findings: [],
    review: [{ strength: "doubted", confidence: null }],
  });
});

test("a caller that a fix only gave another argument is a review item", async () => {
  const caller = { ...FRAME_PAIR, patched: FLAWED.replace("frame_reset(frame)", "frame_reset(frame, &size)") };
  const format = { ...FRAME_PAIR, patched: FLAWED.replace("frame_reset(frame)", 'frame_reset("%s", frame)') };
  const scanWith = async (pair) => scanOf(FLAWED, { pack: await packOf([pair, ...others]) });
  expect(await scanWith(caller)).toMatchObject({ findings: [], review: [{ strength: "brushed" }] });
  expect((await scanWith(format)).findings).toHaveLength(1);
});

test("a file that has the rest of the fix gives a review item", async () => {
  expect((await scanOf(first.vulnerable + second.vulnerable)).findings).toHaveLength(2);
  expect(await scanOf(first.vulnerable + second.patched)).toMatchObject({
    findings: [],
    review: [{ strength: "contradicted" }],
  });
});

test("the threshold decides the outcome, and not the fingerprint", async () => {
  const [{ fingerprint }] = (await scanOf(FLAWED)).findings;
  expect(await scanOf(`\n\n${FLAWED}`, { threshold: 1 })).toMatchObject({ findings: [], review: [{ fingerprint }] });
});

test("two identical findings in one file have different fingerprints", async () => {
  const { findings } = await scanOf(`#if A\n${FLAWED}#else\n${FLAWED}#endif\n`);
  expect(new Set(findings.map(({ fingerprint }) => fingerprint)).size).toBe(2);
});

describe("policy", () => {
  const evidence = { detector: "known-fix", strength: "edited", circumstances: ["zone unfamiliar"] };
  const tally = (circumstance, right, total) => ({
    detector: "known-fix",
    strength: "edited",
    circumstance,
    right,
    total,
  });

  test("too few samples give no confidence, even if all were right", () => {
    expect(decide(evidence, [tally(null, 19, 19)], 0)).toMatchObject({ outcome: "review", confidence: null });
  });

  test("a zone counts where it differs from the rest", () => {
    expect(decide(evidence, [tally(null, 900, 1000), tally("zone unfamiliar", 50, 100)], 0.8).outcome).toBe("review");
  });

  test("a zone does not count where it is like the rest", () => {
    const pooled = decide(evidence, [tally(null, 900, 1000)], 0.8);
    expect(pooled.outcome).toBe("finding");
    expect(decide(evidence, [tally(null, 900, 1000), tally("zone unfamiliar", 21, 24)], 0.8)).toEqual(pooled);
  });
});

test.skipIf(!hasPublicPairs)("the default pack tells public flaws from their fixes", async () => {
  const usable = (await readPairs([publicPairs])).filter(
    (pair) => pair.cve && !pair.doubted && statementCount(pair.vulnerable) >= 5,
  );
  const pairs = usable.filter((_, index) => index % 20 === 0);
  const share = async (side) => {
    const cwd = folder(Object.fromEntries(pairs.map((pair) => [`${pair.id}.c`, reformatted(withNewName(pair[side]))])));
    const { findings } = await scan(["."], { cwd });
    const isFound = ({ id, cve }) => findings.some((item) => item.path === `${id}.c` && item.cve.includes(cve));
    return pairs.filter(isFound).length / pairs.length;
  };
  expect(await share("vulnerable")).toBeGreaterThan(0.8);
  expect(await share("patched")).toBeLessThan(0.01);
});
