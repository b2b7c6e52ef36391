// kenscan's injection items with all their fields, which the ranker is fitted to. SARIF has only some of them.
import { existsSync, readFileSync } from "node:fs";
import { scan } from "../../dist/index.js";
import { touches } from "../../dist/lab/cves/grade.js";
import { digestOfBuild } from "../../dist/system/build.js";
import { cachePath, folderOf, writeJson } from "./cache.js";
import { treeOf } from "./trees.js";

export const thisBuild = `kenscan-${digestOfBuild().slice(0, 12)}`;

function itemsOf(entries, outcome) {
  return entries.filter(({ detector }) => detector === "injection").map((item) => ({ ...item, outcome }));
}

/** The items of a default scan, in the report's order. They are kept under `label`, so a run resumes. */
export async function storedItems(repo, commit, label = thisBuild) {
  const path = cachePath("results", label, `${folderOf(repo)}@${commit}.json`);
  if (!existsSync(path)) {
    const { findings, review } = await scan(["."], { cwd: await treeOf(repo, commit), cache: false });
    writeJson(path, { items: [...itemsOf(findings, "finding"), ...itemsOf(review, "review")] });
  }
  return JSON.parse(readFileSync(path, "utf8")).items;
}

export function isInPlace(item, cwe, places) {
  const steps = item.trace.map(({ path, line }) => ({ path, startLine: line, endLine: line }));
  return item.cwe.includes(cwe) && touches([item, ...steps], places);
}
