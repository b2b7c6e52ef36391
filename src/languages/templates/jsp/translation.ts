import type { Code, FileCode } from "../../../flow/ir/code.js";
import { block } from "../../common/build.js";
import { Lowering } from "../../common/lowering.js";
import type { Passage } from "../elements.js";
import type { Dialect } from "../expressions/dialect.js";
import { EL, expressionOf } from "../java/expressions.js";
import { splitAtHoles } from "../java/holes.js";
import { type Escaping, include, localsOf } from "../page.js";
import type { Piece } from "../pieces.js";
import { Scanner } from "../scanner.js";
import { namesIn } from "../search.js";

/** The objects that a page's code may use, as the parameters of its method. */
export const IMPLICIT_OBJECTS = new Map([
  ["request", "javax.servlet.http.HttpServletRequest"],
  ["response", "javax.servlet.http.HttpServletResponse"],
  ["session", "javax.servlet.http.HttpSession"],
  ["application", "javax.servlet.ServletContext"],
  ["pageContext", "javax.servlet.jsp.PageContext"],
  ["out", "javax.servlet.jsp.JspWriter"],
]);

const SPLICE = "__splice";
const JAVA_EXPRESSION = /^\s*<%=([\s\S]*)%>\s*$/;

/** The Java that a page is translated to. What Java cannot say is IR, for which a name stands until it is lowered. */
export class Translation extends Scanner {
  readonly imports: Piece[] = [];
  /** The attributes that the page sets, as names of Java. */
  readonly variables = new Set<string>();
  isMarkup = true;
  protected dialect: Dialect = EL;
  /** The variables that take the output of the tags that are open, as in `<c:set var="x">...</c:set>`. */
  readonly captures: string[] = [];
  readonly #splices: ((lowering: Lowering) => Code)[] = [];

  write(code: string, line?: number): void {
    this.emit(code, line);
  }

  splice(build: (lowering: Lowering) => Code): string {
    return `${SPLICE}${this.#splices.push(build) - 1}`;
  }

  expression(passage: Passage, dialect = this.dialect): string {
    return this.splice((lowering) => expressionOf(passage, dialect, lowering));
  }

  /** An attribute's value, which is Java or else text with expressions. */
  value(attribute: Passage | undefined): string {
    if (!attribute) return "null";
    const java = JAVA_EXPRESSION.exec(attribute.text)?.[1];
    if (java?.trim() && !java.includes("%>")) return `(${java.replace(/\\(["'\\])/g, "$1")})`;
    const parts = splitAtHoles(attribute, /[$#]\{/g).map((part) =>
      typeof part === "string" ? JSON.stringify(part) : this.expression(part),
    );
    return `(${parts.join(" + ") || '""'})`;
  }

  /** The name in Java of an attribute that the page sets. */
  variable(name: string): string {
    const variable = `$${name.replace(/\W/g, "_")}`;
    this.variables.add(variable);
    return variable;
  }

  /** A variable for the output of the tag that starts here. */
  temporary(): string {
    return this.variable(`__${this.captures.length}`);
  }

  print(value: string, how: Escaping, line: number): void {
    const capture = this.captures.at(-1);
    if (capture) this.emit(`${capture} += ${how === "escaped" ? `__template.escape(${value})` : `(${value})`};`, line);
    else this.emit(`${this.isMarkup ? this.page.printSource(value, how) : `(${value})`};`, line);
  }

  markup(text: string): void {
    if (!this.captures.length) this.page.add(text);
  }

  /** `name` and the values of `given` are Java. A tag file sees only what it is given. */
  include(name: string, given: [string, string][], line: number, only = false): void {
    const values = given.map(([, value], index) => `var __given${index} = ${value};`);
    const call = this.splice((lowering) => {
      const at = { line };
      const passed = given.map(([key], index) => ({ name: key, value: lowering.name(at, `__given${index}`) }));
      const locals = localsOf(at, lowering.scope).filter(({ name = "", value }) => {
        const variable = value.kind === "name" ? value.scope.lookup(value.name) : undefined;
        const isLocal = variable?.scope.functionScope === lowering.scope.functionScope;
        return isLocal && !name.startsWith("__") && !IMPLICIT_OBJECTS.has(name);
      });
      return include(at, lowering.name(at, "__file"), only ? passed : [...locals, ...passed], { only });
    });
    this.emit(`{ var __file = ${name}; ${values.join(" ")}`, line);
    this.emit(`(${call}); }`, line);
  }

  /** Until the page sets an attribute, it has what the page was given. */
  declarations(): string {
    const given = (name: string) =>
      name.startsWith("$__") ? '""' : this.splice(() => ({ kind: "global", name, line: 1 }));
    return [...this.variables].map((name) => `var ${name} = ${given(name)};`).join(" ");
  }

  /** Puts the IR in place of the names that stand for it. */
  fill({ body }: FileCode): void {
    const lowering = new Lowering({});
    for (const name of namesIn(body, new RegExp(`^${SPLICE}\\d+$`))) {
      lowering.scope = name.scope;
      const build = this.#splices[Number(name.name.slice(SPLICE.length))];
      Object.assign(name, build?.(lowering) ?? block(name, []));
    }
  }
}
