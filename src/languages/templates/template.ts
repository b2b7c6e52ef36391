import type { FileCode } from "../../flow/ir/code.js";
import type { Span } from "../../source/unit.js";

export interface Lowered {
  code: FileCode;
  /** The lines that did not parse. What could be read of them is in the code, but a flaw there may be missed. */
  lost: Span[];
  /** The markup, with a name in place of each output, for the scripts in it. Empty where `code` holds those already. */
  skeleton?: string;
}

/** Reads one engine's templates. The text's lines end in `\n`. */
export type Reader = (text: string, path: string) => Lowered | Promise<Lowered>;
