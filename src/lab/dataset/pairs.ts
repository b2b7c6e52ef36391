import { z } from "zod";
import { sha256 } from "../../math/hash.js";
import { KenscanError } from "../../system/errors.js";
import { parseJson, validate } from "../../system/json.js";
import { readLines } from "../../system/lines.js";
import { assertFileReplaceable } from "../../system/replaceable.js";
import { languageOfPair } from "./pair-languages.js";

/** A function before and after a fix. docs/formats.md describes the fields. */
export interface Pair {
  id: string;
  source: string | null;
  cwe: string[];
  cve: string | null;
  /** Further CVEs that the same change fixes. */
  otherCves?: string[];
  year: number | null;
  project: string | null;
  /** The web address of the project's repository. */
  repository?: string;
  commit: string | null;
  path: string | null;
  layout: string;
  doubted: boolean;
  vulnerable: string;
  patched: string;
  /** The function as it stood when it was mined, if it had changed again. */
  current?: string;
  /** Absent for C and C++. */
  language?: string;
  /** The pattern of the fix. This field and those below come from `dataset split`. */
  cluster?: string;
  /** The whole functions, where the sides are cut to hunks. */
  whole?: Record<Side, string>;
  /** What a calibration pair was held out for, if not at random. */
  shift?: "project" | "new-pattern";
  /** For a rendered mould, whose family is its `cluster`. */
  mould?: { fill: number; frame: string };
}

export const SIDES = ["vulnerable", "patched"] as const;
export type Side = (typeof SIDES)[number];

const optionalText = z.string().nullable().default(null);

const rowSchema = z.looseObject({
  id: z.union([z.string(), z.number().transform(String)]).optional(),
  source: optionalText,
  cwe: z.array(z.string()).default([]),
  cve: optionalText,
  otherCves: z.array(z.string()).optional(),
  year: z.number().int().nullable().default(null),
  project: optionalText,
  repository: z.string().optional(),
  commit: optionalText,
  path: optionalText,
  layout: z.string().default("original"),
  doubted: z.boolean().default(false),
  vulnerable: z.string(),
  patched: z.string(),
  current: z.string().optional(),
  language: z.string().optional(),
  cluster: z.string().optional(),
  whole: z.object({ vulnerable: z.string(), patched: z.string() }).optional(),
  shift: z.enum(["project", "new-pattern"]).optional(),
  mould: z.object({ fill: z.number(), frame: z.string() }).optional(),
});

export function contentId(vulnerable: string, patched: string): string {
  return sha256(JSON.stringify([vulnerable, patched])).slice(0, 12);
}

/** The pair as it was before a split. A scan never has the patch, so it cannot make hunks. */
export function wholePair({ whole, cluster, shift, ...pair }: Pair): Pair {
  return { ...pair, ...whole };
}

function toPair(row: unknown, where: string): Pair {
  const { id, ...fields } = validate(row, rowSchema, where);
  const language = languageOfPair(fields);
  // A row made by hand may say "C#" or "js", or leave that to its path.
  return { id: id ?? contentId(fields.vulnerable, fields.patched), ...fields, ...(language !== "c" && { language }) };
}

/** Reads JSONL files of pairs. A row that repeats another is read once. */
export async function readPairs(paths: readonly string[]): Promise<Pair[]> {
  const pairs = new Map<string, Pair>();
  for (const path of paths) {
    for await (const { text, line } of readLines(path)) {
      const where = `${path}:${line}`;
      const pair = toPair(parseJson(text, where), where);
      const namesake = pairs.get(pair.id);
      if (!namesake) pairs.set(pair.id, pair);
      else if (SIDES.some((side) => namesake[side] !== pair[side])) {
        throw new KenscanError(`${where}: another pair has the id ${pair.id}; give each pair its own`);
      }
    }
  }
  return [...pairs.values()];
}

/** Refuses a file with any row that kenscan did not write. Pairs made by hand lack some of these fields. */
export function assertPairsWritable(path: string): Promise<void> {
  const fields = ["id", "source", "cwe", "layout", "doubted", ...SIDES];
  return assertFileReplaceable(path, "a file of pairs that kenscan wrote", async () => {
    for await (const { text } of readLines(path)) {
      const row = JSON.parse(text);
      if (!fields.every((field) => field in row)) return false;
    }
    return true;
  });
}
