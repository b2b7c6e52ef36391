import type { Code } from "../../../flow/ir/code.js";
import type { Span } from "../../../source/unit.js";
import { type At, block, UNKNOWN } from "../../common/build.js";
import type { Dialect } from "../expressions/dialect.js";
import { ExpressionReader, engineCallOf } from "../expressions/reader.js";
import type { Escaping } from "../page.js";
import { Skeleton } from "../scripts.js";
import { TemplateState } from "../state.js";
import type { Lowered } from "../template.js";
import { printed } from "./output.js";
import type { Token } from "./tokens.js";

/** Lowers a tag, with its body if it has one. `reader` is at the word after its name. */
export type TagRule = (reader: ExpressionReader, document: Document, tag: Token) => Code;

const BRANCHES = new Set(["else", "elif", "elseif", "empty", "except", "finally"]);

/** One template, while its tokens are lowered in order. */
export class Document extends TemplateState {
  readonly lost: Span[] = [];
  /** Null where the engine escapes for scripts and links too. */
  escaping: Escaping | null = "auto";
  #next = 0;
  /** The tags whose ends are still to come, innermost last. */
  readonly #open: string[] = [];
  readonly #tagNames: Set<string>;

  constructor(
    private readonly tokens: readonly Token[],
    readonly dialect: Dialect,
    private readonly ruleFor: (name: string) => TagRule,
  ) {
    super();
    this.#tagNames = new Set(tokens.map(({ name }) => name));
  }

  get hasTags(): boolean {
    return this.#tagNames.size > 1;
  }

  hasTag(name: string): boolean {
    return this.#tagNames.has(name);
  }

  /** The line of the last token that was read. */
  get line(): number {
    return this.tokens[this.#next - 1]?.line ?? 1;
  }

  readerOf({ text, line }: Token): ExpressionReader {
    return new ExpressionReader(text, line, this.dialect, this.lowering);
  }

  print(at: At, value: Code): Code {
    return printed(this, at, value);
  }

  /** `lost` is what could not be cut into tokens, and `prints` matches the names of the tags that print. */
  whole(lost: readonly Span[], prints: RegExp): Lowered {
    const body = this.withPrologue(() => this.section());
    const skeleton = new Skeleton();
    for (const { kind, name, text, line } of this.tokens) {
      if (kind === "markup") skeleton.add(text, line);
      else if (kind === "output" || prints.test(name)) skeleton.addOutput(line);
    }
    const code = this.lowering.finish(body, { hasImplicitThis: false });
    return { code, lost: [...lost, ...this.lost], skeleton: skeleton.text };
  }

  /** Reads what follows a loop's body: the branch for when it has no items, and its end. */
  endLoop(tag: Token, body: Code): Code {
    const otherwise = this.branch() ? this.section(tag) : undefined;
    this.close(tag);
    return { kind: "loop", body, otherwise, line: tag.line };
  }

  /** A layout runs after the rest of the file, so it sees what that has set. */
  extend(tag: Token, layout: Code): Code {
    return block(tag, [this.section(), this.include(tag, layout)]);
  }

  /** Up to the next branch or the end of `tag`, neither of which is read. */
  section(tag?: Token): Code {
    const body: Code[] = [];
    if (tag) this.#open.push(tag.name);
    for (let token = this.tokens[this.#next]; token && !this.#endsSection(token); token = this.tokens[this.#next]) {
      this.#next++;
      if (token.kind === "markup") this.page.add(token.text);
      else if (token.kind === "output") body.push(this.#output(token));
      else if (!token.name.startsWith("end")) body.push(this.ruleFor(token.name)(this.readerOf(token), this, token));
    }
    if (tag) this.#open.pop();
    return block(tag ?? { line: 1 }, body);
  }

  /** Reads the tag that begins another branch, such as `else`, if one comes next. */
  branch(): Token | undefined {
    const token = this.tokens[this.#next];
    return token && BRANCHES.has(token.name) ? this.tokens[this.#next++] : undefined;
  }

  /** Reads the end of `tag`. */
  close(tag: Token): void {
    const name = this.tokens[this.#next]?.name;
    if (name === "end" || name === `end${tag.name}`) this.#next++;
    else this.lost.push({ startLine: tag.line, endLine: tag.line });
  }

  /** All of a tag's body and its end, where it does not matter which branch runs. */
  body(tag: Token): Code {
    const sections = [this.section(tag)];
    while (this.branch())
      sections.push({ kind: "if", test: UNKNOWN, yes: this.section(tag), no: UNKNOWN, line: tag.line });
    this.close(tag);
    return block(tag, sections);
  }

  #output(token: Token): Code {
    const value = this.readerOf(token).whole();
    // What could not be read has lost its filters.
    const isRaw = engineCallOf(value)?.name === "unreadable" && /\|\s?(?:safe|raw)\b/.test(token.text);
    return isRaw ? this.page.print(token, value, "raw") : this.print(token, value);
  }

  #endsSection({ name }: Token): boolean {
    if (!this.#open.length) return false;
    return name === "end" || BRANCHES.has(name) || (name.startsWith("end") && this.#open.includes(name.slice(3)));
  }
}
