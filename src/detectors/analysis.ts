import type { Placement, Surroundings } from "../embedding/geometry/geometry.js";
import type { Program } from "../languages/slicer/web/program.js";
import type { Language } from "../source/languages.js";
import type { Opinion } from "./classifier/linear.js";
import type { DetectedItem } from "./item.js";
import type { UnitMatches } from "./known-fix/matcher.js";

export interface UnitAnalysis extends UnitMatches {
  name: string | null;
  startLine: number;
  endLine: number;
  /** Its size, as a measure of the work that it takes. */
  tokens: number;
  opinion?: Opinion;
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
  /** For C and C++: of the bytes that were analysed. */
  digest?: string;
  /** For a web language. Its slices cross files, so they are made once all are read. */
  program?: Program;
}

export interface PlacedUnit {
  file: FileAnalysis;
  unit: UnitAnalysis;
  /** The file's text. */
  lines: readonly string[];
  surroundings: Surroundings;
}
