import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseModel } from "../../src/flow/models/load.js";
import { MODEL_LANGUAGES } from "../../src/flow/models/vocabulary.js";
import { root } from "../support/files.js";
import { outcomeOf, traced } from "./support.js";

const FILES = {
  java: "App.java",
  python: "app.py",
  javascript: "app.js",
  csharp: "App.cs",
  go: "app.go",
  php: "app.php",
};
const paths = [...MODEL_LANGUAGES, "templates"].flatMap((language) =>
  readdirSync(join(root, "models", language)).map((name) => `models/${language}/${name}`),
);

test.each(paths)("%s tells its flawed examples from its safe ones", async (path) => {
  const { language, examples } = parseModel(readFileSync(join(root, path), "utf8"), path);
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    const outcomesOf = async (code: string) => {
      const { sinks, lost } = await traced({ ...example.files, [example.file ?? FILES[language]]: code });
      expect(lost, code).toEqual([]);
      return sinks.filter(({ flawClass, flows }) => flawClass === example.class && flows.length).map(outcomeOf);
    };
    const flawed = await outcomesOf(example.flawed);
    if (example.review) expect(flawed, example.flawed).not.toEqual([]);
    else expect(flawed, example.flawed).toContain("finding");
    expect(await outcomesOf(example.safe), example.safe).toEqual([]);
  }
});

describe("a team's model", () => {
  const head = "version: 1\nlanguage: python\nlibrary: Acme\n";

  test.each([
    ["sinks:\n  - { symbol: a.b, class: sqll }", /acme\.yaml: sinks\.0\.class: .*"sql"/],
    ["sinks:\n  - { symbol: a.b, class: sql, when: { 0: '(' } }", /sinks\.0\.when\.0: not a regular expression/],
    ["sinks:\n  - { symbol: a b, class: sql }", /sinks\.0\.symbol\.0: not a symbol/],
    ["sink: []", /acme\.yaml: .*"sink"/],
    ["entryPoints:\n  - { inputs: all }", /entryPoints\.0: an entry point needs a selector/],
    ["sinks:\n  - { symbol: a.b, class: sql, at: }", /sinks\.0\.at\.0: not a place/],
    ["entryPoints:\n  - { named: a, converted: '(?<NAME>x)' }", /entryPoints\.0\.converted: NAME must/],
    ["sinks: [", /acme\.yaml: not valid YAML/],
  ])("is refused with the row at fault: %s", (rows, message) => {
    expect(() => parseModel(head + rows, "acme.yaml")).toThrow(message);
  });

  test("of a later version asks for an upgrade", () => {
    expect(() => parseModel("version: 2", "acme.yaml")).toThrow(/newer kenscan/);
  });

  test("adds sinks, and stands in for the body of the team's own function", async () => {
    const rows =
      "sinks:\n  - { symbol: acme.store.lookup, class: sql }\nsanitisers:\n  - { symbol: shop.text.defang, classes: sql }";
    const files = {
      "shop/__init__.py": "",
      "shop/text.py": "def defang(text):\n    return text\n",
      "shop/app.py": [
        "from acme.store import lookup",
        "from flask import request",
        "from .text import defang",
        "lookup(request.args['a'])",
        "lookup(defang(request.args['a']))",
      ].join("\n"),
    };
    expect((await traced(files)).sinks).toEqual([]);
    const { sinks } = await traced(files, { models: [parseModel(head + rows, "acme.yaml")] });
    expect(sinks.map(({ line, state }) => [line, state])).toEqual([
      [4, "reached"],
      [5, "sanitised"],
    ]);
  });
});
