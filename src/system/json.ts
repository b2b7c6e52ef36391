import { readFile } from "node:fs/promises";
import type { z } from "zod";
import { describeError, KenscanError } from "./errors.js";
import { decodeText } from "./text.js";

const PIECE_CHARACTERS = 2 ** 16;

/** Checks a value against a schema. `where` names the file, or file and line, that it came from. */
export function validate<T>(value: unknown, schema: z.ZodType<T>, where: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new KenscanError(`${where}: ${path.length ? `${path.join(".")}: ` : ""}${message}`);
}

export function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new KenscanError(`${where}: not valid JSON (${describeError(error)})`);
  }
}

export async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  const bytes = await readFile(path).catch((error) => {
    throw new KenscanError(`cannot read ${path}: ${describeError(error)}`);
  });
  return validate(parseJson(decodeText(bytes), path), schema, path);
}

/** In pieces of many lines, since each piece is a write of its own. */
export function* jsonLines(rows: Iterable<unknown>): Generator<string> {
  let piece = "";
  for (const row of rows) {
    piece += `${JSON.stringify(row)}\n`;
    if (piece.length < PIECE_CHARACTERS) continue;
    yield piece;
    piece = "";
  }
  if (piece) yield piece;
}
