import { z } from "zod";
import { isUnder } from "../../source/paths.js";
import type { Library } from "../item.js";
import { type ComponentCve, JUSTIFICATIONS } from "./component.js";

/** A team's word that a CVE does not apply: anywhere, or to one library, or to the copies in one folder. */
export const notApplicableSchema = z.strictObject({
  cve: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^CVE-\d{4}-\d{4,}$/, "expected an id in the form CVE-YYYY-NNNN"),
  reason: z.string().trim().min(1, "say why it does not apply"),
  component: z.string().optional(),
  directory: z.string().optional(),
  justification: z.enum(JUSTIFICATIONS).optional(),
});
export type NotApplicable = z.infer<typeof notApplicableSchema>;

export function markOf(marks: readonly NotApplicable[], id: string, copy: Library): ComponentCve["notApplicable"] {
  const mark = marks.find(
    ({ cve, component, directory }) =>
      cve === id &&
      (component === undefined || component.toLowerCase() === copy.name) &&
      (directory === undefined || isUnder(`${copy.directory}/`, directory)),
  );
  return mark && { reason: mark.reason, ...(mark.justification && { justification: mark.justification }) };
}
