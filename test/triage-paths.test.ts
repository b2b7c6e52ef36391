import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { scan, triage } from "../src/index.js";
import { TRIAGE_FORMATS } from "../src/report/triage/format-names.js";
import { formatTriage } from "../src/report/triage/formats.js";
import type { TriageResult } from "../src/triage/result.js";
import { storedPack } from "./support/changes.js";
import { folder } from "./support/files.js";
import { reportOf, resultAt } from "./support/sarif.js";

type At = [uri: string, line: number];

const locationAt = ([uri, line]: At) => resultAt([uri, line]).locations[0];

function alertAt(place: At, ruleId: string, paths: At[][], related: At[] = []) {
  const threadOf = (path: At[]) => ({ locations: path.map((step) => ({ location: locationAt(step) })) });
  const codeFlows = paths.map((path) => ({ threadFlows: [threadOf(path)] }));
  return { ...resultAt([...place, ruleId]), codeFlows, relatedLocations: related.map(locationAt) };
}

function triaged(root: string, results: unknown[], options = {}) {
  const saved = join(folder({ "r.sarif": JSON.stringify(reportOf(results)) }), "r.sarif");
  return triage([saved], { root, pack: storedPack, ...options });
}

const inGivenOrder = ({ results }: TriageResult) => results.toSorted((a, b) => a.index - b.index);

test("an alert that an item passes through has that item's rank, confidence and basis, in every format", async () => {
  const root = folder({
    "app.py": `import os, acme
from flask import request
def run():
    acme.lookup(request.args["c"])
    os.system(request.args["a"].frobnicate())
    os.system("ls " + request.args["b"])
`,
  });
  const guessOf = ({ member, argument }: { member: string; argument?: unknown }) => {
    const role = member === "lookup" && argument !== undefined ? "command" : "neither";
    return { role, suspected: "command", suspicion: 0.5, zone: "boundary", distance: 0.25 };
  };
  const options = { roles: { guess: async (signatures: { member: string }[]) => signatures.map(guessOf) } } as object;
  const { findings, review } = await scan([], { cwd: root, pack: storedPack, ...options });
  const result = await triaged(
    root,
    [4, 5, 6].map((line) => ["app.py", line, "CWE-78"]),
    options,
  );
  const items = [...findings, ...review];
  expect(items).toHaveLength(3);
  expect(result.results).toMatchObject(
    items.map(({ startLine, rank, confidence, basis, zone }) => ({
      line: startLine,
      suspicion: rank,
      confidence,
      basis,
      zone,
    })),
  );
  expect(result.results[0].confidence).toBeGreaterThan(0);
  for (const format of TRIAGE_FORMATS) {
    const shown = formatTriage(result, format);
    expect(shown).toContain(`${result.results[0].confidence}`);
    expect(shown).toContain("it rests on a guess");
  }
  expect(formatTriage(result, "text")).toContain("It may well be no flaw");
});

describe("an alert that kenscan has no item for is ranked by its own path", () => {
  // kenscan takes `print` for no sink, so only the reports speak of these.
  const APP = `import os, shlex
from flask import request
def remote():
    name = request.args["a"]
    print(name, len(name))
def checked():
    name = request.args["a"]
    if ".." in name:
        return
    print(name)
def cleaned():
    name = request.args["a"]
    name = os.path.basename(name)
    print(name)
def local():
    name = os.getenv("NAME")
    print(name)
def unknown(self):
    name = self.other
    print(name)
`;
  const at = (line: number): At => ["service/app.py", line];
  const along = (...steps: At[]) => alertAt(steps[steps.length - 1], "CWE-22", [steps]);
  let result: TriageResult;
  beforeAll(async () => {
    const root = folder({ "service/app.py": APP, "tests/test_app.py": "name = input()\n" });
    result = await triaged(root, [
      along(["tests/test_app.py", 1], at(5)),
      along(at(16), at(17)),
      along(at(12), at(13), at(14)),
      [...at(5), "CWE-22"],
      along(at(19), at(20)),
      along(at(7), at(10)),
      along(at(2), at(4), at(5)),
      alertAt(at(17), "CWE-22", [
        [at(16), at(17)],
        [["../outside.py", 1], at(4), at(9999), at(17)],
      ]),
    ]);
  });

  test("by where it starts, and by the checks on it", () => {
    expect(result.results.map(({ index, evidence }) => `${index} ${evidence}`)).toEqual([
      "6 path",
      "7 path",
      "5 path",
      "4 path",
      "3 none",
      "2 doubtful",
      "1 doubtful",
      "0 doubtful",
    ]);
    const [inTest, local, , , , checked, remote] = inGivenOrder(result);
    expect(inTest.reason).toContain("starts in a test");
    expect(local.reason).toContain("the command line or the environment");
    expect(checked.basis).toContain("service/app.py:8");
    expect(remote.trace?.map(({ line, role }) => `${line} ${role}`)).toEqual(["4 source", "5 sink"]);
  });

  test("and that is never proof, nor a confidence", () => {
    expect(result.summary.verdicts.unsure).toBe(8);
    expect(result.results.filter(({ confidence }) => confidence)).toEqual([]);
  });
});

test("an alert that points at its source is unlikely only if every sink that it names is safe", async () => {
  const root = folder({
    "app.py": `import os
from flask import request
def save():
    name = request.args["a"]
    safe = os.path.basename(name)
    open(safe)
    print(name)
`,
  });
  const at = (line: number): At => ["app.py", line];
  const path = [at(4), at(5), at(6)];
  const result = await triaged(root, [
    alertAt(at(4), "CWE-22", [path], [at(6)]),
    alertAt(at(4), "CWE-22", [path], [at(6), at(7)]),
    alertAt(at(4), "CWE-22", [path, [at(4), at(7)]]),
  ]);
  expect(inGivenOrder(result).map(({ verdict, evidence }) => `${verdict} ${evidence}`)).toEqual([
    "unlikely sanitised",
    "unsure doubtful",
    "unsure path",
  ]);
});
