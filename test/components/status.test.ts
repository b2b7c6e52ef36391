import { expect, it } from "vitest";
import { bareAdvisory, type Range } from "../../src/detectors/components/advisory.js";
import { readFixes } from "../../src/detectors/components/hunks.js";
import { evidenceOf, type Readings } from "../../src/detectors/components/status.js";

const LACKING: Readings = {
  hunks: { state: "lacks", places: [], isPlain: false, share: 0.5 },
  functions: { lacks: false, isIdentical: false, hasAll: false, isStale: false, hasOldTwin: false },
  isLeftOut: false,
  hasBegun: true,
  lacksInOtherCode: false,
};
const FROM_2: Range = { introduced: "2", fixed: "4" };

it.each<[string, Range, string[], Partial<Readings>, string]>([
  ["in the project's range", FROM_2, ["3"], {}, "lacks-fix"],
  ["before it", FROM_2, ["1"], {}, "earlier-version"],
  ["before it, in code that a backport brought", FROM_2, ["1"], { lacksInOtherCode: true }, "unsure-version"],
  ["perhaps before it", FROM_2, ["1", "2"], {}, "unsure-version"],
  ["on a branch that the project no longer kept", { firstSeen: "2", fixed: "4" }, ["1"], {}, "no-range"],
  ["with no word on when the flaw began", { fixed: "4" }, ["3"], { hasBegun: false }, "in-range"],
])("code that lacks half of a fix, %s", (_, range, possible, readings, evidence) => {
  const cve = { ...bareAdvisory("CVE-2020-1001"), isFirstHand: true, ranges: [range] };
  expect(evidenceOf(cve, possible, { ...LACKING, ...readings })).toBe(evidence);
});

it("does not take a change that a fix makes twice for made, while the old lines are in the second place", () => {
  const fixWith = (old: number) => {
    const changes = [2, 4].map((own) => ({ file: "a.c", removed: [old], added: [10, own] }));
    return { commit: null, changes, isWhole: true, checkedAgainst: 1 };
  };
  const file = { path: "a.c", language: "c" as const, units: [] };
  const stateWith = (...hits: number[][]) => {
    const seen = new Map(hits.map(([window, line]) => [window, { file, line }]));
    return readFixes([fixWith(6), fixWith(8)], seen, new Set()).state;
  };
  expect(stateWith([10, 20], [2, 21], [8, 90])).toBe("partly");
  expect(stateWith([10, 20], [2, 21], [4, 90])).toBe("has");
});
