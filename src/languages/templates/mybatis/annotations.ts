import type { ClassCode, Code, FileCode } from "../../../flow/ir/code.js";
import { walk } from "../../../flow/ir/walk.js";
import { UNKNOWN } from "../../common/build.js";
import { Lowering } from "../../common/lowering.js";
import { type Element, elementsOf } from "../elements.js";
import { Statement } from "./statement.js";

const STATEMENT = /^(?:Select|Insert|Update|Delete)$/;

/** The text that is written out. A constant that is named stands for none. */
function textOf(code: Code): string {
  if (code.kind === "text") return code.parts.map(textOf).join("");
  if (code.kind === "list") return code.entries.map(({ value }) => textOf(value)).join(" ");
  return code.kind === "constant" ? String(code.value) : " ";
}

/** The statement in an annotation such as `@Select("...")`, all on the annotation's line. */
function statementIn(annotation: Code): Element | undefined {
  if (annotation.kind !== "call" || !("name" in annotation.callee)) return undefined;
  const { callee, args, line } = annotation;
  const given = args.find(({ name = "value" }) => name === "value");
  if (!given || !STATEMENT.test(callee.name)) return undefined;
  const text = textOf(given.value).replaceAll("\n", " ").trim();
  const script = text.startsWith("<script>") ? elementsOf(text, "xml", line) : undefined;
  const children = script?.children ?? [{ text, line }];
  return { name: callee.name.toLowerCase(), line, endLine: line, attributes: new Map(), children };
}

function addStatements({ members, facts }: ClassCode): void {
  const lowering = new Lowering({});
  const mapper = { namespace: facts.qualifiedName, fragments: new Map(), room: 0, lowering };
  for (const { name = "", value } of [...members]) {
    const annotations = value.kind === "function" && value.code.facts.isAbstract ? value.code.annotations : [];
    for (const statement of annotations.flatMap((annotation) => statementIn(annotation) ?? []))
      members.push({ name, value: new Statement(statement, mapper).lower(name) });
  }
  lowering.finish(UNKNOWN, { hasImplicitThis: false });
}

/** Gives each method of a mapper interface the statement in its annotation as an implementation. */
export function addAnnotatedStatements({ body }: FileCode): void {
  walk(body, (code) => {
    if (code.kind === "class") addStatements(code.code);
  });
}
