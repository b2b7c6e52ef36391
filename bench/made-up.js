// Inputs of a chosen size, for timing.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPairs } from "../dist/index.js";
import { lot } from "../dist/math/random.js";
import { once, range } from "../dist/system/collections.js";
import { jsonLines } from "../dist/system/json.js";
import { publicPairs, scanTree, scratch, writeFileIn } from "./support.js";

/** Those in the web languages have a flaw, so that every step of a scan runs. */
export const ONE_FUNCTION = {
  "main.c": "int first(char *name) {\n  char copy[8];\n  strcpy(copy, name);\n  return copy[0];\n}\n",
  "app.py": [
    "import os",
    "from flask import Flask, request",
    "app = Flask(__name__)",
    '@app.route("/")',
    "def listing():",
    '    return os.popen("ls " + request.args["folder"]).read()\n',
  ].join("\n"),
  "app.js": [
    'const { exec } = require("child_process");',
    'require("express")().get("/", (request) => exec("ls " + request.query.folder));\n',
  ].join("\n"),
};

export function oneFunctionTree() {
  const tree = scratch("one-function");
  for (const [name, code] of Object.entries(ONE_FUNCTION)) writeFileIn(tree, name, code);
  return tree;
}

/** A SARIF file whose results go round the units of the tree. */
export async function reportOn(tree, amount, cwe) {
  const { units } = await scanTree(tree, { all: true, cache: false });
  const results = range(amount).map((at) => {
    const { path, startLine } = units[at % units.length];
    const physicalLocation = { artifactLocation: { uri: path }, region: { startLine } };
    return { ruleId: "made-up", message: { text: cwe }, locations: [{ physicalLocation }] };
  });
  const report = join(scratch(`alerts-${amount}`), "alerts.sarif");
  const runs = [{ tool: { driver: { name: "made-up" } }, results }];
  writeFileSync(report, JSON.stringify({ version: "2.1.0", runs }));
  return report;
}

/** Every name, project and CVE in it is new. */
function copyOf(pair, copy) {
  const renamed = (code) => code.replace(/\b[a-z]+_(?=\w)/g, `$&${copy}`).replace("{", `{ copy${copy}();`);
  const marked = (text) => text && `${copy}${text}`;
  const { id, project, commit, cve, vulnerable, patched } = pair;
  return {
    ...pair,
    id: marked(id),
    project: marked(project),
    commit: marked(commit),
    cve: cve && cve + copy,
    vulnerable: renamed(vulnerable),
    patched: renamed(patched),
  };
}

const readPublicPairs = once(() => readPairs([publicPairs]));

/** A share of the public pairs, or some copies of them all, in a list for each copy. */
export async function* pairsTimes(times) {
  const pairs = (await readPublicPairs()).filter(({ id }) => lot(id, 0) < times);
  for (const copy of range(Math.ceil(times))) yield copy ? pairs.map((pair) => copyOf(pair, copy)) : pairs;
}

export async function fileOfPairs(times) {
  const file = join(scratch(`pairs-${times}`), "pairs.jsonl");
  for await (const pairs of pairsTimes(times)) appendFileSync(file, [...jsonLines(pairs)].join(""));
  return file;
}

const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

/** The forms of text that `dataset import` reads. */
export const TABLE_FORMATS = {
  csv: { start: "func_before,func_after\n", row: (a, b) => `${quoted(a)},${quoted(b)}\n`, end: "" },
  jsonl: { start: "", row: (a, b) => `${JSON.stringify({ func_before: a, func_after: b })}\n`, end: "" },
  json: { start: "[", row: (a, b) => `${JSON.stringify({ func_before: a, func_after: b })},`, end: "{}]" },
};

export async function tableOfPairs(times, format) {
  const { start, row, end } = TABLE_FORMATS[format];
  const file = join(scratch(`table-${times}-${format}`), `rows.${format}`);
  appendFileSync(file, start);
  for await (const pairs of pairsTimes(times))
    appendFileSync(file, pairs.map(({ vulnerable, patched }) => row(vulnerable, patched)).join(""));
  appendFileSync(file, end);
  return file;
}
