// Real CVEs, in whole trees before and after their fixes. README.md beside this file explains the figures.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import { grade } from "./grade.js";
import { kenscan } from "./kenscan.js";
import { storedScans } from "./results.js";
import { semgrep } from "./semgrep.js";
import { tableOf } from "./table.js";
import { treePath } from "./trees.js";

const program = new Command("node bench/cves/exam.js")
  .option("--sealed", "run the sealed part, in place of the development part")
  .addOption(new Option("--scanner <name>", "what to examine").choices(["kenscan", "semgrep"]).default("kenscan"))
  .option("--cli <path>", "kenscan's dist/cli/main.js, or the semgrep program")
  .option("--label <name>", "where the scans are kept (default: named for the scanner's build)")
  .option("--only <list>", "CVEs, languages and classes, such as java,python,CWE-22")
  .option("--before-only", "skip the scans after the fixes")
  .option("--jobs <n>", "scans at a time", Number, 1)
  .option("--patience <n>", "multiply the time limits, for a busy machine", Number, 1)
  .option("--retry", "repeat the stored scans that failed")
  .addOption(new Option("--misses", "list the CVEs that were not flagged").conflicts("sealed"))
  .parse();
const options = program.opts();
for (const name of ["jobs", "patience"]) {
  if (!Number.isInteger(options[name]) || options[name] < 1) program.error(`--${name} takes a whole number, 1 or more`);
}

/** Names of one kind are alternatives, and the kinds narrow each other. */
function select(rows, names) {
  const fieldOf = (name) => ["cve", "language", "cwe"].find((field) => rows.some((row) => row[field] === name));
  for (const name of names) {
    if (!fieldOf(name)) program.error(`--only: no row of this part has ${name}`);
    if (options.sealed && fieldOf(name) === "cve") program.error("--only cannot single out a sealed CVE");
  }
  return rows.filter((row) => names.every((name) => names.includes(row[fieldOf(name)])));
}

function progressOf({ row, scan, flagged, blocking }) {
  if (options.sealed) return "";
  const verdict = (scan.failed && "failed") || (blocking && "blocking") || (flagged ? "flagged" : "missed");
  return ` ${row.cve} ${row.repo} ${verdict}, ${scan.seconds.toFixed(1)} s`;
}

function printMiss({ row, scan }) {
  console.log(`\n${row.cve} ${row.cwe} ${row.language} ${treePath(row.repo, row.before)}`);
  if (scan.failed) console.log(`  failed: ${scan.failed.split("\n")[0]}`);
  for (const { path, startLine, endLine } of row.places) console.log(`  ${path}:${startLine}-${endLine}`);
}

const lock = JSON.parse(readFileSync(new URL("lock.json", import.meta.url), "utf8"));
const part = options.sealed ? "sealed" : "development";
const rows = select(
  lock.rows.filter((row) => row.part === part),
  options.only?.split(",") ?? [],
);
const cli = options.cli && resolve(options.cli);
const scanner =
  options.scanner === "semgrep"
    ? semgrep(cli ?? "semgrep", lock.semgrepRules, options)
    : kenscan(cli ?? fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url)), options);
const label = options.label ?? scanner.label;
const scanOf = storedScans(scanner, { label, retry: options.retry });

const grades = [];
const queue = rows.entries();
let done = 0;
async function work() {
  for (const [index, row] of queue) {
    grades[index] = await grade(row, scanOf, options);
    console.error(`${++done}/${rows.length}${progressOf(grades[index])}`);
  }
}
await Promise.all(Array.from({ length: options.jobs }, work));

console.log(`${options.scanner}, ${part} part, label ${label}\n\n${tableOf(grades, options)}`);
const failedAfter = grades.filter((grade) => grade.failedAfter).length;
if (failedAfter) console.log(`\nScans after the fix that failed, and so cleared nothing: ${failedAfter}`);
if (options.misses) grades.filter(({ flagged }) => !flagged).forEach(printMiss);
