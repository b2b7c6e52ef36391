// Splitting the public pairs, beside ten copies of them in which every name, project and CVE is new.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { readPairs } from "../dist/index.js";
import { range } from "../dist/system/collections.js";
import { jsonLines } from "../dist/system/json.js";
import { cli, publicPairs, scratch, timed } from "./support.js";

const pairs = await readPairs([publicPairs]);
const work = scratch("split-speed");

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

const rows = [1, 10].map((copies) => {
  const file = join(work, `${copies}.jsonl`);
  for (const copy of range(copies))
    appendFileSync(file, [...jsonLines(pairs.map((pair) => copyOf(pair, copy)))].join(""));
  const { output, ...cost } = timed(process.execPath, [
    cli,
    "dataset",
    "split",
    file,
    "--out",
    join(work, `${copies}`),
  ]);
  return { kept: /^Kept (.*?) pairs/.exec(output)[1], ...cost };
});
console.table(rows);
console.log(`Ratio ${(rows[1].seconds / rows[0].seconds).toFixed(1)}`);
