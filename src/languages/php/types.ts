import type { Code } from "../../flow/ir/code.js";
import { type At, call, constant, entries, list } from "../common/build.js";
import type { SyntaxNode } from "../common/syntax.js";
import type { PhpLowering } from "./lowering.js";

// Declared types, attributes, and what doc comments say of both.

const NO_CLASS =
  /^(?:null|void|never|mixed|array|list|iterable|callable|object|resource|string|int|integer|float|double|bool|boolean|true|false)$/i;
const SCALAR = /^\??(?:(?:int|float|bool|false|true|null)\s*(?:\|\s*|$))+$/i;
const MAX_CLASSES = 4;
const MAX_TYPE = 400;

/** Whether PHP makes sure, as it runs, that a value of the declared type holds no text. */
export function isScalar(type: SyntaxNode | undefined): boolean {
  return type !== undefined && SCALAR.test(type.text);
}

/** The classes that a type names, as in `?A`, `A|B`, `A[]` and `list<A>`. */
export function classesIn(at: At, written: string | undefined, lowering: PhpLowering): Code | undefined {
  const names =
    written
      ?.slice(0, MAX_TYPE)
      .match(/(?<![\w$-])\\?[a-z_][\w\\]*(?![\w\\:-])/gi)
      ?.filter((name) => !NO_CLASS.test(name)) ?? [];
  const classes = names.slice(0, MAX_CLASSES).map((name) => lowering.classNamed(at, name === "static" ? "self" : name));
  return classes.length > 1 ? list(at, classes) : classes[0];
}

export function docCommentOf({ source: { text }, start }: SyntaxNode): string {
  let end = start;
  while (end > 0 && text[end - 1] <= " ") end--;
  return text.startsWith("*/", end - 2) ? text.slice(text.lastIndexOf("/**", end - 4), end) : "";
}

/** The type after a tag such as `@var`, and for `@param` before the name of that variable. */
export function documentedType(comment: string, tag: string, variable?: string): string | undefined {
  for (const line of comment ? comment.split(`@${tag} `).slice(1) : []) {
    const [type, name] = line.replace(/, /g, ",").trimStart().split(/\s+/, 2);
    if (!variable || name === variable) return type;
  }
  return undefined;
}

export function attributesOf(node: SyntaxNode, lowering: PhpLowering): Code[] {
  return (node.field("attributes")?.descendants("attribute") ?? []).map((attribute) => {
    const type = lowering.classAt(attribute.children[0]);
    const args = (attribute.field("parameters")?.children ?? []).map((argument) => ({
      name: argument.field("name")?.text,
      value: lowering.lower(argument.last),
    }));
    return args.length ? call(attribute, type, args, true) : type;
  });
}

/** Before it had attributes, PHP had tags such as `@Route("/a")` in comments. */
export function annotationsOf(node: SyntaxNode, comment: string, lowering: PhpLowering): Code[] {
  const tags = [...comment.matchAll(/\*[ \t]{0,8}@([A-Z][\w\\]*)(?:\(([^)@]*)\))?/g)].map(([, name, given]) => {
    const type = lowering.classNamed(node, name);
    return given ? call(node, type, entries([constant(given)]), true) : type;
  });
  return [...attributesOf(node, lowering), ...tags];
}
