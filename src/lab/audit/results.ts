import type { Proximity } from "../../embedding/geometry/proximity.js";
import type { SplitCard } from "../dataset/split/card.js";
import type { Boundary } from "./boundary.js";
import type { Comparison, Lead } from "./comparisons.js";
import type { Detector } from "./detectors/detector.js";
import type { Contrast } from "./false-alarms.js";
import type { Cell } from "./grid.js";
import type { InjectionResult } from "./injection.js";
import type { NearBin, Neighbouring } from "./leakage.js";
import type { MapPoint } from "./map.js";
import type { Metrics } from "./metrics.js";
import type { AtFpr, AtPrevalence } from "./prevalence.js";
import type { Stability } from "./stability.js";
import type { TwinAgreement } from "./twin-agreement.js";
import type { View } from "./views.js";

/** A detector as seen through one measure of distance. */
export interface DetectorInView extends Boundary {
  /** Whether the distance comes from another model than the verdict. */
  crossModel: boolean;
  falseAlarms: Record<keyof Proximity, Contrast>;
  nearBin?: NearBin;
}

export interface DetectorResult extends Metrics, Pick<Detector, "role" | "trainedOnExam"> {
  byGroup: Record<string, Metrics>;
  byCwe: Record<string, Metrics>;
  /** Its lead in accuracy over each shortcut. */
  overShortcuts: Record<string, Lead>;
  /** Absent for the twin finder with both sides in view, which is what it compares with. */
  twinAgreement?: TwinAgreement;
  atPrevalence: AtPrevalence;
  atFpr: AtFpr;
  /** By the name of the view. */
  views: Record<string, DetectorInView>;
  /** For a detector that can be run. */
  stability?: Stability;
  injection?: InjectionResult;
}

export interface Spread {
  samples: number;
  meanDistance: number;
  /** The 5th, 25th, 50th, 75th and 95th percentiles. */
  distances: number[];
  /** The mean over patched sides. Above 0 they lie nearer to the vulnerable centroid. */
  centroidMargin: number;
}

export interface ViewResult extends Omit<View, "name" | "readings"> {
  byGroup: Record<string, Spread>;
  byCwe: Record<string, Spread>;
}

export interface GeometryResult {
  /** The view that did best on the calibration data. The page, `neighbours` and `map` show this one. */
  chosen: string;
  views: Record<string, ViewResult>;
  /** Empty when the distances come from a pack. */
  grid: Cell[];
  /** The hub commit of each encoder that has one. */
  revisions: Record<string, string>;
  neighbours: Neighbouring[];
  map: MapPoint[];
}

/** The contents of results.json, where NaN is null. docs/audit.md describes it. */
export interface AuditResults {
  version: 1;
  seed: number;
  data: {
    name: string;
    pairs: Record<"exam" | "train" | "calibration", number>;
    /** The exam's pairs that any detector was asked about. */
    asked: number;
    /** The independent units among those: pairs joined by CVE or commit. */
    fixes: number;
    split: SplitCard | null;
  };
  /** What was left out or set aside, and why. */
  notes: string[];
  /** Why the figures may mislead. */
  warnings: string[];
  /** The detectors under audit. */
  detectors: Record<string, DetectorResult>;
  /** Every two of them. */
  comparisons: Comparison[];
  /** The shortcuts and probes that the audit fitted. */
  baselines: Record<string, DetectorResult>;
  /** What can be scored with knowledge that no detector should have: the twin finder with both sides in view. */
  leaks: Record<string, DetectorResult>;
  geometry: GeometryResult | null;
}
