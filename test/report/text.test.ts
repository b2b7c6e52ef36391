import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { marked } from "marked";
import { beforeAll, describe, expect, test } from "vitest";
import { explain, formatReport, formatText, type Item, type ScanResult, scan } from "../../src/index.js";
import { formatExplanation } from "../../src/report/explanation.js";
import { describeConfidence } from "../../src/report/item/confidence.js";
import { broken, wrapped } from "../../src/report/wrap.js";
import { range } from "../../src/system/collections.js";
import { componentOf, cveOf, DATA } from "../components/results.js";
import { storedPack } from "../support/changes.js";
import { kenscan } from "../support/cli.js";
import { folder, root } from "../support/files.js";
import { FLAWED } from "../support/pairs.js";
import { SHOP, scanned } from "./support.js";

const GREEN = "\x1b[32m";
let shop: ScanResult;
let inC: ScanResult;
beforeAll(async () => {
  shop = await scanned(SHOP);
  inC = await scanned({ "vendor/frame/a.c": FLAWED }, { pack: storedPack });
});

const blockOf = (text: string, start: string) => text.split("\n\n").find((block) => block.startsWith(start)) ?? "";
const stepsIn = (result: ScanResult) => formatText(result).match(/(?<=^ +\d+\. ).*/gm);

/** Its one finding, in a copy of a library that has these CVEs. */
function inLibrary(cves: ReturnType<typeof cveOf>[], findings = inC.findings): ScanResult {
  const components = [componentOf("frame", "1.2", { cves, upgradeTo: "1.3" })];
  const library = { name: "frame", directory: "vendor/frame" };
  const placed = findings.map((item) => ({ ...item, library, cve: ["CVE-2020-1001"] }));
  return { ...inC, findings: placed, components, summary: { ...inC.summary, libraries: DATA } };
}

describe("the opening", () => {
  test("has a step for each class of finding, in the report's order, and then the review", () => {
    expect(formatText(shop)).toMatch(/^What to do first\n/);
    const places = shop.findings.map(({ path, startLine }) => `${path}:${startLine}`);
    expect(stepsIn(shop)?.map((step) => /at (\S+)\.$/.exec(step)?.[1])).toEqual([...places, "web/page.js:2"]);
    expect(stepsIn(shop)).toContain("Fix the SQL injection (high) at store/orders.py:4.");
    expect(stepsIn(shop)).toContain("Review 3 possible flaws, starting at web/page.js:2.");
  });

  test("stays short however many classes there are", () => {
    const findings = range(18).map((at) => ({
      ...shop.findings[0],
      message: `Class ${at % 9}: it gets data from afar`,
    }));
    const steps = stepsIn({ ...shop, findings, review: [] });
    expect(steps).toHaveLength(5);
    expect(steps?.[0]).toMatch(/^Fix the class 0 .*, then 1 more\.$/);
    expect(steps?.[4]).toBe("Fix 10 more findings: class 4, class 5, class 6, class 7, class 8.");
  });

  test("does not credit an upgrade with the CVEs that have no known fix", () => {
    const result = inLibrary([cveOf(1, "lacks-fix"), cveOf(2, "no-range", { severity: "critical", fixedIn: null })]);
    expect(stepsIn(result)).toEqual([
      "Upgrade frame in vendor/frame to 1.3 (1 CVE, medium; 1 more with no known fix).",
    ]);
  });

  test("has one upgrade in place of a library's findings, but not for a change", () => {
    const result = inLibrary([cveOf(1, "lacks-fix", { severity: "critical" }), cveOf(2, "in-range")]);
    expect(stepsIn(result)).toEqual(["Upgrade frame in vendor/frame to 1.3 (2 CVEs, the worst critical)."]);
    const change = {
      description: "it",
      hunksOnly: false,
      submodules: [],
      unread: 0,
      newSuppressions: [],
      refused: false,
    };
    expect(stepsIn({ ...result, change })).toEqual([
      "Apply the missing fix for CVE-2020-1001 (critical) at vendor/frame/a.c:6.",
    ]);
  });

  test("puts a finding before a library that is only affected", () => {
    const steps = stepsIn({ ...inLibrary([cveOf(2, "in-range")]), findings: shop.findings.slice(0, 1) });
    expect(steps?.map((step) => step.split(" ")[0])).toEqual(["Fix", "Upgrade"]);
  });

  test("is said again where a terminal has scrolled past it", () => {
    expect(formatText(shop, { columns: 120 })).toContain(`\nStart here: ${stepsIn(shop)?.[0]}\n`);
    expect(formatText(shop) + formatText(inC, { columns: 120 })).not.toContain("Start here");
  });
});

describe("an item", () => {
  test("has its severity, its path with the code, its confidence and a fix", () => {
    const { confidence } = shop.findings.find(({ cwe }) => cwe[0] === "CWE-89") as Item;
    expect(
      blockOf(formatText(shop, { columns: 80 }), "finding[CWE-89]"),
    ).toBe(`finding[CWE-89]: SQL injection, severity high
  --> store/orders.py:4
  execute gets data from the request, with nothing on the way that makes it safe
     |
  web/views.py
   9 | source    customer = request.args["customer"]
  10 | passed    find(customer)
  store/orders.py
   3 | assigned  query = f"select number, total, placed, shipped, paid from
     |           orders where customer = '{customer}' order by placed"
   4 > sink      sqlite3.connect("shop.db").execute(query)
     |
  = confidence: moderate (at least ${Math.round(100 * Number(confidence))}% of such flows are real flaws)
  = fix: pass values as bound parameters; choose table names, columns and sort
    orders from a fixed list
  = how: \`cursor.execute("select * from orders where id = %s", [id])\`, with \`?\`
    for SQLite`);
  });

  test("counts the middle of a long path, which explain shows with the zone", async () => {
    const block = blockOf(formatText(shop), "finding[CWE-78]");
    const { trace = [] } = shop.findings.find(({ cwe }) => cwe[0] === "CWE-78") as Item;
    const shown = block.match(/ [|>] (source|passed|sink) /g) ?? [];
    expect(shown).toHaveLength(4);
    expect(block).toContain(`: ${trace.length - shown.length} more steps`);
    const explained = formatExplanation(await explain("jobs/run.py", 19, { cwd: folder(SHOP) }), false);
    expect(explained).toMatch(/relay5\(text4\).*= zone: \w+, at distance/s);
  });

  test("is explained within the terminal's width", async () => {
    const [facts] = formatExplanation(await explain("jobs/run.py", 19, { cwd: folder(SHOP) }), false, 60).split("\n\n");
    expect(facts.split("\n").filter((line) => line.length > 60)).toEqual([]);
    expect(facts).toMatch(/^Outcome {5}\S.*\n {12}\S/m);
  });

  test("shows the next line only where the sink's statement runs on", async () => {
    const text = formatText(await scanned({ "a.py": 'os.popen(request.args["b"])\nprint("after")\n' }));
    expect(text).toMatch(/1 > source\+sink +os\.popen.*\n +\|\n/);
    const spread = formatText(await scanned({ "a.py": 'name = request.args["a"]\nos.system(\n    name)\n' }));
    expect(spread).toMatch(/2 > sink +os\.system\(\n +3 \| +name\)\n/);
  });

  test.each([
    [0.8, "high (at least 80% "],
    [0.799, "moderate (at least 79% "],
    [0.29, "low (at least 29% "],
    [0.05, "very low (at least 5% "],
    [null, "not measured (too few flows"],
  ])("a confidence of %s is never rounded up", (confidence, words) => {
    expect(describeConfidence({ ...shop.findings[0], confidence }).slice(0, words.length)).toBe(words);
  });

  test("in a library takes its CVE's severity and fix, and names every other place of that fix", () => {
    const findings = range(30).map((at) => ({ ...inC.findings[0], startLine: at + 1 }));
    const result = inLibrary([cveOf(1, "lacks-fix", { severity: "critical" })], findings);
    const text = formatText(result);
    expect(text.match(/^finding.*/gm)).toEqual(["finding[CVE-2020-1001]: Missing security fix, severity critical"]);
    expect(text).toContain(
      `at 29 more places\n    vendor/frame/a.c:${range(29)
        .map((at) => at + 2)
        .join(", ")}\n`,
    );
    expect(text).toContain("= fix: Upgrade frame to 1.3 or later");
    expect(formatText(inC)).toContain("severity unrated");
  });
});

describe("the tally", () => {
  test("has no zones but with --all", async () => {
    for (const format of ["text", "markdown", "html"] as const)
      expect(formatReport(shop, format).replace(/<style>.*?<\/style>/gs, "")).not.toMatch(/zone|distance/i);
    const all = await scanned(SHOP, { all: true });
    expect(formatText(all)).toMatch(/zone +findings +to review +not flagged/);
    expect(formatReport(all, "html")).toContain("Zones by folder");
  });

  test("is green, and the whole report, only where nothing went unseen", async () => {
    const quiet = { "a.py": "x = 1\n" };
    const clean = await scanned(quiet);
    expect(formatText(clean)).toMatch(
      /^0 findings, 0 to review\n {2}Judged: 1 unit of 1 file\.\n.*misses some\.\nPack .*\n$/,
    );
    expect(formatText(clean, { color: true })).toContain(GREEN);
    const withRuby = await scanned({ ...quiet, "b.rb": "x = 1\n" });
    for (const result of [withRuby, { ...clean, review: shop.review }, { ...clean, complete: false }])
      expect(formatText(result, { color: true })).not.toContain(GREEN);
  });

  test("stays short when much was not judged, and says that the scan is incomplete", () => {
    const skipped = range(50).map((at) => ({ path: `${at}.py`, reason: "unreadable" }));
    const text = formatText({ ...shop, complete: false, summary: { ...shop.summary, skipped } });
    expect(text).toContain("Check 0.py and 49 more paths, which could not be judged in full.");
    const lines = blockOf(text, "3 findings, ").trimEnd().split("\n");
    expect(lines).toHaveLength(16);
    expect(lines.join("\n")).toMatch(
      /, incomplete\n.*Judged.*could not judge 50 paths.* 9\.py: unreadable\n +and 40 more/s,
    );
  });
});

describe("hundreds of review items", () => {
  const crowded = () => ({ ...shop, review: range(400).map((at) => ({ ...shop.review[0], cause: String(at) })) });

  test("are counted by class in a terminal", () => {
    const text = formatText(crowded());
    expect(text.match(/^review\[/gm)).toHaveLength(10);
    expect(text).toContain("390 more review items: 390 cross-site scripting.");
  });

  test("are folded in a comment, which counts those that do not fit", () => {
    const comment = formatReport(crowded(), "markdown");
    const [inView, folded, closing] = (marked.parse(comment) as string).split(/<\/?details>/);
    const countIn = (part: string) => part.match(/<h3>To review/g)?.length ?? 0;
    expect(comment.length).toBeLessThanOrEqual(65_536);
    expect(inView).toMatch(/What to do first.*<ol>/s);
    expect([countIn(inView), folded]).toEqual([3, expect.stringContaining(`${countIn(folded)} more items to review`)]);
    expect(closing).toMatch(RegExp(`and ${397 - countIn(folded)} review items.*What was judged`, "s"));
  });
});

describe("in a terminal", () => {
  test.each([60, 80, 120])("every line fits %i columns, and colour changes nothing else", (columns) => {
    const text = formatText(shop, { columns });
    expect(text.split("\n").filter(({ length }) => length > columns)).toEqual([]);
    expect(stripVTControlCharacters(formatText(shop, { columns, color: true }))).toBe(text);
  });

  test("a long word stays whole, and a character is never split", () => {
    expect(wrapped("  see averyveryverylongpath and then some", 12, 2)).toBe(
      "  see\n  averyveryverylongpath\n  and then\n  some",
    );
    expect(broken("😀".repeat(5), 2)).toEqual(["😀😀", "😀😀", "😀"]);
  });

  test.each([
    [{ FORCE_COLOR: "1", NO_COLOR: "" }, true],
    [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
    [{ FORCE_COLOR: "0" }, false],
  ])("a pipe with %j has colour: %s", async (env, hasColor) => {
    const { stdout } = await kenscan(["scan"], { cwd: folder({ "a.py": "x = 1\n" }), env });
    expect(stdout.includes(GREEN)).toBe(hasColor);
  });
});

test("the manual's sample is part of what a scan of the examples prints", async () => {
  const manual = readFileSync(join(root, "docs/scanning.md"), "utf8");
  const sample = /```text\n(What to do first.*?)\n```/s.exec(manual)?.[1] as string;
  const report = formatText(await scan([], { cwd: join(root, "examples") }), { columns: 100 });
  for (const block of sample.split("\n\n")) expect(report).toContain(block);
});
