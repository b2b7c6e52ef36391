// Semgrep's flagged and blocking counts on the sealed part, in one run: node bench/cves/semgrep-places.js [SEMGREP]
//
// Its free edition judges one file at a time, so the files that hold the places decide those two counts.
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cachePath, writeJson } from "./cache.js";
import { grade } from "./grade.js";
import { semgrep } from "./semgrep.js";
import { tableOf } from "./table.js";
import { treeOf } from "./trees.js";

const COLUMNS = [1, 2, 3, 5];

const lock = JSON.parse(readFileSync(new URL("lock.json", import.meta.url), "utf8"));
const rows = lock.rows.filter(({ part }) => part === "sealed");
const scanner = semgrep(process.argv[2] ?? "semgrep", lock.semgrepRules, { patience: 12 });
const stored = cachePath("results", `${scanner.label}-places.json`);
const folderOf = (index) => `r${index}/`;

async function scanPlaces() {
  const tree = cachePath("sealed-places");
  rmSync(tree, { recursive: true, force: true });
  for (const [index, { repo, before, places }] of rows.entries())
    for (const { path } of places) {
      const file = join(treeOf(repo, before), path);
      if (existsSync(file)) cpSync(file, join(tree, folderOf(index), path));
    }
  const scan = await scanner.scan(tree);
  rmSync(tree, { recursive: true });
  if (scan.failed) throw new Error(`Semgrep failed: ${scan.failed}`);
  return scan;
}

function itemsIn(folder, { items }) {
  const moved = (place) => ({ ...place, path: place.path.slice(folder.length) });
  return items
    .filter(({ path }) => path.startsWith(folder))
    .map((one) => ({ ...moved(one), trace: one.trace.map(moved) }));
}

if (!existsSync(stored)) writeJson(stored, await scanPlaces());
const scan = JSON.parse(readFileSync(stored, "utf8"));
const grades = await Promise.all(
  rows.map((row, index) =>
    grade(row, () => ({ items: itemsIn(folderOf(index), scan), seconds: 0 }), { beforeOnly: true }),
  ),
);
for (const line of tableOf(grades, { beforeOnly: true }).split("\n"))
  console.log(COLUMNS.map((column) => line.split("|")[column]).join("|"));
