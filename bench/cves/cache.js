import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

const root = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "kenscan/bench/cves");

export const cachePath = (...parts) => join(root, ...parts);

export const folderOf = (repo) => repo.replace("/", "+");

/** Another exam may be reading the same cache, so a file appears whole or not at all. */
export function writeJson(path, value) {
  const partial = `${path}.${process.pid}.part`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(partial, JSON.stringify(value));
  renameSync(partial, path);
}
