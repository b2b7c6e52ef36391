import type { Code, FileCode, Parameter } from "../../../flow/ir/code.js";
import { type At, block, constant, element, jump, member, text, UNKNOWN } from "../../common/build.js";
import { type Content, type Element, isElement, type Passage } from "../elements.js";
import { type Escaping, templateCall } from "../page.js";
import { TemplateState } from "../state.js";
import { branchesOf } from "./directives.js";

/** Lowers a template that has been read as a tree. Each engine says what its elements and texts do. */
export abstract class Builder extends TemplateState {
  /** The variable that takes the output, inside a block whose text is assigned. */
  #capture?: string;
  #captures = 0;

  protected abstract element(element: Element): Code;
  protected abstract passage(passage: Passage): Code;

  /** A whole file. */
  document(root: Element): FileCode {
    return this.lowering.finish(
      this.withPrologue(() => this.inside(root)),
      { hasImplicitThis: false },
    );
  }

  protected all(at: At, contents: readonly Content[]): Code {
    return block(
      at,
      contents.map((content) => (isElement(content) ? this.element(content) : this.passage(content))),
    );
  }

  protected inside(parent: Element): Code {
    return this.all(parent, parent.children);
  }

  protected markup(markup: string): Code {
    if (!this.#capture) this.page.add(markup);
    return UNKNOWN;
  }

  /** Text that starts with a constant is printed part by part, since that constant says where the rest lands. */
  protected print(at: At, value: Code, how: Escaping): Code {
    if (value.kind === "constant") return this.markup(String(value.value ?? "").replaceAll('"', "&quot;"));
    if (value.kind === "text" && value.parts[0]?.kind === "constant")
      return block(
        at,
        value.parts.map((part) => this.print(at, part, how)),
      );
    if (!this.#capture) return this.page.print(at, value, how);
    const held = this.lowering.name(at, this.#capture);
    const isEscaped = how === "escaped";
    return this.lowering.assign(at, held, text(at, [held, isEscaped ? templateCall(at, "escape", [value]) : value]));
  }

  /** What `read` prints, as a value. */
  protected captured(at: At, read: () => Code): Code {
    const [outer, name] = [this.#capture, `%output${this.#captures++}`];
    const start = this.lowering.declare(at, name, constant(""));
    this.#capture = name;
    const body = read();
    this.#capture = outer;
    return block(at, [start, body, this.lowering.name(at, name)]);
  }

  /** `counter` names a variable that tells where the loop is, and so holds no data. */
  protected loop(at: At, collection: Code, items: string[], body: () => Code, counter?: string): Code {
    const { lowering } = this;
    return lowering.scoped(() =>
      lowering.withValue(at, collection, (held) => {
        const bound = items.map((name) => lowering.declare(at, `$${name}`, element(held)));
        const counted = counter ? lowering.declare(at, `$${counter}`, constant(0)) : UNKNOWN;
        return [{ kind: "loop", body: block(at, [...bound, counted, body()]), line: at.line }];
      }),
    );
  }

  /** The first of the branches whose test holds. One without a test always does. */
  protected firstOf(at: At, branches: { test?: () => Code; body: () => Code }[]): Code {
    const cases = this.eachBranch(branches, ({ test, body }) => ({ test: test?.() ?? null, body: body() }));
    return { kind: "switch", cases, fallsThrough: false, line: at.line };
  }

  /** An `if` directive, with its `elseif` and `else` among its contents. */
  protected conditional(directive: Element, testOf: (head: Element) => Code): Code {
    const branches = branchesOf(directive).map(({ head, contents }) => ({
      test: head.name === "else" ? undefined : () => testOf(head),
      body: () => this.all(head, contents),
    }));
    return this.firstOf(directive, branches);
  }

  /** A function that the file exports. Callers name its parameters without the `$` that they have in its body. */
  protected macro(at: Element, name: string, given: { name: string; fallback?: Code }[]): Code {
    const { lowering } = this;
    const capture = this.#capture;
    const parameter = ({ name, fallback }: (typeof given)[number]): Parameter =>
      lowering.parameter({ line: at.line, text: name }, name, { fallback, isOptional: true });
    const readBody = () => {
      const copies = given.map((one) => lowering.declare(at, `$${one.name}`, lowering.name(at, one.name)));
      return block(at, [...copies, this.inside(at), jump(at, "return", constant(""))]);
    };
    this.#capture = undefined;
    const value = lowering.function(at, {
      name,
      parameters: () => given.map(parameter),
      body: () => this.apart(() => this.withPrologue(readBody)),
    });
    this.#capture = capture;
    return lowering.assign(at, member(at, { kind: "exports", line: at.line }, name), value);
  }

  /** A macro of this file, or of one that it includes. */
  protected macroNamed(at: At, name: string, own: ReadonlySet<string>): Code {
    return own.has(name)
      ? member(at, { kind: "exports", line: at.line }, name)
      : { kind: "global", name, line: at.line };
  }

  /** An element that is written out, with `value` for each of its attributes. */
  protected tag(written: Element, value: (name: string, passage: Passage) => Code, body = () => this.inside(written)) {
    this.markup(`<${written.name}`);
    const attributes = [...written.attributes].map(([name, passage]) => value(name, passage));
    this.markup(">");
    const inner = body();
    this.markup(`</${written.name}>`);
    return block(written, [...attributes, inner]);
  }

  protected attribute(name: string, value: () => Code): Code {
    this.markup(` ${name}="`);
    const code = value();
    this.markup('"');
    return code;
  }
}
