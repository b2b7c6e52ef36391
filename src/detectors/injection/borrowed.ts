import { isOutside } from "../../flow/models/vocabulary.js";
import type { TracedSink } from "../../flow/trace/results.js";
import { isCopy, isExample } from "../../source/borrowed.js";
import type { WebAnalysis } from "../analysis.js";

/** Such code is seldom the reader's to fix. */
export const BORROWED_WEIGHT = 0.5;

/** The paths of copies, builds and examples. Where they are what was asked for, they are the product. */
export function borrowedAmong(files: readonly WebAnalysis[]): Set<string> {
  const examples = files.filter(({ path }) => isExample(path));
  const copies = files.filter(({ path, isReleased }) => isCopy(path, isReleased));
  const borrowed = [
    ...(examples.length * 2 > files.length ? [] : examples),
    ...(copies.length === files.length ? [] : copies),
  ];
  return new Set(borrowed.map(({ path }) => path));
}

/** What such code stores and exports is its own affair. What remains brings a request or an archive to a harmful sink. */
export function outsideFlowsOf({ flows }: TracedSink): TracedSink["flows"] {
  return flows.filter(({ trust, doubts }) => isOutside(trust) && !doubts.includes("weak sink"));
}
