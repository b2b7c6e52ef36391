// `kenscan audit-scanner` on the shipped list, with the peers set up. README.md beside this file has examples.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { cli, root } from "../support.js";
import { cachePath } from "./cache.js";
import { developmentCves } from "./list.js";
import { treeOf } from "./trees.js";

const peer = (name) => `"${process.execPath}" "${join(root, "bench/cves/peers", `${name}.js`)}"`;
const SCANNERS = {
  kenscan: "kenscan",
  semgrep: `semgrep=${peer("semgrep")}`,
  bandit: `bandit:python=${peer("bandit")}`,
  gosec: `gosec:go=${peer("gosec")}`,
};

const program = new Command("node bench/cves/exam.js")
  .description("Other options go to kenscan audit-scanner.")
  .option("--sealed", "run the sealed part, in place of the development part")
  .addOption(new Option("--with <names...>", "the scanners").choices(Object.keys(SCANNERS)).default(["kenscan"]))
  .addOption(new Option("--misses", "write out the trees of the CVEs that the first one missed").conflicts("sealed"))
  .allowUnknownOption()
  .allowExcessArguments()
  .parse();
const options = program.opts();

async function printMisses(out, name) {
  const { cves } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  for (const { cve, cwe, language, repo, scans } of cves) {
    const scan = scans[name]?.before;
    const row = developmentCves.find((one) => one.cve === cve);
    if (!row || !scan || scan.flagged) continue;
    console.log(`\n${cve} ${cwe} ${language} ${await treeOf(repo, scan.commit)}`);
    if (scan.failed) console.log(`  failed: ${scan.failed}`);
    for (const { path, startLine, endLine } of row.places) console.log(`  ${path}:${startLine}-${endLine}`);
  }
}

const part = options.sealed ? "sealed" : "development";
const out = cachePath("audits", part);
const scanners = options.with.flatMap((name) => ["--scanner", SCANNERS[name]]);
const args = [cli, "audit-scanner", ...scanners, ...program.args, "--part", part, "--out", out];
const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
// Status 3 has results, without the CVEs that could not be examined.
if (options.misses && [0, 3].includes(status)) await printMisses(out, options.with[0]);
process.exitCode = status ?? 1;
