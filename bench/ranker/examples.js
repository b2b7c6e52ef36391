import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { labelsOf } from "../ordinary/labels.js";
import { withZone } from "./scans.js";

const LISTS = new URL("lists.json.gz", import.meta.url);

/** Each list has the `origin` "cve", "fix" or "mould". They hold ranks and signals, and no code. */
export function rankerExamples() {
  return { labelled: labelsOf("fitting").map(withZone), lists: JSON.parse(gunzipSync(readFileSync(LISTS))) };
}

export function writeLists(lists) {
  writeFileSync(LISTS, gzipSync(JSON.stringify(lists)));
}
