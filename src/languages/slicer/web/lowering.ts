import type { Node } from "@vscode/tree-sitter-wasm";
import {
  type Class,
  CONSTRUCTOR,
  type Code,
  type Constant,
  type Entry,
  type Form,
  keyOf,
  type Parameter,
  type Routine,
  THIS,
} from "./program.js";

/** How to reduce each type of node. Others stand for their children. */
export type Syntax = Record<string, (node: Node, lowering: Lowering) => Code>;

const NO_CODE =
  /comment|modifier|annotation|decorator|attribute_list|^(?:type|.*_type|type_\w+|preproc_(?:region|endregion|pragma|nullable)|using_directive|(?:import|package)_declaration)$/;
const STATEMENTS = /(?:statement|block|body|declaration|clause|list|program|module|unit|ERROR|preproc_\w+)$/;
const MAX_NOTES = 400;

export function childrenOf(node: Node | null): Node[] {
  return (node?.namedChildren ?? []).filter((child): child is Node => child !== null && !NO_CODE.test(child.type));
}

export function childrenOfType(node: Node | null, type: RegExp): Node[] {
  return (node?.namedChildren ?? []).filter((child): child is Node => child !== null && type.test(child.type));
}

export function notesOf(node: Node | null, type: RegExp): string {
  return childrenOfType(node, type)
    .map(({ text }) => text.slice(0, MAX_NOTES))
    .join(" ");
}

/** "Map" for `java.util.Map<K, V>`. */
export function typeName(node: Node | null | undefined): string {
  return /(\w+)\W*$/.exec((node?.text ?? "").replace(/[<[].*/s, ""))?.[1] ?? "";
}

export function at(node: Node, form: Form): Code {
  return Object.assign(form, { line: node.startPosition.row + 1 });
}

export const constant = (node: Node, value: Constant) => at(node, { kind: "constant", value });
export const named = (node: Node, name = node.text) => at(node, { kind: "name", name });
export const operation = (node: Node, operator: string, operands: Code[]) =>
  at(node, { kind: "operation", operator, operands });
export const block = (node: Node, body: Code[]) => at(node, { kind: "block", body });
/** A value of which nothing is known. */
export const nothing = (node: Node) => operation(node, "any", []);

export function member(node: Node, object: Code, name: string): Code {
  return at(node, { kind: "member", object, key: constant(node, name) });
}

export function stringOf(node: Node): Code {
  return constant(node, node.text.replace(/^[@\w]*("""|'''|["'`])([\s\S]*)\1$/, "$2"));
}

/** Reduces one file's tree to a program, and collects its classes and routines on the way. */
export class Lowering {
  readonly classes: Class[] = [];
  readonly routines: Routine[] = [];
  /** How often each name is assigned, anywhere in the file. */
  readonly assignments = new Map<string, number>();
  #owner: Class | null = null;
  #depth = 0;

  constructor(private readonly syntax: Syntax) {}

  lower = (node: Node): Code => {
    const { type } = node;
    try {
      if (Object.hasOwn(this.syntax, type)) return this.syntax[type](node, this);
    } catch (error) {
      // Broken code may lack a part that the table counts on. What is there is still read.
      if (!(error instanceof TypeError && node.hasError)) throw error;
    }
    const parts = childrenOf(node).map(this.lower);
    return parts.length === 1 ? parts[0] : STATEMENTS.test(type) ? block(node, parts) : operation(node, "any", parts);
  };

  /** The first of the fields that the node has. */
  field(node: Node, ...names: string[]): Code {
    for (const name of names) {
      const child = node.childForFieldName(name);
      if (child) return this.lower(child);
    }
    return nothing(node);
  }

  entries(node: Node | null): Entry[] {
    return childrenOf(node).map((child) => {
      if (!/^(?:pair|keyword_argument|argument)$/.test(child.type)) return { value: this.lower(child) };
      const key = child.childForFieldName("key") ?? child.childForFieldName("name");
      return { key: key?.text.replace(/^["']|["']$/g, ""), value: this.lower(childrenOf(child).at(-1) ?? child) };
    });
  }

  list = (node: Node): Code => at(node, { kind: "collection", entries: this.entries(node), isList: true });

  call(node: Node, callee: Code, constructs = false): Code {
    const args = node.childForFieldName("arguments");
    // In a chain over several lines, a call belongs to the line of its own arguments.
    return at(args ?? node, { kind: "call", callee, args: this.entries(args), constructs });
  }

  assign(node: Node, target: Code, value: Code, declaredType?: string): Code {
    if (value.kind === "function")
      value.routine.name ??=
        target.kind === "name" ? target.name : target.kind === "member" ? (keyOf(target) ?? null) : null;
    const ofThis = target.kind === "member" && target.object.kind === "name" && target.object.name === THIS;
    const field = ofThis
      ? keyOf(target)
      : target.kind === "name" && declaredType === undefined
        ? target.name
        : undefined;
    if (field && this.#owner) this.declareField(field, "", value);
    if (target.kind === "name") this.assignments.set(target.name, (this.assignments.get(target.name) ?? 0) + 1);
    const typed =
      declaredType && declaredType !== "var" ? at(node, { kind: "cast", type: declaredType, value }) : value;
    return at(node, { kind: "assign", target, value: typed, declares: declaredType !== undefined });
  }

  /** `=`, `+=` and the like. */
  assignment(node: Node, operator = node.childForFieldName("operator")?.text ?? "="): Code {
    const [target, value] = [this.field(node, "left"), this.field(node, "right")];
    return this.assign(
      node,
      target,
      operator === "=" ? value : operation(node, operator.slice(0, -1), [target, value]),
    );
  }

  /** `modifiers` is the text of the declaration's modifiers and annotations. */
  declareField(name: string, type: string, value?: Code, modifiers = ""): void {
    const { type: known = "", values = [], isClosed = false } = this.#owner?.fields.get(name) ?? {};
    if (value) values.push(value);
    const closes = /\b(?:final|const|readonly|private)\b/.test(modifiers) && !/[@[]/.test(modifiers);
    this.#owner?.fields.set(name, { type: known || type, values, isClosed: isClosed || closes });
  }

  routine(node: Node, facts: { name?: string; parameters: Parameter[]; notes?: string; returns?: string }): Code {
    const { name = null, parameters, notes = "", returns = "" } = facts;
    const routine: Routine = {
      name: name === "__init__" || (name !== null && name === this.#owner?.name) ? CONSTRUCTOR : name,
      owner: this.#owner,
      parameters,
      notes,
      returns,
      body: nothing(node),
      startLine: node.startPosition.row + 1,
      endLine: node.endPosition.row + 1,
      nested: this.#depth > 0,
    };
    const body = node.childForFieldName("body");
    if (!body) return routine.body;
    this.routines.push(routine);
    this.#depth++;
    routine.body = /block|body/.test(body.type)
      ? this.lower(body)
      : at(body, { kind: "jump", to: "return", value: this.lower(body) });
    this.#depth--;
    return at(node, { kind: "function", routine });
  }

  class(node: Node, bases: string[], notes: string): Code {
    const outer = this.#owner;
    this.#owner = { name: node.childForFieldName("name")?.text ?? "", bases, notes, fields: new Map() };
    this.classes.push(this.#owner);
    this.field(node, "body");
    this.#owner = outer;
    return nothing(node);
  }
}

const jump =
  (to: "return" | "throw" | "break"): Syntax[string] =>
  (node, { lower }) =>
    at(node, {
      kind: "jump",
      to,
      value: to === "break" || !childrenOf(node).length ? nothing(node) : lower(childrenOf(node)[0]),
    });

const binary: Syntax[string] = (node, lowering) =>
  operation(node, node.childForFieldName("operator")?.text ?? "any", [
    lowering.field(node, "left"),
    lowering.field(node, "right"),
  ]);

const choice: Syntax[string] = (node, lowering) =>
  at(node, {
    kind: "choice",
    test: lowering.field(node, "condition"),
    yes: lowering.field(node, "consequence"),
    no: lowering.field(node, "alternative"),
  });

/** `!x`, `-x`, and `x++`, after which x is no longer constant. */
export const unary: Syntax[string] = (node, lowering) => {
  const operand = lowering.lower(childrenOf(node)[0] ?? node.children[0] ?? node);
  const operator = node.children.find((child) => !child?.isNamed)?.text ?? "";
  if (operator === "++" || operator === "--") return lowering.assign(node, operand, nothing(node));
  return operator === "!" && node.type.startsWith("postfix") ? operand : operation(node, operator, [operand]);
};

export function forEach(node: Node, lowering: Lowering, target: Code, source: Code): Code {
  const binding = lowering.assign(node, target, operation(node, "each", [source]), "");
  return at(node, { kind: "loop", test: nothing(node), body: block(node, [binding, lowering.field(node, "body")]) });
}

const loop: Syntax[string] = (node, lowering) => {
  const parts = (...names: string[]) =>
    names
      .flatMap((name) => node.childrenForFieldName(name))
      .flatMap((child) => (child?.isNamed ? lowering.lower(child) : []));
  const body = block(node, parts("body", "update", "increment"));
  return block(node, [
    ...parts("init", "initializer"),
    at(node, {
      kind: "loop",
      test: node.type === "do_statement" ? nothing(node) : lowering.field(node, "condition"),
      body,
    }),
  ]);
};

export const attempt: Syntax[string] = (node, { lower }) => {
  const [handlers, last] = [/^(?:catch|except)/, /^finally/].map((type) =>
    childrenOfType(node, type).map((clause) => block(clause, childrenOfType(clause, /block$/).map(lower))),
  );
  const body = childrenOf(node).filter(({ type }) => !/^(?:catch|except|finally)/.test(type));
  return at(node, { kind: "try", body: block(node, body.map(lower)), handlers, last: block(node, last) });
};

const number: Syntax[string] = (node) =>
  Number.isNaN(Number(node.text)) ? nothing(node) : constant(node, Number(node.text));

/** What the grammars spell alike. */
export const COMMON_SYNTAX: Syntax = {
  identifier: (node) => named(node),
  this: (node) => named(node, THIS),
  true: (node) => constant(node, true),
  false: (node) => constant(node, false),
  ...Object.fromEntries(
    ["null", "null_literal", "none", "undefined"].map((type) => [type, (node: Node) => constant(node, null)]),
  ),
  ...Object.fromEntries(
    ["number", "integer", "integer_literal", "decimal_integer_literal"].map((type) => [type, number]),
  ),
  string_literal: stringOf,
  character_literal: stringOf,
  binary_expression: binary,
  binary_operator: binary,
  boolean_operator: binary,
  unary_expression: unary,
  update_expression: unary,
  assignment_expression: (node, lowering) => lowering.assignment(node),
  cast_expression: (node, lowering) =>
    at(node, { kind: "cast", type: typeName(node.childForFieldName("type")), value: lowering.field(node, "value") }),
  if_statement: choice,
  ternary_expression: choice,
  conditional_expression: choice,
  for_statement: loop,
  while_statement: loop,
  do_statement: loop,
  try_statement: attempt,
  return_statement: jump("return"),
  throw_statement: jump("throw"),
  throw_expression: jump("throw"),
  raise_statement: jump("throw"),
  break_statement: jump("break"),
  continue_statement: jump("break"),
};
