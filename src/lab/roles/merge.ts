import { questionOf } from "../../detectors/injection/roles/questions.js";
import { groupBy } from "../../system/collections.js";
import { compareText } from "../../system/text.js";
import { isUndescribed, ORIGINS, questionKeyOf, type RoleExample } from "./example.js";

/** For a sink or a marker, its name in the family. For a source, its type's. */
function kinKeyOf({ family, signature }: RoleExample): string {
  const question = questionOf(signature);
  return [family, question, (question === "source" && signature.owner) || signature.member].join(" ");
}

/** Whether an example that says `neither` is in doubt, beside one of its kin that has a role. */
function isContradicted(harmless: RoleExample, harmful: RoleExample): boolean {
  const [own, other] = [harmless, harmful].map(({ signature }) => signature.argument);
  // What comes before a sink's argument is a connection, a context or a status. Only clues can show that.
  if (Number(own) < Number(other))
    return !harmless.signature.clues && harmless.signature.library === harmful.signature.library;
  // It is most likely that sink seen through another type, or one more part of a request.
  return isUndescribed(harmless) && own === other;
}

function cluesOf({ signature }: RoleExample): string {
  return signature.clues?.join(" ") ?? "";
}

function byTrust(a: RoleExample, b: RoleExample): number {
  return (
    ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) ||
    Number(a.role === "neither") - Number(b.role === "neither") ||
    compareText(`${a.role} ${a.family} ${cluesOf(a)}`, `${b.role} ${b.family} ${cluesOf(b)}`)
  );
}

/** Of the examples of one question, those that agree with the most trusted and whose clues differ. */
function agreeing(same: RoleExample[]): RoleExample[] {
  const [{ role, family }] = same.sort(byTrust);
  const kept = same.filter((example) => example.role === role);
  return [...groupBy(kept, cluesOf).values()].map(([first]) => ({ ...first, family }));
}

/** Gives each question one role and one family, from the most trusted origin. The order is fixed. */
export function merged(examples: readonly RoleExample[]): RoleExample[] {
  const harmful = groupBy(
    examples.filter(({ role }) => role !== "neither"),
    kinKeyOf,
  );
  const kept = examples.filter(
    (example) =>
      example.role !== "neither" || !harmful.get(kinKeyOf(example))?.some((kin) => isContradicted(example, kin)),
  );
  return [...groupBy(kept, questionKeyOf)].sort(([a], [b]) => compareText(a, b)).flatMap(([, same]) => agreeing(same));
}
