import type { Code } from "../../flow/ir/code.js";
import type { Variable } from "../../flow/ir/scope.js";
import { type At, member } from "../common/build.js";
import { Lowering, type Rules } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";

const MAX_ADDRESSES = 64;

export type GoRule = (node: SyntaxNode, lowering: GoLowering) => Code;
export type GoRules = Record<string, GoRule>;

/** What a `return` needs to know of the function that it lies in. */
export interface Signature {
  /** The variables that hold its results, where they have names. */
  named: Code[];
  resultCount: number;
  endsInError: boolean;
}

/** A variable, or a field of one. Unlike a call, it can be named twice without multiplying the code inside it. */
export function isPlace(code: Code): boolean {
  return code.kind === "member" ? isPlace(code.object) : code.kind === "name" || code.kind === "global";
}

/** In Go a name is in scope only after its declaration, so each is looked up where it is met. */
export class GoLowering extends Lowering {
  signature: Signature = { named: [], resultCount: 0, endsInError: false };
  /** The import path of each package's name. */
  readonly imports = new Map<string, string>();
  /** Those of the declaration that is being read. */
  typeParameters: ReadonlySet<string> = new Set();
  /** Variables whose declared type holds no text. */
  readonly scalars = new Set<Variable | undefined>();
  /** By variable, the places whose addresses have been put into the list that it holds. */
  readonly addresses = new Map<Variable | undefined, Code[]>();
  /** How many composite literals lie around the code. */
  literalDepth = 0;

  constructor(rules: GoRules) {
    super(rules as Rules);
  }

  /** Any name that no variable has belongs to the package, or to the language. */
  override name({ line }: At, name: string): Code {
    const variable = this.scope.lookup(name);
    return variable ? { kind: "name", name, scope: variable.scope, line } : { kind: "global", name, line };
  }

  override assign(at: At, target: Code, value: Code): Code {
    if (target.kind === "global") return target.name === "_" ? value : this.export(at, target.name, value);
    const variable = target.kind === "name" ? target.scope.lookup(target.name) : undefined;
    if (variable) variable.isShared ||= variable.scope.functionScope !== this.scope.functionScope;
    const listed = value.kind === "list" ? value.entries.filter(({ passes }) => passes === "address") : [];
    if (variable && listed.length)
      this.addresses.set(
        variable,
        [...(this.addresses.get(variable) ?? []), ...listed.map(({ value }) => value)].slice(0, MAX_ADDRESSES),
      );
    return super.assign(at, target, value);
  }

  /** Assigns a member of the package. */
  export(at: At, name: string, value: Code): Code {
    return super.assign(at, member(at, { kind: "exports", line: at.line }, name), value);
  }

  /** The path of the package that the node names, if it names one. */
  packageNamed(node: SyntaxNode | undefined): string | undefined {
    const isName = node?.type === "identifier" || node?.type === "package_identifier";
    if (!isName) return undefined;
    const variable = this.scope.lookup(node.text);
    return !variable || variable.scope === this.fileScope ? this.imports.get(node.text) : undefined;
  }

  isVariable(name: string): boolean {
    return this.scope.lookup(name) !== undefined && !this.imports.has(name);
  }
}
