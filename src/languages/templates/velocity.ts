import { type Code, type Entry, TEMPLATE_MODULE } from "../../flow/ir/code.js";
import { block, call, constant, entries, member, text, UNKNOWN } from "../common/build.js";
import type { Element, Passage } from "./elements.js";
import type { Dialect } from "./expressions/dialect.js";
import { ExpressionReader } from "./expressions/reader.js";
import { Builder } from "./java/builder.js";
import { argumentsOf, DirectiveTree, OUTPUT } from "./java/directives.js";
import { builtInAt, JAVA_LIKE, valueAt, withGetters } from "./java/expressions.js";
import { closerAfter } from "./java/holes.js";
import type { Reader } from "./template.js";

const TOKEN = /\\[$#]|##.*|#\*[\s\S]*?(?:\*#|$)|#\[\[[\s\S]*?(?:\]\]#|$)|#\{?@?[a-z]\w*\}?|\$!?\{?[a-z_]\w*/gi;
const BLOCKS = /^(?:if|foreach|macro|define|@.*)$/;
const TOOLS = /(?:request|req|params|esc|escapetool|escapeTool)\b/y;
/** What follows is a parameter's name, where the request has no such property. */
const PARAMETER = /request\.(?!(?:get\w*|contextPath|method|session|scheme|server\w+|locale|secure)\b)(?=\w+\b(?!\())/y;

/** Where the reference that starts at `from`, after its `$`, ends. */
function endOfReference(source: string, from: number): number {
  if (source[from] === "{") return closerAfter(source, from + 1, "}") + 1;
  const step = /\.?[a-z_]\w*|[([]/iy;
  let at = from;
  for (step.lastIndex = at; at > 0; step.lastIndex = at) {
    const [found] = step.exec(source) ?? [];
    if (!found || (found === "(" && !source.slice(from, at).includes("."))) break;
    if (at > from && /^\w/.test(found)) break;
    at = /[([]/.test(found) ? closerAfter(source, at + 1, found === "(" ? ")" : "]") + 1 : step.lastIndex;
  }
  return at;
}

/** A string in double quotes is a template itself. */
function stringAt(reader: ExpressionReader): Code | undefined {
  const { line, lowering } = reader;
  const written = reader.accept(/"(?:""|[^"])*"?|'(?:''|[^'])*'?/y);
  if (!written?.startsWith('"')) return written === undefined ? undefined : constant(written.slice(1, -1));
  const parts = treeOf(written.slice(1, -1)).root.children.map((part) => {
    if ("text" in part) return constant(part.text);
    return new ExpressionReader(part.name === OUTPUT ? argumentsOf(part).text : "", line, VELOCITY, lowering).whole();
  });
  return parts.length ? text({ line }, parts) : constant("");
}

function primary(reader: ExpressionReader): Code | undefined {
  const mark = reader.accept(/\$!?\{?/y);
  if (!mark) return stringAt(reader);
  const start = reader.accept(PARAMETER)
    ? reader.engineCall("parameter", entries([constant(reader.expect(/\w+/y))]))
    : undefined;
  const value = start ?? builtInAt(reader, TOOLS) ?? reader.variable(reader.expect(/\w+/y));
  if (!mark.endsWith("{")) return value;
  const whole = reader.suffixed(value);
  reader.expect("}");
  return whole;
}

const VELOCITY: Dialect = {
  ...JAVA_LIKE,
  library: "velocity",
  operators: [{ "..": ".." }, ...JAVA_LIKE.operators],
  conditional: undefined,
  primary,
};

function treeOf(source: string): DirectiveTree {
  const tree = new DirectiveTree(source);
  const pattern = new RegExp(TOKEN);
  let at = 0;
  for (let token = pattern.exec(source); token; token = pattern.exec(source)) {
    const { 0: written, index } = token;
    const name = /^#\{?(@?\w+)/.exec(written)?.[1];
    const open = /^[ \t]*\(/.exec(source.slice(pattern.lastIndex, pattern.lastIndex + 20))?.[0];
    // A colour or an anchor is no directive.
    if (name && !open && name !== "else" && name !== "end") continue;
    tree.markup(at, index);
    at = pattern.lastIndex;
    if (name === "end") tree.close(at);
    else if (name === "else") tree.directive(name, at, at);
    else if (name || written.startsWith("$")) {
      const start = name ? at + (open?.length ?? 0) : index;
      at = name ? closerAfter(source, start, ")") + 1 : endOfReference(source, index + (written[1] === "!" ? 2 : 1));
      if (!at) return tree.giveUp(start);
      tree.directive(name ?? OUTPUT, start, name ? at - 1 : at, BLOCKS.test(name ?? ""));
    }
    pattern.lastIndex = at;
  }
  tree.markup(at, source.length);
  return tree;
}

class Velocity extends Builder {
  constructor(private readonly macros: ReadonlySet<string>) {
    super();
  }

  protected passage({ text }: Passage): Code {
    return this.markup(text);
  }

  #readerOf(directive: Element): ExpressionReader {
    const { text, line } = argumentsOf(directive);
    return new ExpressionReader(text, line, VELOCITY, this.lowering);
  }

  protected element(directive: Element): Code {
    const reader = this.#readerOf(directive);
    const variable = () => reader.accept(/\$!?\{?[\w.]+\}?/y)?.replace(/[$!{}]/g, "") ?? "";
    switch (directive.name) {
      case OUTPUT:
        return this.print(directive, withGetters(reader.whole()), "auto-off");
      case "if":
        return this.conditional(directive, (head) => valueAt(this.#readerOf(head)));
      case "set": {
        const [name, ...fields] = variable().split(".");
        reader.accept("=");
        if (!fields.length) return this.set(directive, name, valueAt(reader));
        const target = fields.reduce((object, field) => member(directive, object, field), reader.variable(name));
        return this.lowering.assign(directive, target, valueAt(reader));
      }
      case "define":
        return this.set(
          directive,
          variable(),
          this.captured(directive, () => this.inside(directive)),
        );
      case "foreach": {
        const item = variable();
        reader.accept("in");
        return this.loop(directive, valueAt(reader), [item], () => this.inside(directive), "foreach");
      }
      case "macro": {
        const [name = "", ...parameters] = reader.text.match(/\w+/g) ?? [];
        return this.macro(
          directive,
          name,
          parameters.map((one) => ({ name: one })),
        );
      }
      case "parse": {
        const name = valueAt(reader);
        if (name.kind === "constant") this.lowering.wildcards.push(`${TEMPLATE_MODULE}${name.value}`);
        return this.include(directive, name);
      }
      case "evaluate":
        return reader.engineCall("evaluate", entries([valueAt(reader)]), directive);
      case "else":
      case "elseif":
        return UNKNOWN;
      default: {
        const args: Entry[] = [];
        for (; !reader.isAtEnd; reader.accept(",")) args.push({ value: valueAt(reader) });
        const callee = this.macroNamed(directive, directive.name.replace("@", ""), this.macros);
        return block(directive, [call(directive, callee, args), this.inside(directive)]);
      }
    }
  }
}

export const readVelocity: Reader = (source) => {
  const { root, lost } = treeOf(source);
  const velocity = new Velocity(new Set([...source.matchAll(/#\{?macro\}?\s*\(\s*(\w+)/g)].map(([, name]) => name)));
  return { code: velocity.document(root), lost };
};
