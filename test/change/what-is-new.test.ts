import { describe, expect, test } from "vitest";
import { formatReport, scan } from "../../src/index.js";
import { range } from "../../src/system/collections.js";
import { FLAW, placesOf } from "../scan/support.js";
import { storedPack } from "../support/changes.js";
import { folder, write } from "../support/files.js";
import { FIXED, FLAWED } from "../support/pairs.js";
import { CALLER, changed, type Files, since, TOOLS } from "./support.js";

const query = (name: string, sql: string) => `def ${name}(request):\n    sql = ${sql}\n    cur.execute(sql)\n`;
const flawed = (table: string) => `"SELECT * FROM ${table} WHERE name = '" + request.GET["name"] + "'"`;
const SAFE = '"SELECT * FROM users"';
const more = (name: string, sql: string) => query(name, sql).replace(/.*\n/, "");
const JAVA = `class Files extends HttpServlet {
  void doGet(HttpServletRequest request, HttpServletResponse response) {
    Runtime.getRuntime().exec("ls " + request.getParameter("folder"));
  }
}
`;
const CSHARP = `public class OrdersController : Controller {
  [HttpGet("orders")] public void Find(string name) {
    new SqlCommand("SELECT * FROM orders WHERE name = '" + name + "'", connection).ExecuteReader();
  }
}
`;
const overload = CSHARP.split("\n")
  .slice(1, 4)
  .join("\n")
  .replace('"orders"', '"all"')
  .replace("name)", "name, int page)");
const ROUTE = 'app.get("/a", { size: "small" }, (req, res) => require("child_process").exec(req.query.q));\n';
const INNER = FLAWED.replace("frame_decode", "decode_inner");

// Each row: the files before, those that are written or removed, and the findings that are new.
const CASES: [string, Files, Files, string[]][] = [
  [
    "one flaw is mended, and another is added that reads the same",
    { "a.py": query("users", flawed("users")) },
    { "a.py": query("users", SAFE) + query("orders", flawed("users")) },
    ["a.py:6"],
  ],
  [
    "the same, under one name in another file",
    { "a.py": query("index", flawed("users")) },
    { "a.py": query("index", SAFE), "b.py": query("index", flawed("users")) },
    ["b.py:3"],
  ],
  [
    "the same, higher up in one function",
    { "a.py": query("index", flawed("users")) },
    { "a.py": query("index", flawed("orders")) + more("index", SAFE) },
    ["a.py:3"],
  ],
  [
    "a flawed view is deleted, and another view with another flaw is added",
    { "a.py": query("users", flawed("users")) },
    { "a.py": query("orders", flawed("orders")) },
    ["a.py:3"],
  ],
  [
    "a new route reaches a sink that was flagged",
    { "tools.py": TOOLS, "a.py": CALLER },
    { "b.py": CALLER },
    ["tools.py:3"],
  ],
  [
    "an overload is a new route",
    { "A.cs": CSHARP },
    { "A.cs": CSHARP.replace(/}\n$/, `${overload}\n}\n`) },
    ["A.cs:6"],
  ],
  [
    "a new route calls a helper that reads the request for itself",
    { "a.py": FLAW, "b.py": "import a\ndef page(request):\n    a.view(request)\n" },
    { "c.py": "import a\ndef other(request):\n    a.view(request)\n" },
    ["a.py:3"],
  ],
  [
    "a method's body moves to a helper, with the reading of the request",
    { "Files.java": JAVA },
    { "Files.java": JAVA.replace("response) {", "$& list(request); }\n  void list(HttpServletRequest request) {") },
    [],
  ],
  [
    "one copy of a library is mended, and another is broken",
    { "a/frame.c": FLAWED, "b/frame.c": FIXED },
    { "a/frame.c": FIXED, "b/frame.c": FLAWED },
    ["b/frame.c:6"],
  ],
  [
    "a flawed query is edited",
    { "a.py": query("users", flawed("users")) },
    { "a.py": query("users", flawed("staff")) },
    [],
  ],
  [
    "a view is renamed and moved to a file with other code",
    { "a.py": query("users", flawed("users")), "b.py": query("other", SAFE) },
    { "a.py": "", "b.py": query("other", SAFE) + query("people", flawed("users")) },
    [],
  ],
  [
    "a class and its file are renamed",
    { "Files.java": JAVA },
    { "Files.java": null, "web/Listing.java": JAVA.replace("Files", "Listing").replace('"ls " +', '"ls "\n      +') },
    [],
  ],
  ["a route's options change", { "a.js": ROUTE }, { "a.js": ROUTE.replace("small", "large") }, []],
  ["a function of C moves", { "a.c": FLAWED }, { "a.c": null, "lib/b.c": `int x;\n${FLAWED}` }, []],
  [
    "its body moves behind a wrapper",
    { "a.c": FLAWED },
    { "a.c": `${INNER}int frame_decode(void) { return 0; }\n` },
    [],
  ],
];

test.each(CASES)("%s", async (_, before, after, expected) => {
  const whole = await scan([], { cwd: folder(before), pack: storedPack });
  expect(whole.findings).toHaveLength(1);
  const repo = changed(before, after);
  expect(placesOf((await since(repo, { pack: storedPack })).findings), "in a change").toEqual(expected);
  write(repo.directory, { "known.json": formatReport(whole, "baseline") });
  const { findings } = await scan([], { cwd: repo.directory, pack: storedPack, baseline: "known.json" });
  expect(placesOf(findings), "against a baseline").toEqual(expected);
});

test("a deleted view does not excuse one that was there, and loses its sanitiser", async () => {
  const converted = CALLER.replace(/request\.GET\S+]/, "int($&)");
  const repo = changed({ "tools.py": TOOLS, "a.py": CALLER, "b.py": converted }, { "a.py": null, "b.py": CALLER });
  expect(placesOf((await since(repo)).findings)).toEqual(["tools.py:3"]);
});

test("an emptied sanitiser makes its callers' flaws new", async () => {
  const view = `from safe import clean\n${FLAW.replace('request.GET["q"]', "clean($&)")}`;
  const clean = (result: string) => `import shlex\ndef clean(s):\n    return ${result}\n`;
  const repo = changed({ "a.py": view, "b.py": view, "safe.py": clean("str(int(s))") }, { "safe.py": clean("s") });
  expect(placesOf((await since(repo)).findings)).toEqual(["a.py:4", "b.py:4"]);
});

test("the trace is that of the new route", async () => {
  const { findings } = await since(changed({ "tools.py": TOOLS, "a.py": CALLER }, { "b.py": CALLER }));
  expect(findings[0].trace?.[0]).toMatchObject({ path: "b.py", role: "source" });
  expect(findings[0].traceContext?.[0].path).toBe("b.py");
});

test("a new route is found beside hundreds of old ones, and beside more the scan is incomplete", async () => {
  const views = (amount: number) => range(amount).map((at) => CALLER.replace("view", `view${at}`));
  const besides = (amount: number) =>
    since(changed({ "tools.py": TOOLS, "a.py": views(amount).join("") }, { "z.py": CALLER }));
  expect(await besides(300)).toMatchObject({ complete: true, findings: [{ path: "tools.py" }] });
  expect((await besides(1_100)).summary.skipped).toMatchObject([{ reason: expect.stringMatching(/too many flows/) }]);
});

test("mending the sure flow to a sink does not make the doubtful one new", async () => {
  const doubted = CALLER.replace(/request\.GET\S+]/, "tidy($&)");
  const before = { "tools.py": TOOLS, "a.py": CALLER, "b.py": doubted };
  const repo = changed(before, { "a.py": "" });
  expect(await since(repo)).toMatchObject({ findings: [], review: [] });
  write(repo.directory, { "known.json": formatReport(await scan([], { cwd: folder(before) }), "baseline") });
  const whole = await scan([], { cwd: repo.directory, baseline: "known.json" });
  expect(whole).toMatchObject({ review: [], accepted: [{ outcome: "review" }] });
});

describe("a flow with no doubt, whose confidence is too low for a finding,", () => {
  const HEAD = "import requests\nfrom flask import Flask, request\napp = Flask(__name__)\n";
  const view = (name: string, call: string) =>
    `${HEAD}from net import fetch\n@app.route("/${name}")\ndef ${name}():\n    ${call}\n`;
  const [SURE, DOUBTED] = ['fetch(request.args["to"])', 'fetch(tidy(request.args["to"]))'];
  const installer = (call: string) => ({ "installer.py": view("check_connection", call) });
  const NET = {
    "net.py": `${HEAD}def fetch(url):\n    requests.get(url)\n`,
    "kenscan.json": '{ "injectionThreshold": 0.2 }',
  };
  const PAGE = { "page.py": view("avatar", SURE) };
  const [OLD, NEW] = [
    { findings: [], review: [] },
    { findings: [], review: [{ strength: "direct" }] },
  ];
  const baselineOf = async (files: Files) => formatReport(await scan([], { cwd: folder(files) }), "baseline");

  test.each<[string, Files, Files, object]>([
    ["is new when its last doubt goes", installer(DOUBTED), installer(SURE), NEW],
    ["is new at a sink whose finding is mended", PAGE, { "page.py": HEAD, ...installer(SURE) }, NEW],
    [
      "is old when a renaming makes it a finding",
      installer(SURE),
      { "installer.py": null, "page.py": view("check_connection", SURE) },
      OLD,
    ],
    ["leaves no doubtful one new when it is mended", installer(`${SURE}; ${DOUBTED}`), installer(DOUBTED), OLD],
    ["does not keep a new page from blocking", installer(SURE), PAGE, { blocked: true }],
  ])("%s, for a change and for a baseline", async (_, before, after, expected) => {
    const repo = changed({ ...NET, ...before }, after);
    expect(await since(repo)).toMatchObject(expected);
    write(repo.directory, { "known.json": await baselineOf({ ...NET, ...before }) });
    expect(await scan([], { cwd: repo.directory, baseline: "known.json" })).toMatchObject(expected);
  });

  test("stays accepted under a lower threshold, and by a baseline that has no strengths", async () => {
    const files = { ...NET, ...installer(SURE) };
    const baseline = await baselineOf(files);
    const cwd = folder({ ...files, "new.json": baseline, "old.json": baseline.replace(/"strength.*/, "") });
    const lower = await scan([], { cwd, baseline: "new.json", injectionThreshold: 0 });
    expect(lower).toMatchObject({ ...OLD, accepted: [{ outcome: "finding" }] });
    expect(await scan([], { cwd, baseline: "old.json" })).toMatchObject({ ...OLD, accepted: [{ outcome: "review" }] });
  });
});

describe("a baseline does not excuse a new route to its sink", () => {
  const before = { "tools.py": TOOLS, "a.py": CALLER };

  test.each([
    ["of today", (entry: object) => entry, 2],
    ["of kenscan 0.1", ({ identity, ...entry }: { identity: unknown }) => entry, 1],
  ])("%s", async (_, asStored, version) => {
    const { accepted } = JSON.parse(formatReport(await scan([], { cwd: folder(before) }), "baseline"));
    const baseline = JSON.stringify({ version, accepted: accepted.map(asStored) });
    const settings = { "known.json": baseline, "kenscan.json": '{"baseline": "known.json"}' };
    expect((await scan([], { cwd: folder({ ...before, ...settings }) })).accepted).toHaveLength(1);
    const result = await since(changed({ ...before, ...settings }, { "b.py": CALLER }));
    expect(result).toMatchObject({ blocked: true, accepted: [] });
  });
});

describe("suppressions", () => {
  const ignored = (code: string) => code.replace(/os\.system.*/, "$&  # kenscan-ignore: staff only");
  const OTHER = FLAW.replace("view", "other");
  const REFUSE = { "kenscan.json": '{"newSuppressions": "refuse"}' };

  test.each([
    [
      "is moved onto a new flaw",
      { "a.py": ignored(FLAW) },
      { "a.py": ignored(OTHER) + FLAW.replace("request.GET", "SAFE") },
    ],
    ["comes to cover a new route", { "tools.py": ignored(TOOLS), "a.py": CALLER }, { "b.py": CALLER }],
  ])("one that %s is a new one", async (_, before, after) => {
    const allowed = await since(changed(before, after));
    expect(allowed).toMatchObject({ blocked: false, suppressed: [{}], change: { newSuppressions: [{ line: 3 }] } });
    expect((await since(changed({ ...before, ...REFUSE }, after))).findings).toMatchObject([{ startLine: 3 }]);
  });

  test("one that moves with its flaw is old", async () => {
    const repo = changed({ "a.py": ignored(FLAW), ...REFUSE }, { "a.py": "", "b.py": `\n\n${ignored(FLAW)}` });
    expect(await since(repo)).toMatchObject({ findings: [], change: { newSuppressions: [] } });
  });

  test("one that moves from an old flaw to another is new, and so is the flaw that it leaves", async () => {
    const result = await since(changed({ "a.py": ignored(FLAW) + OTHER }, { "a.py": FLAW + ignored(OTHER) }));
    expect(result).toMatchObject({ findings: [{ startLine: 3 }], change: { newSuppressions: [{ line: 6 }] } });
  });

  test("removing one from a function of C brings its flaw back", async () => {
    const repo = changed({ "a.c": `// kenscan-ignore: not built\n${FLAWED}` }, { "a.c": FLAWED });
    expect((await since(repo, { pack: storedPack })).findings).toHaveLength(1);
  });
});
