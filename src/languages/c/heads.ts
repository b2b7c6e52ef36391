import type { Node, Parser } from "@vscode/tree-sitter-wasm";
import type { Token } from "../../source/unit.js";
import { parserFor } from "../tree-sitter.js";

/** What the tokens before an opening brace declare. Indices count from the head's first token. */
export type Head =
  { kind: "function"; nameAt: number; parametersAt: number } | { kind: "scope"; className?: string } | { kind: "data" };

const CLASS_WORDS = new Set(["class", "struct", "union"]);
const BEFORE_NAME = new Set(["*", "&", "::", "~", '"C"']);
const AFTER_PARAMETERS = new Set(["const", "noexcept", "override", "final"]);
const ATTRIBUTE =
  /^(?:__attribute(?:__)?|__declspec|_*align(?:as|ed)|_Alignas|decltype|requires|_*asm_*|_?_[Pp]ragma)$/;

export function isMacroName(name: string): boolean {
  // Most names start with a small letter, and need no pattern.
  return name.charCodeAt(0) < 0x61 && /^[A-Z_][A-Z\d_]{2,}$/.test(name);
}

function mayPrecedeName({ kind, text }: Token): boolean {
  return kind === "name" || kind === "keyword" ? text !== "namespace" : BEFORE_NAME.has(text);
}

/** The index of the bracket that closes the one at `open`, or -1. */
function closerOf(head: readonly Token[], open: number): number {
  for (let at = open, depth = 0; at < head.length; at++) {
    if (head[at].text === "(") depth++;
    else if (head[at].text === ")" && --depth === 0) return at;
  }
  return -1;
}

/** In `type (*name(parameters))` and `type (name(parameters))`, the first bracket opens no parameters. */
function mayWrapName(head: readonly Token[], open: number): boolean {
  const inner = head.findIndex(({ text }, at) => at > open && text === "(");
  return inner >= 0 && !head.slice(open, inner).some(({ text }) => text === ",");
}

/** Most heads are `type name(parameters)` or `type Class::name(parameters) const`, which need no grammar. */
function plainHead(head: readonly Token[]): Head | null {
  const open = head.findIndex(({ text }) => text === "(");
  if (open < 1 || head[open - 1].kind !== "name" || ATTRIBUTE.test(head[open - 1].text)) return null;
  const closer = closerOf(head, open);
  const isPlain =
    closer > 0 &&
    head.slice(0, open).every(mayPrecedeName) &&
    head.slice(closer + 1).every(({ text }) => AFTER_PARAMETERS.has(text)) &&
    !mayWrapName(head, open);
  return isPlain ? { kind: "function", nameAt: qualifiedStart(head, open - 1), parametersAt: open } : null;
}

/** Loading the grammar takes longer than judging a small change, so it waits for a head that needs it. */
export class NeedsGrammar extends Error {}

let parser: Parser | undefined;

/** The C++ grammar reads C heads too, so a function gives the same unit whatever its file is called. */
export async function loadGrammar(): Promise<void> {
  parser = await parserFor("cpp");
}

export function readHead(head: readonly Token[]): Head {
  if (head.at(-1)?.text === "=") return { kind: "data" };
  if (head[0]?.text === "typedef") return { kind: "scope" };
  return operatorHead(head) ?? plainHead(head) ?? parseFunctionHead(head) ?? guessHead(head);
}

function qualifiedStart(head: readonly Token[], name: number): number {
  let start = head[name - 1]?.text === "~" ? name - 1 : name;
  while (head[start - 1]?.text === "::" && head[start - 2]?.kind === "name") start -= 2;
  return start;
}

/** The grammar takes `operator[]` and `operator()` for single tokens, so it cannot read them one token a line. */
function operatorHead(head: readonly Token[]): Head | null {
  const word = head.findIndex((token) => token.text === "operator");
  if (word < 0 || /^[),;]$/.test(head[word + 1]?.text)) return null;
  const parametersAt = head.findIndex((token, at) => at > word + 1 && token.text === "(");
  return parametersAt < 0 ? null : { kind: "function", nameAt: qualifiedStart(head, word), parametersAt };
}

function innermostFunctionDeclarator(definition: Node): Node | null {
  let found: Node | null = null;
  for (let node = definition.childForFieldName("declarator"); node; ) {
    if (node.type === "function_declarator") found = node;
    const wraps = node.type === "parenthesized_declarator" || node.type === "reference_declarator";
    node = wraps ? node.lastNamedChild : node.childForFieldName("declarator");
  }
  return found;
}

/** As in `void stop(int code) NO_THROW`. The grammar never reads these, and is slowest where it fails. */
function endsInMacro(head: readonly Token[]): boolean {
  const [closer, last] = head.slice(-2);
  return closer.text === ")" && isMacroName(last?.text ?? "") && !head.some(({ text }) => text === "->");
}

/** Parses the head with an empty body. Bodies are most of a file, and an error in one must not affect another. */
function parseFunctionHead(head: readonly Token[]): Head | null {
  // The grammar knows no K&R parameters, which end in a semicolon.
  if (!head.some((token) => token.text === "(") || head.at(-1)?.text === ";" || endsInMacro(head)) return null;
  if (!parser) throw new NeedsGrammar();
  // With one token a line, a node's row is its index in the head.
  const tree = parser.parse(`${head.map((token) => token.text).join("\n")}\n{}`);
  try {
    if (!tree || tree.rootNode.hasError) return null;
    let definition = tree.rootNode.lastChild;
    while (definition?.type === "template_declaration") definition = definition.lastChild;
    const declarator = definition?.type === "function_definition" ? innermostFunctionDeclarator(definition) : null;
    const parameters = declarator?.childForFieldName("parameters");
    if (!declarator || !parameters) return null;
    return { kind: "function", nameAt: declarator.startPosition.row, parametersAt: parameters.startPosition.row };
  } finally {
    tree?.delete();
  }
}

/** For heads that macros or K&R parameters keep the grammar from reading, and for blocks that are no functions. */
function guessHead(head: readonly Token[]): Head {
  const calls: number[] = [];
  let classAt = -1;
  let lastName: string | undefined;
  let depth = 0;
  let end = 0;
  for (; end < head.length; end++) {
    const { text, kind } = head[end];
    const previous = head[end - 1];
    if (text === "(") {
      if (depth++ === 0 && previous?.kind === "name" && !ATTRIBUTE.test(previous.text)) calls.push(end);
    } else if (text === ")") depth = Math.max(0, depth - 1);
    else if (depth > 0) continue;
    else if (text === ":" || text === ";") break;
    else if (text === "enum" && head.at(-1)?.text !== ")" && !head.some((token) => token.text === ";")) {
      return { kind: "data" };
    } else if (CLASS_WORDS.has(text)) classAt = end;
    else if (text === "namespace" || (kind === "literal" && previous?.text === "extern" && end === head.length - 1)) {
      return { kind: "scope" };
    } else if (kind === "name" && text !== "final") lastName = text;
  }

  const isPlain = (open: number) => !isMacroName(head[open - 1].text) && !head[open - 1].text.startsWith("__");
  const namesClass = classAt >= 0 && head[end - 1].text !== ")" && !calls.some(isPlain);
  if (namesClass || (classAt >= 0 && !calls.length)) return { kind: "scope", className: lastName };
  const parametersAt =
    calls.findLast(isPlain) ?? calls.findLast((open) => declaresParameter(head, open)) ?? calls.at(-1);
  if (parametersAt === undefined) return { kind: "data" };
  return { kind: "function", nameAt: qualifiedStart(head, parametersAt - 1), parametersAt };
}

/** Tells `(struct lock *held)` from the `(held)` of an annotation. */
function declaresParameter(head: readonly Token[], open: number): boolean {
  const [type, next] = [head[open + 1], head[open + 2]];
  return type?.kind === "keyword" || (type?.kind === "name" && (next?.kind === "name" || next?.text === "*"));
}
