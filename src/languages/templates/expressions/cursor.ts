/** Thrown where the text is not what its dialect allows. */
export class Unreadable extends Error {}

const BLANKS = /\s*/y;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

/** A position in the text of one tag. Blanks between tokens are skipped, and lines are counted. */
export class Cursor {
  position = 0;

  constructor(
    readonly text: string,
    public line: number,
  ) {
    this.advance(0);
  }

  get isAtEnd(): boolean {
    return this.position >= this.text.length;
  }

  /** Moves past `length` characters and the blanks after them. */
  advance(length: number): void {
    BLANKS.lastIndex = Math.min(this.position + length, this.text.length);
    BLANKS.test(this.text);
    for (; this.position < BLANKS.lastIndex; this.position++) if (this.text[this.position] === "\n") this.line++;
  }

  /** What comes next, if it is `token`. A word matches only a whole word, and a pattern must be sticky. */
  peek(token: string | RegExp): string | undefined {
    if (typeof token !== "string") {
      token.lastIndex = this.position;
      return token.exec(this.text)?.[0];
    }
    if (!this.text.startsWith(token, this.position)) return undefined;
    const goesOn =
      WORD_CHARACTER.test(token.slice(-1)) && WORD_CHARACTER.test(this.text[this.position + token.length] ?? "");
    return goesOn ? undefined : token;
  }

  /** Moves past the first of `tokens` that comes next, and returns it. */
  accept(...tokens: (string | RegExp)[]): string | undefined {
    for (const token of tokens) {
      const found = this.peek(token);
      if (found === undefined) continue;
      this.advance(found.length);
      return found;
    }
    return undefined;
  }

  expect(...tokens: (string | RegExp)[]): string {
    const found = this.accept(...tokens);
    if (found === undefined) throw new Unreadable();
    return found;
  }

  /** Goes back to where it was if `read` gives nothing. */
  attempt<T>(read: () => T | undefined): T | undefined {
    const { position, line } = this;
    const result = read();
    if (result === undefined) Object.assign(this, { position, line });
    return result;
  }
}
