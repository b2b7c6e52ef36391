import { existsSync } from "node:fs";
import { basename, dirname, posix, resolve } from "node:path";
import { z } from "zod";
import { unique } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { parseJson, readJson, validate } from "../../system/json.js";
import { readLines } from "../../system/lines.js";
import { packagePath } from "../../system/package.js";

export const SHIPPED_LIST = packagePath("exams/injection-cves.json");
const VERSION = 1;

export const placeSchema = z
  .object({ path: z.string().min(1), startLine: z.number().int().positive(), endLine: z.number().int().positive() })
  .refine(({ startLine, endLine }) => startLine <= endLine, "endLine is before startLine");

// Git would take a name that starts with a dash for an option.
const revision = z.string().regex(/^[^-\s]\S*$/, "expected a commit or a tag");
const rowSchema = z.object({
  cve: z.string().trim().min(1),
  cwe: z
    .string()
    .regex(/^CWE-\d+$/i, "expected a class such as CWE-89")
    .transform((text) => `CWE-${Number(text.slice(4))}`),
  language: z.string().trim().min(1).toLowerCase(),
  /** OWNER/NAME on GitHub, an address, or a folder from the list's own. */
  repo: z.string().min(1),
  /** By default, the first parent of `after`. */
  before: revision.nullish(),
  after: revision,
  /** Lines in `before`. By default, the functions that the fix changed. */
  places: z.array(placeSchema).min(1).nullish(),
  part: z.string().optional(),
  source: z.string().optional(),
});
const sourceSchema = z.object({ name: z.string(), licence: z.string(), labelledBy: z.string() });
const listSchema = z.preprocess(
  (value) => (Array.isArray(value) ? { rows: value } : value),
  z.object({
    version: z.literal(VERSION, `expected ${VERSION}; a later list needs a later kenscan`).optional(),
    sources: z.array(sourceSchema).default([]),
    rows: z.array(rowSchema),
  }),
);

export type Place = z.infer<typeof placeSchema>;
export type Row = z.infer<typeof rowSchema>;
export type Source = z.infer<typeof sourceSchema>;

export interface CveList {
  name: string;
  sources: Source[];
  rows: Row[];
}

async function rowsInLines(path: string): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const { text, line } of readLines(path))
    rows.push(validate(parseJson(text, `${path}:${line}`), rowSchema, `${path}:${line}`));
  return rows;
}

/** A folder becomes an absolute path, and a place's path is spelled as git spells it. */
function normalised(row: Row, listFolder: string): Row {
  const folder = resolve(listFolder, row.repo);
  const places = row.places?.map((place) => ({ ...place, path: posix.normalize(place.path.replaceAll("\\", "/")) }));
  return { ...row, repo: existsSync(folder) || row.repo.startsWith(".") ? folder : row.repo, places };
}

export async function readCveList(path: string): Promise<CveList> {
  const { sources, rows } = /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(path)
    ? { sources: [], rows: await rowsInLines(path) }
    : await readJson(path, listSchema);
  if (!rows.length) throw new KenscanError(`${path} lists no CVE`);
  const seen = new Set<string>();
  for (const { cve } of rows) {
    if (seen.has(cve)) throw new KenscanError(`${path} lists ${cve} twice, which would count it twice; keep one row`);
    seen.add(cve);
  }
  return { name: basename(path), sources, rows: rows.map((row) => normalised(row, dirname(path))) };
}

export function rowsOfPart(rows: readonly Row[], part: string): Row[] {
  const found = rows.filter((row) => part === "all" || row.part === part);
  const parts = unique([...rows.flatMap((row) => row.part ?? []), "all"]);
  if (!found.length) throw new KenscanError(`the list has no part "${part}"; give one of ${parts.join(", ")}`);
  return found;
}

/** The rows with one of these CVEs, languages and classes. Names of one kind are alternatives, and kinds narrow each other. */
export function rowsNamed(rows: readonly Row[], names: readonly string[]): Row[] {
  const wanted = names.map((name) => name.trim().toLowerCase());
  const fields = wanted.map((name, at) => {
    const field = (["cve", "language", "cwe"] as const).find((one) =>
      rows.some((row) => row[one].toLowerCase() === name),
    );
    if (!field) throw new KenscanError(`${names[at]} is no CVE, language or class in this part of the list`);
    return field;
  });
  const found = rows.filter((row) => fields.every((field) => wanted.includes(row[field].toLowerCase())));
  if (!found.length) throw new KenscanError(`no CVE of the list is all of ${names.join(", ")}`);
  return found;
}
