import { cvesIn, cwesIn, yearOf } from "../../../detectors/identifiers.js";
import { originOf } from "../origin.js";
import { languageNamed, otherLanguageOf } from "../pair-languages.js";
import { contentId, type Pair } from "../pairs.js";
import type { Field } from "./layouts.js";

/** A row's values, by field. */
export type Fields = Partial<Record<Field, unknown>>;

/** The row is wrong, not merely of no use. The message is the reason that it is counted under. */
export class BadRow extends Error {}

// What pandas, R and spreadsheets write for a missing value.
const MISSING = /^(?:|nan|n\/?a|#n\/a|none|null|-|\[\])$/i;

function textOf(value: unknown): string | null {
  const text = String(value ?? "").trim();
  return MISSING.test(text) ? null : text;
}

export function flagOf(value: unknown, field: Field): boolean | null {
  const text = textOf(value);
  if (text === null) return null;
  const number = Number(text.replace(",", "."));
  if (number === 1 || /^(?:true|yes|y)$/i.test(text)) return true;
  if (number === 0 || /^(?:false|no|n)$/i.test(text)) return false;
  throw new BadRow(`${field} is neither 0 nor 1`);
}

function codeOf(fields: Fields, side: "vulnerable" | "patched"): string {
  const code = fields[side];
  if (typeof code !== "string" || textOf(code) === null) throw new BadRow(`no ${side} code`);
  return code.replace(/\r\n?/g, "\n");
}

function yearIn(value: unknown): number | null {
  const text = textOf(value);
  const year = Number(/(?<!\d)(?:19|20)\d\d(?!\d)/.exec(text ?? "")?.[0]);
  if (text && !year) throw new BadRow("year is no year");
  return year || null;
}

/** Undefined for C and C++. Takes a name or a file extension. */
function languageIn(value: unknown): string | undefined {
  const name = languageNamed(textOf(value) ?? "");
  return name && name !== "c" ? name : undefined;
}

export function pairOf(fields: Fields, source: string | null): Pair {
  const [vulnerable, patched] = [codeOf(fields, "vulnerable"), codeOf(fields, "patched")];
  const [cve = null, ...otherCves] = cvesIn(`${fields.cve} ${fields.otherCves}`);
  const origin = originOf(textOf(fields.repository) ?? "");
  const [project, commit, path] = [fields.project, fields.commit, fields.path].map(textOf);
  return {
    id: textOf(fields.id) ?? contentId(vulnerable, patched),
    source: textOf(fields.source) ?? source,
    cwe: cwesIn(textOf(fields.cwe)?.replace(/(?<=^|[[,;]\s*['"]?)(?=\d)/g, "CWE-") ?? ""),
    cve,
    otherCves: otherCves.length ? otherCves : undefined,
    year: yearIn(fields.year) ?? yearOf(cve),
    // One name for a project, whether a dataset writes "linux", "Linux" or "torvalds/linux".
    project:
      project
        ?.replace(/(?:\.git)?\/*$/, "")
        .split("/")
        .at(-1)
        ?.toLowerCase() ||
      origin?.project ||
      null,
    repository: origin?.repository,
    commit: /\b[0-9a-f]{7,64}\b/i.exec(commit ?? "")?.[0].toLowerCase() ?? origin?.commit ?? null,
    path,
    language: languageIn(textOf(fields.language) ?? otherLanguageOf(path ?? "")),
    layout: textOf(fields.layout) ?? "original",
    doubted: flagOf(fields.doubted, "doubted") ?? false,
    vulnerable,
    patched,
  };
}
