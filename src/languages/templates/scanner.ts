import { SourceText } from "../common/syntax.js";
import { Page } from "./page.js";
import type { Piece } from "./pieces.js";

/** A position in a template that is being translated to a class of its host's language. */
export class Scanner {
  /** The statements that render the page, and the members that it declares. */
  readonly body: Piece[] = [];
  readonly members: Piece[] = [];
  protected readonly page = new Page();
  protected pieces = this.body;
  protected at = 0;
  readonly #lines: SourceText;

  constructor(protected readonly text: string) {
    this.#lines = new SourceText(text);
  }

  protected lineAt = (offset: number): number => this.#lines.lineAt(offset);

  /** A sticky pattern matches here, and a global one from here on. */
  protected match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  protected accept(pattern: RegExp): RegExpExecArray | null {
    const found = this.match(pattern);
    if (found) this.at = found.index + found[0].length;
    return found;
  }

  /** Moves past the next `closer`, or to the end, and gives what lay before it. */
  protected upTo(closer: RegExp): Piece {
    const start = this.at;
    const end = this.accept(closer)?.index;
    if (end === undefined) this.at = this.text.length;
    return { code: this.text.slice(start, end), line: this.lineAt(start) };
  }

  protected emit(code: string, line = this.lineAt(this.at)): void {
    if (code.trim()) this.pieces.push({ code, line });
  }
}
