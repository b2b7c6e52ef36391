import type { Span } from "../../../source/unit.js";
import { lineBreaksIn } from "../../../system/text.js";
import { type Escaping, Page } from "../page.js";
import { Skeleton } from "../scripts.js";

/** A view in which this many tags have no end is not searched for the ends of any more. */
const MAX_UNCLOSED = 20;

/** The PHP for what stands between `{{` and `}}`. */
export function phpOfOutput(written: string): string {
  const expression = written.trimEnd().replace(/;$/, "");
  if (/^\s*(?:\/\*[^*]*\*\/\s*)?$/.test(expression)) return "";
  // Before Laravel 5.7, `or` gave a default.
  return expression.replace(/^(\s*\$\S+\s+)or(?=\s)/, "$1??");
}

/** A directive that is waiting for its end. */
interface Block {
  name: string;
  /** Where in the page each of its branches starts. */
  start: Page;
}

/** One view, while it is turned into PHP from start to end. */
export class Translation {
  position = 0;
  readonly lost: Span[] = [];
  /** Innermost last. */
  readonly blocks: Block[] = [];
  /** Runs after the rest, as a layout does. */
  readonly epilogue: string[] = [];
  /** The markup alone, for its scripts. */
  readonly skeleton = new Skeleton();
  #page = new Page();
  #line = 1;
  #unclosed = 0;
  #isInPhp = false;
  readonly #php: string[] = [];
  readonly #absent = new Set<string>();
  readonly #ended: Set<string>;

  constructor(readonly text: string) {
    this.#ended = new Set(Array.from(text.matchAll(/@end(\w+)/gi), ([, name]) => name.toLowerCase()));
  }

  /** Whether the view has the end of such a directive anywhere. */
  hasEndOf(name: string): boolean {
    return this.#ended.has(name);
  }

  /** Where `closer` next stands, or -1. */
  find(closer: string): number {
    const at = this.#absent.has(closer) ? -1 : this.text.indexOf(closer, this.position + 2);
    if (at < 0) this.#absent.add(closer);
    return at;
  }

  /** The tag that comes next, if `search` finds its end. A tag without one is lost. */
  tag<Tag>(search: () => Tag | undefined): Tag | undefined {
    const tag = this.#unclosed < MAX_UNCLOSED ? search() : undefined;
    if (tag) return tag;
    this.#unclosed++;
    this.lost.push({ startLine: this.#line, endLine: this.#line });
    return undefined;
  }

  #take(end: number): string {
    const taken = this.text.slice(this.position, end);
    this.position = end;
    this.#line += lineBreaksIn(taken);
    return taken;
  }

  /** What lies before `end` is markup. */
  keep(end: number): void {
    const line = this.#line;
    const markup = this.#take(end);
    this.skeleton.add(markup, line);
    this.#page.add(markup);
    this.#php.push(markup.replaceAll("<?", "< "));
  }

  /** What lies before `end` is PHP, with its own tags. */
  copy(end: number): void {
    const code = this.#take(end);
    this.#isInPhp = !code.endsWith("?>");
    this.#php.push(code);
  }

  /** Puts `code`, which has no more lines, for what lies before `end`. */
  replace(end: number, code: string): void {
    const missing = lineBreaksIn(this.#take(end)) - lineBreaksIn(code);
    this.#php.push(`<?php ${code}${"\n".repeat(Math.max(0, missing))} ?>`);
  }

  print(expression: string, how: Escaping): string {
    this.skeleton.addOutput(this.#line);
    const call = this.#page.printSource("VALUE", how).replaceAll(".", "\\");
    return `\\${call.replace("VALUE", () => expression)};`;
  }

  open(name: string, head: string): string {
    this.blocks.push({ name, start: this.#page.copy() });
    return `${head} {`;
  }

  /** Another branch of the innermost block. */
  branch(head: string): string {
    const block = this.blocks.at(-1);
    if (!block) return "";
    this.#page = block.start.copy();
    return `} ${head} {`;
  }

  close(): string {
    return this.blocks.pop() ? "}" : "";
  }

  finish(): string {
    this.keep(this.text.length);
    // It all goes on the last line.
    const rest = "}".repeat(this.blocks.length) + this.epilogue.join("").replaceAll("\n", " ");
    return `${this.#php.join("")}${this.#isInPhp ? "" : "<?php "}${rest}`;
  }
}
