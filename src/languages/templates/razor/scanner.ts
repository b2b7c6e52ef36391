import { MAX_NESTING } from "../../../source/limits.js";
import type { Piece } from "../pieces.js";
import { Scanner } from "../scanner.js";
import { type End, Tags } from "./tags.js";
import { CODE_TOKEN, isComment, Nesting } from "./tokens.js";

const MARKUP_TOKEN = /@|<!--|-->|<\/?!?[A-Za-z][\w:.-]*|\/?>|[{}"'\n]/g;
const NAME = /[\p{L}_][\p{L}\d_]*/uy;
const NEXT_MEMBER = /!?\??\.[\p{L}_][\p{L}\d_]*|[!?](?=\[)/uy;
const STATEMENT = /(?:if|for|foreach|while|switch|lock|using)\s*\(|(?:do|try)\s*\{/y;
const NEXT_CLAUSE = /(?:\s|\/\/.*\n|@\*(?:[^*]|\*(?!@))*\*@)*(?=(?:else|catch|finally)\b)/y;
const DIRECTIVE =
  /(model|using|inject|inherits|implements|page|namespace|layout|attribute|typeparam|rendermode|preservewhitespace|addTagHelper|removeTagHelper|tagHelperPrefix)(?:[ \t](.*)|$)/my;
/** An expression needs no `@` there, unless the parameter is a string. */
const COMPONENT_VALUE = /@(?=[\p{L}_(])|(?=[a-z_]\w*(?:\.\w+)*")/uy;
const MAX_NAME = 80;
const RAW = /Html\.Raw(?=\()/y;

/** Tells a Razor file's C# from its markup, and writes the markup's outputs as C#. */
export class RazorScanner extends Scanner {
  readonly directives: (Piece & { name: string })[] = [];
  #depth = 0;
  /** The markup since the last output. The page needs it whole, and not cut at each quote. */
  #written = "";

  constructor(
    text: string,
    private readonly isComponent: boolean,
  ) {
    super(text);
    this.#markup("file");
  }

  #copy(start: number, end = this.at): void {
    this.emit(this.text.slice(start, end), this.lineAt(start));
  }

  #nested(read: () => void): void {
    if (++this.#depth > MAX_NESTING) throw new RangeError("markup and code are nested too deep");
    read();
    this.#depth--;
  }

  #asMembers(read: () => void): void {
    const outer = this.pieces;
    this.pieces = this.members;
    read();
    this.pieces = outer;
  }

  #markup(end: End): void {
    const tags = new Tags(end);
    for (let token = this.match(MARKUP_TOKEN); token; token = this.match(MARKUP_TOKEN)) {
      const [text] = token;
      this.#written += this.text.slice(this.at, token.index);
      this.at = token.index + text.length;
      if (text === "@") this.#nested(() => this.#transition(tags.isBetweenAttributes));
      else {
        this.#written += text;
        if (text === "<partial") this.#partial();
        else if (text === '"' && tags.isBetweenAttributes) this.#nested(() => this.#attribute(tags.name));
        if (tags.endsWith(text)) return;
      }
    }
    this.at = this.text.length;
  }

  /** Reads from after the quote, if the attribute binds a field or is a component's parameter. */
  #attribute(tag: string): void {
    if (!this.isComponent) return;
    const name = /([@\w:-]+)\s*=\s*"$/.exec(this.text.slice(Math.max(0, this.at - MAX_NAME), this.at))?.[1] ?? "";
    const field = /^@bind(?:-\w+)?$/.test(name) ? this.accept(/@?([A-Za-z_]\w*(?:\.\w+)*)(?=")/y) : null;
    if (field) this.emit(`${field[1]} = __razor.Input();`);
    else if (/^[A-Z]\w*(?:\.\w+)*$/.test(tag) && /^\w+$/.test(name) && this.accept(COMPONENT_VALUE)) {
      this.emit(`new ${tag}().${name} =`);
      this.#expression();
      this.emit(";");
    }
  }

  /** The tag helper, which is looked at and then read as any other tag. */
  #partial(): void {
    const [tag = ""] = this.match(/(?:[^>"]|"[^"]{0,500}"){0,500}/y) ?? [];
    const name = /\sname="([^"@\\\n]*)"/.exec(tag)?.[1];
    const model = /\s(?:model|for)="@?([A-Za-z_]\w*(?:\??\.\w+|\[\w+\])*)"/.exec(tag)?.[1];
    if (name) this.emit(`Html.Partial("${name}"${model ? `, ${model}` : ""});`);
  }

  /** Reads what follows an `@` in markup. */
  #transition(isInTag: boolean): void {
    const isInWord = /[\p{L}\d]/u.test(this.text[this.at - 2] ?? "") && this.match(/[\p{L}\d]/uy);
    if (isInWord || this.accept(/@/y)) this.#written += "@";
    else if (this.accept(/\*[\s\S]*?(?:\*@|$)/y)) return;
    else if (this.match(/\{/y)) this.#code("inside");
    else if (isInTag && this.accept(/[\w:-]+(?=\s*=\s*["'])|on\w+:\w+/y)) return;
    else if (!this.#statement() && !this.#declaration()) this.#output();
  }

  #statement(): boolean {
    if (!this.match(STATEMENT)) return false;
    const isDo = this.match(/do/y);
    do this.#code("statement");
    while (this.accept(NEXT_CLAUSE));
    if (isDo && this.match(/\s*while\b/y)) this.#code("statement");
    return true;
  }

  #declaration(): boolean {
    const start = this.at;
    if (this.accept(/section\s+[\w-]+\s*\{/y)) this.#markup("}");
    else if (this.accept(/(?:functions|code)\s*(?=\{)/y)) this.#asMembers(() => this.#code("inside"));
    else if (this.accept(/helper\s+(?=\w+\s*\()/y))
      this.#asMembers(() => {
        this.emit("void");
        this.#code("statement");
      });
    else {
      const [, name, code = ""] = this.accept(DIRECTIVE) ?? [];
      if (name) this.directives.push({ name, code: code.replace(/@\*.*|;.*/, "").trim(), line: this.lineAt(start) });
      return name !== undefined;
    }
    return true;
  }

  #output(): void {
    if (!this.match(/[\p{L}_(]/uy)) return;
    this.page.add(this.#written);
    this.#written = "";
    const [before, after] = this.page.printSource("\0", this.accept(RAW) ? "raw" : "escaped").split("\0");
    this.emit(before);
    this.#expression();
    this.emit(`${after};`);
  }

  /** Reads `(...)`, or a name with the members, calls and subscripts that follow it without a blank. */
  #expression(): void {
    if (this.match(/\(/y)) {
      this.#code("bracket");
      return;
    }
    let start = this.at;
    this.accept(/await\s+/y);
    this.accept(NAME);
    for (;;) {
      if (this.accept(NEXT_MEMBER)) continue;
      this.#copy(start);
      if (!this.match(/[([]/y)) return;
      this.#code("bracket");
      start = this.at;
    }
  }

  /** Copies code up to the end of a bracket or a statement. With `inside`, the outer braces are left out. */
  #code(unit: "bracket" | "statement" | "inside"): void {
    const nesting = new Nesting();
    let start = unit === "inside" ? this.at + 1 : this.at;
    for (let token = this.accept(CODE_TOKEN); token; token = this.accept(CODE_TOKEN)) {
      const { 0: text, index } = token;
      const embedded = this.#embeddedAt(text, nesting);
      if (embedded) {
        this.#copy(start, index);
        this.#nested(embedded);
        start = this.at;
      } else if (!isComment(text)) {
        nesting.pass(text);
        if (nesting.depth || (unit === "statement" && text !== "}" && text !== ";")) continue;
        this.#copy(start, unit === "inside" ? index : this.at);
        return;
      }
    }
    this.at = this.text.length;
    this.#copy(start);
  }

  /** How to read what is not C#, if the token that was just passed begins some. */
  #embeddedAt(token: string, nesting: Nesting): (() => void) | undefined {
    const skip = () => {};
    if (token.startsWith("@*")) return skip;
    if (token === "<" && nesting.isBeforeStatement && this.match(/[A-Za-z!/]/y))
      return () => {
        this.at--;
        this.#markup("element");
      };
    if (token !== "@") return undefined;
    if (this.match(/</y))
      return () => {
        this.emit(nesting.isBeforeStatement ? "{" : "item => {");
        this.#markup("element");
        this.emit("}");
      };
    if (this.accept(/:/y)) return () => this.#markup("line");
    if (this.match(STATEMENT) || this.match(/\{/y)) return skip;
    if (this.match(/(?:section|helper)\s/y)) return () => this.#declaration();
    if (nesting.isBeforeStatement) return () => this.#output();
    // It is needed only before a keyword, as in `@class`.
    return this.match(/[A-Z(]/y) ? skip : undefined;
  }
}
