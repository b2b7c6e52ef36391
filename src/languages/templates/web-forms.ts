import type { Passage } from "./elements.js";
import type { Escaping } from "./page.js";
import { classNameOf, lowerPieces, type Piece } from "./pieces.js";
import { Scanner } from "./scanner.js";
import { type ServerTag, tagAt } from "./server-tags.js";
import type { Reader } from "./template.js";

const TOKEN = /<%--|<%[@$=:]?(?:#:?)?|<[a-z]\w*(?::\w+|(?=\s[^<>]{0,200}\brunat\s*=))/gi;
/** The controls that write their `Text` as it is. */
const WRITES_TEXT = /^asp:(?:Label|Literal|Localize|HyperLink|LinkButton|TableCell|CheckBox|RadioButton)$/i;
const HTML_CONTROLS: Record<string, string> = { input: "HtmlInputText", textarea: "HtmlTextArea" };
const TYPE_NAME = /^[A-Za-z_][\w.]*(?:<[\w.<>, [\]]+>)?/;

function settingOf({ attributes }: ServerTag, name: string): string | undefined {
  return [...attributes].find(([written]) => written.toLowerCase() === name)?.[1].text;
}

/** Translates a page, a user control or a master page to C#. */
class WebForm extends Scanner {
  readonly imports: Piece[] = [];
  readonly controls = new Map<string, Piece>();
  /** The `Page`, `Control` or `Master` directive. */
  settings?: ServerTag;

  constructor(text: string) {
    super(text);
    for (let token = this.match(TOKEN); token; token = this.match(TOKEN)) {
      this.page.add(text.slice(this.at, token.index));
      this.at = token.index + token[0].length;
      this.#read(token[0]);
    }
  }

  #read(token: string): void {
    if (token === "<%--") this.upTo(/--%>/g);
    else if (token === "<%@") this.#directive();
    else if (!token.startsWith("<%")) this.#element(token.slice(1));
    else {
      const { code, line } = this.upTo(/%>/g);
      // A page that names no language may be in Visual Basic, whose assignments read the same but for the semicolon.
      if (token === "<%") this.emit(/^\s*[\w.]+ = [\w"]+\s*$/.test(code) ? `${code};` : code, line);
      else if (token !== "<%$") this.#print({ text: code, line }, token.endsWith(":") ? "escaped" : "plain");
    }
  }

  #print({ text, line }: Passage, how: Escaping): void {
    if (text.trim()) this.emit(`${this.page.printSource(text.replace(/;\s*$/, ""), how)};`, line);
  }

  #tag(): ServerTag {
    const tag = tagAt(this.text, this.at, this.lineAt);
    this.at = tag.end;
    return tag;
  }

  #directive(): void {
    const line = this.lineAt(this.at);
    const name = this.accept(/\s*(\w+)(?![\w=])/y)?.[1].toLowerCase() ?? "page";
    const tag = this.#tag();
    if (name === "import") this.imports.push({ code: `using ${settingOf(tag, "namespace")};`, line });
    else if (/^(?:page|control|master)$/.test(name)) this.settings ??= tag;
  }

  #element(name: string): void {
    const line = this.lineAt(this.at);
    const start = this.at;
    const tag = this.#tag();
    if (settingOf(tag, "runat") === undefined && !name.includes(":")) {
      this.page.add(`<${name}`);
      this.at = start;
    } else if (name.toLowerCase() !== "script") this.#control(name, tag, line);
    else if (!tag.isEmpty) this.members.push(this.upTo(/<\/script\s*>/gi));
  }

  #control(name: string, tag: ServerTag, line: number): void {
    const [id = "", [prefix, own]] = [settingOf(tag, "id"), name.split(":")];
    const generic = Object.hasOwn(HTML_CONTROLS, name) ? HTML_CONTROLS[name] : "HtmlGenericControl";
    const type = own ? `System.Web.UI.WebControls.${own}` : `System.Web.UI.HtmlControls.${generic}`;
    if (/^[A-Za-z_]\w*$/.test(id) && (!own || prefix.toLowerCase() === "asp"))
      this.controls.set(id, { code: `${type} ${id};`, line });
    const writesText = WRITES_TEXT.test(name) && settingOf(tag, "mode")?.toLowerCase() !== "encode";
    for (const [property, value] of tag.attributes) {
      const [, mark, code] = /^\s*<%(#:?)([\s\S]*)%>\s*$/.exec(value.text) ?? [];
      if (!code) continue;
      const isText = /^text$/i.test(property) ? writesText : /^innerhtml$/i.test(property);
      // A control escapes its other properties, which does nothing for a link or a handler.
      const attribute = /^(?:NavigateUrl|href)$/i.test(property) ? "href" : property.replace(/^OnClient/i, "on");
      if (!isText) this.page.add(`<a ${attribute}="`);
      this.#print({ text: code, line: value.line }, isText && mark === "#" ? "plain" : "escaped");
      if (!isText) this.page.add('">');
    }
  }
}

export const readWebForm: Reader = (text, path) => {
  const { imports, controls, settings, members, body } = new WebForm(text);
  const setting = (name: string) => (settings && settingOf(settings, name)) ?? "";
  const base = TYPE_NAME.exec(setting("inherits"))?.[0] ?? "System.Web.UI.Page";
  // A web site has no designer file, so the markup is what declares the controls of its code-behind.
  const [, namespace, own] = setting("codefile") ? (/^(?:([\w.]+)\.)?(\w+)$/.exec(base) ?? []) : [];
  const head = own ? `partial class ${own} : System.Web.UI.Page {` : `class ${classNameOf(path)} : ${base} {`;
  return lowerPieces(path, "csharp", [
    ...imports,
    "using System.Web.UI;",
    namespace ? `namespace ${namespace};` : "",
    head,
    ...controls.values(),
    ...members,
    "void RenderPage() {",
    ...body,
    "} }",
  ]);
};
