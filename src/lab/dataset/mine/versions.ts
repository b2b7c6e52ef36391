import { unitsOfBlob } from "../../../languages/c/revisions.js";
import { readSnippet } from "../../../languages/c/units.js";
import { webLanguageOf } from "../../../source/languages.js";
import { normalisedText } from "../../../source/unit.js";
import { decodeText, splitLines } from "../../../system/text.js";
import type { PairLanguage } from "../pair-languages.js";

/** A function, or a file's top-level code, as one commit has it. */
export interface Version {
  path: string;
  language: PairLanguage;
  /** What tells it from the other functions of a commit. */
  name: string;
  /** The same for two versions that differ only in comments and layout. */
  normalised: string;
  source(): Promise<string>;
}

/** A name in C is the program's, so a function is followed from one file to another. */
export async function versionsInC(path: string, bytes: Buffer | null): Promise<Version[]> {
  // An .inc file may be PHP.
  if (!bytes || webLanguageOf(path, bytes)) return [];
  const lines = splitLines(decodeText(bytes));
  return (await unitsOfBlob(path, bytes)).flatMap(({ name, startLine, endLine, statements }) => {
    if (name === null) return [];
    const normalised = normalisedText(statements);
    // As it was written, unless those lines read differently without the rest of their file.
    const source = async () => {
      const text = lines.slice(startLine - 1, endLine).join("\n");
      const reread = await readSnippet(text).catch(() => null);
      return reread && normalisedText(reread.statements) === normalised ? text : normalised;
    };
    return { path, language: "c", name, normalised, source };
  });
}
