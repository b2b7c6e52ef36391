import { type Code, type Entry, THIS } from "../../flow/ir/code.js";
import { block, call, choice, constant, entries, member, text, UNKNOWN } from "../common/build.js";
import { attributeOf, type Element, elementsOf, isElement, type Passage } from "./elements.js";
import type { Dialect } from "./expressions/dialect.js";
import type { ExpressionReader } from "./expressions/reader.js";
import { engineSymbol } from "./expressions/reader.js";
import { Builder } from "./java/builder.js";
import { builtInAt, classNamed, EL, expressionOf } from "./java/expressions.js";
import { type Hole, splitAtHoles } from "./java/holes.js";
import type { Escaping } from "./page.js";
import type { Reader } from "./template.js";

const JEXL: Dialect = {
  ...EL,
  library: "jelly",
  primary: (reader: ExpressionReader) => builtInAt(reader, /(?:h|app|request2?|rootURL|resURL|imagesURL)\b/y),
};

const USUAL_PREFIXES = new Map([
  ["jelly:core", "j"],
  ["jelly:stapler", "st"],
  ["/lib/form", "f"],
]);

/** What Jenkins' own tags do with an attribute, by the tag and the attribute or by the attribute alone. */
const UNESCAPED = new Map<string, Escaping>([
  ["f:entry title", "plain"],
  ["f:entry description", "plain"],
  ["f:optionalBlock title", "plain"],
  ["tooltip", "plain"],
  ["htmlTooltip", "raw"],
  ["data-html-tooltip", "raw"],
]);

/** The class that a view belongs to, which its folder is named after. */
function ownerOf(path: string): string | undefined {
  const folder = /(?:^|\/)(?:resources|java)\/(.+)\/[^/]+$/.exec(path)?.[1].replaceAll("/", ".");
  return folder && /(?:^|\.)[A-Z]\w*$/.test(folder) ? folder : undefined;
}

class Jelly extends Builder {
  /** The libraries of tags, by their prefixes. */
  readonly #libraries = new Map<string, string>();

  constructor(private readonly escaping: Escaping) {
    super();
  }

  /** A view is read as a method of a subclass, which sees all that the class keeps. */
  view(document: Element, path: string): Code {
    const { lowering } = this;
    const owner = ownerOf(path);
    // In a form, `it` is the job or the like that is being configured.
    const self = /\/(?:config|global)\.jelly$/.test(path) ? "$instance" : "$it";
    const readBody = () => {
      const own = owner ? lowering.declare(document, self, lowering.name(document, THIS)) : UNKNOWN;
      return block(document, [own, this.inside(document)]);
    };
    const method = () =>
      lowering.function(document, {
        name: "jelly",
        hasThis: true,
        parameters: () => [],
        body: () => this.withPrologue(readBody),
      });
    const bases = owner ? [classNamed(owner, document)] : [];
    return lowering.class(document, { name: "", bases, annotations: [], members: () => [{ value: method() }] });
  }

  /** `${%key(a, b)}` is a message, into which its arguments are put. */
  #expression(hole: Hole): Code {
    if (!hole.text.startsWith("%")) return expressionOf(hole, JEXL, this.lowering);
    const open = hole.text.indexOf("(");
    if (open < 0 || !hole.text.trimEnd().endsWith(")")) return constant("x");
    return expressionOf({ ...hole, text: `message${hole.text.slice(open)}` }, JEXL, this.lowering);
  }

  #value(attribute: Passage | undefined): Code {
    if (!attribute) return UNKNOWN;
    const parts = splitAtHoles(attribute, /\$\{/g).map((part) =>
      typeof part === "string" ? constant(part) : this.#expression(part),
    );
    return parts.length === 1 ? parts[0] : text(attribute, parts);
  }

  #printed(passage: Passage, how: Escaping, isAttribute = false): Code {
    const parts = splitAtHoles(passage, /\$\{/g).map((part) => {
      if (typeof part === "string") return this.markup(isAttribute ? part.replaceAll('"', "'") : part);
      // Escaping does nothing in a link or a script, and what Jenkins has stored is what its users chose.
      const isActive = how === "escaped" && this.page.place !== "text" && this.page.place !== "attribute";
      return this.print(part, this.#expression(part), isActive ? "plain" : how);
    });
    return block(passage, parts);
  }

  protected passage(passage: Passage): Code {
    return this.#printed(passage, this.escaping);
  }

  #attributesOf({ attributes }: Element): Entry[] {
    const computed = [...attributes].filter(([, value]) => value.text.includes("${"));
    return computed.map(([name, value]) => ({ name, value: this.#value(value) }));
  }

  /** Markup that a tag or a script shows apart from where its attribute stands. */
  #unescaped(name: string, tag: Element): Code[] {
    return [...tag.attributes].flatMap(([attribute, value]) => {
      const how = UNESCAPED.get(`${name} ${attribute}`) ?? UNESCAPED.get(attribute);
      return how ? this.#printed(value, how) : [];
    });
  }

  #libraryTag(name: string, tag: Element, library: string): Code {
    const given = this.#attributesOf(tag);
    const file = constant(`${library}/${name.slice(name.indexOf(":") + 1)}.jelly`);
    const variables = [...given, { name: "attrs", value: { kind: "object", entries: given, line: tag.line } as Code }];
    const active = [...tag.attributes].filter(([attribute]) => /^(?:href|on[a-z]+)$/.test(attribute));
    // Jenkins' tags hand these attributes on to an element.
    const link = { ...tag, name: "a", attributes: new Map(active), children: [] };
    return block(tag, [
      given.length && library.startsWith("/") ? this.include(tag, file, variables, true) : UNKNOWN,
      ...this.#unescaped(name, tag),
      this.#written(link),
      this.inside(tag),
    ]);
  }

  #written(tag: Element): Code {
    return this.tag(tag, (name, value) => this.attribute(name, () => this.#printed(value, "escaped", true)));
  }

  #invocation(tag: Element, object: Code): Code {
    const args = tag.children.filter(isElement).map((arg) => this.#value(arg.attributes.get("value")));
    const result = call(tag, member(tag, object, attributeOf(tag, "method") ?? ""), entries(args));
    return this.set(tag, attributeOf(tag, "var") ?? "%", result);
  }

  protected element(tag: Element): Code {
    for (const [name, { text: uri }] of tag.attributes)
      if (name.startsWith("xmlns:")) this.#libraries.set(name.slice("xmlns:".length), uri);
    const [prefix, own] = tag.name.split(":");
    if (!own) return block(tag, [...this.#unescaped(tag.name, tag), this.#written(tag)]);
    const library = this.#libraries.get(prefix) ?? "";
    const name = `${USUAL_PREFIXES.get(library) ?? prefix}:${own}`;
    const value = (attribute: string) => this.#value(tag.attributes.get(attribute));
    const variable = attributeOf(tag, "var") ?? "%";
    switch (name) {
      case "j:out":
      case "st:out":
        return this.print(tag, value("value"), name === "j:out" ? "raw" : "escaped");
      case "j:set":
        return this.set(
          tag,
          variable,
          tag.attributes.has("value") ? value("value") : this.captured(tag, () => this.inside(tag)),
        );
      case "j:if":
        return choice(tag, value("test"), this.inside(tag), UNKNOWN);
      case "j:choose":
        return this.firstOf(
          tag,
          tag.children.filter(isElement).map((branch) => ({
            test: branch.attributes.has("test") ? () => this.#value(branch.attributes.get("test")) : undefined,
            body: () => this.inside(branch),
          })),
        );
      case "j:forEach":
      case "f:repeatable": {
        const counter = attributeOf(tag, "varStatus") ?? attributeOf(tag, "indexVar");
        return this.loop(tag, value("items"), [variable], () => this.inside(tag), counter);
      }
      case "j:invoke":
        return this.#invocation(tag, value("on"));
      case "j:invokeStatic":
        return this.#invocation(tag, classNamed(attributeOf(tag, "className") ?? "", tag));
      case "j:mute":
      case "st:documentation":
        return this.captured(tag, () => this.inside(tag));
      case "st:include":
        return this.include(tag, value("page"));
      case "st:redirect":
        return call(tag, engineSymbol(tag, "jelly", "redirect"), entries([value("url")]));
      default:
        return this.#libraryTag(name, tag, library);
    }
  }
}

/** Older versions of Jenkins escape only where a view asks for it. */
export const readJelly: Reader = (source, path) => {
  const setting = /<\?jelly\s+escape-by-default\s*=\s*["'](\w+)/.exec(source)?.[1];
  const jelly = new Jelly(setting === "true" ? "escaped" : setting ? "raw" : "plain");
  const view = jelly.view(elementsOf(source, "xml"), path);
  return { code: jelly.lowering.finish(view, { hasImplicitThis: false }), lost: [] };
};
