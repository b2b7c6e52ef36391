import { readSnippet } from "../../languages/c/units.js";
import { sha256 } from "../../math/hash.js";
import { statementText, type Unit, Unjudgeable } from "../../source/unit.js";
import { languageOfPair } from "./pair-languages.js";
import type { Pair, Side } from "./pairs.js";

/** A pair whose sides have been read as a scan would read them. */
export interface Example extends Record<Side, Unit> {
  pair: Pair;
  /** Each side's normalised text, a statement a line. */
  lines: Record<Side, string[]>;
  /** Of each side's normalised text. */
  hashes: Record<Side, string>;
}

export type Unusable = "empty" | "identical" | "past a limit" | "another language";

/** Whether the pair is C or C++, as far as its language or its file's name tells. */
export function isReadable(pair: Pair): boolean {
  return languageOfPair(pair) === "c";
}

export function snippetHash(normalised: string): string {
  return sha256(normalised).slice(0, 12);
}

export async function toExample(pair: Pair): Promise<Example | Unusable> {
  if (!isReadable(pair)) return "another language";
  try {
    const [vulnerable, patched] = [await readSnippet(pair.vulnerable), await readSnippet(pair.patched)];
    if (!vulnerable || !patched) return "empty";
    const lines = {
      vulnerable: vulnerable.statements.map(statementText),
      patched: patched.statements.map(statementText),
    };
    const hashOf = (side: Side) => snippetHash(lines[side].join("\n"));
    const hashes = { vulnerable: hashOf("vulnerable"), patched: hashOf("patched") };
    return hashes.vulnerable === hashes.patched ? "identical" : { pair, vulnerable, patched, lines, hashes };
  } catch (error) {
    if (error instanceof Unjudgeable) return "past a limit";
    throw error;
  }
}
