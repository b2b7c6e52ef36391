// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are code to scan
import { describe, expect, test } from "vitest";
import { explain, formatText, scan } from "../src/index.js";
import { kenscan } from "./support/cli.js";
import { folder } from "./support/files.js";

const scanned = (files, options) => scan(["."], { cwd: folder(files), ...options });

/** The outcome of one file: "CWE-89" for a finding, "CWE-89?" for a review item. */
async function outcomeOf(name, code) {
  const { findings, review } = await scanned({ [name]: code });
  return [...findings.map(({ cwe }) => `${cwe}`), ...review.map(({ cwe }) => `${cwe}?`)].join();
}

const servlet = (body, members = "") =>
  `class Page extends HttpServlet { ${members}\n void doGet(HttpServletRequest request, HttpServletResponse response) {\n String sent = request.getParameter("a"); String used = "none";\n ${body}\n statement.executeQuery("SELECT " + used); } }`;

describe("data flow", () => {
  test.each([
    ["a branch that may be taken", "if (ready()) used = sent;", "", "CWE-89"],
    ["a branch that cannot be taken", "int limit = 4; if (limit * 2 > 9) used = sent;", "", ""],
    ["a branch on a constant field", "if (DEBUG) used = sent;", "static final boolean DEBUG = false;", ""],
    [
      "a branch on a field that changes",
      "if (on) used = sent;",
      "boolean on = false; void enable() { on = true; }",
      "CWE-89",
    ],
    [
      "a branch on a field that others may set",
      "if (debug) used = sent;",
      "public static boolean debug = false;",
      "CWE-89",
    ],
    ["an overwritten value", 'used = sent; used = "b";', "", ""],
    ["a loop's second round", 'String next = ""; while (more()) { used = next; next = sent; }', "", "CWE-89"],
    ["a case that falls through", "switch (2) { case 2: log(); case 3: used = sent; break; default: }", "", "CWE-89"],
    ["a case that is not chosen", "switch (4) { case 3: used = sent; break; default: }", "", ""],
    ["a handler", "try { run(); } catch (Exception e) { used = sent; }", "", "CWE-89"],
    [
      "another element of a list",
      'List<String> all = new ArrayList<>(); all.add("a"); all.add(sent); all.add("c"); all.remove(0); used = all.get(1);',
      "",
      "",
    ],
    [
      "any element of a list",
      "List<String> all = new ArrayList<>(); all.add(sent); used = all.get(pick());",
      "",
      "CWE-89",
    ],
    ["a helper that returns it", "used = pass(1, sent);", "String pass(int n, String text) { return text; }", "CWE-89"],
    ["a helper that drops it", "used = pass(sent);", 'String pass(String text) { return "a"; }', ""],
    [
      "a helper that calls itself",
      "used = pass(sent);",
      "String pass(String text) { return done() ? text : pass(text); }",
      "CWE-89",
    ],
    [
      "a helper that fills a builder",
      "StringBuilder out = new StringBuilder(); fill(out, sent); used = out.toString();",
      "void fill(StringBuilder b, String t) { b.append(t); }",
      "CWE-89",
    ],
    [
      "a field that a helper sets",
      "keep(sent); used = kept;",
      "String kept; void keep(String text) { kept = text; }",
      "CWE-89",
    ],
    [
      "a helper that throws on bad data",
      "look(sent); used = sent;",
      'void look(String t) { if (!t.matches("[a-z]+")) throw new Error(); }',
      "",
    ],
    [
      "a helper that tells good data",
      "if (fits(sent)) used = sent;",
      "boolean fits(String t) { return NAMES.contains(t); }",
      "",
    ],
    ["a check whose failure does nothing", "if (!NAMES.contains(sent)) log(); used = sent;", "", "CWE-89"],
    ["a check on a part only", 'if (NAMES.contains(sent.split(":")[0])) used = sent;', "", "CWE-89"],
    ["a check on other data", 'if (NAMES.contains(request.getParameter("b"))) used = sent;', "", "CWE-89"],
    ["an encoder for another sink", "used = Encode.forHtml(sent);", "", "CWE-89"],
  ])("%s", async (_, body, members, outcome) => {
    expect(await outcomeOf("Page.java", servlet(body, members))).toBe(outcome);
  });
});

describe("frameworks", () => {
  test.each([
    [
      "a.cs",
      'class AController { public IActionResult Get(string q) => Ok(db.Rows.FromSqlRaw($"SELECT {q}")); }',
      "CWE-89",
    ],
    ["a.cs", 'class AController { public IActionResult Get(int q) => Ok(db.Rows.FromSqlRaw($"SELECT {q}")); }', ""],
    ["a.cs", 'enum Sort { Up } class AController { public void Get(Sort by) => db.FromSqlRaw($"SELECT {by}"); }', ""],
    ["a.py", 'def load(path):\n    return open(os.path.join(path, "index"))', ""],
    ["a.py", 'def load(name):\n    return open(os.path.join("/srv", name))', "CWE-22?"],
    ["a.py", 'from harness import *\nos.system("ls " + workdir)', ""],
    ["a.js", 'let on = false; app.get("/", (req, res) => { if (on) res.send(req.query.q); }); on = true;', "CWE-79"],
    ["a.js", "class A { show = guarded((req, res) => res.send(req.query.q)); }", "CWE-79"],
    ["a.js", 'db.get(`pad:` + req.query.q); store.get("SELECT a FROM b WHERE c = " + req.query.q);', "CWE-89"],
    ["a.cs", 'app.MapGet("/a", (string name) => File.ReadAllText("/srv/" + name));', "CWE-22"],
    ["a.cs", "class AController { public void Post() { new StreamReader(Request.Body).ReadToEnd(); } }", ""],
    ["a.cs", "class P { Label note; TextBox box; void Click() { note.Text = box.Text; } }", "CWE-79"],
    ["a.cs", 'var sql = "SELECT * FROM t WHERE a = " + userName;\nvar c = new SqlCommand(sql, connection);', "CWE-89?"],
    [
      "A.java",
      '@RestController class A { @GetMapping("/a") String a(@RequestParam String q) { return "<p>" + q; } }',
      "CWE-79",
    ],
    [
      "A.java",
      '@Controller class A { @GetMapping("/a") String a(@RequestParam String q) { return "redirect:/" + q; } }',
      "CWE-601",
    ],
    ["a.py", 'def view(request, slug):\n    Row.objects.raw("SELECT * FROM t WHERE a = %s" % slug)', "CWE-89"],
    ["a.py", 'from fastapi import FastAPI\n@app.get("/a")\ndef a(q: str):\n    return "<p>" + q', ""],
    ["a.py", 'from os import system as run\n@app.get("/a")\ndef a(q: str):\n    run("ls " + q)', "CWE-78"],
    ["a.py", '@app.route("/a")\ndef a():\n    return {"q": request.args["q"]}', ""],
    [
      "a.ts",
      'import { exec as run } from "node:child_process";\napp.get("/", ({ query: { q } }: Request, res) => run(`ls ${q}`));',
      "CWE-78",
    ],
    ["a.js", 'app.get("/", (req, res) => { /a/.exec(req.query.q); db.query(sql`SELECT ${req.query.q}`); });', ""],
    [
      "a.js",
      'http.createServer((req, res) => { let body = ""; req.on("data", (part) => { body += part; }); req.on("end", () => res.end(body)); });',
      "CWE-79",
    ],
    ["a.tsx", "const A = () => <p dangerouslySetInnerHTML={{ __html: location.hash }} />;", "CWE-79"],
  ])("%s: %s", async (name, code, outcome) => {
    expect(await outcomeOf(name, code)).toBe(outcome);
  });
});

describe("across files", () => {
  test.each([
    {
      "web/OrdersController.cs":
        "class OrdersController(IOrders orders) {\n public object Get(string name) => orders.Find(name); }",
      "core/Orders.cs": "class Orders : IOrders { Store store;\n public object Find(string who) => store.Load(who); }",
      "data/Store.cs": 'class Store {\n public object Load(string key) => new SqlCommand("SELECT " + key); }',
    },
    {
      "routes.js": 'const orders = require("./orders");\napp.get("/", (req, res) => orders.find(req.query.name));',
      "orders.ts":
        'import { load } from "./store.js";\nexport function find(who: string) { return load({ key: who, sort: "id" }); }',
      "store.js":
        'export const load = ({ key, sort }) => {\n db.query("SELECT " + sort);\n db.query("SELECT " + key); };',
    },
    {
      "views.py": 'import orders\ndef view(request):\n    return orders.find(who=request.GET["name"])',
      "orders.py": "from store import Store\ndef find(limit=1, who=None):\n    return Store(who).load()",
      "store.py":
        'class Store:\n    def __init__(self, key):\n        self.key = key\n    def load(self):\n        cursor.execute("SELECT " + self.key)',
    },
  ])("a finding shows the way from controller to service to repository (%#)", async (files) => {
    const { findings, review } = await scanned(files);
    expect([findings.length, review]).toEqual([1, []]);
    expect([...new Set(findings[0].trace.map(({ path }) => path))]).toEqual(Object.keys(files));
    expect(findings[0].advice).toMatch(/bound parameters/);
  });

  test("explain sees the callers too", async () => {
    const cwd = folder({
      "a.py": 'import b\nb.run(request.args["q"])',
      "b.py": "def run(command):\n    os.system(command)",
    });
    expect(await explain("b.py", 2, { cwd })).toMatchObject({ function: "run", outcome: "finding" });
  });
});

describe("files", () => {
  const FLAW = 'import os\n# é\ndef view(request):\n    os.system(request.GET["q"])\n';

  test.each([
    ["CRLF and a byte order mark", `\ufeff${FLAW.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${FLAW}`, "utf16le")],
    ["Latin-1", Buffer.from(FLAW, "latin1")],
    ["a syntax error further on", `${FLAW}\ndef broken(:\n    pass\n`],
  ])("%s changes nothing", async (_, content) => {
    expect((await scanned({ "A.PY": content })).findings).toMatchObject([
      { startLine: 4, function: "view", language: "python" },
    ]);
  });

  test("dependencies and minified scripts are left out and counted", async () => {
    const flaw = "document.write(location.hash);";
    const { findings, summary } = await scanned({
      "a.js": flaw,
      "node_modules/b/b.js": flaw,
      "c.min.js": flaw,
      "d.js": flaw.repeat(400),
    });
    expect([findings.length, summary.leftOut]).toMatchObject([1, { dependencies: 1, minified: 2 }]);
  });

  test("deep nesting is named, and the scan goes on", async () => {
    const { status, stdout } = await kenscan(["scan"], {
      cwd: folder({ "a.py": `x = ${"[".repeat(50_000)}${"]".repeat(50_000)}`, "b.py": "y = 1" }),
    });
    expect([status, stdout]).toEqual([3, expect.stringMatching(/of 1 file.*a\.py: code nested/s)]);
  });

  test("fingerprints outlast added lines, and tell twins apart", async () => {
    const twice = `${FLAW}    os.system(request.GET["q"])\n`;
    const [before, after] = await Promise.all(
      [twice, `\n\n${twice}`].map(async (code) =>
        (await scanned({ "a.py": code })).findings.map(({ fingerprint }) => fingerprint),
      ),
    );
    expect([after, new Set(before).size]).toEqual([before, 2]);
  });

  test("terminal escapes on the way are shown as text", async () => {
    expect(formatText(await scanned({ "a.py": 'x = request.args["\x1b[2J"]\nos.system(x)' }))).toMatch(
      /source +x = request.args\["\\u001b/,
    );
  });

  test("--all gives every unit a zone and a score", async () => {
    const { units } = await scanned({ "a.py": `${FLAW}def other():\n    return 1\n` }, { all: true });
    expect(units.map((unit) => [unit.function, unit.score > 0.5, typeof unit.zone])).toEqual([
      ["view", true, "string"],
      ["other", false, "string"],
      [null, false, "string"],
    ]);
  });
});
