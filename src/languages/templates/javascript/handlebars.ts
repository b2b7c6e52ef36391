import type { Code, Entry } from "../../../flow/ir/code.js";
import { mayBeTemplate } from "../../../source/templates.js";
import {
  type At,
  block,
  call,
  choice,
  constant,
  element,
  index,
  logical,
  member,
  operation,
  UNKNOWN,
} from "../../common/build.js";
import { Lowering } from "../../common/lowering.js";
import { engineSymbol } from "../expressions/reader.js";
import { include, Page } from "../page.js";
import { Skeleton } from "../scripts.js";
import type { Reader } from "../template.js";
import { type Node, type Program, parseHandlebars } from "./handlebars-syntax.js";
import { isLayoutSlot } from "./scriptlets.js";

/** What `this` is inside a block. Mustache's sections also look for a name in those around them. */
interface Context {
  value: Code;
  seesOuter: boolean;
}

const atOf = ({ loc }: Node): At => ({ line: loc.start.line });

/** Lowers a template of Handlebars or Mustache. */
class Translation {
  readonly lowering = new Lowering({});
  readonly skeleton = new Skeleton();
  #page = new Page();
  readonly #contexts: Context[] = [];

  constructor(private readonly path: string) {}

  #lookUp(at: At, name: string, depth: number): Code {
    const context = this.#contexts[depth - 1];
    if (!context) return { kind: "global", name: `$${name}`, line: at.line };
    const own = member(at, context.value, name);
    return context.seesOuter ? logical(at, "??", own, this.#lookUp(at, name, depth - 1)) : own;
  }

  #path(path: Node): Code {
    const at = atOf(path);
    const parts = path.parts.filter((part) => typeof part === "string");
    const isRoot = path.data && parts[0] === "root";
    const [head, ...tail] = isRoot ? parts.slice(1) : parts;
    const depth = path.data ? 0 : this.#contexts.length - path.depth;
    if (path.data && /^(?:index|first|last)$/.test(head)) return operation(at, "number");
    if (head === undefined) return this.#contexts[depth - 1]?.value ?? this.#lookUp(at, "this", 0);
    const isBlockParameter = path.original.startsWith(head) && this.lowering.scope.lookup(`$${head}`);
    const first = isBlockParameter ? this.lowering.name(at, `$${head}`) : this.#lookUp(at, head, depth);
    return tail.reduce((object, name) => member(at, object, name), first);
  }

  #value(node: Node): Code {
    if (node.type === "PathExpression") return this.#path(node);
    if (node.type === "SubExpression") return this.#helper(node);
    return constant(node.value ?? null);
  }

  #named(hash: Node["hash"]): Entry[] {
    return hash?.pairs.map(({ key, value }) => ({ name: key, value: this.#value(value) })) ?? [];
  }

  #helper(node: Node): Code {
    const at = atOf(node);
    const name = String(node.path.original);
    const values = node.params.map((param) => this.#value(param));
    if (name === "lookup" && values.length === 2) return index(at, values[0], values[1]);
    if (name === "if" && values.length > 1) return choice(at, values[0], values[1], values[2] ?? constant(""));
    return call(at, engineSymbol(at, "hbs", name), [...values.map((value) => ({ value })), ...this.#named(node.hash)]);
  }

  #invoked(node: Node): Code {
    return node.params.length || node.hash ? this.#helper(node) : this.#value(node.path);
  }

  #mustache(node: Node): Code {
    const written = String(node.path.original);
    if (!node.params.length && isLayoutSlot(this.path, written)) return UNKNOWN;
    const [at, value] = [atOf(node), this.#invoked(node)];
    // Not every engine with these marks escapes `=`, as Handlebars does.
    if (node.escaped && /\.(?:hbs|handlebars)$/i.test(this.path)) return this.#page.printWithoutEquals(at, value);
    return this.#page.print(at, value, node.escaped ? "auto" : "raw");
  }

  /** `context` is what the block makes `this`, and what it gives its first parameter. */
  #inside(node: Node, context: Context, isThis: boolean): Code {
    const { lowering } = this;
    const at = atOf(node);
    const names = node.program?.blockParams ?? [];
    return lowering.scoped(() =>
      lowering.withValue(at, context.value, (value) => {
        const bindings = names.map((name, position) =>
          lowering.declare(at, `$${name}`, position ? operation(at, "number") : value),
        );
        // Ember's blocks name their value, and leave `this` as it was.
        if (isThis) this.#contexts.push({ value, seesOuter: context.seesOuter || names.length > 0 });
        const body = this.program(node.program);
        if (isThis) this.#contexts.pop();
        return [...bindings, body];
      }),
    );
  }

  #firstBranch(node: Node, name: string, subject: Code): Code {
    if (name === "if" || name === "unless") return this.program(node.program);
    if (name === "with" || name === "let") return this.#inside(node, { value: subject, seesOuter: false }, true);
    if (name === "each") return this.#inside(node, { value: element(subject), seesOuter: false }, true);
    if (!node.params.length) return this.#inside(node, { value: element(subject), seesOuter: true }, true);
    // Most helpers keep the context, but one may go through its argument.
    const isLoop = /each|loop/i.test(name);
    return this.#inside(node, { value: element(subject), seesOuter: true }, isLoop);
  }

  #block(node: Node): Code {
    const name = String(node.path.original);
    const subject = () => this.#value(node.params[0] ?? node.path);
    const start = this.#page.copy();
    const yes = this.#firstBranch(node, name, subject());
    const end = this.#page;
    this.#page = start;
    const no = this.program(node.inverse);
    this.#page = node.program ? end : this.#page;
    const test = name === "if" ? subject() : name === "unless" ? operation(atOf(node), "!", subject()) : UNKNOWN;
    return choice(atOf(node), test, yes, no);
  }

  #partial(node: Node): Code {
    const at = atOf(node);
    const name = node.name.type === "SubExpression" ? this.#value(node.name) : constant(String(node.name.original));
    const context = node.params.length ? this.#value(node.params[0]) : this.#contexts.at(-1)?.value;
    const given = [...(context ? [{ value: context, isSpread: true }] : []), ...this.#named(node.hash)];
    return block(at, [include(at, name, given), this.program(node.program)]);
  }

  #statement(node: Node): Code {
    switch (node.type) {
      case "ContentStatement":
        this.#page.add(String(node.value));
        this.skeleton.add(String(node.value), node.loc.start.line);
        return UNKNOWN;
      case "MustacheStatement":
        this.skeleton.addOutput(node.loc.start.line);
        return this.#mustache(node);
      case "BlockStatement":
        return this.#block(node);
      case "PartialStatement":
      case "PartialBlockStatement":
        return this.#partial(node);
      case "DecoratorBlock":
        return this.program(node.program);
      default:
        return UNKNOWN;
    }
  }

  program(program: Program | undefined): Code {
    const body = program?.body.map((node) => this.#statement(node)).filter((code) => code !== UNKNOWN) ?? [];
    return block(body[0] ?? UNKNOWN, body);
  }
}

export const readHandlebars: Reader = (text, path) => {
  const { tree, lost } = parseHandlebars(text);
  const translation = new Translation(path);
  const body = translation.program(tree);
  const code = translation.lowering.finish(body, { hasImplicitThis: false });
  // A page that is not named for this engine may be in another with the same marks.
  return { code, lost: mayBeTemplate(path) ? [] : lost, skeleton: tree ? translation.skeleton.text : text };
};
