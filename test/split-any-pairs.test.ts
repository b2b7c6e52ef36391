import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { audit, readPairs, train } from "../src/index.js";
import { findLeaks } from "../src/lab/dataset/split/leaks.js";
import { openSplit } from "../src/lab/dataset/split/store.js";
import { linesOfSnippet } from "../src/lab/dataset/web-pairs.js";
import { sum } from "../src/math/statistics.js";
import type { WebLanguage } from "../src/source/languages.js";
import { range } from "../src/system/collections.js";
import { kenscan } from "./support/cli.js";
import { folder, jsonl } from "./support/files.js";
import { madeUpPairs, splitOf } from "./support/pairs.js";

const inC = madeUpPairs(160, { projects: 40 }).map((pair, at) => ({ ...pair, year: 2010 + ((at >> 1) % 9) }));
const split = async (pairs: object[], options = {}) => openSplit(await splitOf(pairs, options));
const fileOf = (pairs: object[]) => join(folder({ "p.jsonl": jsonl(pairs) }), "p.jsonl");

const inPhp = range(40).map((at) => {
  const code = (value: string) =>
    `function show${at}() {\n  # ${value}\n  echo '<a href="http://x/${at}">' . ${value};\n}`;
  const value = `$_GET["key${at}"]`;
  return { language: "php", vulnerable: code(value), patched: code(`htmlspecialchars(${value})`) };
});
const inCSharp = range(40).map((at) => {
  const code = (value: string) =>
    `[HttpGet]\r\npublic void Find${at}(string id) {\r\n  /// ${value}\r\n  new SqlCommand("SELECT c${at} FROM t WHERE id = " + ${value}, link).ExecuteReader();\r\n}`;
  return { language: "C#", vulnerable: code("id"), patched: code("int.Parse(id)") };
});

describe("a fact that pairs lack", () => {
  test.each([
    ["year", "temporal"],
    ["project", "project"],
  ] as const)("with no %s at all, only %s is empty", async (fact, group) => {
    const { card } = await split(inC.map((pair) => ({ ...pair, [fact]: null })));
    expect(Object.entries(card.groups).flatMap(([name, { pairs }]) => (pairs ? [] : name))).toEqual([group]);
    expect(card.warnings).toContain(`${group} is empty: no pair has a ${fact}`);
    expect(card.funnel.dropped).not.toHaveProperty(`no ${fact}`);
  });

  test.each([
    ["year", "temporal"],
    ["project", "project"],
  ] as const)("a pair with no %s is dropped, unless %s is done without", async (fact, group) => {
    const pairs = inC.map((pair, at) => (at < 20 ? { ...pair, [fact]: null } : pair));
    const { card, groups } = await split(pairs);
    expect(card.funnel.dropped[`no ${fact}`]).toBe(20);
    groups.train[0][fact] = null;
    expect(findLeaks(groups, card)).toMatchObject([{ kind: fact, description: expect.stringContaining("has no") }]);

    const kept = await split(pairs, { without: [group] });
    expect([kept.card.funnel.dropped[`no ${fact}`], kept.groups[group]]).toEqual([undefined, []]);
  });

  test.each([
    ["year", "temporal"],
    ["project", "project"],
  ] as const)("when most pairs have no %s, they are kept and %s is empty", async (fact, group) => {
    const { card, groups } = await split(inC.map((pair, at) => (at < 40 ? pair : { ...pair, [fact]: null })));
    expect([card.funnel.dropped[`no ${fact}`], groups[group]]).toEqual([undefined, []]);
    expect(card.warnings).toContain(`${group} is empty: most pairs have no ${fact}`);
  });

  test("a cut-off asks for the temporal group, however few pairs have a year", async () => {
    const pairs = inC.map((pair, at) => (at < 40 ? pair : { ...pair, year: null }));
    const { card } = await split(pairs, { cutoffYear: 2018 });
    expect([card.funnel.dropped["no year"], card.groups.temporal.pairs > 0]).toEqual([120, true]);
  });

  test("whatever is missing, each pair is placed or counted, and none that might be held out is trained on", async () => {
    const shares = fc.record(Object.fromEntries(["year", "project", "cve"].map((fact) => [fact, fc.nat(3)])));
    const check = async (missing: Record<string, number>) => {
      // 0 takes the fact from no pair, 1 from all, and n from every nth.
      const lacking = (at: number) =>
        Object.entries(missing).flatMap(([fact, nth]) => (at % nth === 0 ? [[fact, null]] : []));
      const { card, groups } = await split(inC.map((pair, at) => ({ ...pair, ...Object.fromEntries(lacking(at)) })));
      expect(card.funnel.kept + sum(Object.values(card.funnel.dropped))).toBe(inC.length);
      expect(groups.temporal.length > 0 && groups.train.some(({ year }) => year === null)).toBe(false);
      expect(groups.project.length > 0 && groups.train.some(({ project }) => !project)).toBe(false);
      expect(card.warnings.join().includes("no CVE or commit")).toBe(groups.train.some(({ cve }) => !cve));
    };
    await fc.assert(fc.asyncProperty(shares, check), { seed: 1, numRuns: 8 });
  });

  test("with no calibration pair, an audit names no zones", async () => {
    const pairs = inPhp.slice(0, 12).map((pair, at) => ({ ...pair, cve: at ? "CVE-2099-0001" : "CVE-2099-0002" }));
    const { geometry, notes } = await audit(await splitOf(pairs));
    expect([geometry, notes.join()]).toEqual([null, expect.stringContaining("no calibration pairs")]);
  });
});

describe("languages", () => {
  const inRuby = { path: "a.rb", vulnerable: "eval(a)", patched: "Integer(a)" };

  test("bare pairs in PHP and C# are split, audited and trained on, and the others are counted", async () => {
    const out = join(folder(), "split");
    const { stdout } = await kenscan([
      "dataset",
      "split",
      fileOf([...inPhp, ...inCSharp, inC[0], inRuby]),
      "--out",
      out,
    ]);
    expect(stdout).toContain("Kept 80 of 82 pairs. Dropped: 2 another language.");
    expect(stdout).toMatch(/does not read are left out \(1 ruby\).*\n.*\(1 c\); --language all/);
    expect((await audit(out)).detectors.kenscan).toMatchObject({ accuracy: 1, missing: 0 });
    expect((await train([out], { out: join(folder(), "pack") })).injection).toMatchObject({ dropped: {} });
  });

  test("C and the web languages can share a split", async () => {
    const options = { language: ["all"], without: ["project", "temporal"] };
    const out = await splitOf([...inPhp, ...inC.slice(0, 40), inRuby], options);
    const { card, groups } = await openSplit(out);
    expect(card.funnel.dropped["another language"]).toBe(1);
    expect(new Set(groups.train.map(({ language }) => language))).toEqual(new Set(["php", undefined]));
    expect((await audit(out)).detectors.kenscan.missing).toBe(0);
  });

  test("an audit sees through comments to an overlap, and names the languages that it cannot read", async () => {
    const exam = fileOf([...inPhp.slice(0, 4), inRuby]);
    const recommented = inPhp.map((pair) => ({
      ...pair,
      vulnerable: `${pair.vulnerable} # old`,
      patched: `${pair.patched} # new`,
    }));
    await expect(audit(exam, { reference: fileOf(recommented) })).rejects.toThrow(/overlaps the exam: 4 pairs/);
    expect((await audit(exam)).notes.join()).toContain("does not read (1 ruby)");
  });

  test("what would open a comment or a raw string in C is code in Python", async () => {
    const code = (at: number, call: string) => `def f${at}(a):\n    return ${call}(R"(%d" % (a // ${at}))`;
    const pairs = range(30).map((at) => ({ path: "a.py", vulnerable: code(at, "eval"), patched: code(at, "int") }));
    expect((await audit(await splitOf(pairs))).geometry?.chosen).toBe("lexical");
  });

  test("a language may be given by any usual name, or by the path", async () => {
    const rows = [{ language: "JS" }, { language: "golang" }, { path: "A.cs" }, { language: "cpp" }, { path: "a.h" }];
    const pairs = await readPairs([fileOf(rows.map((row, id) => ({ ...row, id, vulnerable: "a", patched: "b" })))]);
    expect(pairs.map(({ language }) => language)).toEqual(["javascript", "go", "csharp", "cpp", undefined]);
  });

  test.each<[WebLanguage, string, string?]>([
    ["python", 'def f(a):\n  """GONE"""\n  return a // kept # GONE'],
    ["javascript", "get(req) {\n  return /\\/*/.test(`//kept`); // GONE\n}"],
    ["typescript", "function V(p: P) {\n  return <a href={p.u}>http://kept {/* GONE */}</a>; // GONE\n}", "v.tsx"],
    ["java", 'V() {\n  /** GONE */ String t = """\n // kept\n """; char c = \'"\'; // GONE\n}'],
    ["csharp", 'V() { var s = @"\\"; /* GONE */ var r = $"http://{kept}"; } // GONE'],
    ["go", "func f() {\n\tq := `// kept` // GONE\n}"],
    ["php", '$tag = "<?php"; // GONE\necho "# kept"; # GONE'],
    ["template", "<a href=http://kept>it's</a><!-- GONE -->"],
  ])("in %s comments go, and what only looks like one stays", async (language, code, path) => {
    const text = (await linesOfSnippet(code, { language, path: path ?? null })).join("\n");
    expect([text.includes("kept"), text.includes("GONE")]).toEqual([true, false]);
  });
});
