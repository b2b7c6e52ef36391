import { join } from "node:path";
import { formatReport, type ScanOptions, scan } from "../../src/index.js";
import { range } from "../../src/system/collections.js";
import { folder, write } from "./files.js";

/** The paths of each shard's result. */
export async function shardsOf(total: number, options: ScanOptions): Promise<string[]> {
  const out = folder();
  for (const at of range(total))
    write(out, { [`${at}.json`]: formatReport(await scan([], { ...options, shard: `${at + 1}/${total}` }), "json") });
  return range(total).map((at) => join(out, `${at}.json`));
}
