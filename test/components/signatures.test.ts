import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bareAdvisory } from "../../src/detectors/components/advisory.js";
import { WINDOW_LENGTHS, windowsOf } from "../../src/detectors/components/hashes.js";
import { fixedIn, standingOf } from "../../src/detectors/components/ranges.js";
import { changesOf } from "../../src/lab/libraries/changes.js";
import { completeRanges } from "../../src/lab/libraries/ranges.js";
import { draftsOf, withSignatures } from "../../src/lab/libraries/signatures.js";
import { tokenize } from "../../src/languages/c/tokens.js";

const around = (code: string) =>
  `total = first(a, b, c) + second(d, e);\n${code}\nfinish(total, out, size - 1, flags);`;
const patchOf = (...edits: [string, string][]) => ({
  cve: "CVE-2020-1001",
  commits: ["a".repeat(40)],
  changesOtherFiles: false,
  hunks: edits.map(([before, after], at) => ({ path: `src/${at}.c`, before: around(before), after: around(after) })),
});
const CHECK: [string, string] = ["copy(out, in, n);", "if (n > size) return -1; copy(out, in, n);"];

it("gives a run of tokens the same window wherever it lies", () => {
  const words = fc.array(fc.constantFrom("a", "total_length", "1", "+", ";", "(", ")"), { maxLength: 60 });
  const property = fc.property(words, words, fc.constantFrom(...WINDOW_LENGTHS), (head, run, length) => {
    const inside = windowsOf(tokenize([...head, ...run].join(" ")), length);
    expect([...inside.subarray(head.length)]).toEqual([...windowsOf(tokenize(run.join("\n")), length)]);
  });
  fc.assert(property);
});

describe("essential changes", () => {
  const filesOf = (...edits: [string, string][]) => changesOf(patchOf(...edits)).map(({ file }) => file);

  it.each<[string, string]>([
    ["old_state *state = get();", "new_state *state = get();"],
    ["run();", 'log_debug("running %d", n); run();'],
    ["#include <a.h>", "#include <a.h>\n#include <limits.h>"],
    ["run(a, b);", "/* twice */ run(a,\n b);"],
  ])("leaves out %s becoming %s", (before, after) => expect(filesOf(CHECK, [before, after])).toEqual(["0.c"]));

  it.each<[string, string]>([
    ["int32 length = get();", "uint64 length = get();"],
    ["strcpy(to, from);", "safe_copy(to, from);"],
    ["if (bad) warn(why);", "if (bad) { warn(why); return; }"],
  ])("keeps %s becoming %s", (before, after) => expect(filesOf(CHECK, [before, after])).toEqual(["0.c", "1.c"]));

  it("keeps a message that is the whole fix, and nothing of a mere rename", () => {
    expect(filesOf(["printf(text);", 'printf("%s", text);'])).toEqual(["0.c"]);
    expect(filesOf(["old_state *state = get();", "new_state *state = get();"])).toEqual([]);
  });
});

describe("checking against releases", () => {
  const advisory = { ...bareAdvisory("CVE-2020-1001"), isFirstHand: true, ranges: [{ fixed: "2" }] };
  const fixOf = (...sources: string[]) => {
    const windows = new Map<number, number[]>();
    for (const [release, source] of sources.entries())
      for (const window of WINDOW_LENGTHS.flatMap((length) => [...windowsOf(tokenize(source), length)]))
        windows.set(window, [...(windows.get(window) ?? []), release, release]);
    return withSignatures(advisory, draftsOf([patchOf(CHECK)]), {
      versions: ["1", "2"],
      files: new Set(["0.c"]),
      windows,
    }).fixes?.[0].changes[0];
  };
  const [flawed, fixed] = CHECK.map(around);

  it("keeps what tells the releases apart", () => {
    expect(fixOf(flawed, fixed)?.removed).not.toEqual([]);
    expect(fixOf(flawed, fixed)?.added).not.toEqual([]);
  });
  it("cannot block on lines that a fixed release has", () =>
    expect(fixOf(flawed, fixed + flawed)?.removed).toEqual([]));
  it("cannot show a fix by lines that a flawed release has", () =>
    expect(fixOf(flawed + fixed, fixed)?.added).toEqual([]));
});

describe("ranges", () => {
  const branches = [
    { introduced: "1.0.2", fixed: "1.0.2zd" },
    { introduced: "1.1.1", fixed: "1.1.1n" },
  ];

  it.each([
    ["1.0.1u", "before", "1.0.2zd"],
    ["1.0.2z", "in", "1.0.2zd"],
    ["1.0.2ze", "after", "1.0.2zd"],
    ["1.1.0l", "unlisted", "1.1.1n"],
    ["3.0.0", "after", "1.1.1n"],
  ])("puts %s %s", (version, standing, fix) => {
    expect([standingOf(version, branches), fixedIn(version, branches)]).toEqual([standing, fix]);
  });

  it("keeps apart the versions in a range that no one has looked at", () => {
    const ranges = [{ firstSeen: "2", lastSeen: "3" }];
    expect(["1", "2", "3", "4"].map((version) => standingOf(version, ranges))).toEqual([
      "unseen",
      "in",
      "in",
      "unseen",
    ]);
  });

  const completed = (ranges, shown: string, isFirstHand = false) =>
    completeRanges(
      { ...bareAdvisory("CVE-2020-1001"), ranges, isFirstHand },
      ["1", "2", "3", "4"],
      shown.split(" ") as never,
    );

  it("takes a missing end from the code", () => {
    expect(completed([], "flawed fixed flawed fixed").ranges).toEqual([
      { fixed: "2" },
      { introduced: "3", fixed: "4" },
    ]);
    expect(completed([{ lastAffected: "1" }], "flawed flawed fixed fixed")).toEqual({
      ranges: [{ fixed: "3" }],
      isDisputed: false,
    });
    expect(completed([{ lastAffected: "1" }], "flawed flawed flawed flawed")).toEqual({
      ranges: [{}],
      isDisputed: true,
    });
  });

  it("doubts a third party's fixed version that the code contradicts, and never the project's own", () => {
    expect(completed([{ fixed: "2" }], "flawed flawed fixed fixed")).toEqual({
      ranges: [{ fixed: "3" }],
      isDisputed: true,
    });
    expect(completed([{ fixed: "2" }], "flawed flawed fixed fixed", true).ranges).toEqual([{ fixed: "2" }]);
  });
});
