import type { Zone } from "../../../embedding/geometry/zones.js";
import { FLAW_CLASSES, type FlawClass } from "../../../flow/models/vocabulary.js";

/** A sink of a class, a source of remote data, or neither. */
export type Role = FlawClass | "source" | "neither";

/** The roles that the model scores. */
export const SUSPECTS = [...FLAW_CLASSES, "source"] as const;
export type Suspect = (typeof SUSPECTS)[number];

/** What the role model makes of a signature. */
export interface RoleGuess {
  /** Null where the model abstains. */
  role: Role | null;
  /** The likeliest role other than `neither`, and its score from 0 to 1. They rank blind spots and fill their stubs. */
  suspected: Suspect;
  suspicion: number;
  zone: Zone;
  distance: number;
}
