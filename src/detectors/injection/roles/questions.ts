import { FLAW_CLASSES } from "../../../flow/models/vocabulary.js";
import type { Signature } from "../../../flow/trace/signature.js";
import type { Suspect } from "./guess.js";

/** What goes into a call, what comes out of it, or what a handler's marker means. Each has a model of its own. */
export const QUESTIONS = ["sink", "source", "marker"] as const;
export type Question = (typeof QUESTIONS)[number];

/** The answers besides `neither`. */
export const ROLES_OF: Record<Question, readonly Suspect[]> = {
  sink: FLAW_CLASSES,
  source: ["source"],
  marker: ["source"],
};

export function questionOf({ kind, argument }: Signature): Question {
  if (kind === "marker") return "marker";
  return argument === undefined ? "source" : "sink";
}

/** Models call what is assigned to a property its `value`. A keyword of that name is given to a call. */
export function isAssignment({ argument, clues }: Signature): boolean {
  return argument === "value" && (!clues || clues.includes("count:none"));
}

export function byQuestion<T>(valueFor: (question: Question) => T): Record<Question, T> {
  return { sink: valueFor("sink"), source: valueFor("source"), marker: valueFor("marker") };
}
