import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatReport, scan } from "../../src/index.js";
import { range } from "../../src/system/collections.js";
import { copyOf, folder, root, write } from "../support/files.js";
import { FLAW, fixture, placesOf, repositoryOf, textOf } from "./support.js";

test("only a sure flow is a finding, whatever the threshold for C, and each item says why", async () => {
  const cwd = fixture("strengths");
  const result = await scan([], { cwd, threshold: 1 });
  expect(result.findings).toMatchObject([{ strength: "direct", severity: "critical", confidence: expect.any(Number) }]);
  expect(result.review).toMatchObject([
    {
      strength: "indirect",
      confidence: expect.any(Number),
      basis: expect.stringMatching(/tidy, which no model describes/),
    },
    { strength: "library", basis: expect.stringMatching(/exported function/) },
    { strength: "stored", basis: expect.stringMatching(/stored/) },
    { strength: "open", basis: expect.stringMatching(/not in the scanned code/) },
  ]);
  expect(await scan([], { cwd, threshold: 0 })).toEqual(result);
});

test("a sink is one item with all its entry points, in every format", async () => {
  const result = await scan([], { cwd: fixture("routes") });
  expect(result.findings).toMatchObject([
    {
      path: "store.py",
      entryPoints: [
        { path: "views.py", line: 10, fingerprint: expect.stringMatching(/^[\da-f]{16}$/) },
        { path: "views.py", line: 16 },
      ],
    },
  ]);
  for (const format of ["text", "markdown", "html", "sarif", "gitlab"] as const) {
    expect(formatReport(result, format)).toMatch(/severity\W+high.*2 entry points/is);
    expect(formatReport(result, format)).toContain(
      `at least ${Math.round(100 * Number(result.findings[0].confidence))}%`,
    );
  }
});

test("findings go by severity; repeats in a file and examples move down", async () => {
  const sinks = (call: string) => `    ${call}(request.GET["q"])\n`.repeat(2);
  const cwd = folder({
    "a.py": `def first(request):\n${sinks("open")}def second(request):\n${sinks("open")}`,
    "b.py": `def third(request):\n${sinks("open")}`,
    "examples/a.py": FLAW,
    "z.py": FLAW,
  });
  expect(placesOf((await scan([], { cwd })).findings)).toEqual(
    "z.py:3 a.py:2 b.py:2 examples/a.py:3 a.py:3 b.py:3 a.py:5 a.py:6".split(" "),
  );
});

test("examples and borrowed code rank lower, and a package that is named like them does not", async () => {
  const doubted = FLAW.replace('request.GET["q"]', "tidy($&)");
  const cwd = folder({ "docs/a.py": doubted, "src/main/com/example/a.py": doubted, "vendor/a.py": doubted });
  const { review } = await scan([], { cwd });
  expect(review.map(({ path }) => path)).toEqual(["src/main/com/example/a.py", "docs/a.py", "vendor/a.py"]);
  expect(review[1].rank).toBeCloseTo((review[0].rank as number) / 2);
});

test("a very long trace keeps its ends, and repeats no line", async () => {
  const steps = range(80).map((at) => `    v${at + 1} = v${at} + "x" + v${at}\n`);
  const cwd = folder({
    "a.py": `def view(request):\n    v0 = request.GET["q"]\n${steps.join("")}    os.system(v80)\n`,
  });
  const [{ trace = [] }] = (await scan([], { cwd })).findings;
  expect([trace[0], trace.at(-1)]).toMatchObject([
    { role: "source", line: 2 },
    { role: "sink", line: 83 },
  ]);
  expect([trace.length, new Set(trace.map(({ line }) => line)).size]).toEqual([30, 30]);
});

test("a fine-tuned model for C has no say in injections", async () => {
  const [cwd, classifier] = [fixture("routes"), join(root, "test/stored/model-1")];
  expect((await scan([], { cwd, classifier })).findings).toEqual((await scan([], { cwd })).findings);
});

describe("entry points", () => {
  const views = textOf("routes", "views.py");
  const ROUTE = '\n\n@app.route("/more")\ndef more():\n    name = request.args["name"]\n    return store.find(name)\n';
  const edited = `\n${views.replace('name = request.args["name"]', 'name = request.form["who"]')}`;

  test.each([
    ["a new route", views + ROUTE, 1],
    ["an edit in an old one", edited, 0],
    ["one route fewer", views.replace('request.args["text"]', '"all"'), 0],
  ])("in a baseline: %s", async (_, text, findings) => {
    const cwd = copyOf(fixture("routes"));
    write(cwd, { "known.json": formatReport(await scan([], { cwd }), "baseline"), "views.py": text });
    expect((await scan([], { cwd, baseline: "known.json" })).findings).toHaveLength(findings);
  });

  test.each([
    ["a new route", views + ROUTE, 1],
    ["one route mended, and another that reads the same", views.replace('request.args["name"]', '"all"') + ROUTE, 1],
    ["an edit in an old one", edited, 0],
    ["a renamed one", `\n${views.replace("def orders", "def all_orders")}`, 0],
  ])("in a change: %s", async (_, text, findings) => {
    const { directory: cwd, commit } = repositoryOf("routes");
    commit("Change", { "views.py": text });
    expect((await scan([], { cwd, base: "main" })).findings).toHaveLength(findings);
  });

  test("handlers without a name are told apart by their routes", async () => {
    const route = (path: string) => `app.get("${path}", (req, res) => run(req.query.q));\n`;
    const helper = 'function run(q) { require("child_process").exec(q); }\n';
    const printsOf = async (code: string) => {
      const [{ entryPoints = [] }] = (await scan([], { cwd: folder({ "a.js": helper + code }) })).findings;
      return entryPoints.map(({ fingerprint }) => fingerprint);
    };
    const [old] = await printsOf(route("/old"));
    expect(await printsOf(route("/new") + route("/old"))).toEqual([expect.not.stringMatching(old), old]);
  });

  test("a review item in a new baseline comes back as a finding", async () => {
    const cwd = folder({ "a.py": 'def view(request):\n    q = tidy(request.GET["q"])\n    os.system(q)\n' });
    const baseline = formatReport(await scan([], { cwd }), "baseline");
    write(cwd, { "known.json": baseline, "a.py": 'def view(request):\n    q = request.GET["q"]\n    os.system(q)\n' });
    expect((await scan([], { cwd, baseline: "known.json" })).findings).toHaveLength(1);
  });
});
