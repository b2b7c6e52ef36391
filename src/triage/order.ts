import { standingOf } from "../confirm/confirm.js";
import { isWebAnalysis } from "../detectors/analysis.js";
import type { Assessed } from "./assess.js";
import { type Evidence, VERDICTS } from "./result.js";

/** Below the rank of data from no known source, so that a flow which kenscan has seen comes first. */
const SUSPICION_WITHOUT_EVIDENCE = 0.05;

export function suspicionIn({ suspicion }: Assessed): number {
  return suspicion ?? SUSPICION_WITHOUT_EVIDENCE;
}

export function speaksFor(evidence: Evidence): boolean {
  return evidence === "suspected" || evidence === "path";
}

/** What speaks for a result, then no evidence, then what speaks against it. */
function leaningOf(evidence: Evidence): number {
  if (speaksFor(evidence)) return 0;
  return evidence === "doubtful" ? 2 : 1;
}

/** Lower numbers come first, and an earlier one outweighs all later ones. */
function sortKeyOf(one: Assessed): number[] {
  const { secondOpinion, verdict, evidence, history, confidence, site } = one;
  return [
    Number(secondOpinion?.verdict !== "confirmed"),
    VERDICTS.indexOf(verdict),
    standingOf(secondOpinion),
    leaningOf(evidence),
    -(history?.confidence ?? 0),
    // A classifier's score and a flow's rank have different scales. C and C++ lead, as in a scan.
    Number(site !== undefined && isWebAnalysis(site.file)),
    -suspicionIn(one),
    -(confidence ?? 0),
  ];
}

/** Indices in the order to read. A result that was not judged keeps its place, and the others share the rest. */
export function readingOrder(assessed: readonly Assessed[]): number[] {
  const keys = assessed.map(sortKeyOf);
  const judged = [...assessed.keys()].filter((at) => assessed[at].verdict !== "unjudged");
  judged.sort((a, b) => keys[a].map((key, level) => key - keys[b][level]).find(Boolean) ?? 0);
  let next = 0;
  return assessed.map(({ verdict }, at) => (verdict === "unjudged" ? at : judged[next++]));
}
