import { existsSync, readFileSync } from "node:fs";
import { cachePath, folderOf, writeJson } from "./cache.js";
import { treeOf } from "./trees.js";

export const scanPath = (label, repo, commit) => cachePath("results", label, `${folderOf(repo)}@${commit}.json`);

/**
 * A function from a repository and commit to its scan, which runs only if the label has none stored. A scan is
 * `{ items, complete, skipped, seconds }`, with the items in the report's order, or `{ failed, seconds }`.
 */
export function storedScans(scanner, { label, retry }) {
  const scans = new Map();

  async function load(path, repo, commit) {
    const stored = existsSync(path) && JSON.parse(readFileSync(path, "utf8"));
    if (stored && !(retry && stored.failed)) return stored;
    const scan = await scanner.scan(treeOf(repo, commit));
    writeJson(path, scan);
    return scan;
  }

  return (repo, commit) => {
    const path = scanPath(label, repo, commit);
    if (!scans.has(path)) scans.set(path, load(path, repo, commit));
    return scans.get(path);
  };
}
