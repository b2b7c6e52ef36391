import { MODEL_VERSION } from "../../../flow/models/schema.js";
import { FLAW_CLASSES, type ModelLanguage } from "../../../flow/models/vocabulary.js";
import type { BlindCall, BlindHandler, BlindResult } from "../../../flow/trace/results.js";

// A stub is a valid model that says nothing, until the user takes the comment signs off the rows that are true.

/** Any other character could be read as YAML, a terminal's escape or a symbol's own syntax. */
const SPELLABLE = /^(?:\*\.)?[\p{L}\p{N}_$@#()./~+-]{1,200}$/u;
const PLACE = /^[\w$-]+$/;

function stubOf(language: ModelLanguage, { symbol, library }: BlindCall["question"], lines: string[]): string | null {
  if (!SPELLABLE.test(symbol) || !SPELLABLE.test(library || symbol)) return null;
  const head = [`version: ${MODEL_VERSION}`, `language: ${language}`, `library: "${library || symbol}"`];
  return `${[...head, ...lines.map((line) => `# ${line}`)].join("\n")}\n`;
}

function otherwise(symbol: string): string[] {
  return ["If not, uncomment this one:", `harmless: ["${symbol}"]`];
}

export function stubOfCall(language: ModelLanguage, { question, guess }: BlindCall): string | null {
  const { symbol, argument = "0" } = question;
  return stubOf(language, question, [
    `The classes are ${FLAW_CLASSES.join(", ")}.`,
    "If outside data does harm in this call, uncomment the next two lines and choose the class:",
    "sinks:",
    `  - { symbol: "${symbol}", class: ${guess.suspected}, at: ["${PLACE.test(argument) ? argument : "arguments"}"] }`,
    ...otherwise(symbol),
  ]);
}

export function stubOfResult(language: ModelLanguage, { question, guess }: BlindResult): string | null {
  return stubOf(language, question, [
    "The kinds of trust are remote, archive, stored and local.",
    "If it gives outside data, uncomment the next two lines and choose the trust:",
    "sources:",
    `  - { symbol: "${question.symbol}", trust: ${guess.sign === "archive" ? "archive" : "remote"} }`,
    ...otherwise(question.symbol),
  ]);
}

export function stubOfHandler(language: ModelLanguage, { question, selector }: BlindHandler): string | null {
  const { symbol } = question;
  const picked = selector === "named" ? `^${symbol.replaceAll("$", "[$]")}$` : symbol;
  return stubOf(language, question, [
    "`inputs` may also list the positions of parameters, as in [0].",
    "If these functions are given outside data, uncomment the next two lines:",
    "entryPoints:",
    `  - { ${selector}: "${picked}", inputs: all }`,
    ...otherwise(symbol),
  ]);
}
