// kenscan and its peers on the same trees and cores: time, peak memory, alerts and flaws found.
// Needs flawfinder, cppcheck, bandit, semgrep and GNU time on the path, and a python3 that has vanir and PyTorch.
// Name krb5, tcpdump, python or encoder to run only those.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "csv-parse/sync";
import { cvesOf } from "../dist/detectors/identifiers.js";
import { readPairs, scan } from "../dist/index.js";
import { readSnippet } from "../dist/languages/c/units.js";
import { webLanguageOf } from "../dist/source/languages.js";
import { groupBy, unique } from "../dist/system/collections.js";
import { usableCpus } from "../dist/system/cpus.js";
import { jsonLines } from "../dist/system/json.js";
import { kept, laterFixes, minedPairs } from "./packs.js";
import * as projects from "./projects.js";
import { asUtf8, cli, partsToRun, publicData, publicPairs, root, scratch, timed, treeOf } from "./support.js";

// A peer that is stopped has no count of alerts.
const LIMIT_SECONDS = Number(process.env.KENSCAN_LIMIT ?? 90);
const work = scratch("peers");
const vanirPython = process.env.KENSCAN_VANIR ?? "python3";

/** Signatures of the project's own pairs among those that the default pack was made from. */
function vanirSignatures({ project }) {
  return kept(`vanir-${project}.json`, async (out) => {
    const pairs = (await readPairs([publicPairs, await minedPairs()])).filter((pair) => pair.project === project);
    writeFileSync(`${out}l`, [...jsonLines(pairs.filter(({ cve, path }) => cve && path))].join(""));
    execFileSync(vanirPython, [join(root, "bench/vanir_signatures.py"), `${out}l`, out], { stdio: "pipe" });
  });
}

// Each tool has its command, and a reader of its output. An alert has a path, and a line, CVEs or CWEs.
const kenscan = [
  [process.execPath, cli, "scan", "--no-cache", "--format", "json"],
  (output) => JSON.parse(output).findings.map((item) => ({ ...item, paths: item.trace?.map(({ path }) => path) })),
];
const flawfinder = [
  ["flawfinder", "--csv", "."],
  (output) => parse(output, { columns: true }).map(({ File, Line }) => ({ path: File.slice(2), line: Number(Line) })),
];
const cppcheck = [
  [
    "cppcheck",
    "-q",
    `-j${usableCpus()}`,
    "--enable=warning",
    "--template={line} {file}",
    "--output-file=/dev/stdout",
    ".",
  ],
  (output) => [...output.matchAll(/^(\d+) (.+)$/gm)].map(([, line, path]) => ({ path, line: Number(line) })),
];
const vanir = (signatures, strategy) => [
  [
    vanirPython,
    join(root, "bench/vanir_scan.py"),
    "offline_directory_scanner",
    ".",
    `--vulnerability_file_name=${signatures}`,
  ].concat([`--target_selection_strategy=${strategy}`, `--report_file_name_prefix=${join(work, "vanir")}`]),
  () => JSON.parse(readFileSync(join(work, "vanir.json"), "utf8")).missing_patches.map(({ CVE }) => ({ cve: CVE })),
];
const bandit = [
  ["bandit", "-q", "-r", "-f", "json", "."],
  (output) => JSON.parse(output).results.map((one) => ({ paths: [one.filename], cwe: [`CWE-${one.issue_cwe.id}`] })),
];
const semgrep = [
  [
    "semgrep",
    "scan",
    "--json",
    "--metrics=off",
    "--disable-version-check",
    "--no-git-ignore",
    "--config",
    join(root, "bench/semgrep-rules.yaml"),
    ".",
  ],
  (output) => JSON.parse(output).results.map(({ path, extra }) => ({ paths: [path], cwe: [extra.message] })),
];

function compare(tree, cwd, tools, score) {
  const rows = Object.entries(tools).map(([tool, [command, read]]) => {
    const { seconds, megabytes, output } = timed("timeout", [String(LIMIT_SECONDS), ...command], { cwd });
    const alerts = seconds < LIMIT_SECONDS && read(output);
    return {
      tree,
      tool,
      seconds: alerts ? seconds : `over ${LIMIT_SECONDS}`,
      ...(alerts && { MB: megabytes, alerts: alerts.length, ...score(alerts) }),
    };
  });
  console.table(rows);
}

/** A later CVE is found by an alert that names it, or by one that names no CVE and lies in a function that its fix changed. */
async function inC(repository) {
  const cwd = asUtf8(await treeOf(repository, repository.old));
  const units = groupBy((await scan(["."], { cwd, all: true })).units, ({ path }) => path);
  const fixes = [];
  for (const pair of await laterFixes(repository))
    fixes.push({ key: `${pair.path} ${(await readSnippet(pair.vulnerable)).name}`, cves: cvesOf(pair) });
  const [byFunction, later] = [groupBy(fixes, ({ key }) => key), unique(fixes.flatMap(({ cves }) => cves))];
  const cvesAt = ({ path, line, cve }) => {
    const unit = units.get(path)?.find(({ startLine, endLine }) => startLine <= line && line <= endLine);
    return cve ?? byFunction.get(`${path} ${unit?.function}`)?.flatMap(({ cves }) => cves) ?? [];
  };
  const signatures = await vanirSignatures(repository);
  const tools = {
    kenscan,
    flawfinder,
    cppcheck,
    "vanir, likely files": vanir(signatures, "truncated_path_match"),
    "vanir, all files": vanir(signatures, "all_files"),
  };
  compare(repository.old, cwd, tools, (alerts) => ({
    "later CVEs": `${unique(alerts.flatMap(cvesAt)).filter((cve) => later.includes(cve)).length} of ${later.length}`,
  }));
}

async function python() {
  const { python: suite } = projects.owasp;
  const rows = parse(readFileSync(join(publicData, "owasp/python-expectedresults-0.1.csv")), {
    relax_column_count: true,
  });
  const cases = rows.filter(([, , , cwe]) => ["89", "78", "22", "502"].includes(cwe));
  compare(suite.project, await treeOf(suite, suite.current, webLanguageOf), { kenscan, bandit, semgrep }, (alerts) => {
    const hits = new Set(
      alerts.flatMap(({ paths, cwe }) => paths?.map((path) => `${basename(path, ".py")} ${cwe[0]}`)),
    );
    const share = (real) => {
      const some = cases.filter((row) => row[2] === real);
      return `${some.filter(([name, , , cwe]) => hits.has(`${name} CWE-${cwe}`)).length} of ${some.length}`;
    };
    return { "flaws found": share("true"), "safe cases flagged": share("false") };
  });
}

const parts = {
  krb5: () => inC(projects.krb5),
  tcpdump: () => inC(projects.tcpdump),
  python,
  encoder: () => import("./encoder-speed.js"),
};
for (const part of partsToRun(parts)) await part();
