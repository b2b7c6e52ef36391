import type { Zone } from "../../../embedding/geometry/zones.js";
import type { FlawClass } from "../../../flow/models/vocabulary.js";

/** A sink of a class, a source of remote data, or neither. */
export type Role = FlawClass | "source" | "neither";

export type Suspect = Exclude<Role, "neither">;

/** What the role model makes of a signature. */
export interface RoleGuess {
  /** Null where the model abstains. */
  role: Role | null;
  /** The likeliest role other than `neither`. It fills a blind spot's stub. */
  suspected: Suspect;
  /** The chance that it has any such role, which ranks blind spots, and the chance that it has the suspected one. */
  suspicion: number;
  support: number;
  zone: Zone;
  distance: number;
}
