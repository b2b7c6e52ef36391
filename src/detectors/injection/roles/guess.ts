import type { Zone } from "../../../embedding/geometry/zones.js";
import type { FlawClass } from "../../../flow/models/vocabulary.js";

/** A sink of a class, a source of remote data, or neither. */
export type Role = FlawClass | "source" | "neither";

/** What the role model makes of a signature. */
export interface RoleGuess {
  /** Null where the model abstains. */
  role: Role | null;
  /** The likeliest role other than `neither`, and its score from 0 to 1. They rank blind spots and fill their stubs. */
  suspected: Exclude<Role, "neither">;
  suspicion: number;
  zone: Zone;
  distance: number;
}
