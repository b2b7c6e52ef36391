import {
  type ClassCode,
  type ClassFacts,
  type Code,
  type CodeOf,
  type FileCode,
  type FunctionFacts,
  type Parameter,
  THIS,
} from "../../flow/ir/code.js";
import { Scope, type Variable } from "../../flow/ir/scope.js";
import { type At, binary, block, element, jump, typed, UNKNOWN } from "./build.js";
import type { SyntaxNode } from "./syntax.js";

/** How each type of syntax node becomes IR. A node of any other type is a block of its children. */
export type Rules = Record<string, (node: SyntaxNode, lowering: Lowering) => Code>;

export interface FunctionParts
  extends Partial<Pick<FunctionFacts, "isPublic" | "isAbstract" | "isGetter" | "isExtension" | "calledAs">> {
  name: string | null;
  /** Whether it has a `this` of its own. */
  hasThis?: boolean;
  /** Whether its first parameter is its receiver. */
  namesReceiver?: boolean;
  annotations?: Code[];
  returnType?: Code;
  /** Both are called in the function's scope. */
  parameters: () => Parameter[];
  body: () => Code;
}

export interface ClassParts
  extends Partial<Pick<ClassFacts, "isEnum" | "fields" | "isImplicit" | "isFunction" | "part">> {
  name: string;
  bases: Code[];
  annotations: Code[];
  members: () => ClassCode["members"];
}

const MAX_DECLARATION = 200;

/** Turns one file's syntax into IR, and keeps track of its scopes. */
export class Lowering {
  scope = new Scope(null, true);
  readonly fileScope = this.scope;
  readonly wildcards: string[] = [];
  /** Runs after the rest of the file, when every name has its last value. */
  readonly epilogue: Code[] = [];
  /** The package or namespace. */
  namespace = "";
  /** The body of the `try` whose handler is about to be lowered. */
  attempted?: Code;
  readonly #classNames: string[] = [];
  readonly #declaredTypes = new Map<Variable, Code>();
  readonly #assigned: CodeOf<"name">[] = [];
  #functionDepth = 0;
  #temporaries = 0;

  constructor(private readonly rules: Rules) {}

  lower = (node: SyntaxNode | undefined): Code => {
    if (!node) return UNKNOWN;
    if (Object.hasOwn(this.rules, node.type)) return this.rules[node.type](node, this);
    return node.children.length === 1 ? this.lower(node.children[0]) : this.sequence(node);
  };

  field(node: SyntaxNode, name: string): Code {
    return this.lower(node.field(name));
  }

  sequence(node: SyntaxNode, children = node.children): Code {
    return block(node, children.map(this.lower));
  }

  scoped<T>(lower: () => T, isFunction = false): T {
    const outer = this.scope;
    this.scope = new Scope(outer, isFunction);
    const result = lower();
    this.scope = outer;
    return result;
  }

  name({ line }: At, name: string): Code {
    return { kind: "name", name, scope: this.scope, line };
  }

  self(at: At): Code | undefined {
    return this.scope.lookup(THIS) && this.name(at, THIS);
  }

  assign({ line }: At, target: Code, value: Code): Code {
    const name = target.kind === "name" || target.kind === "member" ? target.name : null;
    if (value.kind === "function" && !name?.startsWith("%")) value.code.facts.name ??= name;
    if (target.kind !== "name") return { kind: "assign", target, value, line };
    this.#assigned.push(target);
    const variable = target.scope.lookup(target.name);
    return { kind: "assign", target, value: typed(value, variable && this.#declaredTypes.get(variable)), line };
  }

  /** `=`, `+=` and the like. */
  assignWith(at: At, operator: string, target: Code, value: Code): Code {
    return this.assign(at, target, operator === "=" ? value : binary(at, operator.slice(0, -1), target, value));
  }

  declare(at: At, name: string, value: Code, type?: Code, scope = this.scope): Code {
    const variable = scope.declare(name);
    if (type) this.#declaredTypes.set(variable, type);
    return this.assign(at, this.name(at, name), value);
  }

  /** Evaluates `value` once, and lets `use` name it any number of times. */
  withValue(at: At, value: Code, use: (held: Code) => Code[]): Code {
    if (value.kind === "name") return block(at, use(value));
    const name = `%${this.#temporaries++}`;
    return block(at, [this.declare(at, name, value), ...use(this.name(at, name))]);
  }

  /** `bind` assigns one element to the loop's variables. */
  forEach(node: SyntaxNode, collection: Code, bind: (each: Code) => Code, otherwise?: Code): Code {
    return this.withValue(node, collection, (held) => {
      const body = block(node, [bind(element(held)), this.field(node, "body")]);
      return [{ kind: "loop", body, otherwise, line: node.line }];
    });
  }

  parameter(
    node: Pick<SyntaxNode, "line" | "text">,
    name: string | undefined,
    facts: Partial<Parameter> = {},
  ): Parameter {
    const variable = this.scope.declare(name ?? `%${this.#temporaries++}`);
    if (facts.type) this.#declaredTypes.set(variable, facts.type);
    const declaration = node.text.slice(0, MAX_DECLARATION).replace(/\s+/g, " ");
    return { variable, line: node.line, declaration, isOptional: Boolean(facts.fallback), ...facts };
  }

  /** A body that is an expression is returned. */
  body(node: SyntaxNode | undefined): Code {
    if (!node) return UNKNOWN;
    return /block|body/.test(node.type) ? this.sequence(node) : jump(node, "return", this.lower(node));
  }

  function(node: Pick<SyntaxNode, "line" | "endLine">, parts: FunctionParts): Code {
    const { name, hasThis, namesReceiver, annotations = [], returnType, parameters, body, ...flags } = parts;
    const facts = {
      name,
      className: this.#classNames.at(-1) ?? null,
      startLine: node.line,
      endLine: node.endLine,
      isNested: this.#functionDepth > 0,
      isPublic: false,
      ...flags,
    };
    this.#functionDepth++;
    const code = this.scoped(() => {
      const self = hasThis && !namesReceiver ? this.scope.declare(THIS) : undefined;
      const declared = parameters();
      const receiver = namesReceiver && !declared[0]?.collects ? declared.shift()?.variable : self;
      return { facts, scope: this.scope, receiver, parameters: declared, annotations, returnType, body: body() };
    }, true);
    this.#functionDepth--;
    return { kind: "function", code, line: node.line };
  }

  class({ line }: At, { name, bases, annotations, members, fields = [], ...flags }: ClassParts): Code {
    this.#classNames.push(name);
    const qualifiedName = [this.namespace, ...this.#classNames].filter(Boolean).join(".");
    const code = this.scoped(() => {
      const self = this.scope.declare(THIS);
      return { facts: { name, qualifiedName, fields, ...flags }, self, bases, annotations, members: members() };
    });
    this.#classNames.pop();
    return { kind: "class", code, line };
  }

  /** Call it once the whole file is lowered, when every name can be looked up. */
  finish(body: Code, { hasImplicitThis }: Pick<FileCode, "hasImplicitThis">): FileCode {
    for (const { name, scope } of this.#assigned) {
      // To assign a name that nothing declares makes a global variable, where it cannot be a field.
      const variable = scope.lookup(name) ?? (hasImplicitThis ? undefined : this.fileScope.declare(name));
      if (!variable) continue;
      variable.assignments++;
      variable.isShared ||= variable.scope.functionScope !== scope.functionScope;
    }
    const whole = block(body, [body, ...this.epilogue]);
    return { scope: this.fileScope, body: whole, wildcards: this.wildcards, hasImplicitThis };
  }
}
