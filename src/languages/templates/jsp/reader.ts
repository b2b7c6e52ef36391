import { MAX_NESTING } from "../../../source/limits.js";
import { attributeOf } from "../elements.js";
import type { Dialect } from "../expressions/dialect.js";
import { EL } from "../java/expressions.js";
import { closingBrace } from "../java/holes.js";
import { classNameOf, lowerPieces } from "../pieces.js";
import { type ServerTag, tagAt } from "../server-tags.js";
import type { Reader } from "../template.js";
import { startTag } from "./tags.js";
import { IMPLICIT_OBJECTS, Translation } from "./translation.js";

const TOKEN = /<%--|<%[@!=]?|\\?[$#]\{|<\/?\w[\w-]*:[\w.-]+/g;
/** The usual prefixes of libraries, by their URIs. */
const PREFIXES: [RegExp, string][] = [
  [/jstl\/core|jakarta\.tags\.core/, "c"],
  [/jstl\/fmt|jakarta\.tags\.fmt/, "fmt"],
  [/springframework\.org\/tags$/, "spring"],
  [/^\/struts-tags$/, "s"],
  [/(?:tags|struts)-bean/, "bean"],
];
/** The XML form of each kind of code. */
const CODE_ELEMENTS = new Map([
  ["jsp:scriptlet", "<%"],
  ["jsp:declaration", "<%!"],
  ["jsp:expression", "<%="],
]);

/** No browser can ask for such a file, and the pages that include it may give it parameters of their own. */
const PART_OF_PAGES = /WEB-INF\/.{0,200}(?:includes?\/|common\/|fragments?\/|layouts?\/|head|footer|menu|nav)/i;
const EL_OF_PARTS: Dialect = {
  ...EL,
  primary(reader) {
    const isParameter = reader.peek("param");
    const value = EL.primary?.(reader);
    return value && isParameter ? reader.engineCall("includedWith", [{ value }]) : value;
  },
};

/** Translates a page, a tag file or a view of Faces to Java. */
class Jsp extends Translation {
  readonly #open: { name: string; end?: () => void }[] = [];
  readonly #prefixes = new Map<string, string>();
  #hasExpressions = true;

  constructor(
    text: string,
    path: string,
    private readonly isFacelet: boolean,
  ) {
    super(text);
    if (PART_OF_PAGES.test(path)) this.dialect = EL_OF_PARTS;
    for (let token = this.match(TOKEN); token; token = this.match(TOKEN)) {
      this.markup(text.slice(this.at, token.index));
      this.at = token.index + token[0].length;
      this.#read(token[0]);
    }
    for (const { end } of this.#open.reverse()) end?.();
  }

  #read(token: string): void {
    if (token.endsWith("{")) this.#hole(token);
    else if (token.startsWith("</")) this.#endTag(this.#usualName(token.slice(2)));
    else if (!token.startsWith("<%")) this.#startTag(this.#usualName(token.slice(1)));
    else if (this.isFacelet) this.markup(token);
    else if (token === "<%--") this.upTo(/--%>/g);
    else if (token === "<%@") this.#directive(this.accept(/\s*(\w+)/y)?.[1] ?? "");
    else this.#code(token, /%>/g);
  }

  #code(open: string, closer: RegExp): void {
    const { code, line } = this.upTo(closer);
    const java = open === "<%" || code.trim() ? code.replace(/<!\[CDATA\[|\]\]>/g, "") : "null";
    if (open === "<%=") this.print(java, "plain", line);
    else (open === "<%!" ? this.members : this.body).push({ code: java, line });
  }

  #hole(open: string): void {
    const isExpression = this.#hasExpressions && (open === "${" || (open === "#{" && this.isFacelet));
    const close = isExpression ? closingBrace(this.text, this.at) : -1;
    // After one that never closes, no other can.
    if (isExpression && close < 0) this.#hasExpressions = false;
    if (close < 0) return;
    const line = this.lineAt(this.at);
    const value = this.expression({ text: this.text.slice(this.at, close), line });
    this.at = close + 1;
    this.print(value, this.isFacelet ? "escaped" : "plain", line);
  }

  #tag(): ServerTag {
    const tag = tagAt(this.text, this.at, this.lineAt);
    this.at = tag.end;
    return tag;
  }

  #directive(name: string): void {
    const line = this.lineAt(this.at);
    const tag = this.#tag();
    const setting = (attribute: string) => attributeOf(tag, attribute) ?? "";
    for (const imported of setting("import").match(/(?:static\s+)?\w+(?:\.[\w*]+)+/g) ?? [])
      this.imports.push({ code: `import ${imported};`, line });
    // What went wrong is often told with the request's own text.
    if (setting("isErrorPage") === "true")
      this.emit(
        `var exception = __jsp.error(request.getQueryString()); ${this.variable("exception")} = exception;`,
        line,
      );
    if (setting("isELIgnored") === "true") this.#hasExpressions = false;
    if (/json|plain|csv|css|excel|octet/.test(setting("contentType"))) this.isMarkup = false;
    if (name === "include") this.include(JSON.stringify(setting("file")), [], line);
    const usual = PREFIXES.find(([pattern]) => pattern.test(setting("uri")))?.[1];
    if (usual) this.#prefixes.set(setting("prefix"), usual);
  }

  #usualName(written: string): string {
    const [prefix, name] = written.split(":");
    return `${this.#prefixes.get(prefix) ?? prefix}:${name}`;
  }

  #startTag(name: string): void {
    if (name.startsWith("jsp:directive.")) {
      this.#directive(name.slice("jsp:directive.".length));
      return;
    }
    const line = this.lineAt(this.at);
    const { attributes, isEmpty } = this.#tag();
    const code = CODE_ELEMENTS.get(name);
    if (code && !isEmpty) {
      this.#code(code, /<\/jsp:\w+\s*>/g);
      return;
    }
    const end = startTag({ name, line, attributes, isEmpty, parent: this.#open.at(-1)?.name }, this);
    if (isEmpty) end?.();
    else if (this.#open.push({ name, end }) > MAX_NESTING) throw new RangeError("tags are nested too deep");
  }

  #endTag(name: string): void {
    this.accept(/\s*>/y);
    const at = this.#open.findLastIndex((open) => open.name === name);
    if (at >= 0) for (const { end } of this.#open.splice(at).reverse()) end?.();
  }
}

function readerOf(isFacelet: boolean): Reader {
  return async (text, path) => {
    const page = new Jsp(text, path, isFacelet);
    const parameters = [...IMPLICIT_OBJECTS].map(([name, type]) => `${type} ${name}`).join(", ");
    const lowered = await lowerPieces(path, "java", [
      ...page.imports,
      `import javax.servlet.*; import javax.servlet.http.*; import javax.servlet.jsp.*; class ${classNameOf(path)} {`,
      ...page.members,
      `void _jspService(${parameters}) { ${page.declarations()}`,
      ...page.body,
      "} }",
    ]);
    page.fill(lowered.code);
    return lowered;
  };
}

export const readJsp = readerOf(false);
export const readFacelet = readerOf(true);
