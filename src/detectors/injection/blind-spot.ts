import type { Language } from "../../source/languages.js";

/** A place where a scan cannot see. docs/formats.md describes the fields. */
export interface BlindSpot {
  /**
   * `call`: outside data goes into a call that no model describes. `entry-points`: handlers that no model describes.
   * `syntax`: code that did not parse. `limit`: flows that were followed only up to a limit of work.
   */
  kind: "call" | "entry-points" | "syntax" | "limit";
  /** For a call or a handler's marker, its name as a model would spell it. */
  name: string;
  /** For a call: the argument that the data goes into. For handlers: the selector by which a row would pick them. */
  argument?: string;
  selector?: string;
  /** What blind spots are grouped by, or null. */
  library: string | null;
  language: Language;
  /** The most worrying of its places, and how many there are. */
  path: string;
  line: number;
  count: number;
  message: string;
  /** From 0 to 1. It orders blind spots, and is no probability. */
  rank: number;
  /** The text of a model file for the user to fill in, where a model would help. */
  stub: string | null;
}
