import { questionOf } from "../../detectors/injection/roles/questions.js";
import { groupBy } from "../../system/collections.js";
import { compareText } from "../../system/text.js";
import { isPresumed, ORIGINS, type RoleExample } from "./example.js";

function keyOf({ signature: { language, kind, library, owner, member, argument } }: RoleExample): string {
  return [language, kind, library, owner, member, argument].join(" ");
}

/** For a sink or a marker, its name in the family. For a source, its type's. */
function kinKeyOf({ family, signature }: RoleExample): string {
  const question = questionOf(signature);
  return [family, question, (question === "source" && signature.owner) || signature.member].join(" ");
}

/** Whether an example that says `neither` is in doubt, beside one of its kin that has a role. */
function isContradicted(harmless: RoleExample, harmful: RoleExample): boolean {
  const [own, other] = [harmless, harmful].map(({ signature }) => signature.argument);
  // What comes before a sink's argument is a connection, a context or a status, and no scan asks about those.
  if (Number(own) < Number(other)) return harmless.signature.library === harmful.signature.library;
  // It is most likely that sink seen through another type, or one more part of a request.
  return isPresumed(harmless) && own === other;
}

function byTrust(a: RoleExample, b: RoleExample): number {
  return (
    ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin) ||
    Number(a.role === "neither") - Number(b.role === "neither") ||
    compareText(`${a.role} ${a.family}`, `${b.role} ${b.family}`)
  );
}

/** One example for each signature, from the most trusted origin, in a fixed order. */
export function merged(examples: readonly RoleExample[]): RoleExample[] {
  const harmful = groupBy(
    examples.filter(({ role }) => role !== "neither"),
    kinKeyOf,
  );
  const kept = examples.filter(
    (example) =>
      example.role !== "neither" || !harmful.get(kinKeyOf(example))?.some((kin) => isContradicted(example, kin)),
  );
  return [...groupBy(kept, keyOf)].sort(([a], [b]) => compareText(a, b)).map(([, same]) => same.sort(byTrust)[0]);
}
