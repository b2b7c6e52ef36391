// The baselines of test/stored/project-2 were written by releases that took `eval` for deserialization, and a template
// that is made from data for cross-site scripting.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { TunedModel } from "../../src/detectors/classifier/tuned.js";
import { sanitiserTest } from "../../src/detectors/injection/sanitisers.js";
import { tunedVerdicts } from "../../src/detectors/injection/tuned.js";
import { parseModel, shippedClasses } from "../../src/flow/models/load.js";
import { FLAW_CLASSES, MODEL_LANGUAGES } from "../../src/flow/models/vocabulary.js";
import { formatReport, type Item, scan } from "../../src/index.js";
import { changed, since } from "../change/support.js";
import { traced } from "../flow/support.js";
import { copyOf, folder, root, write } from "../support/files.js";

const stored = (name: string) => join(root, "test/stored", name);
const VIEWS = readFileSync(stored("project-2/views.py"), "utf8");
const ANOTHER = '\n\ndef another():\n    return eval(request.args["other"])\n';
const named = (items: readonly Item[]) => items.map((item) => `${item.function} ${item.cwe}`).sort();

describe("a sink that has changed its class", () => {
  test.each(["baseline-1-eval.json", "baseline-2-eval.json"])("is still accepted by %s", async (name) => {
    const cwd = write(copyOf(stored("project-2")), { "views.py": VIEWS + ANOTHER });
    const { findings, review, accepted, suppressed } = await scan([], { cwd, baseline: stored(name) });
    expect(named([...findings, ...review])).toEqual(["another CWE-94"]);
    expect(named(accepted).slice(1)).toEqual(["greet CWE-94", "restore CWE-502", "restore CWE-94", "total CWE-94"]);
    expect(accepted).toContainEqual(expect.objectContaining({ path: "rules.js", cwe: ["CWE-94"] }));
    expect(named(suppressed)).toEqual(["console CWE-94"]);
  });

  test("cannot take the entry of a flaw that is still there", async () => {
    const added = "    state = pickle.loads(request.data)\n    exec(request.data)\n";
    const cwd = write(copyOf(stored("project-2")), { "views.py": VIEWS.replace(/ {4}state = .*\n/, added) });
    const { findings } = await scan([], { cwd, baseline: stored("baseline-2-eval.json") });
    expect(findings).toMatchObject([{ startLine: 12, cwe: ["CWE-94"] }]);
  });

  test("is not new to a change whose base has it, with or without a baseline", async () => {
    const repo = changed({ "views.py": VIEWS }, { "views.py": `# Views.\n${VIEWS}${ANOTHER}` });
    for (const baseline of [undefined, stored("baseline-2-eval.json")])
      expect(named((await since(repo, { baseline })).findings)).toEqual(["another CWE-94"]);
  });
});

describe("what was written for five classes", () => {
  const code = (call: string) => `import acme, requests\nvalue = ${call}\neval(value)\nrequests.get(value)\n`;
  const reached = async (call: string, options: Parameters<typeof traced>[1]) => {
    const { sinks } = await traced({ "app.py": code(call) }, options);
    return sinks.filter(({ flows }) => flows.length).map(({ flawClass }) => flawClass);
  };

  test.each([
    ["all", []],
    ["[sql, xss, command, path, deserialization]", []],
    ["deserialization", ["ssrf"]],
    ["sql", ["code", "ssrf"]],
  ])("a team's sanitiser of %s leaves %j", async (classes, left) => {
    const rows = `sanitisers:\n  - { symbol: acme.defang, classes: ${classes} }`;
    const models = [parseModel(`version: 1\nlanguage: python\nlibrary: Acme\n${rows}`, "acme.yaml")];
    expect((await reached("acme.defang(request.data)", { models })).sort()).toEqual(left);
  });

  test("a taught sanitiser of deserialization still guards eval", async () => {
    const isLearnedSanitiser = sanitiserTest([{ class: "deserialization", name: "defang" }]);
    expect(await reached("acme.defang(request.data)", { isLearnedSanitiser })).toEqual(["ssrf"]);
  });

  test("a fine-tuned model scores eval by its old label, and lowers no class that it lacks", async () => {
    const text = code("request.data");
    const { sinks } = await traced({ "app.py": text });
    const model = {
      record: { classes: ["safe", "CWE-502"] },
      fits: () => true,
      route: async (code: unknown[]) => code.map(() => ({ judged: true })),
      logits: async (texts: string[]) => texts.map(() => [Math.log(3), 0]),
    } as unknown as TunedModel;
    const verdicts = await tunedVerdicts(sinks, model, () => text.split("\n"));
    const byClass = Object.fromEntries(sinks.map(({ flawClass }, at) => [flawClass, verdicts[at].score]));
    expect(byClass).toEqual({ code: expect.closeTo(0.25), ssrf: 1 });
  });
});

describe("advice", () => {
  test.each(FLAW_CLASSES)("on %s has a fix for every language and for templates", (flawClass) => {
    expect(Object.keys(shippedClasses()[flawClass].fixes)).toEqual(
      expect.arrayContaining([...MODEL_LANGUAGES, "template"]),
    );
  });

  test("is in an item's own language, and a SARIF rule has it in all of its items'", async () => {
    const cwd = folder({ "a.py": 'eval(request.args["sum"])\n', "b.ts": "eval(req.query.sum);\n" });
    const result = await scan([], { cwd });
    const languagesIn = (text = "") => [...text.matchAll(/\bIn (\w+):/g)].map(([, language]) => language);
    expect(result.findings.map(({ advice }) => languagesIn(advice))).toEqual([["Python"], ["JavaScript"]]);
    for (const format of ["text", "markdown", "html"] as const)
      expect(formatReport(result, format)).toContain("ast.literal_eval(text)");
    const [rule] = JSON.parse(formatReport(result, "sarif")).runs[0].tool.driver.rules;
    expect(languagesIn(rule.help.text)).toEqual(["JavaScript", "Python"]);
  });
});
