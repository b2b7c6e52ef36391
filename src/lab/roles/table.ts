import { isAssignment, questionOf } from "../../detectors/injection/roles/questions.js";
import { lot } from "../../math/random.js";
import { groupBy } from "../../system/collections.js";
import { isUndescribed, questionKeyOf, type RoleExample } from "./example.js";

/** A few large libraries would otherwise be most of the examples, and most of the time that fitting takes. */
const MAX_OF_A_FAMILY = { calls: 30, assignments: 8 };
/** How many calls are kept of one question. Those that models answer are few, and show most of what clues mean. */
const MAX_CALLS = { undescribed: 2, modelled: 12 };

function lineOf({ signature, role, family, origin }: RoleExample): string {
  const { language, kind, library, owner, member, argument = "", clues = [] } = signature;
  return [language, kind, library, owner, member, argument, role, family, origin, clues.join(" ")].join("\t");
}

/** The draw goes by the things themselves, so it changes little when others come or go. */
export function drawn<T>(things: readonly T[], count: number, keyOf: (thing: T) => string): T[] {
  const lots = things.map((thing) => ({ thing, lot: lot(keyOf(thing), 1) })).sort((a, b) => a.lot - b.lot);
  return lots.slice(0, count).map(({ thing }) => thing);
}

function sortOf({ signature }: RoleExample): keyof typeof MAX_OF_A_FAMILY {
  return isAssignment(signature) ? "assignments" : "calls";
}

/** Draws some of each family's questions that no model answers, and some calls of each question. */
export function thinned(examples: readonly RoleExample[]): RoleExample[] {
  const questions = [...groupBy(examples, questionKeyOf).values()];
  const undescribed = groupBy(
    questions.filter(([first]) => isUndescribed(first)),
    ([first]) => [first.family, first.origin, questionOf(first.signature), sortOf(first)].join(" "),
  );
  const kept = [...undescribed.values()].flatMap((some) =>
    drawn(some, MAX_OF_A_FAMILY[sortOf(some[0][0])], ([first]) => questionKeyOf(first)),
  );
  return [
    ...questions.flatMap((calls) => (isUndescribed(calls[0]) ? [] : drawn(calls, MAX_CALLS.modelled, lineOf))),
    ...kept.flatMap((calls) => drawn(calls, MAX_CALLS.undescribed, lineOf)),
  ];
}

/** Tab-separated, a line for each example. */
export function tableOf(examples: readonly RoleExample[]): string {
  const lines = examples.map(lineOf).sort();
  return lines.map((line) => `${line}\n`).join("");
}

export function examplesInTable(table: string): RoleExample[] {
  return table
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [language, kind, library, owner, member, argument, role, family, origin, clues] = line.split("\t");
      const names = { language, kind, library, owner, member };
      const signature = { ...names, argument: argument || undefined, clues: clues ? clues.split(" ") : undefined };
      return { signature, role, family, origin } as RoleExample;
    });
}
