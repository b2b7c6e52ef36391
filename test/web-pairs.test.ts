import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { audit, mineDataset, readPairs, splitDataset, train } from "../src/index.js";
import type { MineOptions } from "../src/lab/dataset/mine/mine.js";
import { openSplit } from "../src/lab/dataset/split/store.js";
import { linesOfSnippet, reachedInSnippet } from "../src/lab/dataset/web-pairs.js";
import { examplesOf, taskOf } from "../src/lab/finetune/job.js";
import { openPack } from "../src/pack/store.js";
import { range } from "../src/system/collections.js";
import { folder, jsonl, repository } from "./support/files.js";
import { FIXED, FLAWED } from "./support/pairs.js";

type Files = Record<string, string>;

function fixed(before: Files, after: Files, message = "Fix CVE-2020-0001") {
  const repo = repository(join(folder(), "shop"));
  repo.git("remote", "add", "origin", "https://example.org/team/shop");
  repo.commit("Start", before);
  repo.commit(message, after);
  return repo.directory as string;
}

async function mined(directory: string | null, options: Partial<MineOptions> = {}) {
  const out = join(folder(), "pairs.jsonl");
  await mineDataset(directory ? [directory] : [], { out, ...options });
  return { out, pairs: await readPairs([out]) };
}

const view = (argument: string) => `def ping(request):\n    os.system("ping -- " + ${argument})`;
const [UNSAFE, QUOTED] = [view('request.args["host"]'), view('shlex.quote(request.args["host"])')];

test.each([
  ["python", "views.py", "import os\n\ndef other():\n    pass\n\nUNIT\n", "def ping(host):\n    run(FIX)"],
  ["java", "A.java", "class A {\nUNIT\n  void other() {}\n}\n", "  void ping() {\n    run(FIX);\n  }"],
  ["csharp", "A.cs", "class A {\nUNIT\n}\n", "  void Ping() {\n    Run(FIX);\n  }"],
  ["javascript", "a.js", 'app.get("/b", () => {\n});\nUNIT\n', 'app.get("/a", (req) => {\n  run(FIX);\n});'],
  ["typescript", "a.ts", "class A {\nUNIT\n}\n", "  ping(host: string) {\n    run(FIX);\n  }"],
  ["go", "a.go", "package a\n\nUNIT\n", "func (s *server) ping() {\n\trun(FIX)\n}"],
  ["php", "A.php", "<?php\nuse B\\FIX;\nclass A {\nUNIT\n}\n", "  public function ping() {\n    run(FIX);\n  }"],
  ["php", "page.php", "UNIT\nfunction other() {\n}\n", "<p><?= show(FIX) ?></p>\n<?php"],
  ["php", "lib.inc", "<?php\nUNIT\n", "function ping($host) {\n  run(FIX);\n}"],
  ["template", "page.twig", "UNIT\n", "<p>{{ note|slice(FIX) }}</p>"],
  ["python", "bin/ping", "#!/usr/bin/env python3\nUNIT\n", "def ping(host):\n    run(FIX)"],
  ["template", "index.html", "UNIT\n", "<p>Hello</p>\n<script>\nshow(FIX);\n</script>"],
])("a fix in %s gives the unit that it changed in %s", async (language, path, file, unit) => {
  const [vulnerable, patched] = ["1", "2"].map((value) => unit.replace("FIX", value));
  const filesWith = (code: string, name: string) => ({ [path]: file.replace("FIX", name).replace("UNIT", code) });
  const directory = fixed(filesWith(vulnerable, "Old"), filesWith(patched, "New"));
  expect((await mined(directory)).pairs).toMatchObject([{ language, path, vulnerable, patched }]);
});

test("a file that is saved with a BOM and CRLF gives the same pair", async () => {
  const saved = (code: string) => ({ "a.py": `\ufeff${code.replaceAll("\n", "\r\n")}` });
  expect((await mined(fixed(saved(UNSAFE), saved(QUOTED)))).pairs).toMatchObject([
    { vulnerable: UNSAFE, patched: QUOTED },
  ]);
});

test("comments, layout, tests and copied code give no pair", async () => {
  const others = (text: string) => ({ "test_views.py": text, "vendor/lib.py": text, "node_modules/a/b.py": text });
  const directory = fixed(
    { "views.py": UNSAFE, ...others(UNSAFE) },
    { "views.py": `${UNSAFE.replace(" + ", "+")}  # see the advisory`, ...others(QUOTED) },
  );
  await expect(mined(directory)).rejects.toThrow(/1 no function changed/);
});

test.each([
  ["Fix command injection, CVE-2020-0001", ["CWE-78"]],
  ["Fix command injection, CVE-2020-0001 (CWE-88)", ["CWE-88"]],
  ["Fix CVE-2020-0001, XSS and SQL injection", []],
])('"%s" gives the class %j', async (message, cwe) => {
  expect((await mined(fixed({ "a.py": UNSAFE }, { "a.py": QUOTED }, message))).pairs).toMatchObject([{ cwe }]);
});

test("a lock gives the languages that it was made with, and one that names none gives C", async () => {
  const directory = fixed({ "a.py": UNSAFE, "a.c": FLAWED }, { "a.py": QUOTED, "a.c": FIXED });
  const clones = join(directory, "..");
  const again = async (language?: string[]) => {
    const lock = join(folder(), "lock.json");
    const { pairs } = await mined(directory, { saveLock: lock, language });
    expect((await mined(null, { lock, clones })).pairs).toEqual(pairs);
    return [pairs.map(({ path }) => path), readFileSync(lock, "utf8").includes("languages")];
  };
  expect(await again()).toEqual([["a.c", "a.py"], true]);
  expect(await again(["C++"])).toEqual([["a.c"], false]);
  await expect(again(["ruby"])).rejects.toThrow(/does not read "ruby"/);
});

test("a mined pair without a CWE is learned by the flow that its fix changed, and a useless one stops no C pair", async () => {
  const trained = async (vulnerable: string, patched: string) => {
    const { out } = await mined(fixed({ "a.py": vulnerable, "a.c": FLAWED }, { "a.py": patched, "a.c": FIXED }));
    const pack = join(folder(), "pack");
    await train([out], { out: pack, extend: join(import.meta.dirname, "stored/pack-1-taught") });
    return openPack(pack);
  };
  expect((await trained(UNSAFE, QUOTED)).injection?.precedents.at(-1)).toMatchObject({
    project: "shop",
    cwe: ["CWE-78"],
  });
  expect((await trained(view('"a"'), view('"b"'))).card.data).toMatchObject({
    alreadyKnown: 1,
    webPairsLeftOut: { pairs: 1 },
  });
});

test("pairs in web languages are split whole and without comments, for an audit and for fine-tuning", async () => {
  const method = (at: number, value: string) =>
    `  find${at}(req, res) {\n    // ${value}\n\n    require("child_process").exec("job${at} " + ${value});\n  }`;
  const pairs = range(60).map((at) => ({
    language: "javascript",
    project: `shop${at % 20}`,
    cwe: ["CWE-78"],
    vulnerable: method(at, "req.query.id"),
    patched: method(at, "Number(req.query.id)"),
  }));
  const inC = { project: "frames", cwe: ["CWE-787"], vulnerable: FLAWED, patched: FIXED };
  const [file, out] = [join(folder({ "p.jsonl": jsonl([...pairs, inC]) }), "p.jsonl"), join(folder(), "split")];
  expect((await splitDataset([file], { out })).funnel).toEqual({
    read: 61,
    kept: 60,
    dropped: { "another language": 1 },
  });
  const split = await openSplit(out);
  expect(split.groups.train[0].patched).toMatch(/^find\d+\(req, res\) \{\n {2}require.*\n\}$/);
  expect(examplesOf(split, taskOf(split)).classes).toContain("CWE-918");
  expect((await audit(out)).detectors.kenscan.injection).toMatchObject({ classes: { "CWE-78": { recall: 1 } } });
});

test.each([
  ["php", '  public function ping() {\n    system($_GET["host"]); // as it was\n  }'],
  ["php", '<p>Pinging</p>\n<?php system($_GET["host"]); // as it was'],
  ["php", 'function ping() { ?>\n<p>Pinging</p>\n<?php system($_GET["host"]); // as it was\n}'],
  ["go", 'func ping(r *http.Request) {\n\texec.Command(r.FormValue("tool")).Run() // as it was\n}'],
] as const)(
  "a snippet of %s is read without its file, before and after it loses its comments",
  async (language, code) => {
    const setting = { language, path: null };
    const cleaned = (await linesOfSnippet(code, setting)).join("\n");
    expect(cleaned.replace(/\s/g, "")).toBe(code.replace("// as it was", "").replace(/\s/g, ""));
    for (const text of [code, cleaned])
      expect(await reachedInSnippet(text, setting)).toMatchObject([{ flawClass: "command" }]);
  },
);
