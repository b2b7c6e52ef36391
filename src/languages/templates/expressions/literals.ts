import { ANY_KEY, type Code, type Entry, givenName } from "../../../flow/ir/code.js";
import { constant, jump, text, unescaped } from "../../common/build.js";
import { Unreadable } from "./cursor.js";
import type { Expressions } from "./dialect.js";

// The values that are written out in an expression: numbers, strings, lists, maps and functions.

const NUMBER = /0x[\da-f]+|\d[\d_]*(?:\.\d+)?(?:e[+-]?\d+)?[lfd]?(?!\w)/iy;
const KEY_MARKS = [/:(?!:)/y, "=>"];

export function numberAt(reader: Expressions): Code | undefined {
  const digits = reader.accept(NUMBER);
  if (digits === undefined) return undefined;
  return constant(/^0x/i.test(digits) ? Number(digits) : Number.parseFloat(digits.replaceAll("_", "")));
}

/** The parts of one string. Expressions in it are read where they stand, so they may hold strings too. */
function stringParts(reader: Expressions, quote: string): Code[] {
  const { text: source, dialect } = reader;
  const open = dialect.interpolation?.quotes.includes(quote) ? dialect.interpolation.open : undefined;
  const parts: Code[] = [];
  let start = reader.position + 1;
  for (let at = start; at < source.length; at++) {
    if (source[at] === "\\") at++;
    else if (source[at] === quote) {
      reader.advance(at + 1 - reader.position);
      return [...parts, constant(unescaped(source.slice(start, at)))];
    } else if (open && source.startsWith(open, at)) {
      parts.push(constant(unescaped(source.slice(start, at))));
      reader.advance(at + open.length - reader.position);
      parts.push(reader.expression());
      if (!reader.peek("}")) break;
      at = reader.position;
      start = at + 1;
    }
  }
  throw new Unreadable();
}

export function stringAt(reader: Expressions): Code | undefined {
  const { line } = reader;
  const quote = reader.peek(/["']/y);
  return quote === undefined ? undefined : text({ line }, stringParts(reader, quote));
}

function entryOf(reader: Expressions): Entry {
  if (reader.accept("...", "**")) return { value: reader.expression(), isSpread: true };
  const word = reader.nameBefore(KEY_MARKS);
  if (word !== undefined) return { name: word, value: reader.expression() };
  const first = reader.expression();
  if (!reader.accept(...KEY_MARKS)) return { value: first };
  return { name: first.kind === "constant" ? String(first.value) : ANY_KEY, value: reader.expression() };
}

/** Either kind of bracket may hold a list or a map: the keys tell which. */
export function collectionAt(reader: Expressions): Code | undefined {
  const { line } = reader;
  const open = reader.accept("[", "{");
  if (open === undefined) return undefined;
  const entries = reader.separated(open === "[" ? "]" : "}", () => entryOf(reader));
  if (open === "[" && entries.every(({ name }) => name === undefined)) return { kind: "list", entries, line };
  // `{a}` is short for `{a: a}`.
  for (const entry of entries)
    if (!entry.isSpread) entry.name ??= entry.value.kind === "name" ? givenName(entry.value.name) : ANY_KEY;
  return { kind: "object", entries, line };
}

function parametersAt(reader: Expressions, arrow: string): string[] | undefined {
  const isBracketed = reader.accept("(") !== undefined;
  const names: string[] = [];
  do {
    const name = reader.accept(reader.dialect.name);
    if (name !== undefined) names.push(name);
  } while (isBracketed && reader.accept(","));
  return (!isBracketed || reader.accept(")")) && reader.accept(arrow) ? names : undefined;
}

export function functionAt(reader: Expressions): Code | undefined {
  const { dialect, lowering, line } = reader;
  const { arrow } = dialect;
  const names = arrow ? reader.attempt(() => parametersAt(reader, arrow)) : undefined;
  if (!names) return undefined;
  return lowering.function(
    { line, endLine: line },
    {
      name: null,
      parameters: () => names.map((name) => lowering.parameter({ line, text: name }, reader.variableName(name))),
      body: () => jump({ line }, "return", reader.expression()),
    },
  );
}
