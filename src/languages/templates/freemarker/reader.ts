import { type Code, type Entry, TEMPLATE_MODULE } from "../../../flow/ir/code.js";
import { block, call, choice, jump, member, UNKNOWN } from "../../common/build.js";
import type { Element, Passage } from "../elements.js";
import { ExpressionReader, engineCallOf } from "../expressions/reader.js";
import { Builder } from "../java/builder.js";
import { argumentsOf, OUTPUT } from "../java/directives.js";
import { valueAt, withGetters } from "../java/expressions.js";
import type { Escaping } from "../page.js";
import type { Reader } from "../template.js";
import { FREEMARKER, treeOf } from "./syntax.js";

const MARKUP_FORMAT = /["'](?:X?HTML|XML)["']/;
const BINDING = /(?:[\w.\\-]+|"\w+"|'\w+')\s*(?:\+?=(?!=))/y;

/** A call by a bare name is of one of the template's functions, or of one that it was given. */
class FreeMarkerReader extends ExpressionReader {
  own: (name: string) => Code | undefined = () => undefined;

  override functionCall(name: string, args: Entry[], at: { line: number }): Code {
    return call(at, this.own(name) ?? this.variable(name, at), args);
  }
}

class FreeMarker extends Builder {
  /** The collection of the `list` that an `items` lies in. */
  #listed: Code = UNKNOWN;

  constructor(
    private escaping: Escaping,
    private readonly macros: ReadonlySet<string>,
  ) {
    super();
  }

  #readerOf(directive: Element): ExpressionReader {
    const { text, line } = argumentsOf(directive);
    const reader = new FreeMarkerReader(text, line, FREEMARKER, this.lowering);
    reader.own = (name) => (this.macros.has(name) ? this.macroNamed(directive, name, this.macros) : undefined);
    return reader;
  }

  #value(directive: Element): Code {
    return withGetters(this.#readerOf(directive).whole());
  }

  protected passage({ text }: Passage): Code {
    return this.markup(text);
  }

  #output(directive: Element): Code {
    const value = this.#value(directive);
    const { name, args = [] } = engineCallOf(value) ?? {};
    if (name === "no_esc" || name === "noEsc") return this.print(directive, args[0].value, "raw");
    return this.print(directive, value, this.escaping);
  }

  #escapedAs(escaping: Escaping, directive: Element): Code {
    const outer = this.escaping;
    this.escaping = escaping;
    const body = this.inside(directive);
    this.escaping = outer;
    return body;
  }

  #assignments(directive: Element): Code {
    const reader = this.#readerOf(directive);
    const all: Code[] = [];
    for (let head = reader.accept(BINDING); head; head = reader.accept(BINDING)) {
      const [name, value] = [head.replace(/["'\s+=]/g, ""), valueAt(reader)];
      const whole: Code = { kind: "text", parts: [reader.variable(name), value], line: directive.line };
      all.push(this.set(directive, name, head.endsWith("+=") ? whole : value));
      reader.accept(",");
    }
    if (all.length || !directive.children.length) return block(directive, all);
    const name = reader.accept(/["']?\w+/y)?.replace(/\W/, "") ?? "";
    const printed = this.captured(directive, () => this.inside(directive));
    return this.set(directive, name, printed);
  }

  #list(directive: Element): Code {
    const reader = this.#readerOf(directive);
    const collection = directive.name === "items" ? this.#listed : valueAt(reader);
    const items = /\bas\s+(\w+)\s*(?:,\s*(\w+)\s*)?$/.exec(reader.text.slice(-200))?.slice(1).filter(Boolean);
    if (items) return this.loop(directive, collection, items, () => this.inside(directive), `${items[0]}_index`);
    this.#listed = collection;
    return this.inside(directive);
  }

  #macro(directive: Element): Code {
    const reader = this.#readerOf(directive);
    const name = reader.accept(/["']?\w+["']?/y)?.replace(/\W/g, "") ?? "";
    const parameters: { name: string; fallback?: Code }[] = [];
    for (reader.accept("("); reader.peek(/\w/y); reader.accept(","))
      parameters.push({ name: reader.expect(/\w+/y), fallback: reader.accept("=") ? valueAt(reader) : undefined });
    return this.macro(directive, name, parameters);
  }

  #macroCall(directive: Element): Code {
    const reader = this.#readerOf(directive);
    const [first, ...rest] = directive.name.slice(1).split(".");
    const start = rest.length ? reader.variable(first) : this.macroNamed(directive, first, this.macros);
    const callee = rest.reduce((object, name) => member(directive, object, name), start);
    const args: Entry[] = [];
    for (; !reader.isAtEnd && !reader.accept(";"); reader.accept(","))
      args.push({ name: reader.accept(BINDING)?.replace(/[\s=]/g, ""), value: valueAt(reader) });
    const used = call(directive, callee, args);
    // What a directive of the application gives its body is not known, and it may not print the body at all.
    return block(directive, [used, choice(directive, UNKNOWN, this.inside(directive), UNKNOWN)]);
  }

  #import(directive: Element): Code {
    const reader = this.#readerOf(directive);
    const name = valueAt(reader);
    const module = name.kind === "constant" ? `${TEMPLATE_MODULE}${name.value}` : undefined;
    const included = this.include(directive, name);
    const alias = reader.accept("as") && reader.accept(/\w+/y);
    if (!module) return included;
    if (!alias) this.lowering.wildcards.push(module);
    const imported: Code = { kind: "import", module, line: directive.line };
    return block(directive, [included, alias ? this.lowering.declare(directive, `$${alias}`, imported) : UNKNOWN]);
  }

  protected element(directive: Element): Code {
    const { name } = directive;
    if (name.startsWith("@")) return this.#macroCall(directive);
    const given = argumentsOf(directive).text;
    switch (name) {
      case OUTPUT:
        return this.#output(directive);
      case "if":
        return this.conditional(directive, (head) => this.#value(head));
      case "list":
      case "items":
        return this.#list(directive);
      case "assign":
      case "global":
      case "local":
        return this.#assignments(directive);
      case "macro":
      case "function":
        return this.#macro(directive);
      case "return":
        return given.trim() ? jump(directive, "return", this.#value(directive)) : UNKNOWN;
      case "include":
      case "import":
        return this.#import(directive);
      case "escape":
        return this.#escapedAs(/\?\s*(?:x?html|xml)\b/.test(given) ? "escaped" : this.escaping, directive);
      case "outputformat":
        return this.#escapedAs(MARKUP_FORMAT.test(given) ? "escaped" : "plain", directive);
      case "autoesc":
        return this.#escapedAs("escaped", directive);
      case "noescape":
      case "noautoesc":
        return this.#escapedAs("raw", directive);
      case "ftl":
        if (/auto_?esc\s*=\s*false/i.test(given)) this.escaping = "plain";
        else if (MARKUP_FORMAT.test(given)) this.escaping = "escaped";
        return UNKNOWN;
      default:
        return this.inside(directive);
    }
  }
}

export const readFreeMarker: Reader = (text, path) => {
  const { root, lost } = treeOf(text);
  const macros = new Set([...text.matchAll(/[<[]#(?:macro|function)\s+["']?(\w+)/g)].map(([, name]) => name));
  const freeMarker = new FreeMarker(/\.ftl[hx]$/i.test(path) ? "escaped" : "auto-off", macros);
  return { code: freeMarker.document(root), lost };
};
