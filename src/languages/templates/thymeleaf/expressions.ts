import type { Code, Entry } from "../../../flow/ir/code.js";
import { constant, entries, text } from "../../common/build.js";
import type { Passage } from "../elements.js";
import { Unreadable } from "../expressions/cursor.js";
import type { Dialect } from "../expressions/dialect.js";
import { ExpressionReader, engineSymbol } from "../expressions/reader.js";
import { builtInAt, classNamed, creationAt, JAVA_LIKE, QUALIFIED_NAME } from "../java/expressions.js";
import { closerAfter, splitAtHoles } from "../java/holes.js";

/** The variable that `th:object` sets, and `*{...}` reads the properties of. */
export const SELECTED = "$_selected";

function springPrimary(reader: ExpressionReader): Code | undefined {
  const { line } = reader;
  if (reader.accept(/T\s*\(/y)) {
    const type = classNamed(reader.expect(QUALIFIED_NAME), reader);
    reader.expect(")");
    return type;
  }
  // An attribute has one name, whichever scope holds it.
  if (reader.accept(/(?:session|application)\.(?=\w+\b(?!\())/y)) return reader.primary();
  const mark = reader.accept("#", "@");
  if (!mark) return builtInAt(reader, /param\b/y) ?? creationAt(reader);
  const name = reader.expect(reader.dialect.name);
  // A bean is named after its class, unless it says otherwise.
  if (mark === "@") return { kind: "global", name: name[0].toUpperCase() + name.slice(1), line };
  return engineSymbol({ line }, "thymeleaf", name);
}

/** A selection, as in `list.?[age > 1]`, has some of the elements. */
function selection(reader: ExpressionReader, value: Code): Code | undefined {
  if (!reader.accept(/\??\.[?^$]\[/y)) return undefined;
  reader.expression();
  reader.expect("]");
  return value;
}

/** What stands in `${...}`: Spring's language, or OGNL where there is no Spring. */
const SPRING: Dialect = { ...JAVA_LIKE, library: "thymeleaf", primary: springPrimary, postfix: selection };

/** Moves past the brace that closes what has just been opened, and gives what lay before it. */
function bracedAt(reader: ExpressionReader): Passage {
  const { position, line } = reader;
  const close = closerAfter(reader.text, position, "}");
  if (close < 0) throw new Unreadable();
  reader.advance(close + 1 - position);
  return { text: reader.text.slice(position, close), line };
}

function variableExpression(open: string, { text: written, line }: Passage, { lowering }: ExpressionReader): Code {
  // Double braces convert the value to text.
  const inner = /^\{([^,:]*)\}$/.exec(written)?.[1] ?? written;
  const isSelection = open === "*{" && lowering.scope.lookup(SELECTED) && /^\s*[a-z]/i.test(inner);
  return new ExpressionReader(isSelection ? `${SELECTED}.${inner}` : inner, line, SPRING, lowering).whole();
}

/** A link's parameters are encoded, and it cannot be a script's. */
function linkAt(reader: ExpressionReader): Code {
  const { text: written, line } = bracedAt(reader);
  const base = new ExpressionReader(written, line, STANDARD, reader.lowering);
  return base.peek(/[$*]\{|['|]/y)
    ? text({ line }, [constant("/"), base.tolerantly(() => base.expression())])
    : constant("/");
}

function messageAt(reader: ExpressionReader): Code {
  const { text: written, line } = bracedAt(reader);
  const given = new ExpressionReader(written.replace(/^[^(]*/, ""), line, STANDARD, reader.lowering);
  return given.isAtEnd ? constant("x") : reader.engineCall("message", entries([given.whole()]), { line });
}

/** Reads `|text with ${holes}|`. */
function substitutionAt(reader: ExpressionReader): Code {
  const { line } = reader;
  const written = reader.expect(/\|(?:[$*#]\{[^{}]*\}|[^|])*\|?/y).slice(1, -1);
  const parts = splitAtHoles({ text: written, line }, /[$*#@]\{/g).map((part) => {
    if (typeof part === "string") return constant(part);
    return new ExpressionReader(`${part.open}${part.text}}`, part.line, STANDARD, reader.lowering).whole();
  });
  return text({ line }, parts);
}

function standardPrimary(reader: ExpressionReader): Code | undefined {
  if (reader.peek("|")) return substitutionAt(reader);
  const open = reader.accept(/[$*#@~]\{/y);
  if (open === "@{") return linkAt(reader);
  if (open === "#{") return messageAt(reader);
  if (open === "~{") return constant(bracedAt(reader).text);
  if (open) return variableExpression(open, bracedAt(reader), reader);
  // A bare word is text.
  const word = reader.peek(/(?:true|false|null)\b/y) ? undefined : reader.accept(/\/?[\p{L}_][\p{L}\d_.[\]/-]*/uy);
  return word === undefined ? undefined : constant(word);
}

/** What stands in an attribute. */
export const STANDARD: Dialect = { ...JAVA_LIKE, library: "thymeleaf", namedBy: ["="], primary: standardPrimary };

/** The variable that holds a fragment's arguments, each by its name or else its position. */
export function argumentsName(fragment: string): string {
  return `${fragment}()`;
}

/** Reads `template :: fragment(arguments)`, with or without `~{...}`. The template is missing for the file itself. */
export function fragmentAt(reader: ExpressionReader): { template?: Code; name: string; given: Entry[] } {
  reader.accept("~{");
  const template = reader.peek(/::|this\b/y) ? undefined : reader.tolerantly(() => reader.operand());
  reader.accept("this");
  const name =
    reader
      .accept(/::[^(}]*/y)
      ?.slice(2)
      .trim() ?? "";
  const given: Entry[] = [];
  if (reader.accept("("))
    reader.tolerantly(() => {
      for (const [at, entry] of reader.arguments().entries()) given.push({ name: String(at), ...entry });
      return constant(null);
    });
  return { template, name, given };
}
