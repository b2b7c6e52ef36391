import type { Role } from "../../detectors/injection/roles/guess.js";
import { isUndescribed, questionKeyOf, type RoleExample } from "./example.js";

/** `unsure` is for a call that does harm only with some setting, or of a kind that fits no class. */
export type Label = Role | "unsure";

/** A line has a question's language, kind, library, owner, member and argument, and then its label. */
export function labelsInTable(table: string): Map<string, Label> {
  const rows = table.split("\n").filter(Boolean);
  return new Map(
    rows.map((row) => row.split("\t")).map((cells) => [cells.slice(0, -1).join(" "), cells.at(-1) as Label]),
  );
}

/** Gives the calls that no model describes their labels, and leaves out those that are unsure. */
export function labelled(examples: readonly RoleExample[], labels: ReadonlyMap<string, Label>): RoleExample[] {
  return examples.flatMap((example) => {
    const label = isUndescribed(example) ? labels.get(questionKeyOf(example)) : undefined;
    return label === "unsure" ? [] : { ...example, role: label ?? example.role };
  });
}
