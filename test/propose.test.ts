import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { proposedModel } from "../src/confirm/proposed-model.js";
import { ROLE_TASK } from "../src/confirm/role-question.js";
import { parseModel, parseModels } from "../src/flow/models/load.js";
import { formatProposals, proposeModels, type ScanResult, scan } from "../src/index.js";
import { kenscan } from "./support/cli.js";
import { folder } from "./support/files.js";
import { llm } from "./support/llm.js";

const APP = `import os, zorbl
from flask import request

def private_name():
    found = zorbl.quux(request.args["PRIVATE"], "PRIVATE")  # PRIVATE
    os.system("ls " + found)

@zorbl.blarg("/PRIVATE")
def private_handler(name):
    os.system("cat " + name)
`;

const reply = (role: string, places: string[] = [], reason = "It is known.") => ({ reason, role, arguments: places });
const said = (value: unknown) => ({ text: JSON.stringify(value) });
const helpful = ({ marks }: { marks?: string }) => said(marks ? reply("source") : reply("sql", ["0"]));
const placesOf = (items: ScanResult["review"]) => items.map(({ startLine, cwe }) => `${startLine} ${cwe}`).sort();
const out = "proposed.yaml";

test("only symbols are sent, and the file counts only once it is listed, when it adds items and removes none", async () => {
  const { confirm, requests } = await llm("openai", helpful);
  const cwd = folder({ "private_file.py": APP });
  const before = await scan([], { cwd });
  const dry = await proposeModels([], { cwd, confirm, dryRun: true });
  expect([requests, dry.out]).toEqual([[], null]);
  expect(formatProposals(dry)).toMatch(/zorbl\.quux.*2 requests would be sent/s);

  expect(await proposeModels([], { cwd, confirm, out })).toMatchObject({ complete: true, out });
  const sent = requests.map(({ body }) => JSON.parse(body.messages[1].content));
  expect(sent.sort((a, b) => a.symbol.localeCompare(b.symbol))).toEqual([
    { language: "python", library: "zorbl", symbol: "zorbl.blarg", marks: "annotated" },
    { language: "python", library: "zorbl", symbol: "zorbl.quux", argument: "0" },
  ]);
  const text = readFileSync(join(cwd, out), "utf8");
  expect(text).toMatch(/^# Proposed by a language model, and UNREVIEWED/);
  expect((await scan([], { cwd })).findings).toEqual([]);

  writeFileSync(join(cwd, "kenscan.json"), JSON.stringify({ models: [out] }));
  const after = await scan([], { cwd });
  expect(placesOf(after.findings)).toEqual(["10 CWE-78", "5 CWE-89"]);
  expect([placesOf(before.review), placesOf(after.review)]).toEqual(
    Array(2).fill(expect.arrayContaining(["6 CWE-78"])),
  );

  // Only rows that the team has made its own close their blind spots.
  expect(after.blindSpots).toHaveLength(2);
  writeFileSync(join(cwd, out), text.replace(/^proposed: .*/m, ""));
  expect((await scan([], { cwd })).blindSpots).toEqual([]);
});

test("a symbol whose result reaches a sink is asked about, and a dry run writes nothing from the cache", async () => {
  const { confirm, requests } = await llm("openai", () => said(reply("source")));
  const cwd = folder({ "a.py": 'import os, zorbl\ndef job():\n    os.system("cat " + zorbl.request_query)\n' });
  await proposeModels([], { cwd, confirm, out });
  expect(requests.map(({ body }) => JSON.parse(body.messages[1].content))).toEqual([
    { language: "python", library: "zorbl", symbol: "zorbl.request_query" },
  ]);
  const dry = await proposeModels([], { cwd, confirm, out: "again.yaml", dryRun: true });
  expect([dry.confirm.cached, existsSync(join(cwd, "again.yaml"))]).toEqual([1, false]);
  writeFileSync(join(cwd, "kenscan.json"), JSON.stringify({ models: [out] }));
  expect(placesOf((await scan([], { cwd })).findings)).toEqual(["3 CWE-78"]);
});

test("a file that is there is not replaced, even if it appears during the asking", async () => {
  const cwd = folder({ "a.py": APP });
  const { confirm, requests } = await llm("anthropic", (question: object) => {
    writeFileSync(join(cwd, out), "mine");
    return helpful(question);
  });
  for (let run = 0; run < 2; run++)
    await expect(proposeModels([], { cwd, confirm, out, cache: false })).rejects.toThrow(/is there already/);
  expect([readFileSync(join(cwd, out), "utf8"), requests.length]).toEqual(["mine", 2]);
});

test("the command gives status 3 for a reply that is refused, and writes no file without a row", async () => {
  const { confirm } = await llm("openai", ({ marks }: { marks?: string }) =>
    said(reply(marks ? "unknown" : "sanitiser")),
  );
  const cwd = folder({ "a.py": APP });
  const { status, stdout } = await kenscan(["propose", "--confirm", confirm, "--out", out], { cwd });
  expect(stdout).toMatch(/zorbl.quux: failed.*no file was written/s);
  expect([status, existsSync(join(cwd, out))]).toEqual([3, false]);
});

test("the model and the file must be named", async () => {
  await expect(proposeModels([], { confirm: "", out })).rejects.toThrow(/--confirm/);
  await expect(proposeModels([], { confirm: "openai:some-model" })).rejects.toThrow(/--out/);
});

describe("a reply", () => {
  const question = { language: "python", library: "zorbl", symbol: "zorbl.quux" };

  test.each([
    ["another role", reply("sanitiser")],
    ["another kind of row", { ...reply("sql", ["0"]), sanitisers: [{ symbol: "zorbl.quux", classes: "all" }] }],
    ["another symbol", { ...reply("sql", ["0"]), symbol: "os.system" }],
    ["a sink without a place", reply("sql")],
    ["a place that holds more", reply("sql", ["0] }\nsanitisers: ["])],
  ])("with %s is refused", (_, value) => {
    expect(() => ROLE_TASK.parse(JSON.stringify(value), question)).toThrow(/^the reply/);
  });

  test("cannot make a sink of an annotation", () => {
    const text = JSON.stringify(reply("sql", ["0"]));
    expect(() => ROLE_TASK.parse(text, { ...question, marks: "annotated" })).toThrow(/no call/);
  });

  test.each(["\n", "\r", "\u0085", "\u2028"])("cannot leave its comment by %j", (end) => {
    const reason = `Fine.${end}guards: [{ symbol: a, test: plain }]`;
    const text = proposedModel("a:b", [{ question, reply: { reason, role: "source", arguments: [] } }]);
    expect(text).toContain("# Fine. guards: [");
    expect(parseModel(text as string, out)).toMatchObject({ guards: [], sources: [{ symbol: ["zorbl.quux"] }] });
  });
});

test("each language has its own model in the file, and an answer of neither has no row", () => {
  const answer = (language: string, role: "source" | "neither") => ({
    question: { language, library: "zorbl", symbol: "zorbl.quux" },
    reply: { reason: "", role, arguments: [] },
  });
  const text = proposedModel("a:b", [answer("go", "source"), answer("php", "neither"), answer("java", "source")]);
  expect(parseModels(text as string, out)).toMatchObject([
    { language: "go", proposed: "a:b" },
    { language: "java", proposed: "a:b" },
  ]);
});

test("a model that is marked as proposed may hold no sanitiser", () => {
  const text = "{ version: 1, proposed: a, language: python, library: a, sanitisers: [{ symbol: a, classes: all }] }";
  expect(() => parseModel(text, out)).toThrow(/only sinks, sources and entryPoints/);
});
