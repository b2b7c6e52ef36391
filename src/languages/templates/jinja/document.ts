import type { Code, Entry } from "../../../flow/ir/code.js";
import type { Scope } from "../../../flow/ir/scope.js";
import type { Span } from "../../../source/unit.js";
import { type At, block, UNKNOWN } from "../../common/build.js";
import { Lowering } from "../../common/lowering.js";
import type { Dialect } from "../expressions/dialect.js";
import { ExpressionReader } from "../expressions/reader.js";
import { type Escaping, include, Page, withLocals } from "../page.js";
import { printed } from "./output.js";
import type { Token } from "./tokens.js";

/** Lowers a tag, with its body if it has one. `reader` is at the word after its name. */
export type TagRule = (reader: ExpressionReader, document: Document, tag: Token) => Code;

const BRANCHES = new Set(["else", "elif", "elseif", "empty", "except", "finally"]);

/** One template, while its tokens are lowered in order. */
export class Document {
  readonly lowering = new Lowering({});
  readonly lost: Span[] = [];
  page = new Page();
  /** Null where the engine escapes for scripts and links too. */
  escaping: Escaping | null = "auto";
  #next = 0;
  /** The tags whose ends are still to come, innermost last. */
  readonly #open: string[] = [];
  readonly #tagNames: Set<string>;
  /** By function, what gives each variable that it sets the value that the template was given. */
  readonly #prologues = new Map<Scope, Code[]>();

  constructor(
    private readonly tokens: readonly Token[],
    readonly dialect: Dialect,
    private readonly ruleFor: (name: string) => TagRule,
  ) {
    this.#tagNames = new Set(tokens.map(({ name }) => name));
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

  include(at: At, name: Code, given: Entry[], only: boolean): Code {
    return include(at, name, only ? given : withLocals(at, this.lowering.scope, given), { only });
  }

  /** A variable of the block that is being read, such as a loop's. */
  declare(at: At, name: string, value: Code): Code {
    return this.lowering.declare(at, `$${name}`, value);
  }

  /** A variable that lasts to the end of the file or the macro. Until it is set, it is what the template was given. */
  set(at: At, name: string, value: Code): Code {
    const { lowering } = this;
    const { functionScope } = lowering.scope;
    const variable = `$${name}`;
    if (lowering.scope.lookup(variable)?.scope.functionScope !== functionScope) {
      functionScope.declare(variable);
      const target: Code = { kind: "name", name: variable, scope: functionScope, line: at.line };
      this.#prologues
        .get(functionScope)
        ?.push(lowering.assign(at, target, { kind: "global", name: variable, line: at.line }));
    }
    return lowering.assign(at, lowering.name(at, variable), value);
  }

  /** The whole file, or the body of a macro, in the scope of its function. */
  withPrologue(read: () => Code): Code {
    const prologue: Code[] = [];
    this.#prologues.set(this.lowering.scope, prologue);
    const body = read();
    return block(body, [...prologue, body]);
  }

  /** Reads what is not printed where it stands, so that it neither sees nor changes the place in the page. */
  apart<T>(read: () => T): T {
    const { page } = this;
    this.page = new Page();
    const result = read();
    this.page = page;
    return result;
  }

  /** Up to the next branch or the end of `tag`, neither of which is read. */
  section(tag?: Token): Code {
    const body: Code[] = [];
    if (tag) this.#open.push(tag.name);
    for (let token = this.tokens[this.#next]; token && !this.#endsSection(token); token = this.tokens[this.#next]) {
      this.#next++;
      if (token.kind === "markup") this.page.add(token.text);
      else if (token.kind === "output") body.push(this.print(token, this.readerOf(token).whole()));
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

  #endsSection({ name }: Token): boolean {
    if (!this.#open.length) return false;
    return name === "end" || BRANCHES.has(name) || (name.startsWith("end") && this.#open.includes(name.slice(3)));
  }
}
