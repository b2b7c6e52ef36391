import type { Code, Entry } from "../../../flow/ir/code.js";
import { walk } from "../../../flow/ir/walk.js";
import {
  type At,
  block,
  call,
  choice,
  constant,
  element,
  entries,
  jump,
  logical,
  member,
  text,
  UNKNOWN,
} from "../../common/build.js";
import type { Lowering } from "../../common/lowering.js";
import { attributeOf, type Content, type Element, isElement, type Passage } from "../elements.js";
import { engineSymbol } from "../expressions/reader.js";
import { expressionOf, OGNL, withGetters } from "../java/expressions.js";
import { type Hole, splitAtHoles } from "../java/holes.js";

export interface Mapper {
  namespace: string;
  /** The `sql` elements, by their ids. */
  fragments: Map<string, Element>;
  /** How many more elements and texts its includes may bring in. */
  room: number;
  lowering: Lowering;
}

const [SOLE, OTHERS] = ["%sole", "%others"];
/** The names of a statement's one argument as a whole. */
const WHOLE_ARGUMENT = new Set(["_parameter", "value", "list", "collection", "array"]);
/** SQL that a library builds from bound values. The calls that build it are sinks of their own. */
const BUILT_BY_LIBRARY = /^\s*(?:criterion\.condition|orderByClause|ew\.\w+)\s*$/;
/** Enough of the SQL before a hole to tell whether it lies in a string. */
const MAX_BEFORE = 200;
/** Past these a fragment is called, and not copied in. */
const [MAX_COPIES, MAX_DEPTH] = [4, 4];

/** Lowers one statement to a function whose parameters are the names that it uses. */
export class Statement {
  readonly #lowering: Lowering;
  /** The whole statement with every branch taken, which says what it reads and writes. */
  readonly #sql: Code[] = [];
  #before = "";
  #properties = new Map<string, string>();
  readonly #including = new Set<Element>();
  readonly #copies = new Map<Element, number>();

  constructor(
    private readonly root: Element,
    private readonly mapper: Mapper,
  ) {
    this.#lowering = mapper.lowering;
  }

  lower(name: string): Code {
    const { root } = this;
    const lowering = this.#lowering;
    const parameter = (variable: string, collects?: "rest" | "named") =>
      lowering.parameter({ line: root.line, text: variable }, variable, { collects, isOptional: true });
    let body: Code[] = [];
    return lowering.function(root, {
      name,
      calledAs: `${this.mapper.namespace}.${name}`,
      parameters: () => {
        body = [this.#all(root), ...this.#effects()];
        const names = this.#namesUsedIn(block(root, body));
        body.unshift(...names.map((one) => this.#lookUp(one)));
        const named = names.map((one) => parameter(keyOf(one)));
        return [parameter(SOLE), parameter("%rest", "rest"), ...named, parameter(OTHERS, "named")];
      },
      body: () => block(root, body),
    });
  }

  #namesUsedIn(body: Code): string[] {
    const names = new Set<string>();
    walk(body, (code) => {
      if (code.kind === "name" && code.name.startsWith("$") && !code.scope.lookup(code.name))
        names.add(code.name.slice(1));
    });
    return [...names].sort();
  }

  /** A name is that of an argument, or else a property of the only one. */
  #lookUp(name: string): Code {
    const { root } = this;
    const lowering = this.#lowering;
    const sole = lowering.name(root, SOLE);
    const ofSole = WHOLE_ARGUMENT.has(name) ? sole : withGetters(member(root, sole, name));
    return lowering.declare(root, `$${name}`, logical(root, "??", lowering.name(root, keyOf(name)), ofSole));
  }

  #call(at: At, name: string, args: Entry[]): Code {
    return call(at, engineSymbol(at, "mybatis", name), args);
  }

  #effects(): Code[] {
    const { root } = this;
    if (root.name === "sql") return [];
    if (root.name !== "select") return [this.#call(root, "write", entries([text(root, this.#sql)]))];
    const query = this.#sql.map((part) => (part.kind === "constant" ? part.value : "?")).join("");
    return [jump(root, "return", this.#call(root, "read", entries([constant(query)])))];
  }

  #add(sql: string): void {
    const plain = sql.replace(/\s+/g, " ");
    if (plain === " " && this.#sql.at(-1)?.kind === "constant" && this.#before.endsWith(" ")) return;
    this.#sql.push(constant(plain));
    this.#before = (this.#before + plain).slice(-MAX_BEFORE);
  }

  #expression(passage: Passage | undefined): Code {
    return passage ? expressionOf(passage, OGNL, this.#lowering) : UNKNOWN;
  }

  #hole(hole: Hole): Code {
    // Options follow the name, as in `#{name,jdbcType=VARCHAR}`.
    const isBound = hole.open === "#{";
    const value = this.#expression(isBound ? { ...hole, text: hole.text.replace(/[,:].*/s, "") } : hole);
    this.#sql.push(value);
    if (isBound) return UNKNOWN;
    // Data of unknown origin counts only once it is joined to text. A fragment has callers that are not seen here.
    const isJoined = this.root.name !== "sql" && !BUILT_BY_LIBRARY.test(hole.text);
    const sql = isJoined ? text(hole, [constant(this.#before), value]) : value;
    return this.#call(hole, "substitution", entries([sql]));
  }

  #passage(passage: Passage): Code {
    const filled = passage.text.replace(/\$\{\s*([\w.]+)\s*\}/g, (all, name) => this.#properties.get(name) ?? all);
    const parts = splitAtHoles({ ...passage, text: filled }, /[$#]\{/g).map((part) => {
      if (typeof part !== "string") return this.#hole(part);
      this.#add(part);
      return UNKNOWN;
    });
    return block(passage, parts);
  }

  #all(parent: Element): Code {
    return block(
      parent,
      parent.children.map((content) => this.#content(content)),
    );
  }

  #between(parent: Element, open = "", close = ""): Code {
    this.#add(` ${open} `);
    const body = this.#all(parent);
    // The engine trims the comma after the last item of a list.
    const last = this.#sql.findLast((part) => part.kind !== "constant" || String(part.value).trim() !== "");
    if (last?.kind === "constant") last.value = String(last.value).replace(/, ?$/, "");
    this.#add(` ${close} `);
    return body;
  }

  #choose(parent: Element): Code {
    const cases = parent.children.filter(isElement).map((branch) => ({
      test: branch.name === "when" ? this.#expression(branch.attributes.get("test")) : null,
      body: this.#all(branch),
    }));
    return { kind: "switch", cases, fallsThrough: false, line: parent.line };
  }

  #forEach(loop: Element): Code {
    const lowering = this.#lowering;
    const collection = this.#expression(loop.attributes.get("collection"));
    const keys = this.#call(loop, "keys", entries([collection]));
    return lowering.scoped(() => {
      const item = lowering.declare(loop, `$${attributeOf(loop, "item") ?? ""}`, element(collection));
      const key = lowering.declare(loop, `$${attributeOf(loop, "index") ?? "%index"}`, keys);
      const body = this.#between(loop, attributeOf(loop, "open"), attributeOf(loop, "close"));
      return { kind: "loop", body: block(loop, [item, key, body]), line: loop.line };
    });
  }

  #include(include: Element): Code {
    const { mapper } = this;
    const id = attributeOf(include, "refid") ?? "";
    const fragment = mapper.fragments.get(id.replace(`${mapper.namespace}.`, ""));
    const given = include.children
      .filter(isElement)
      .map((one): [string, string] => [attributeOf(one, "name") ?? "", attributeOf(one, "value") ?? ""]);
    const copies = fragment ? (this.#copies.get(fragment) ?? 0) : 0;
    const isFull = copies >= MAX_COPIES || this.#including.size >= MAX_DEPTH || mapper.room <= 0;
    if (!fragment || this.#including.has(fragment) || isFull) return this.#includeByName(include, id, given);
    this.#copies.set(fragment, copies + 1);
    const outer = this.#properties;
    // A property that is set to the outer one of its name keeps that value.
    const changed = given.filter(([name, value]) => value !== `\${${name}}`);
    this.#properties = new Map([...outer, ...changed]);
    this.#including.add(fragment);
    const body = this.#all(fragment);
    this.#including.delete(fragment);
    this.#properties = outer;
    return body;
  }

  /** The fragment's own function is given this statement's arguments. */
  #includeByName(include: Element, id: string, properties: [string, string][]): Code {
    const lowering = this.#lowering;
    return this.#call(include, "include", [
      { value: constant(id.includes(".") ? id : `${this.mapper.namespace}.${id}`) },
      // The names that it uses are then most likely those properties, and not the argument's.
      { value: properties.length ? UNKNOWN : lowering.name(include, SOLE) },
      ...properties.map(([name, value]) => ({ name, value: constant(value) })),
      { value: lowering.name(include, OTHERS), isSpread: true },
    ]);
  }

  #content(content: Content): Code {
    const lowering = this.#lowering;
    if (this.#including.size) this.mapper.room--;
    if (!isElement(content)) return this.#passage(content);
    const { name, attributes } = content;
    switch (name) {
      case "if":
        return choice(content, this.#expression(attributes.get("test")), this.#all(content), UNKNOWN);
      case "choose":
        return this.#choose(content);
      case "foreach":
        return this.#forEach(content);
      case "include":
        return this.#include(content);
      case "bind": {
        const variable = lowering.name(content, `$${attributeOf(content, "name")}`);
        return lowering.assign(content, variable, this.#expression(attributes.get("value")));
      }
      case "where":
      case "set":
        return this.#between(content, name);
      case "selectKey": {
        // It is a statement apart, which says nothing of this one's columns.
        const { length } = this.#sql;
        const body = this.#all(content);
        this.#sql.length = length;
        return body;
      }
      default:
        return this.#between(content, attributeOf(content, "prefix"), attributeOf(content, "suffix"));
    }
  }
}

/** `param1` and `arg0` name the first argument, whose key is its position. */
function keyOf(name: string): string {
  const [, kind, number] = /^(param|arg)(\d+)$/.exec(name) ?? [];
  return kind ? String(Number(number) - (kind === "param" ? 1 : 0)) : name;
}
