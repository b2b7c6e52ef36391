import type { FileCode } from "../flow/ir/code.js";
import type { SyntaxNode } from "./common/syntax.js";

/** Reads one language. With its `Conventions` and its models, this is all that the flow engine knows of it. */
export interface FrontEnd {
  /** The tree-sitter grammars that may read a file, best first. The next is tried after a syntax error. */
  grammarsFor(path: string, isTypeScript: boolean): string[];
  /** Rewrites what the grammar is slow to read, or often fails on. Lines keep their numbers. */
  prepare?(text: string): string;
  lower(root: SyntaxNode): FileCode;
  /** Adds what the file says in another language, as in an annotation. */
  addEmbedded?(code: FileCode, text: string): Promise<void>;
  /** Each rewrites some valid code that the grammar cannot read. Lines keep their numbers. */
  repairs?: ((text: string) => string)[];
  /** The bodies of functions, innermost first, judged by layout alone, for a file that does not parse. */
  blocks(lines: readonly string[]): Block[];
}

/** Lines from `start` up to `end`, counted from 0. `filler` can stand in for the first, if the others are left blank. */
export interface Block {
  start: number;
  end: number;
  filler: string;
}
