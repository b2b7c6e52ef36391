import type { ConfirmTally, SecondOpinion } from "../confirm/confirm.js";
import type { PrecedentReference } from "../detectors/item.js";
import type { Proximity } from "../embedding/geometry/proximity.js";
import type { Zone } from "../embedding/geometry/zones.js";
import type { Item, Summary } from "../scan/result.js";
import type { SarifLog } from "./sarif.js";

export const VERDICTS = ["likely", "unsure", "unlikely", "unjudged"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const NOT_UNDER_ROOT = "its file is not under the root";

export type Evidence = "flagged" | "suspected" | "path" | "doubtful" | "constant" | "sanitised" | "patched" | "none";

/** What kenscan adds to a result. In SARIF it is `properties.kenscan`. docs/triage.md describes the fields. */
export interface Assessment {
  verdict: Verdict;
  reason: string;
  evidence: Evidence;
  /** Its place in the order to read, from 1. */
  rank: number;
  function?: string | null;
  zone?: Zone;
  distance?: number;
  proximity?: Proximity;
  precedent?: PrecedentReference;
  /** The rank of the flow, or the classifier's suspicion of the function. It orders results of one verdict. */
  suspicion?: number;
  /** These two are those of kenscan's own item, as a scan gives them. A scanner's path has no confidence. */
  confidence?: number | null;
  basis?: string;
  trace?: Item["trace"];
  /** How often the team's past alerts of this kind were true, and the lower bound on that. */
  history?: { right: number; total: number; confidence: number | null };
  confirmedBy?: string;
  secondOpinion?: SecondOpinion;
}

export interface Triaged extends Assessment {
  /** Its place among the results that were given, from 0. */
  index: number;
  tool: string;
  rule: string;
  message: string;
  cwe: string[];
  path: string | null;
  line: number | null;
}

export interface Precision {
  right: number;
  total: number;
  precision: number | null;
}

/** One scanner's record in the team's history. */
export interface HistorySummary extends Precision {
  byZone: Record<Zone, Precision>;
  byVerdict: Record<Verdict, Precision>;
}

export interface TriageResult {
  version: 1;
  /** False if the second stage failed on something, or a scanner says that its own run did. */
  complete: boolean;
  blocked: boolean;
  /** Every result that was given, by rank. */
  results: Triaged[];
  summary: {
    verdicts: Record<Verdict, number>;
    failedTools: string[];
    pack: Summary["pack"];
    history?: Record<string, HistorySummary>;
  };
  confirm?: ConfirmTally;
  /** The reports as one log, with `properties.kenscan` on each result. */
  sarif: SarifLog;
}
