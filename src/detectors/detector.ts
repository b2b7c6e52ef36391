import type { TracedFlow } from "../flow/trace/results.js";
import type { PlacedUnit, UnitAnalysis } from "./analysis.js";
import type { Detector, Tally } from "./confidence.js";
import type { DetectedItem, Library } from "./item.js";
import type { Decision } from "./policy.js";
import type { KnownFix, Precedent } from "./precedent.js";

/** A flagged unit, with all that its items are made from. */
export interface Flagged extends PlacedUnit {
  /** Whether the classifier's flag is among those asked for. */
  listed: boolean;
  library: Library | null;
}

export interface DecidedItem {
  outcome: Decision["outcome"];
  item: DetectedItem;
  unit: UnitAnalysis;
  /** For an injection: a flow for each of its identity's entries. */
  flows?: TracedFlow[];
  /** The fingerprints of the functions that read its data. In a baseline of version 1 these are its entry points. */
  readers?: string[];
  /** For an injection that earlier releases put in another class: what their baselines call it. */
  formerCwe?: string;
  /** For an item that is counted and not listed: why. */
  liesIn?: "tests" | "borrowed";
}

/** What a detector has to say about a unit. Each becomes one item. */
export interface Flag {
  detector: Detector;
  strength: string;
  message: string;
  decision: Decision;
  lines: number[];
  precedents: KnownFix[];
}

/** The part of a pack that flags are decided by. */
export interface Knowledge {
  precedents: Precedent[];
  calibration: Tally[];
}

/** A detector that flags one unit at a time. Injection crosses files, so it makes its own items. */
export type UnitDetector = (flagged: Flagged, pack: Knowledge, threshold: number) => Flag[];
