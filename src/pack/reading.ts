// A shipped pack is part of the program: it needs no checks and stays in place, so it is read only as far as needed.
// Any other may be damaged, or gone by the time that a field is wanted, so it is checked and read at once.

import { z } from "zod";
import { range } from "../system/collections.js";
import { parseJson, validate } from "../system/json.js";
import { lazyFields, lazyList } from "../system/lazy.js";
import { decodeText } from "../system/text.js";

const NEWLINE = 0x0a;

/** How the parts of a pack become values. */
export interface Reading {
  json<T>(bytes: Buffer, schema: z.ZodType<T>, path: string): T;
  /** For a list that was written with one item a line, between the lines of its brackets. */
  jsonList<T>(bytes: Buffer, item: z.ZodType<T>, path: string): T[];
  list<T>(length: number, read: (at: number) => T): T[];
  fields<T extends object>(readers: { [Name in keyof T]: () => T[Name] }): T;
}

export function linesOf(bytes: Buffer): Buffer[] {
  const ends = [-1];
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, end + 1)) ends.push(end);
  if (bytes.length && bytes.at(-1) !== NEWLINE) ends.push(bytes.length);
  return lazyList(ends.length - 1, (line) => bytes.subarray(ends[line] + 1, ends[line + 1]));
}

export const ON_DEMAND: Reading = {
  json: (bytes) => JSON.parse(bytes.toString()),
  jsonList(bytes) {
    const lines = linesOf(bytes);
    return lazyList(lines.length - 2, (at) => JSON.parse(lines[at + 1].toString().replace(/,\s*$/, "")));
  },
  list: lazyList,
  fields: lazyFields,
};

export const CHECKED_AT_ONCE: Reading = {
  json: (bytes, schema, path) => validate(parseJson(decodeText(bytes), path), schema, path),
  jsonList: (bytes, item, path) => CHECKED_AT_ONCE.json(bytes, z.array(item), path),
  list: (length, read) => range(length).map(read),
  fields: (readers) => ({ ...lazyFields(readers) }),
};
