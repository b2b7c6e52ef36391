import type { PairedTest } from "../../math/clustered.js";
import type { Interval } from "../../math/inference.js";
import type { Verdict } from "./grade.js";
import type { Source } from "./list.js";

/** Which trees are scanned after their fixes: all, those whose CVE the scanner flagged, or none. */
export const AFTER_FIX = ["all", "flagged", "none"] as const;
export type AfterFix = (typeof AFTER_FIX)[number];

/** One scan, and what it says of one CVE. A failed scan says nothing. */
export interface GradedScan extends Verdict {
  commit: string;
  alerts: number;
  /** How many of the alerts name a CWE. */
  classified: number;
  seconds: number;
  /** Why there is no report. */
  failed?: string;
  incomplete: boolean;
}

export interface CveResult {
  cve: string;
  cwe: string;
  language: string;
  repo: string;
  /** By scanner. One that is not for this language is absent. */
  scans: Record<string, { before: GradedScan; after?: GradedScan }>;
}

/** `rate` and `interval` are NaN, or null in JSON, where `of` is 0. */
export interface Share {
  count: number;
  of: number;
  rate: number;
  /** 95%, allowing for CVEs of one repository. */
  interval: Interval;
}

/** What each scanner is compared on. */
export const MEASURES = ["flagged", "shown", "blocking", "toldApart"] as const;
export type Measure = (typeof MEASURES)[number];

export interface Figures extends Record<Measure, Share> {
  cves: number;
  repositories: number;
  flaggedAnyClass: Share;
  /** Of the flagged CVEs, those that a finished scan after the fix no longer flags. `toldApart` has them of all CVEs. */
  cleared: Share;
  /** Of the blocking CVEs, those that no longer block. */
  unblocked: Share;
  /** CVEs that are flagged only after their fix. A scanner that guesses has as many as it tells apart. */
  reversed: Share;
  /** Of the scans before the fixes, each tree once. */
  scans: number;
  failed: number;
  incomplete: number;
  medianAlerts: number;
  medianSeconds: number;
  seconds: number;
  /** Scans after a fix that failed, and so cleared nothing. */
  failedAfter: number;
}

export interface ScannerResult {
  /** Null for kenscan itself. */
  command: string | null;
  /** As its SARIF gives them, such as "Bandit 1.8.3". */
  tools: string[];
  /** Null if it is for all. */
  languages: string[] | null;
  all: Figures;
  byLanguage: Record<string, Figures>;
  byCwe: Record<string, Figures>;
}

/** Two scanners, on the CVEs that both were given. */
export interface Comparison extends PairedTest {
  first: string;
  second: string;
  measure: Measure;
  cves: number;
  /** The CVEs where only that one succeeds. */
  onlyFirst: number;
  onlySecond: number;
}

export interface ScannerAudit {
  version: 1;
  list: { name: string; part: string; sources: Source[] };
  settings: { afterFix: AfterFix; timeout: number; jobs: number; seed: number };
  scanners: Record<string, ScannerResult>;
  comparisons: Comparison[];
  cves: CveResult[];
  /** CVEs that no scanner was given, such as those of a repository that is gone. They are in no figure. */
  leftOut: { cve: string; reason: string }[];
  notes: string[];
}
