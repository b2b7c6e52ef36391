import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatReport, formatText, merge, scan } from "../../src/index.js";
import { range } from "../../src/system/collections.js";
import { kenscan } from "../support/cli.js";
import { folder, repository } from "../support/files.js";
import { shardsOf } from "../support/shards.js";
import { FLAW, fixture, placesOf, repositoryOf, textOf } from "./support.js";

const scanned = (files: Record<string, string | Buffer>) => scan([], { cwd: folder(files) });

// Each has a comment with NOTE on line 1, a function that BROKEN stands in, and a finding on line 6.
const PROGRAMS = {
  "a.py": '# NOTE\ndef other():\n    BROKEN\n\ndef view(request):\n    os.system(request.GET["q"])\n',
  "a.js": '// NOTE\nfunction other() {\n  BROKEN\n}\napp.get("/", (req, res) => {\n  res.send(req.query.q);\n});\n',
  "a.ts":
    '// NOTE\nfunction other(): void {\n  BROKEN\n}\napp.get("/", (req, res) => {\n  res.send(req.query.q);\n});\n',
  "A.java":
    'class A extends HttpServlet { // NOTE\n  void other() {\n    BROKEN\n  }\n  void doGet(HttpServletRequest request) {\n    Runtime.getRuntime().exec(request.getParameter("q"));\n  }\n}\n',
  "a.php": '<p>NOTE</p><?php\nfunction other() {\n  BROKEN\n}\n?>\n<p><?= $_GET["q"] ?></p>\n',
  "A.cs":
    "class AController : Controller { // NOTE\n  void Other() {\n    BROKEN\n  }\n  public void Get(string q) {\n    Process.Start(q);\n  }\n}\n",
};

describe.each(Object.entries(PROGRAMS))("%s", (name, template) => {
  const clean = template.replace("BROKEN", "run();");
  const withBytes = (bytes: string) => Buffer.from(clean.replace("NOTE", bytes), "latin1");

  test.each([
    ["UTF-8 with a BOM", `\ufeff${clean}`],
    ["UTF-16LE with a BOM", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["UTF-16BE with a BOM", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["Latin-1", withBytes("caf\xe9")],
    ["GBK that ends in the byte of a backslash", withBytes("\xd6\xd0\x95\x5c")],
  ])("%s gives the clean file's findings", async (_, content) => {
    const { findings, complete } = await scanned({ [name]: content });
    expect([placesOf(findings), complete]).toEqual([[`${name}:6`], true]);
    expect(findings).toEqual((await scanned({ [name]: clean })).findings);
  });

  test("it is reported under its real name", async () => {
    const path = `my dir/café ${name.toUpperCase()}`;
    expect(placesOf((await scanned({ [path]: clean })).findings)).toEqual([`${path}:6`]);
  });

  test("a syntax error in one function is named, and the others are judged", async () => {
    const { findings, summary } = await scanned({ [name]: template.replace("BROKEN", "run(1, (;") });
    expect(placesOf(findings)).toEqual([`${name}:6`]);
    expect(summary.skipped).toEqual([{ path: name, reason: expect.stringMatching(/syntax error hides lines? [23]/) }]);
  });

  test.each([
    ["closed", `x = ${"(".repeat(50_000)}1${")".repeat(50_000)};`],
    ["left open", `x = ${"(".repeat(50_000)}`],
  ])("50,000 nested brackets, %s, are named quickly", { timeout: 30_000 }, async (_, code) => {
    const { summary } = await scanned({ [name]: template.replace("BROKEN", code) });
    expect(summary.skipped).toMatchObject([{ path: name }]);
  });
});

test("the text decides which files with shared extensions are PHP, and Composer's packages are left out", async () => {
  const page = '<?php echo $_GET["q"];\n';
  const { findings, summary } = await scanned({
    "a.inc": page,
    "b.module": page,
    "c.tpl": `<p>${page}`,
    "d.install": "usr/bin/d\n",
    run: `#!/usr/bin/env php\n${page}`,
    "table.inc": "int f(int x) { return x; }\n",
    "src/PageTest.php": page,
    "vendor/acme/pages/page.php": page,
  });
  expect(placesOf(findings).sort()).toEqual(["a.inc:1", "b.module:1", "c.tpl:1", "run:2"]);
  expect([summary.skipped, summary.leftOut.dependencies]).toEqual([[], 1]);
});

test("a vendored Go module's assembly is a dependency, and not unread code", async () => {
  const { summary } = await scanned({ "a.py": FLAW, "vendor/example.org/sys/asm.s": "RET\n", "own.s": "RET\n" });
  expect([summary.unsupported, summary.leftOut.dependencies]).toEqual([{ Assembly: 1 }, 1]);
});

test("both branches of an #if with unbalanced braces leave the next method judged", async () => {
  const split = "\n#if A\n    if (a) {\n#else\n    if (b) {\n#endif\n    }";
  const { findings } = await scanned({ "A.cs": PROGRAMS["A.cs"].replace("BROKEN", split) });
  expect(findings).toMatchObject([{ function: "AController.Get" }]);
});

test("a 9 MB file is scanned to its end", async () => {
  const note = `    # ${"A note that says what the function does. ".repeat(20)}\n`;
  const filler = range(10_000).map((at) => `def part${at}(a):\n${note}    return a.first(${at}) + 1\n`);
  const { findings, complete } = await scanned({ "all.py": filler.join("") + FLAW });
  expect([placesOf(findings), complete]).toEqual([["all.py:30003"], true]);
});

test("40 methods that each call the next twice take no time", { timeout: 30_000 }, async () => {
  const steps = range(40).map((at) => `String m${at}(String s) { return m${at + 1}(s) + m${at + 1}(s); }\n`);
  const last = 'String m40(String s) { if (s.contains("x")) throw new Error(); return s; }\n';
  const page = 'void doGet(HttpServletRequest r) { Runtime.getRuntime().exec(m0(r.getParameter("q"))); }';
  const result = await scanned({ "A.java": `class A extends HttpServlet {\n${steps.join("")}${last}${page}}` });
  expect([result.complete, placesOf([...result.findings, ...result.review])]).toEqual([true, ["A.java:43"]]);
});

test("a generated parser takes time in proportion to its size", { timeout: 30_000 }, async () => {
  const cases = range(3_000).map(
    (at) => `case ${at}: value = stack[top - ${at % 7}] + value; state = ${at + 1}; break;\n`,
  );
  const parser = `function parse(stack) { let state = 0, top = 0, value = ""; while (state < 3000) switch (state) {\n${cases.join("")}} return value; }\n`;
  const result = await scanned({ "parser.js": `${parser}document.write(parse(location.hash));` });
  expect([result.complete, result.findings.length + result.review.length]).toEqual([true, 1]);
});

describe("scripts without an extension", () => {
  test("are scanned by their interpreter", async () => {
    const { findings, summary } = await scan([], { cwd: fixture("scripts") });
    expect(findings.toSorted((a, b) => a.path.localeCompare(b.path))).toMatchObject([
      { path: "bin/ping", language: "python" },
      { path: "bin/serve", language: "javascript" },
    ]);
    expect(summary.files).toBe(2);
  });

  test("are part of a change", async () => {
    const { directory: cwd, commit } = repositoryOf("scripts");
    commit("Change", { "bin/more": textOf("scripts", "bin/ping"), NOTES: "More.\n" });
    expect(await scan([], { cwd, base: "main" })).toMatchObject({ complete: true, findings: [{ path: "bin/more" }] });
  });

  test("stay in the shard of their language", async () => {
    const cwd = folder({
      serve: '#!/usr/bin/python3\nimport tools\ntools.run(request.args["q"])\n',
      "tools.py": "import os\ndef run(command):\n    os.system(command)\n",
    });
    expect(placesOf((await merge(await shardsOf(2, { cwd }))).findings)).toEqual(["tools.py:3"]);
  });
});

test("written code is scanned whatever its name or its data, and minified code is counted", async () => {
  const flaw = "document.write(location.hash);\n";
  const minified = 'function a(b,c){return b+"x"+c}'.repeat(16);
  const { findings, summary } = await scanned({
    "product-bundle.js": flaw,
    "logo.js": `const logo = "data:image/png;base64,${"iVBORw0KGgo+".repeat(5_000)}";\n${flaw}`,
    "icon.js": `const icon = "data:image/svg+xml,${"<path d='M0 0 h2'/>".repeat(2_000)}";\n${flaw}`,
    "app.bundle.js": `${minified}\n`.repeat(20) + flaw,
    "vendor.js": minified.repeat(20) + flaw,
    "lib.min.js": flaw,
    "blob.js": Buffer.from(range(900).map((at) => at % 7)),
    ".gitignore": "built.js\n",
    "built.js": flaw,
  });
  expect(findings.map(({ path }) => path)).toEqual(["icon.js", "logo.js", "product-bundle.js"]);
  expect(summary.leftOut).toMatchObject({ minified: 3, binary: 1, ignored: 1 });
});

test("a file over the limit is named, and the scan goes on", async () => {
  const cwd = folder({ "huge.js": "", "ok.py": "x = 1\n" });
  truncateSync(join(cwd, "huge.js"), 2 ** 30);
  const { status, stdout } = await kenscan(["scan"], { cwd });
  expect([status, stdout]).toEqual([3, expect.stringMatching(/of 1 file.*huge.js: larger than the limit of 16 MiB/s)]);
});

test.skipIf(process.getuid?.() === 0)("an unreadable file is named", async () => {
  const cwd = folder({ "ok.py": "", "secret.py": FLAW });
  chmodSync(join(cwd, "secret.py"), 0);
  expect((await scan([], { cwd })).summary.skipped).toEqual([
    { path: "secret.py", reason: "unreadable: permission denied" },
  ]);
});

test.skipIf(process.getuid?.() === 0)("an unreadable file that may be a page or a script is named", async () => {
  const cwd = folder({ "ok.py": "", "page.html": "", run: "", key: "" });
  for (const name of ["page.html", "key"]) chmodSync(join(cwd, name), 0);
  chmodSync(join(cwd, "run"), 0o100);
  expect((await scan([], { cwd })).summary.skipped.map(({ path }) => path)).toEqual(["page.html", "run"]);
});

test("links and pipes are not followed, with or without an extension", async () => {
  const [cwd, outside] = [folder({ "a.js": "" }), folder({ "b.py": `#!/usr/bin/python\n${FLAW}` })];
  symlinkSync(cwd, join(cwd, "loop"));
  for (const name of ["b.py", "script"]) symlinkSync(join(outside, "b.py"), join(cwd, name));
  for (const name of ["pipe.py", "pipe", "package.json"]) execFileSync("mkfifo", [join(cwd, name)]);
  expect(await scan([], { cwd })).toMatchObject({
    findings: [],
    summary: { files: 1, leftOut: { links: 3, special: 3 } },
  });
});

test("a folder with only minified code gives status 2", async () => {
  await expect(scanned({ "a.js": "f(a,b);".repeat(2_000) })).rejects.toThrow(/no source .*\(only minified: 1\)/);
});

test("the tally gives the share of the languages that are not read", async () => {
  const result = await scanned({ "a.cs": "", "a.vb": "", "b.vb": "", "c.groovy": "", "d.fs": "", "e.astro": "" });
  expect(formatText(result)).toMatch(/83% of the source files .* \(2 VB.NET, 1 Groovy, 1 F#, 1 Astro\)/);
});

test("submodules and tracked files are scanned whatever the ignore rules say", async () => {
  const library = repository();
  library.commit("Add", { "lib.gen.py": FLAW });
  const { directory: cwd, git, commit } = repository();
  commit("Add", { "built/kept.py": FLAW });
  git("-c", "protocol.file.allow=always", "submodule", "add", library.directory, "module");
  commit("Ignore", { ".gitignore": "built/\n*.gen.py\n", "built/untracked.py": FLAW });
  expect(placesOf((await scan([], { cwd })).findings)).toEqual(["built/kept.py:3", "module/lib.gen.py:3"]);
});

test("escapes and markup in code and names stay text in every format", async () => {
  const code = 'const q = location.hash; // \x1b]0;x\x07\ndocument.write(lib["\x1b[2J<script>@me"](q));\n';
  const result = await scanned({ "a\x1b[2J<script>.js": code });
  expect(result.review).toHaveLength(1);
  for (const format of ["text", "json", "markdown", "html", "sarif", "gitlab"] as const)
    expect(formatReport(result, format).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(formatReport(result, "html")).not.toContain("<script>");
});

test("C#'s empty collection is no syntax error, and carries what is added to it", async () => {
  const code = `class AController : Controller {
  int?[] none = [];
  string[] Empty(bool b) => b ? [] : Other([], none ?? []);
  public void Get(string q) {
    List<string> names = []; names.Add(q);
    Process.Start(names[0]);
  }
}
`;
  const { findings, complete } = await scanned({ "A.cs": code });
  expect([placesOf(findings), complete]).toEqual([["A.cs:6"], true]);
  expect(findings[0].trace?.map(({ text }) => text)).toContain("List<string> names = []; names.Add(q);");
});

const JAVA_SINK = 'void run(HttpServletRequest r) { Runtime.getRuntime().exec(r.getParameter("q")); }';
const CSHARP_SINK = "public void Get(string q) { Process.Start(q); }";
const SCRIPT_SINK = "document.body.innerHTML = location.hash;";

test.each([
  ["A.java", `#set( $x = 1 )\npackage \${package}.web;\nclass \${name}Page { ${JAVA_SINK} }`],
  ["A.java", `@ interface B {}\n\nclass A { ${JAVA_SINK} }`],
  ["A.cs", `class AController : Controller {\nvoid F(params List<Guid> ids) {}\n${CSHARP_SINK} }`],
  ["A.cs", `class AController : Controller {\nvoid F(Type type) { all[0] = [type]; }\n${CSHARP_SINK} }`],
  ["A.cs", `class AController : Controller {\nvoid F() { var with = G(); H(with); }\n${CSHARP_SINK} }`],
  ["a.ts", `export type * from "./b";\nabstract class A { abstract async f(): Promise<void>; }\n${SCRIPT_SINK}`],
  ["a.js", `export { b }\nfrom "./b"\n${SCRIPT_SINK}`],
  ["a.js", `var using;\nusing = function () {};\n${SCRIPT_SINK}`],
  ["a.tsx", `const a = <p>Save & Close it</p>;\ntype F = (string) => void;\n${SCRIPT_SINK}`],
  ["a.tsx", `const a = styled.div<{ wide: boolean }>\`\`;\n\n${SCRIPT_SINK}`],
  ["a.js", `// @flow\ntype P = {| name: ?string |};\n${SCRIPT_SINK}`],
  ["a.py", 'from mail.async import send\nsend(async=True)\nos.system(request.args["q"])\n'],
  ["a.tsx", 'const link = <a href="/a?one=1&two_three=2" />;\n\ndocument.body.innerHTML = location.hash;'],
])("valid code that the grammar cannot read is repaired, in %s: %s", async (path, code) => {
  const { findings, summary } = await scanned({ [path]: code });
  expect([placesOf(findings), summary.skipped]).toEqual([[`${path}:3`], []]);
});
