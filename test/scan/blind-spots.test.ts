import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { outputsOf } from "../../src/cli/outputs.js";
import type { RoleGuess } from "../../src/detectors/injection/roles/guess.js";
import type { RoleModel } from "../../src/detectors/injection/roles/model.js";
import { explain, formatReport, merge, type ScanOptions, type ScanResult, scan } from "../../src/index.js";
import { FORMATS } from "../../src/report/formats.js";
import { range } from "../../src/system/collections.js";
import { folder, repository, write } from "../support/files.js";
import { shardsOf } from "../support/shards.js";
import { placesOf } from "./support.js";

/** A role model that abstains on every member but these. */
function rolesOf(known: Record<string, RoleGuess["role"]> = {}): RoleModel {
  const guess = (role: RoleGuess["role"]): RoleGuess => ({
    role,
    suspected: "sql",
    suspicion: 0.1,
    zone: "boundary",
    distance: 0.25,
  });
  return {
    guess: async (signatures) =>
      signatures.map(({ member, argument }) => {
        const role = known[member] ?? null;
        return guess(role && (role === "source") === (argument !== undefined) ? "neither" : role);
      }),
  };
}

function scanned(cwd: string, known?: Record<string, RoleGuess["role"]>, options: ScanOptions = {}) {
  return scan([], { cwd, roles: rolesOf(known), ...options } as ScanOptions);
}

function spotsOf({ blindSpots }: ScanResult): string[] {
  return blindSpots.map(({ kind, name, path, line }) => `${kind} ${name} ${path}:${line}`);
}

/** Scans again with the stubs as a model file, in which the lines that match are uncommented. */
async function withStubs(cwd: string, result: ScanResult, uncommented: RegExp): Promise<ScanResult> {
  const lines = formatReport(result, "stubs").split("\n");
  const filled = lines.map((line) => (uncommented.test(line) ? line.slice(2) : line)).join("\n");
  return scanned(write(cwd, { "stubs.yaml": filled, "kenscan.json": '{ "models": ["stubs.yaml"] }' }));
}

const ROWS = /^# (?:sinks:|sources:|entryPoints:| {2}- )/;
const view = (name: string, body: string) => `def ${name}(request):\n    ${body}\n`;
const LOOKUP = `from acme import store\n${view("orders", 'return store.lookup(request.GET["q"])')}`;

const CALLS: [name: string, path: string, code: string][] = [
  ["acme.store.lookup", "app.py", LOOKUP],
  [
    "@acme/store.open().lookup",
    "app.js",
    'const store = require("@acme/store").open();\nrequire("express")().get("/", (req) =>\n store.lookup(req.query.q));',
  ],
  [
    "org.acme.store.Store.lookup",
    "App.java",
    'package shop; import org.acme.store.Store;\nclass App { Store store; void find(javax.servlet.http.HttpServletRequest request) {\n store.lookup(request.getParameter("q")); } }',
  ],
  [
    "Acme.Storage.Store.Lookup",
    "App.cs",
    "using Acme.Storage; using Microsoft.AspNetCore.Mvc;\npublic class OrdersController : Controller { Store store; public void Find(string q) {\n store.Lookup(q); } }",
  ],
  [
    "example.com/acme/store.Client.Lookup",
    "app.go",
    'package main; import ("net/http"; "example.com/acme/store/v2")\nfunc find(c *store.Client, r *http.Request) {\n c.Lookup(r.FormValue("q")) }',
  ],
  [
    "Acme.Storage.Store.lookup",
    "app.php",
    "<?php use Acme\\Storage\\Store;\n$store = new Store();\n$store->lookup($_GET['q']);",
  ],
];

const HANDLERS: [name: string, path: string, code: string][] = [
  [
    "zephyr.App.at",
    "app.py",
    'import os, zephyr\napp = zephyr.App()\n@app.at("/run")\ndef run(name): os.system(name)\n',
  ],
  ["zephyr().at", "app.js", 'require("zephyr")().at("/run", (call) => require("child_process").exec(call.name));'],
  [
    "org.zephyr.At",
    "App.java",
    'package shop; import org.zephyr.At;\nclass App { @At("/run") void run(String name) throws Exception { Runtime.getRuntime().exec(name); } }',
  ],
  [
    "Zephyr.Web.Controller",
    "app.php",
    "<?php class Jobs extends Zephyr\\Web\\Controller { public function run($name) { system($name); } }",
  ],
  ["*.at", "app.js", 'module.exports = (site) => site.at("/run", (call) => eval(call.name));'],
  ["zephyr.current.field", "app.py", 'import os, zephyr\nos.system(zephyr.current.field("name"))\n'],
  ["handle", "app.py", "import os\ndef handle(http_request):\n    os.system(http_request.name)\n"],
];

describe("a stub that is filled in gives a finding", () => {
  test.each(CALLS)("for a call of %s", async (name, path, code) => {
    const cwd = folder({ [path]: code });
    const result = await scanned(cwd);
    expect(spotsOf(result)).toEqual([`call ${name} ${path}:3`]);
    expect(result).toMatchObject({ findings: [], blocked: false, complete: true });
    const closed = await withStubs(cwd, result, ROWS);
    expect([placesOf(closed.findings), closed.blindSpots]).toEqual([[`${path}:3`], []]);
  });

  test.each(HANDLERS)("for the data that enters by %s", async (name, path, code) => {
    const cwd = folder({ [path]: code });
    const result = await scanned(cwd);
    expect(result).toMatchObject({ findings: [], blindSpots: [{ kind: "entry-points", name }] });
    const closed = await withStubs(cwd, result, ROWS);
    expect([closed.findings.length, closed.blindSpots]).toEqual([1, []]);
  });
});

describe("a file of stubs", () => {
  const files = { "app.py": LOOKUP + view("drop", 'store.drop(request.GET["q"])'), "app.php": CALLS[5][2] };

  test("says nothing as it stands, and closes only what is called harmless or a sink", async () => {
    const cwd = folder(files);
    const result = await scanned(cwd);
    expect(result.blindSpots).toHaveLength(3);
    expect(await withStubs(cwd, result, /^$/)).toEqual(result);
    const closed = await withStubs(cwd, result, /^# harmless.*lookup/);
    expect([closed.findings, spotsOf(closed)]).toEqual([[], ["call acme.store.drop app.py:5"]]);
  });

  test("is replaced only until it is filled in", async () => {
    const cwd = folder(files);
    const [path, stubs] = [join(cwd, "stubs.yaml"), formatReport(await scanned(cwd), "stubs")];
    const replace = () => outputsOf({ format: "stubs", output: [path] }, FORMATS);
    writeFileSync(path, stubs);
    await replace();
    writeFileSync(path, stubs.replace("# harmless", "harmless"));
    await expect(replace()).rejects.toThrow("is there already");
  });
});

test("own functions, built-ins, constants, numbers and tests are no blind spots", async () => {
  const calls = [
    'own(request.GET["q"])',
    'textwrap.fill(request.GET["q"])',
    'store.lookup("all")',
    'store.HTTPError(request.GET["q"])',
    'store.lookup(int(request.GET["q"]))',
  ];
  const views = calls.map((call, at) => view(`view${at}`, call)).join("");
  const cwd = folder({
    "app.py": `import textwrap\nfrom acme import store\ndef own(text): pass\n${views}`,
    "tests/test_app.py": LOOKUP,
  });
  expect(spotsOf(await scanned(cwd))).toEqual([]);
});

test("a caught exception is no unknown call", async () => {
  const page = "<?php $id = $_GET['id']; try { own($id); } catch (Exception $e) { error_log($e->getMessage()); }";
  expect(spotsOf(await scanned(folder({ "a.php": `${page}\nfunction own($id) {}` })))).toEqual([]);
});

test("a name that is a sink only for SQL text is a blind spot for other data", async () => {
  const whole = LOOKUP.replace("lookup", "execute");
  expect(spotsOf(await scanned(folder({ "app.py": whole })))).toEqual(["call acme.store.execute app.py:3"]);
  const joined = await scanned(
    folder({ "app.py": whole.replace("(request.", '("select a from b where c = " + request.') }),
  );
  expect([placesOf(joined.findings), joined.blindSpots]).toEqual([["app.py:3"], []]);
});

test("code that does not parse is a blind spot, and the scan is incomplete", async () => {
  const result = await scanned(folder({ "app.js": "function a() {}\nfunction b( {{ ]] run(x ;\n" }));
  expect(result).toMatchObject({ complete: false, blindSpots: [{ kind: "syntax", path: "app.js", stub: null }] });
});

test("with the shipped role model, an unknown framework never reads as clean", async () => {
  const cwd = folder({ "app.py": HANDLERS[0][2] });
  const result = await scan([], { cwd });
  expect(result.blindSpots).toMatchObject([{ kind: "entry-points", library: "zephyr" }]);
  for (const format of ["text", "json", "sarif", "markdown", "html", "gitlab"] as const)
    expect(formatReport(result, format), format).toMatch(/blind ?spot.*zephyr/is);
  expect(await scan([], { cwd })).toEqual(await scan([], { cwd, cache: false }));
});

test("explain has the blind spots of its function", async () => {
  const cwd = folder({ "app.py": `${HANDLERS[0][2]}@app.at("/other")\ndef other(): pass\ndef plain(): pass\n` });
  expect((await explain("app.py", 6, { cwd })).blindSpots).toMatchObject([{ name: "zephyr.App.at", line: 6 }]);
  expect((await explain("app.py", 7, { cwd })).blindSpots).toEqual([]);
});

test("a report shows the first few libraries, and a result from before blind spots has none", async () => {
  const views = range(7).map((at) => `import lib${at}\n${view(`view${at}`, `lib${at}.use(request.GET["q"])`)}`);
  const result = await scanned(folder({ "app.py": views.join("") }));
  expect(formatReport(result, "text")).toMatch(/lib4\.use.*\n2 more blind spots.*0 to review, 7 blind spots/s);
  const { blindSpots, ...stored } = result;
  for (const format of FORMATS.filter((one) => one !== "json"))
    expect(formatReport(stored as ScanResult, format)).toBe(formatReport({ ...result, blindSpots: [] }, format));
});

test("users' text stays text", async () => {
  const module = JSON.stringify('a"<img src=x>`\x1b[2J\n#: {b}');
  const code = (name: string) => `require("express")().get("/", (req) => require(${name}).use(req.query.q));`;
  const cwd = folder({ "a.js": code(module), "b\nsinks: <i>.js": code('"acme"') });
  const result = await scanned(cwd);
  expect(result.blindSpots.map(({ stub }) => stub !== null)).toEqual([false, true]);
  for (const format of FORMATS) expect(formatReport(result, format)).not.toContain("\x1b");
  expect(formatReport(result, "html")).not.toMatch(/<img|<i>/);
  expect(formatReport(result, "markdown").replace(/(`+) .*? \1/g, "")).not.toMatch(/<img|<i>/);
  expect(await withStubs(cwd, result, /^$/)).toEqual(result);
});

test("a change has the blind spots that it touches or opens", async () => {
  const helper = "from acme import store\ndef save(text):\n    store.save(text)\n";
  const other = (body: string) => `${LOOKUP}from helper import save\n${view("other", body)}`;
  const repo = repository(folder({ "app.py": other("pass"), "helper.py": helper }));
  repo.commit("Start");
  const after = async (files: Record<string, string>) =>
    spotsOf(await scanned(write(repo.directory, files), {}, { base: "HEAD" }));
  expect(await after({ "app.py": other("return 1") })).toEqual([]);
  expect(await after({ "app.py": other('save(request.GET["q"])') })).toEqual(["call acme.store.save helper.py:3"]);
  expect(await after({ "app.py": other("pass").replace('"q"', '"r"') })).toEqual(["call acme.store.lookup app.py:3"]);
});

test("merged shards have the blind spots of the whole", async () => {
  const cwd = folder(Object.fromEntries(CALLS.slice(0, 2).map(([, path, code]) => [path, code])));
  const paths = await shardsOf(2, { cwd, roles: rolesOf() } as ScanOptions);
  const { blindSpots } = await scanned(cwd);
  expect(blindSpots).toHaveLength(2);
  expect((await merge(paths)).blindSpots).toEqual(blindSpots);
});

describe("a guessed role gives a review item that says so", () => {
  const source = 'import os, zephyr\ndef run():\n    os.system(zephyr.current.field("name"))\n';

  test.each([
    ["a sink", LOOKUP, { lookup: "sql" }, "CWE-89", "acme.store.lookup is such a sink"],
    ["a call's result", source, { field: "source" }, "CWE-78", "zephyr.current.field gives remote data"],
    [
      "a property",
      source.replace('field("name")', "name"),
      { name: "source" },
      "CWE-78",
      "zephyr.current.name gives remote data",
    ],
    ["a marker", HANDLERS[0][2], { at: "source" }, "CWE-78", "zephyr.App.at gives remote data"],
  ] as const)("for %s", async (_, code, known, cwe, claim) => {
    const { findings, review } = await scanned(folder({ "app.py": code }), known);
    expect(findings).toEqual([]);
    expect(review).toMatchObject([{ cwe: [cwe], zone: "boundary", distance: 0.25, strength: "indirect" }]);
    expect(review[0].basis).toContain(`rests on a guess, from names alone, that ${claim}`);
  });

  test("unless the data is made safe for that class", async () => {
    const code = LOOKUP.replace('request.GET["q"]', 'int(request.GET["q"])');
    expect((await scanned(folder({ "app.py": code }), { lookup: "sql" })).review).toEqual([]);
  });

  test("and no guess changes another item", async () => {
    const body =
      'store.lookup(request.GET["q"])\n    request.db.execute("select * from a where b = " + store.tidy(request.GET["q"]))';
    const cwd = folder({ "app.py": `from acme import store\n${view("orders", body)}` });
    const { review } = await scan([], { cwd, roles: false } as ScanOptions);
    expect(review).toHaveLength(1);
    const guessed = await scanned(cwd, { lookup: "sql", tidy: "neither" });
    expect(guessed.review).toHaveLength(2);
    expect(guessed.review).toContainEqual(review[0]);
  });
});

test("a limit of work that cuts a PHP project's entry points short is a blind spot", async () => {
  const page = (reads: number) =>
    [
      "<?php $text = '';",
      ...range(reads).map((at) => `if (rand()) { $text = $_GET["key${at}"]; }`),
      ...range(reads).map(() => "$text = trim($text);"),
      "echo $text;",
    ].join("\n");
  const limitsIn = async (reads: number) => {
    const { findings, blindSpots } = await scan([], { cwd: folder({ "index.php": page(reads) }), cache: false });
    expect(findings).toHaveLength(1);
    return blindSpots.filter(({ kind }) => kind === "limit");
  };
  expect(await limitsIn(5)).toEqual([]);
  expect(await limitsIn(600)).toContainEqual(expect.objectContaining({ name: "entry points", path: "index.php" }));
});
