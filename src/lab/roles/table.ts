import { questionOf } from "../../detectors/injection/roles/questions.js";
import { lot } from "../../math/random.js";
import { groupBy } from "../../system/collections.js";
import { isPresumed, type RoleExample } from "./example.js";

/** A few large libraries would otherwise be most of the examples, and most of the time that fitting takes. */
const MAX_PRESUMED_OF_A_FAMILY = 40;

function lineOf({ signature, role, family, origin }: RoleExample): string {
  const { language, kind, library, owner, member, argument = "" } = signature;
  return [language, kind, library, owner, member, argument, role, family, origin].join("\t");
}

/** Draws from each family's presumed examples, for each question. The others are all kept. */
export function thinned(examples: readonly RoleExample[]): RoleExample[] {
  const groups = groupBy(
    examples.filter(isPresumed),
    (one) => `${one.family} ${one.origin} ${questionOf(one.signature)}`,
  );
  const drawn = [...groups.values()].flatMap((group) =>
    group.sort((a, b) => lot(lineOf(a), 1) - lot(lineOf(b), 1)).slice(0, MAX_PRESUMED_OF_A_FAMILY),
  );
  return [...examples.filter((example) => !isPresumed(example)), ...drawn];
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
      const [language, kind, library, owner, member, argument, role, family, origin] = line.split("\t");
      const signature = { language, kind, library, owner, member, argument: argument || undefined };
      return { signature, role, family, origin } as RoleExample;
    });
}
