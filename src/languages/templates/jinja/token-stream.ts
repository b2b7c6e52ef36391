import type { Span } from "../../../source/unit.js";
import { lineBreaksIn } from "../../../system/text.js";

/** Markup, or what lies between `{{ }}` or `{% %}`. Of a tag, `name` is the first word and `text` the rest. */
export interface Token {
  kind: "markup" | "output" | "tag";
  name: string;
  text: string;
  line: number;
}

/** A template that is being cut into tokens, from its start. */
export class TokenStream {
  readonly tokens: Token[] = [];
  readonly lost: Span[] = [];
  protected position = 0;
  protected line = 1;

  constructor(protected readonly text: string) {}

  protected take(end: number): string {
    const taken = this.text.slice(this.position, end);
    this.position = end;
    this.line += lineBreaksIn(taken);
    return taken;
  }

  protected markup(end: number): void {
    const { line } = this;
    if (end > this.position) this.tokens.push({ kind: "markup", name: "", line, text: this.take(end) });
  }
}
