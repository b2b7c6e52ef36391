import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { placesAfter } from "../../src/lab/cves/diff.js";
import { inReadingOrder } from "../../src/lab/cves/grade.js";
import { readCveList, rowsNamed, rowsOfPart, SHIPPED_LIST } from "../../src/lab/cves/list.js";
import { prepare } from "../../src/lab/cves/prepare.js";
import { parseScanner, scannersOf } from "../../src/lab/cves/scanner.js";
import { writeTree } from "../../src/lab/cves/tree.js";
import { clusteredProportion } from "../../src/math/proportion.js";
import { git } from "../../src/system/git.js";
import { folder, jsonl, reference, repository, write } from "../support/files.js";
import { fixedProject, listOf } from "./support.js";

const { repo, row } = fixedProject();

describe("a list", () => {
  it("comes with kenscan, credits every row, and keeps each repository in one part", async () => {
    const { rows, sources } = await readCveList(SHIPPED_LIST);
    const [sealed, development] = ["sealed", "development"].map((part) => rowsOfPart(rows, part));
    expect([sealed.length, development.length]).toEqual([169, 331]);
    expect(rows.filter(({ source }) => !sources.some(({ name }) => name === source))).toEqual([]);
    expect(sealed.filter((one) => development.some((other) => other.repo === one.repo))).toEqual([]);
    const some = rowsNamed(rows, ["Go", "python", "cwe-89"]);
    expect(new Set(some.map(({ language, cwe }) => `${language} ${cwe}`))).toEqual(
      new Set(["go CWE-89", "python CWE-89"]),
    );
    expect(() => rowsNamed(rows, ["cobol"])).toThrow("cobol is no CVE, language or class");
  });

  it("reads the same as JSON lines from Windows, with a folder from its own", async () => {
    const home = folder();
    const places = [{ ...row.places[0], path: ".\\web\\views.py" }];
    const typed = { ...row, repo: relative(home, row.repo), cwe: "cwe-078", language: "Python", places };
    write(home, { "cves.jsonl": Buffer.from(`\ufeff${jsonl([typed]).replaceAll("\n", "\r\n")}`, "utf16le") });
    expect((await readCveList(join(home, "cves.jsonl"))).rows).toEqual([row]);
  });

  it.each([
    [[], "lists no CVE"],
    [[row, row], "twice"],
    [[{ ...row, cwe: "injection" }], "rows.0.cwe: expected a class"],
    [[{ ...row, after: "--output=x" }], "rows.0.after"],
    [{ version: 2, rows: [row] }, "a later kenscan"],
  ])("is refused with the cause: %#", async (rows, message) => {
    await expect(readCveList(listOf(rows))).rejects.toThrow(message);
  });

  it("needs only the fix: the places are then the functions that it changed, without tests", async () => {
    const project = repository();
    const code = (value) => `import os\n\ndef safe():\n    pass\n\ndef run(a):\n    b = a\n    os.system(${value})\n`;
    const before = project.commit("Start", { "app.py": code("b"), "tests/test_app.py": code("b"), "README.md": "a" });
    const after = project.commit("Fix", {
      "app.py": `import shlex\n${code("shlex.quote(b)")}`,
      "tests/test_app.py": code("c"),
      "README.md": "b",
    });
    const prepared = await prepare({ ...row, repo: project.directory, before: null, after, places: null }, folder());
    expect(prepared).toMatchObject({ before, places: [{ path: "app.py", startLine: 6, endLine: 8 }] });
  });

  it("may name an address, and a commit that is on no branch", async () => {
    const pulled = repo.git("commit-tree", "-m", "Pull request", "-p", row.before, `${row.after}^{tree}`);
    repo.git("update-ref", "refs/pull/1/head", pulled);
    const clones = folder();
    const { clone, after } = await prepare({ ...row, repo: pathToFileURL(row.repo).href, after: pulled }, clones);
    expect([dirname(clone), after]).toEqual([clones, pulled]);
  });
});

it.each([
  ["kenscan", { name: "kenscan" }],
  ["bandit -r . -f sarif", { name: "bandit", command: "bandit -r . -f sarif" }],
  ["MODE=fast scan", { name: "command", command: "MODE=fast scan" }],
  ["mine:Go,php=scan --mode=fast", { name: "mine", languages: ["go", "php"], command: "scan --mode=fast" }],
])("reads the scanner %s", (text, expected) => {
  expect(parseScanner(text)).toEqual(expected);
  expect(() => scannersOf([expected, expected])).toThrow("two scanners are called");
});

it("follows a line through any fix and a rename", async () => {
  const project = repository();
  const edits = fc.array(fc.constantFrom("keep", "keep", "keep", "keep", "drop", "add"), {
    minLength: 12,
    maxLength: 30,
  });
  const property = fc.asyncProperty(edits, async (steps) => {
    const old = steps.map((_, at) => `the line with the number ${at}`);
    const fixed = old.flatMap((line, at) => ({ keep: [line], drop: [], add: [`+${at}`, line] })[steps[at]]);
    const shared = "a long line that both versions have\n".repeat(60);
    project.git("rm", "-rf", "--ignore-unmatch", ".");
    const before = project.commit("Start", { "a.py": `${old.join("\n")}\n${shared}` });
    project.git("rm", "a.py");
    const after = project.commit("Fix", { "b.py": `${fixed.join("\n")}\n${shared}` });
    const kept = old.filter((line) => fixed.includes(line)).slice(-3);
    const placesIn = (path, lines) =>
      kept.map((line) => ({ path, startLine: lines.indexOf(line) + 1, endLine: lines.indexOf(line) + 1 }));
    const moved = await placesAfter({ clone: project.directory, before, after }, placesIn("a.py", old));
    expect(moved).toEqual(placesIn("b.py", fixed));
  });
  await fc.assert(property, { numRuns: 8 });
});

it("writes no file of a commit outside its folder", async () => {
  const inRepo = async (args, input = "") => (await git(repo.directory, args, input)).trim();
  const blob = await inRepo(["hash-object", "-w", "--stdin"], "text");
  const inner = await inRepo(["mktree"], `100644 blob ${blob}\tconfig\n`);
  const entries = [`040000 tree ${inner}\t..`, `040000 tree ${inner}\t.GIT`, `120000 blob ${blob}\tlink`];
  const tree = await inRepo(["mktree"], `${[...entries, `100755 blob ${blob}\trun.sh`].join("\n")}\n`);
  const home = folder();
  await writeTree(repo.directory, tree, join(home, "tree"));
  expect([readdirSync(join(home, "tree")), existsSync(join(home, "config"))]).toEqual([["run.sh"], false]);
});

it("orders alerts by level, rank, severity and precision, and then as written", () => {
  const priorities = [
    { level: "error" },
    { level: "warning", rank: 1 },
    { level: "warning", severity: 9 },
    { level: "warning", severity: 5, precision: "high" },
    { level: "warning", severity: 5, precision: "low" },
    { level: "note", rank: 100 },
  ];
  const alerts = priorities.map((priority, at) => ({ rule: String(at), cwe: [], spans: [], priority }));
  expect(inReadingOrder(alerts.toReversed())).toEqual(alerts);
});

describe("an interval for clustered outcomes", () => {
  it("agrees with statsmodels", () => {
    for (const { clusters, interval } of reference("proportion"))
      expect(clusteredProportion(clusters)).toEqual(interval.map((end) => expect.closeTo(end, 9)));
  });

  it("holds the share, and does not narrow when each item is repeated", () => {
    fc.assert(
      fc.property(fc.array(fc.boolean(), { minLength: 1 }), (outcomes) => {
        const [lower, upper] = clusteredProportion(outcomes.map((one) => [one]));
        const share = outcomes.filter(Boolean).length / outcomes.length;
        expect(lower <= share + 1e-12 && share <= upper + 1e-12 && upper - lower > 0.01).toBe(true);
        const repeated = clusteredProportion(outcomes.map((one) => [one, one, one]));
        expect(repeated).toEqual([lower, upper].map((end) => expect.closeTo(end, 9)));
      }),
    );
  });
});
