import type { Code } from "../../flow/ir/code.js";
import { type At, call, entries, global, importOf, UNKNOWN } from "../common/build.js";
import { Lowering, type Rules } from "../common/lowering.js";
import type { SyntaxNode } from "../common/syntax.js";
import { Page } from "../templates/page.js";
import { Namespace } from "./names.js";
import { Variables } from "./variables.js";

export type PhpRule = (node: SyntaxNode, lowering: PhpLowering) => Code;
export type PhpRules = Record<string, PhpRule>;

/** A loop or a switch, which `break 2` and the like count. */
export interface Enclosure {
  isSwitch: boolean;
  /** Given once a jump needs it. */
  label?: string;
}

/** What belongs to one function, or to a file's top level. */
export class Body {
  readonly page = new Page();
  readonly enclosures: Enclosure[] = [];
  /** False from a header that declares another type of content to the end of its block. */
  writesMarkup = true;
  /** The constant text that was printed since the last value. */
  lastMarkup = "";

  constructor(
    readonly variables: Variables,
    readonly returnsNumber = false,
  ) {}
}

export interface EnclosingClass {
  /** Empty for a class without a name. */
  qualifiedName: string;
  isTrait: boolean;
  /** The properties whose declared types hold no text. */
  scalars: Set<string>;
}

export class PhpLowering extends Lowering {
  names = new Namespace();
  current = new Body(new Variables(this));
  enclosingClass?: EnclosingClass;
  /** The last expression that is a whole statement. */
  statement?: SyntaxNode;
  /** Whether the file keeps what it serves from running as a page, once that has been asked. */
  confinesContent?: boolean;
  /** By lower-case name, the positions that the file's own functions and methods take by reference. */
  readonly references = new Map<string, number[]>();
  /** The variables that the file's functions declare `global`. */
  readonly sharedNames = new Set<string>();

  constructor(rules: PhpRules) {
    super(rules as Rules);
  }

  get variables(): Variables {
    return this.current.variables;
  }

  /** A class stands for its instances too, so `static` and `parent` are reached through the receiver. */
  classNamed(at: At, written: string): Code {
    const keyword = written.toLowerCase();
    if (!/^(?:self|static|parent)$/.test(keyword)) return importOf(at, this.names.resolve(written));
    const { qualifiedName, isTrait } = this.enclosingClass ?? {};
    if (keyword === "self" && qualifiedName && !isTrait) return importOf(at, qualifiedName);
    const self = this.self(at) ?? UNKNOWN;
    return keyword === "parent" ? { kind: "super", self, line: at.line } : self;
  }

  /** What stands before `::`, or after `new`. */
  classAt(node: SyntaxNode | undefined): Code {
    return node && isName(node) ? this.classNamed(node, node.text) : this.lower(node);
  }
}

/** A call of a global function. */
export function callOf(at: At, name: string, ...args: Code[]): Code {
  return call(at, global(at, name), entries(args));
}

export function isName({ type }: SyntaxNode): boolean {
  return type === "name" || type === "qualified_name" || type === "relative_name" || type === "relative_scope";
}
