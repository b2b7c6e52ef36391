import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheDirectory } from "../../dist/system/cache.js";

export const cachePath = (...parts) => join(cacheDirectory("bench"), "cves", ...parts);

export const folderOf = (repo) => repo.replace("/", "+");

/** Another exam may be reading the same cache, so a file appears whole or not at all. */
export function writeJson(path, value) {
  const partial = `${path}.${process.pid}.part`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(partial, JSON.stringify(value));
  renameSync(partial, path);
}
