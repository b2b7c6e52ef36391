import type { Placement, Surroundings } from "../embedding/geometry/geometry.js";
import type { SourceSummary } from "../languages/summarise.js";
import type { Language, WebLanguage } from "../source/languages.js";
import type { Opinion } from "./classifier/linear.js";
import type { Routing } from "./classifier/routing.js";
import type { WindowHit } from "./components/hashes.js";
import type { DetectedItem } from "./item.js";
import type { UnitMatches } from "./known-fix/matcher.js";
import type { KnownFix } from "./precedent.js";

export interface UnitAnalysis extends UnitMatches {
  name: string | null;
  startLine: number;
  endLine: number;
  /** Its size, as a measure of the work that it takes. */
  tokens: number;
  /** For C and C++: what it is known by in a library's releases, or 0. */
  fingerprint?: number;
  /** In a copy of a library: where it lacks part of a fix, and how many fixed releases that was checked against. */
  missingHunks?: { fix: KnownFix; line: number; checkedAgainst: number }[];
  opinion?: Opinion;
  /** Where a fine-tuned model was asked. */
  byModel?: Routing;
  placement?: Placement;
  surroundings?: Surroundings;
  /** In a change: it is the same on both sides; or it has lost a guard. */
  untouched?: boolean;
  lostGuard?: { line: number; removed: NonNullable<DetectedItem["removed"]> };
}

export interface FileAnalysis {
  path: string;
  language: Language;
  units: UnitAnalysis[];
  /** False where its units' fingerprints were looked up, and no library has any. */
  mayBeCopied?: boolean;
  /** The windows of libraries' fixes that it has. They are looked for at once only in a file with a library's function. */
  windows?: WindowHit[];
  /** Of the bytes that were analysed. */
  digest?: string;
}

/** A file of a web language. Its flows cross files, so they are followed once all are summarised. */
export interface WebAnalysis extends FileAnalysis, SourceSummary {
  language: WebLanguage;
  /** Whether its text begins as a library's release does. */
  isReleased: boolean;
}

export function isWebAnalysis(file: FileAnalysis): file is WebAnalysis {
  return "summary" in file;
}

export function isInC(file: FileAnalysis): boolean {
  return !isWebAnalysis(file);
}

export interface PlacedUnit {
  file: FileAnalysis;
  unit: UnitAnalysis;
  /** The file's text. */
  lines: readonly string[];
  surroundings: Surroundings;
}
