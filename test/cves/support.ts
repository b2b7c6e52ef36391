import { join } from "node:path";
import { UNSAFE_VIEW, VIEW } from "../support/changes.js";
import { folder, repository } from "../support/files.js";

/** A repository with one flaw and its fix, and the row that lists it. */
export function fixedProject() {
  const repo = repository();
  repo.commit("Start", { "web/views.py": UNSAFE_VIEW, "NAME.txt": "shop", ".gitignore": "web/\n" });
  repo.git("add", "--force", "web");
  const before = repo.commit("Add the views");
  const after = repo.commit("Quote the host", { "web/views.py": `# One\n# Two\n${VIEW}` });
  const places = [{ path: "web/views.py", startLine: 9, endLine: 12 }];
  const row = { cve: "CVE-2020-0001", cwe: "CWE-78", language: "python", repo: repo.directory, before, after, places };
  return { repo, row };
}

export function listOf(rows) {
  return join(folder({ "cves.json": JSON.stringify(rows) }), "cves.json");
}

const PRELUDE = `
import fs from "node:fs";
const text = fs.readFileSync("web/views.py", "utf8");
const sink = text.split("\\n").findIndex((line) => line.includes("os.system")) + 1;
const isFixed = text.includes("shlex.quote(");
const at = (startLine, endLine, uri = "web/views.py") => ({ physicalLocation: { artifactLocation: { uri }, region: { startLine, endLine } } });
const alert = (line, more) => ({ ruleId: "r", message: { text: "" }, properties: { tags: ["CWE-78"] }, locations: [at(line)], ...more });
const sarif = (results, more) => JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "toy", version: "1.2" } }, results, ...more }] });
const report = (results, more) => fs.writeFileSync(process.env.KENSCAN_SARIF, sarif(results, more));
`;

/** The command of a scanner whose script is `body`. */
export function toy(body) {
  return `"${process.execPath}" "${join(folder({ "toy.mjs": PRELUDE + body }), "toy.mjs")}"`;
}
