import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { formatTriage, triage } from "../src/index.js";
import { hasBrowser, openPage } from "./support/browser.js";
import { storedPack, UNGUARDED, UNSAFE_VIEW, VIEW } from "./support/changes.js";
import { kenscan } from "./support/cli.js";
import { csv, folder } from "./support/files.js";
import { FIXED, FLAWED } from "./support/pairs.js";
import { reportOf, resultAt } from "./support/sarif.js";
import { complaints, hasPublicReports, publicReports } from "./support/schemas.js";

const saved = (report) => join(folder({ "r.sarif": JSON.stringify(report) }), "r.sarif");
const triaged = (root, report, options) => triage([saved(report)], { root, pack: storedPack, ...options });
const inOrder = ({ results }) => results.toSorted((a, b) => a.index - b.index);

const QUERIES = `import vault
from flask import request

def search(cursor):
    column = "name" if request.args.get("by") else "id"
    query = "select * from users order by " + column
    cursor.execute(query)
    other = "select * from users where key = " + vault.lookup("key")
    cursor.execute(other)
    returned = "select * from users where name = " + request.args["name"]
    return returned
`;

test("each kind of evidence gives its verdict, and no evidence gives none", async () => {
  const root = folder({
    "flawed.py": UNSAFE_VIEW,
    "quoted.py": VIEW.replace('"ping "', '"ping -- "'),
    "queries.py": QUERIES,
    "main.rb": "puts 1\n",
  });
  const cases = [
    [["quoted.py", 12, "CWE-78"], "unlikely", "sanitised"],
    [["main.rb", 1, "CWE-78"], "unjudged", "none"],
    [["queries.py", 6, "CWE-89"], "unlikely", "constant"],
    [["queries.py", 9, "CWE-89"], "unsure", "none"],
    [["queries.py", 10, "CWE-89"], "unsure", "suspected"],
    [["queries.py", 7, "CWE-327"], "unjudged", "none"],
    [["queries.py", 7, "CWE-798"], "unjudged", "none"],
    [["flawed.py", 11, "CWE-78"], "likely", "flagged"],
  ];
  const result = await triaged(root, reportOf(cases.map(([alert]) => alert)), { pack: "default" });
  expect(inOrder(result).map(({ verdict, evidence }) => [verdict, evidence])).toEqual(
    cases.map(([, ...expected]) => expected),
  );
  expect(result.results.map(({ index }) => index)).toEqual([7, 1, 4, 3, 0, 5, 6, 2]);
  expect(result.results[0]).toMatchObject({
    function: "ping",
    zone: expect.any(String),
    proximity: { classMargin: expect.any(Number) },
    precedent: { project: expect.any(String) },
    trace: [{ role: "source" }, { role: "sink" }],
  });
});

test("in C, a missing fix makes an alert likely, and a fix of its kind unlikely", async () => {
  const root = folder({ "old.c": FLAWED, "new.c": FIXED, "slot.c": UNGUARDED });
  const report = reportOf([
    ["old.c", 6, "CWE-120"],
    ["new.c", 8, "CWE-120"],
    ["new.c", 8, "CWE-362"],
    ["slot.c", 4, "CWE-120"],
  ]);
  expect(inOrder(await triaged(root, report))).toMatchObject([
    { verdict: "likely", precedent: { cve: ["CVE-2099-0001"] } },
    { verdict: "unlikely", evidence: "patched", distance: expect.any(Number) },
    { verdict: "unsure" },
    { verdict: "unsure" },
  ]);
});

describe("locations", () => {
  const root = folder({ "my src/é.c": FLAWED });
  const at = (artifactLocation, region = { startLine: 6 }) => ({
    ...resultAt(["", 6, "CWE-120"]),
    locations: [{ physicalLocation: { artifactLocation, region } }],
  });
  const uri = "my%20src/%C3%A9.c";

  test.each([
    ["an undefined base", at({ uri, uriBaseId: "%SRCROOT%" })],
    [
      "a chain of bases",
      at({ uri: "é.c", uriBaseId: "S" }),
      { originalUriBaseIds: { S: { uri: "my%20src/", uriBaseId: "R" }, R: { uri: "file:///build/" } } },
    ],
    ["a file URL", at({ uri: pathToFileURL(join(root, "my src/é.c")).href })],
    ["another machine's URL", at({ uri: `file:///C:/agent/work/${uri}` })],
    ["a Windows path", at({ uri: "D:\\work\\my src\\é.c" })],
    ["an artifact's index", at({ index: 0 }), { artifacts: [{ location: { uri: `./${uri}` } }] }],
    ["an offset", at({ uri }, { charOffset: FLAWED.indexOf("memcpy") })],
    [
      "a rule by index",
      { ...at({ uri }), ruleId: undefined, ruleIndex: 0 },
      { tool: { driver: { rules: [{ id: "CWE-120" }] } } },
    ],
  ])("%s is followed", async (_, result, run) => {
    const { results } = await triaged(root, reportOf([result], run));
    expect(results).toMatchObject([{ verdict: "likely", path: "my src/é.c", line: 6, rule: "CWE-120" }]);
  });

  test.each([
    [at({ uri }, null), /no line/],
    [{ message: { text: "x" } }, /no file/],
    [at({ uri: "gone.c" }), /not under the root/],
    [at({ uri }, { startLine: 600 }), /not the code/],
    [at({ uri }, { startLine: 6, snippet: { text: "strcpy(a, b);" } }), /not the code/],
    [{ ...at({ uri }), kind: "pass" }, /no problem/],
  ])("a result that cannot be placed is kept: %#", async (result, reason) => {
    const { results } = await triaged(root, reportOf([result]));
    expect(results).toMatchObject([{ verdict: "unjudged", rank: 1, reason: expect.stringMatching(reason) }]);
  });

  test("files outside the root are not read", async () => {
    const outer = folder({ "secret.c": FLAWED, "tree/a.c": "" });
    symlinkSync(outer, join(outer, "tree/link"));
    const uris = ["../secret.c", "%2e%2e/secret.c", "link/secret.c", pathToFileURL(join(outer, "secret.c")).href];
    const { results } = await triaged(join(outer, "tree"), reportOf(uris.map((one) => [one, 6, "CWE-120"])));
    expect(results.map(({ reason }) => reason)).toEqual(uris.map(() => "its file is not under the root"));
  });
});

test("several reports and runs become one, with every field and result in its order", async () => {
  const extra = { ...resultAt(["a.c", 6, "CWE-120"]), rank: 3, properties: { own: [1] }, unknown: { a: null } };
  const [first, second] = [{ ...reportOf([["x.go", 1, "r"], extra]), vendor: 1 }, reportOf([], { results: undefined })];
  const out = JSON.parse(
    formatTriage(
      await triage([saved(first), saved(second)], { root: folder({ "a.c": FLAWED }), pack: storedPack }),
      "sarif",
    ),
  );
  expect(out).toMatchObject({ ...first, runs: [...first.runs, { tool: second.runs[0].tool }] });
  expect(out.runs[0].results.map(({ properties }) => properties.kenscan.verdict)).toEqual(["unjudged", "likely"]);
});

test.runIf(hasPublicReports)("every public report comes back whole", async () => {
  const root = folder();
  for (const name of readdirSync(publicReports).filter((file) => file.includes(".sarif"))) {
    const bytes = readFileSync(join(publicReports, name));
    const given = JSON.parse(new TextDecoder().decode(name.endsWith(".gz") ? gunzipSync(bytes) : bytes));
    const { sarif, results } = await triage([join(publicReports, name)], { root, pack: storedPack });
    expect(sarif, name).toMatchObject(given);
    expect(results.map(({ rank, index }) => rank - index)).toEqual(
      given.runs.flatMap((run) => run.results ?? []).map(() => 1),
    );
    if (name === "codeql.sarif") expect(complaints("sarif-schema-2.1.0.json", sarif)).toEqual([]);
  }
});

test("a history calibrates each rule, and gives the precision by zone", async () => {
  const names = Array.from({ length: 30 }, (_, at) => `src/${at}.c`);
  const root = folder(Object.fromEntries(names.map((name) => [name, UNGUARDED])));
  const rows = names.flatMap((path) => [
    { Rule: "noisy", Path: path.replace("/", "\\"), Line: 4, Label: "FALSE" },
    { Rule: "sharp", Path: path, Line: 4, Label: "TRUE" },
  ]);
  const history = join(folder({ "past.csv": csv(rows, ";") }), "past.csv");
  const result = await triaged(
    root,
    reportOf([
      [names[0], 3, "noisy"],
      [names[0], 3, "sharp"],
      [names[0], 3, "new"],
    ]),
    { history },
  );
  expect(inOrder(result).map(({ verdict, history }) => [verdict, history.right, history.total])).toEqual([
    ["unlikely", 0, 30],
    ["likely", 30, 30],
    ["unsure", 30, 60],
  ]);
  expect(result.summary.history.Other.byZone[result.results[0].zone]).toEqual({ right: 30, total: 60, precision: 0.5 });
  const bad = join(folder({ "past.csv": "rule,path,line,label\nr,a.c,1,maybe\n" }), "past.csv");
  await expect(triaged(root, reportOf([]), { history: bad })).rejects.toThrow(
    /past.csv:2: label: expected true or false/,
  );
});

test.each([
  [reportOf([["a.c", 6, "CWE-120"]]), [], 0],
  [reportOf([["a.c", 6, "CWE-120"]]), ["--fail-on", "likely"], 1],
  [reportOf([], { invocations: [{ executionSuccessful: false }] }), [], 3],
  [{ version: "1.0.0", runs: [] }, [], 2],
  [reportOf([]), ["--output", "r.sarif"], 2],
])("the command's status: %#", async (report, flags, status) => {
  const cwd = folder({ "a.c": FLAWED, "r.sarif": JSON.stringify(report) });
  expect((await kenscan(["triage", "r.sarif", "--pack", storedPack, ...flags], { cwd })).status).toBe(status);
});

describe("a scanner's words stay text", () => {
  const MARKUP = "<img src=x> @someone ``` \x1b[2J";
  const result = () =>
    triaged(
      folder({ "a.c": FLAWED }),
      reportOf([["a.c", 6, "CWE-120"], { ...resultAt([MARKUP, 1, MARKUP]), message: { text: MARKUP } }]),
    );

  test("in text and Markdown", async () => {
    expect(formatTriage(await result(), "text")).not.toContain("\x1b");
    expect(marked.parse(formatTriage(await result(), "markdown")).replace(/<code.*?<\/code>/gs, "")).not.toMatch(
      /@someone|<img/,
    );
  });

  test.runIf(hasBrowser)("on the page, which filters", async () => {
    const { page, events } = await openPage(join(folder({ "a.html": formatTriage(await result(), "html") }), "a.html"));
    await page.getByRole("checkbox", { name: "unjudged" }).check();
    expect([events, await page.locator("details:visible").allInnerTexts()]).toEqual([
      [],
      [expect.stringContaining("<img src=x>")],
    ]);
  });
});
