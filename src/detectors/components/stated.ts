import { z } from "zod";
import { versionIn } from "./versions.js";

function hasGroup(pattern: string): boolean {
  try {
    // The empty alternative always matches, and a match lists every group.
    return new RegExp(`${pattern}|`).exec("")?.length !== 1;
  } catch {
    return false;
  }
}

/** A regular expression whose groups, joined with dots, are a version. */
export const versionPatternSchema = z.string().refine(hasGroup, "expected a regular expression with a group");

const place = {
  /** The path in the library's own tree. */
  file: z.string().min(1),
  /** Text that shows the file to be a fork's, which keeps the marker but is not that version. */
  unless: z.string().min(1).optional(),
};

/** One way in which a library states its version. */
export const markerSchema = z.union([
  /** A macro whose value holds the whole version. */
  z.strictObject({ ...place, macro: z.string().regex(/^\w+$/) }),
  /** A macro for each number. */
  z.strictObject({ ...place, macros: z.array(z.string().regex(/^\w+$/)).min(2) }),
  z.strictObject({ ...place, pattern: versionPatternSchema }),
]);
export type Marker = z.infer<typeof markerSchema>;

/** A copy may have put a prefix on the name. The name as it is wins. */
function valueOfMacro(name: string, text: string): string | undefined {
  const definition = (prefix: string) =>
    new RegExp(
      `^[ \\t]*#[ \\t]*define[ \\t]+${prefix}${name}(?:[ \\t]|\\\\\\r?\\n)+\\(?[ \\t]*("[^"\\n]*"|\\d[\\w.]*)`,
      "m",
    );
  return (definition("").exec(text) ?? definition("\\w+_").exec(text))?.[1];
}

function partsIn(text: string, marker: Marker): (string | undefined)[] {
  if ("macro" in marker) return [valueOfMacro(marker.macro, text)];
  if ("macros" in marker) return marker.macros.map((name) => valueOfMacro(name, text)?.match(/\d+/)?.[0]);
  return new RegExp(marker.pattern, "m").exec(text)?.slice(1).filter(Boolean) ?? [undefined];
}

/** The version that a file's text states in the marker's way, or null. */
export function statedIn(text: string, marker: Marker): string | null {
  if (marker.unless && text.includes(marker.unless)) return null;
  const parts = partsIn(text, marker);
  return parts.includes(undefined) ? null : versionIn(parts.join("."));
}
