import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Language, Parser } = require("@vscode/tree-sitter-wasm");

const CONTEXT = 5;
const FUNCTIONS = [
  "anonymous_function",
  "arrow_function",
  "constructor_declaration",
  "func_literal",
  "function_declaration",
  "function_definition",
  "function_expression",
  "generator_function",
  "generator_function_declaration",
  "local_function_statement",
  "method_declaration",
  "method_definition",
  "property_declaration",
];
/** A function without a name of its own takes one from these. */
const BINDINGS = [
  "assignment_expression",
  "field_definition",
  "pair",
  "public_field_definition",
  "variable_declarator",
];

await Parser.init();
const parsers = {};
for (const grammar of ["java", "python", "c-sharp", "javascript", "typescript", "tsx", "php", "go"]) {
  const language = await Language.load(require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
  parsers[grammar] = new Parser().setLanguage(language);
}

function grammarOf(path, language) {
  if (path.endsWith(".tsx")) return "tsx";
  if (/\.[cm]?ts$/.test(path)) return "typescript";
  return language === "csharp" ? "c-sharp" : language;
}

/** Outer functions come before those inside them. */
function functionsOf({ path, language, text }) {
  const tree = parsers[grammarOf(path, language)].parse(text);
  const functions = tree.rootNode.descendantsOfType(FUNCTIONS).map((node) => ({
    startLine: node.startPosition.row + 1,
    endLine: node.endPosition.row + 1,
    isNamed: Boolean(node.childForFieldName("name")) || BINDINGS.includes(node.parent.type),
  }));
  tree.delete();
  return functions;
}

/** What a function must hold to count as changed: a removed line, or the lines on both sides of an insertion. */
function spansOf({ start, end }) {
  if (end < start) return [[end, start]];
  return Array.from({ length: end - start + 1 }, (_, index) => [start + index, start + index]);
}

function changesOf(file) {
  const { path, language, text, hunks } = file;
  const functions = language ? functionsOf(file) : [];
  const isPage = !language || language === "php";
  const lines = text.split("\n").length;
  return hunks.flatMap(({ removed: { start, end } }) => {
    const hunk = { path, startLine: Math.max(1, start - CONTEXT), endLine: Math.min(lines, end + CONTEXT) };
    return spansOf({ start, end }).map(([first, last]) => {
      const around = functions.filter(({ startLine, endLine }) => startLine <= first && last <= endLine);
      const { startLine, endLine } = around.findLast(({ isNamed }) => isNamed) ?? hunk;
      return { place: { path, startLine, endLine }, runs: isPage || around.length > 0 };
    });
  });
}

/**
 * The places of a fix, from its files as `{ path, language, text, hunks }`, where a template has no language: the
 * innermost named function around each change, or else its hunk with five lines each side. Outside PHP and templates,
 * what lies in no function is mostly imports and constants, so it counts only if the fix changes nothing else.
 */
export function placesOf(files) {
  const changes = files.flatMap(changesOf);
  const running = changes.filter(({ runs }) => runs);
  const places = (running.length ? running : changes).map(({ place }) => place);
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}
