import { type Code, KEYS } from "../../../flow/ir/code.js";
import type { Span } from "../../../source/unit.js";
import { type At, block, choice, constant, element, member, UNKNOWN } from "../../common/build.js";
import { Lowering } from "../../common/lowering.js";
import { include, Page } from "../page.js";
import type { Reader } from "../template.js";
import { type Piece, piecesOf, type Word } from "./actions.js";
import { callsOwnFunction, DATA, DOT, goTemplateCall, Pipeline } from "./pipelines.js";

interface Action extends At {
  words: Word[];
}

/** The variables that an action begins by declaring or assigning, and the words of the value. */
function variablesOf({ words }: Action): { names: string[]; declares: boolean; rest: Word[] } {
  const end = words[0]?.text.startsWith("$") ? words.slice(0, 4).findIndex(({ text }) => /^:?=$/.test(text)) : -1;
  const names = words.slice(0, Math.max(end, 0)).flatMap(({ text }) => (text === "," ? [] : `%${text}`));
  return { names, declares: words[end]?.text === ":=", rest: words.slice(end + 1) };
}

function withoutKeyword({ line, words }: Action): Action {
  return { line, words: words.slice(1) };
}

/** One file, in the syntax that text/template and html/template share. */
class Document {
  readonly lowering = new Lowering({});
  readonly lost: Span[] = [];
  /** Of the templates that it defines. */
  readonly names: string[] = [];
  #page = new Page();
  #next = 0;

  constructor(private readonly pieces: readonly Piece[]) {}

  whole(): Code {
    const body = [this.#section()];
    for (let stray = this.#take(); stray; stray = this.#take()) {
      this.lost.push({ startLine: stray.line, endLine: stray.line });
      body.push(this.#section());
    }
    return block({ line: 1 }, body);
  }

  /** The `else` or `end` that a section has stopped at. */
  #take(): Action | undefined {
    return this.pieces[this.#next++] as Action | undefined;
  }

  #section(): Code {
    const body: Code[] = [];
    for (let piece = this.pieces[this.#next]; piece; piece = this.pieces[this.#next]) {
      if ("words" in piece && /^(?:else|end)$/.test(piece.words[0].text)) break;
      this.#next++;
      if ("markup" in piece) this.#page.add(piece.markup);
      else body.push(this.#statement(piece));
    }
    return block({ line: 1 }, body);
  }

  #value(at: At, words: readonly Word[]): Code {
    return new Pipeline(words, at, this.lowering).read();
  }

  #statement(action: Action): Code {
    const keyword = action.words[0].text;
    switch (keyword) {
      case "if":
      case "with":
      case "range":
        return this.#control(keyword, withoutKeyword(action));
      case "define":
        return this.#definition(withoutKeyword(action));
      case "template":
        return this.#include(withoutKeyword(action));
      case "block":
        return block(action, [this.#include(withoutKeyword(action)), this.#definition(withoutKeyword(action))]);
      case "break":
      case "continue":
        return { kind: "jump", to: keyword, line: action.line };
      default:
        return this.#output(action);
    }
  }

  #output(action: Action): Code {
    const { lowering } = this;
    const { names, declares, rest } = variablesOf(action);
    const value = this.#value(action, rest);
    if (declares) return lowering.declare(action, names[0], value);
    if (names.length) return lowering.assign(action, lowering.name(action, names[0]), value);
    // What a function returns may have a type that is not escaped, which only linking can tell.
    const result = callsOwnFunction(value) ? goTemplateCall(action, "result", [value]) : value;
    return this.#page.print(action, goTemplateCall(action, "escape", [result]), "plain");
  }

  /** What follows `else`, if anything does, up to `end`. Both branches start at one place in the page. */
  #otherwise(opening: At, start: Page): Code {
    const closing = this.#take();
    if (!closing) this.lost.push({ startLine: opening.line, endLine: opening.line });
    if (closing?.words[0].text !== "else") return UNKNOWN;
    this.#page = start.copy();
    if (closing.words.length > 1) return this.#statement(withoutKeyword(closing));
    const body = this.lowering.scoped(() => this.#section());
    return block(opening, [body, this.#otherwise(opening, start)]);
  }

  #control(keyword: string, action: Action): Code {
    const { lowering } = this;
    const { names, rest } = variablesOf(action);
    const start = this.#page.copy();
    return lowering.withValue(action, this.#value(action, rest), (value) => {
      const body = lowering.scoped(() => {
        const each = keyword === "range" ? element(value) : value;
        const values = names.length > 1 ? [member(action, value, KEYS), each] : [each];
        const declared = names.map((name, at) => lowering.declare(action, name, values[at] ?? UNKNOWN));
        const dot = keyword === "if" ? UNKNOWN : lowering.declare(action, DOT, each);
        return block(action, [...declared, dot, this.#section()]);
      });
      const otherwise = this.#otherwise(action, start);
      return [
        keyword === "range"
          ? { kind: "loop", body, otherwise, line: action.line }
          : choice(action, value, body, otherwise),
      ];
    });
  }

  /** Its body is read where it stands, as a page of its own whose data is the file's. */
  #definition(action: Action): Code {
    this.names.push(action.words[0]?.text.slice(1, -1) ?? "");
    const outer = this.#page;
    this.#page = new Page();
    const body = this.lowering.scoped(() => this.#section());
    const rest = this.#otherwise(action, outer);
    this.#page = outer;
    return block(action, [body, rest]);
  }

  #include(action: Action): Code {
    const name = constant(action.words[0]?.text.slice(1, -1) ?? "");
    const data = this.#value(action, action.words.slice(1));
    if (data.kind === "name" && data.name === `$${DATA}`) return include(action, name, []);
    return this.lowering.withValue(action, data, (value) => {
      const variables = [
        { name: DATA, value },
        { value, isSpread: true },
      ];
      return [include(action, name, variables, { only: true })];
    });
  }
}

export const readGoTemplate: Reader = (text) => {
  const { pieces, lost } = piecesOf(text);
  const document = new Document(pieces);
  const code = document.lowering.finish(document.whole(), { hasImplicitThis: false });
  return { code: { ...code, templateNames: document.names }, lost: [...document.lost, ...lost] };
};
