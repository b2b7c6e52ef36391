import type { Code } from "../../../flow/ir/code.js";
import { lineBreaksIn } from "../../../system/text.js";
import { block, call, choice, entries, logical, member, operation, UNKNOWN } from "../../common/build.js";
import { attributeOf, type Element, elementsOf, type Passage } from "../elements.js";
import { ExpressionReader, engineSymbol } from "../expressions/reader.js";
import { Builder } from "../java/builder.js";
import { valueAt, withGetters } from "../java/expressions.js";
import type { Reader } from "../template.js";
import { argumentsName, fragmentAt, SELECTED, STANDARD } from "./expressions.js";

const PREFIX = /^(?:th:|data-th-|layout:|data-layout-)/;
const PREPROCESSED = /__([$*#]\{[^{}]*\})__/g;
const INLINED = /\[\[(?=\s*[$*#@|'])|\[\((?=\s*[$*#@|'])/g;
const INCLUDES = ["insert", "replace", "include", "decorate", "decorator"];
/** The attributes that are not written out. An event handler takes only numbers and booleans. */
const NOT_WRITTEN =
  /^(?:u?text|each|if|unless|switch|case|with|object|field|errors|inline|remove|fragment|insert|replace|include|decorat(?:e|or)|on[a-z]+)$/;

class Thymeleaf extends Builder {
  #inlining = "html";

  #readerOf({ text, line }: Passage): ExpressionReader {
    return new ExpressionReader(text.replace(PREPROCESSED, "0"), line, STANDARD, this.lowering);
  }

  #value(passage: Passage): Code {
    return withGetters(this.#readerOf(passage).whole());
  }

  /** What `__${x}__` gives is read again, as an expression. */
  #preprocessed({ text, line }: Passage): Code[] {
    return [...text.matchAll(PREPROCESSED)].map(([, inner]) =>
      call({ line }, engineSymbol({ line }, "thymeleaf", "preprocess"), entries([this.#value({ text: inner, line })])),
    );
  }

  protected passage({ text, line }: Passage): Code {
    const body: Code[] = [];
    let at = 0;
    for (const { 0: open, index } of this.#inlining === "none" ? [] : text.matchAll(INLINED)) {
      if (index < at) continue;
      const close = text.indexOf(open === "[[" ? "]]" : ")]", index);
      if (close < 0) break;
      this.markup(text.slice(at, index));
      const inner = { text: text.slice(index + open.length, close), line: line + lineBreaksIn(text.slice(at, index)) };
      // In a script or a style sheet, the escaped form is a literal of that language.
      const isLiteral = open === "[[" && /^(?:javascript|css)$/.test(this.#inlining);
      const value = this.#value(inner);
      body.push(isLiteral ? value : this.print(inner, value, open === "[[" ? "escaped" : "raw"));
      line = inner.line + lineBreaksIn(inner.text);
      at = close + 2;
    }
    this.markup(text.slice(at));
    return block({ line }, body);
  }

  /** Reads `a=..., b=...`. */
  #assignments(passage: Passage, use: (name: string, value: Code) => Code): Code {
    const reader = this.#readerOf(passage);
    const all: Code[] = [];
    for (let name = reader.accept(/[^\s=,]+\s*=/y); name; name = reader.accept(",") && reader.accept(/[^\s=,]+\s*=/y))
      all.push(use(name.slice(0, -1).trim(), valueAt(reader)));
    return block(passage, all);
  }

  #printAttribute(name: string, at: Passage, value: Code): Code {
    return NOT_WRITTEN.test(name) ? value : this.attribute(name, () => this.print(at, value, "escaped"));
  }

  #attribute(written: string, passage: Passage): Code {
    const name = written.replace(PREFIX, "");
    if (name === written) return this.attribute(name, () => this.markup(passage.text.replaceAll('"', "'")));
    if (name === "attr") return this.#assignments(passage, (one, value) => this.#printAttribute(one, passage, value));
    // What is added to an attribute does not begin it.
    if (/^attr(?:ap|pre)pend$/.test(name) || NOT_WRITTEN.test(name)) return UNKNOWN;
    return this.#printAttribute(name, passage, this.#value(passage));
  }

  #fragmentUsed(passage: Passage): Code {
    const { template, name, given } = fragmentAt(this.#readerOf(passage));
    const all = withGetters({ kind: "object", entries: given, line: passage.line });
    if (!template) return this.set(passage, argumentsName(name), all);
    // A fragment that declares no parameters has the named arguments as variables.
    const named = given.filter((entry) => !/^\d/.test(entry.name ?? ""));
    return this.include(passage, withGetters(template), [...named, { name: argumentsName(name), value: all }]);
  }

  #parameters(passage: Passage): Code[] {
    const [fragment = "", ...names] = passage.text.match(/[\w-]+/g) ?? [];
    const given = (key: string) => member(passage, this.lowering.name(passage, `$${argumentsName(fragment)}`), key);
    return names.map((name, at) =>
      this.lowering.declare(passage, `$${name}`, logical(passage, "??", given(name), given(String(at)))),
    );
  }

  #content(element: Element, own: Map<string, Passage>): Code {
    const outer = this.#inlining;
    const [escaped, raw] = [own.get("text"), own.get("utext")];
    if (escaped) return this.print(escaped, this.#value(escaped), "escaped");
    if (raw) return this.print(raw, this.#value(raw), "raw");
    this.#inlining = own.get("inline")?.text ?? outer;
    const body = this.inside(element);
    this.#inlining = outer;
    return body;
  }

  #body(element: Element, own: Map<string, Passage>): Code {
    const { lowering } = this;
    const [object, locals, fragment] = ["object", "with", "fragment"].map((name) => own.get(name));
    // A value is read before its own variable hides the outer one.
    const declare = (name: string, value: Code) => {
      lowering.scope = lowering.scoped(() => lowering.scope);
      return lowering.declare(element, name, value);
    };
    return lowering.scoped(() =>
      block(element, [
        ...(fragment ? this.#parameters(fragment) : []),
        object ? declare(SELECTED, this.#value(object)) : UNKNOWN,
        locals ? this.#assignments(locals, (name, value) => declare(`$${name}`, value)) : UNKNOWN,
        ...[...own.values()].flatMap((passage) => this.#preprocessed(passage)),
        ...INCLUDES.flatMap((name) => own.get(name) ?? []).map((passage) => this.#fragmentUsed(passage)),
        this.tag(
          element,
          (name, passage) => this.#attribute(name, passage),
          () => this.#content(element, own),
        ),
      ]),
    );
  }

  #conditional(element: Element, own: Map<string, Passage>): Code {
    const [when, unless] = [own.get("if"), own.get("unless")];
    if (!when && !unless) return this.#body(element, own);
    const test = when ? this.#value(when) : operation(element, "!", this.#value(unless as Passage));
    return choice(element, test, this.#body(element, own), UNKNOWN);
  }

  protected element(element: Element): Code {
    const marked = [...element.attributes].filter(([name]) => PREFIX.test(name));
    if (!marked.length) return this.tag(element, (name, passage) => this.#attribute(name, passage));
    const own = new Map(marked.map(([name, passage]) => [name.replace(PREFIX, ""), passage]));
    if (attributeOf({ attributes: own }, "remove") === "all") return UNKNOWN;
    const each = own.get("each");
    if (!each) return this.#conditional(element, own);
    const reader = this.#readerOf(each);
    const [item = "", counter = `${item}Stat`] = reader.accept(/[^:$*]*:/y)?.match(/\w+/g) ?? [];
    return this.loop(element, valueAt(reader), [item], () => this.#conditional(element, own), counter);
  }
}

export const readThymeleaf: Reader = (text) => ({ code: new Thymeleaf().document(elementsOf(text, "html")), lost: [] });
