import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scan } from "../../dist/index.js";
import { cacheDirectory } from "../../dist/system/cache.js";
import { writeJson } from "../cves/cache.js";
import { thisBuild } from "../cves/items.js";

/** The scan of the change from `base` to `head`, read from git alone. It runs once for each build, so a run resumes. */
export async function storedScan(name, cwd, base, head) {
  const path = join(cacheDirectory("bench"), "gate", thisBuild, `${name}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8"));
  const { blocked, complete, findings, review, summary } = await scan([], { cwd, base, head });
  const result = { blocked, complete, findings, review, files: summary.files, skipped: summary.skipped };
  writeJson(path, result);
  return result;
}

export function describeItem({ path, startLine, message }) {
  return `${path}:${startLine} ${message}`;
}
