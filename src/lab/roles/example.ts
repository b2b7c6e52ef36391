import type { Role } from "../../detectors/injection/roles/guess.js";
import type { Signature } from "../../flow/trace/signature.js";

/** A signature whose role is known. */
export interface RoleExample {
  signature: Signature;
  role: Role;
  /** What is held out as a whole: a library with its ports and forks, whoever labelled it. */
  family: string;
  origin: Origin;
}

/** Where examples come from, the most trusted first. docs/roles.md describes them. */
export const ORIGINS = ["models", "modelled calls", "published", "other calls", "reached calls"] as const;
export type Origin = (typeof ORIGINS)[number];

/** Whether it is a call that no model describes. Such a one is harmless unless it has a label. */
export function isUndescribed({ origin }: RoleExample): boolean {
  return origin === "other calls" || origin === "reached calls";
}

/** The role of an argument, or without one, of what comes out. */
export type Answer = [argument: string | undefined, role: Role];

/** The same for the examples that ask one thing of one call, whatever their clues. */
export function questionKeyOf({
  signature: { language, kind, library, owner, member, argument },
}: RoleExample): string {
  return [language, kind, library, owner, member, argument].join(" ");
}
