// Scans applications from cold, with and without the role model, and counts what it adds. See docs/blind-spots.md.
//   node bench/blind-spots.js [--runs N] FOLDER...
import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { range } from "../dist/system/collections.js";

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "1" } },
  allowPositionals: true,
});

function scanned(cwd, roles) {
  const program = `
    const { scan } = await import(${JSON.stringify(new URL("../dist/scan/scan.js", import.meta.url))});
    const { findings, review, blindSpots } = await scan([], ${JSON.stringify({ cwd, cache: false, roles })});
    const { user, system } = process.cpuUsage();
    console.log(JSON.stringify({ findings, review, blindSpots, seconds: (user + system) / 1e6 }));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", program], { maxBuffer: 2 ** 30 }));
}

const fastest = (results) => Math.min(...results.map(({ seconds }) => seconds));
const findingsOf = ({ findings }) =>
  findings
    .map(({ fingerprint }) => fingerprint)
    .sort()
    .join();

console.log("| Application | Blind spots | Guessed items | Same findings | CPU without | CPU with | Added |");
console.log("|---|--:|--:|---|--:|--:|--:|");
for (const folder of positionals) {
  const runs = range(Number(values.runs)).map(() => [scanned(folder, false), scanned(folder)]);
  const [before, after] = [0, 1].map((side) => fastest(runs.map((run) => run[side])));
  const [[without, result]] = runs;
  const cells = [
    basename(folder).replace(/-[\da-f]{40}.*/, ""),
    result.blindSpots.length,
    result.review.filter(({ basis }) => basis.includes("rests on a guess")).length,
    findingsOf(without) === findingsOf(result) ? "yes" : "no",
    ...[before, after].map((seconds) => `${seconds.toFixed(1)} s`),
    `${Math.round(100 * (after / before - 1))}%`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
