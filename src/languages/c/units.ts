import type { Token, Unit } from "../../source/unit.js";
import { detached } from "../../system/text.js";
import { type FunctionSpan, findFunctions } from "./functions.js";
import { loadGrammar, NeedsGrammar } from "./heads.js";
import { splitStatements } from "./statements.js";
import { tokenize } from "./tokens.js";

function unitOf(name: string | null, tokens: readonly Token[], parametersAt: number): Unit {
  return {
    name,
    startLine: tokens[0].line,
    endLine: tokens[tokens.length - 1].line,
    statements: splitStatements(tokens, parametersAt),
    parametersAt,
  };
}

async function parse(source: string): Promise<{ tokens: Token[]; spans: FunctionSpan[] }> {
  const tokens = tokenize(source);
  try {
    return { tokens, spans: findFunctions(tokens) };
  } catch (error) {
    if (!(error instanceof NeedsGrammar)) throw error;
    await loadGrammar();
    return { tokens, spans: findFunctions(tokens) };
  }
}

function functionUnit(tokens: readonly Token[], { name, first, last, parametersAt }: FunctionSpan): Unit {
  return unitOf(detached(name), tokens.slice(first, last + 1), parametersAt - first);
}

function tokensOutside(spans: readonly FunctionSpan[], tokens: readonly Token[]): Token[] {
  const outside: Token[] = [];
  let at = 0;
  for (const { first, last } of spans) {
    for (; at < first; at++) outside.push(tokens[at]);
    at = last + 1;
  }
  for (; at < tokens.length; at++) outside.push(tokens[at]);
  return outside;
}

/** The units are a file's functions in order, then its top-level code. Every token is in exactly one unit. */
export async function readCode(source: string): Promise<{ tokens: Token[]; units: Unit[] }> {
  const { tokens, spans } = await parse(source);
  const units = spans.map((span) => functionUnit(tokens, span));
  const topLevel = tokensOutside(spans, tokens);
  if (topLevel.length) units.push(unitOf(null, topLevel, 0));
  return { tokens, units };
}

/**
 * One side of a pair, as a scan would see it in a file. Text that is not mostly one function (a fragment, a macro,
 * several functions) is kept whole. Null when it holds no code.
 */
export async function readSnippet(source: string): Promise<Unit | null> {
  const { tokens, spans } = await parse(source);
  if (!tokens.length) return null;
  const isOneFunction = spans.length === 1 && spans[0].last - spans[0].first >= tokens.length / 2;
  return isOneFunction ? functionUnit(tokens, spans[0]) : unitOf(spans[0]?.name ?? null, tokens, 0);
}
