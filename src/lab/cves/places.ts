import { grammarsOf } from "../../languages/lower.js";
import { parserFor } from "../../languages/tree-sitter.js";
import { type CodeLanguage, isWebLanguage, languageOf, webLanguageOf } from "../../source/languages.js";
import { isNamedMinified } from "../../source/minified.js";
import { isTestCode } from "../../source/test-paths.js";
import { readBlobs } from "../../system/git.js";
import { changedFiles, type Fix, type Hunk, hunksOf, type Lines } from "./diff.js";
import type { Place } from "./list.js";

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

/** A file before its fix. It has a language if its functions can be found. */
export interface FixedFile {
  path: string;
  language?: CodeLanguage;
  text: string;
  hunks: Hunk[];
}

interface Span {
  startLine: number;
  endLine: number;
  isNamed: boolean;
}

/** Outer functions come before those inside them. */
async function functionsOf({ path, language, text }: FixedFile): Promise<Span[]> {
  if (!language) return [];
  const [grammar] = await grammarsOf(path, language);
  const tree = (await parserFor(grammar)).parse(text);
  const nodes = tree?.rootNode.descendantsOfType(FUNCTIONS).filter((node) => node !== null) ?? [];
  const functions = nodes.map((node) => ({
    startLine: node.startPosition.row + 1,
    endLine: node.endPosition.row + 1,
    isNamed: Boolean(node.childForFieldName("name")) || BINDINGS.includes(node.parent?.type ?? ""),
  }));
  tree?.delete();
  return functions;
}

/** What a function must hold to count as changed: a removed line, or the lines on both sides of an insertion. */
function spansOf({ start, end }: Lines): number[][] {
  if (end < start) return [[end, start]];
  return Array.from({ length: end - start + 1 }, (_, index) => [start + index, start + index]);
}

async function changesOf(file: FixedFile): Promise<{ place: Place; runs: boolean }[]> {
  const { path, language, text, hunks } = file;
  const functions = await functionsOf(file);
  const isPage = !language || language === "php";
  const lines = text.split("\n").length;
  return hunks.flatMap(({ removed }) => {
    const hunk = { startLine: Math.max(1, removed.start - CONTEXT), endLine: Math.min(lines, removed.end + CONTEXT) };
    return spansOf(removed).map(([first, last]) => {
      const around = functions.filter(({ startLine, endLine }) => startLine <= first && last <= endLine);
      const { startLine, endLine } = around.findLast(({ isNamed }) => isNamed) ?? hunk;
      return { place: { path, startLine, endLine }, runs: isPage || around.length > 0 };
    });
  });
}

/**
 * The innermost named function around each change, or else its hunk with five lines each side. Outside PHP and
 * templates, what lies in no function is mostly imports and constants, so it counts only if the fix changes nothing else.
 */
export async function placesIn(files: readonly FixedFile[]): Promise<Place[]> {
  const changes = (await Promise.all(files.map(changesOf))).flat();
  const running = changes.filter(({ runs }) => runs);
  const places = (running.length ? running : changes).map(({ place }) => place);
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

/** The places of a fix, in the code and templates that a scan reads, without tests. */
export async function placesOfFix(fix: Fix): Promise<Place[]> {
  const files: FixedFile[] = [];
  for (const changed of await changedFiles(fix)) {
    const path = changed.from;
    if (!path || isTestCode(path) || isNamedMinified(path)) continue;
    const text = (await readBlobs(fix.clone, [`${fix.before}:${path}`]))[0]?.toString() ?? "";
    const language = webLanguageOf(path, text) ?? languageOf(path);
    if (!text || !language) continue;
    const hunks = await hunksOf(fix, changed);
    files.push({ path, text, hunks, language: isWebLanguage(language) ? language : undefined });
  }
  return placesIn(files);
}
