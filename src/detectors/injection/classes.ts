import { shippedClasses } from "../../flow/models/load.js";
import type { ClassFacts } from "../../flow/models/schema.js";
import { FLAW_CLASSES, type FlawClass } from "../../flow/models/vocabulary.js";
import { familyOf, type WebLanguage } from "../../source/languages.js";
import type { DetectedItem } from "../item.js";

// Narrower classes that these include.
const NARROWER: Record<string, FlawClass> = {
  "CWE-80": "xss",
  "CWE-77": "command",
  "CWE-98": "path",
  "CWE-23": "path",
  "CWE-36": "path",
  "CWE-95": "code",
  "CWE-917": "code",
  "CWE-1336": "code",
};

/** By the keys of each class's `fixes`. */
const LANGUAGE_NAMES: Record<string, string> = {
  csharp: "C#",
  go: "Go",
  java: "Java",
  javascript: "JavaScript",
  php: "PHP",
  python: "Python",
  template: "a template",
};

function inLanguage(family: string, example: string): string {
  return `In ${LANGUAGE_NAMES[family]}: ${example}`;
}

/** The class's general fix in each of these languages. */
export function fixesIn(flawClass: FlawClass, languages: readonly string[]): string[] {
  const { fixes } = shippedClasses()[flawClass];
  const families: string[] = languages.map((language) => familyOf(language as WebLanguage));
  const written = Object.keys(LANGUAGE_NAMES).filter((language) => families.includes(language));
  return written.map((language) => inLanguage(language, fixes[language]));
}

/** Both are kenscan's own words, with code between backticks. */
export interface Fix {
  advice: string;
  /** In the item's language. */
  example?: string;
}

function fits(fixCase: ClassFacts["cases"][number], item: DetectedItem, language: string): boolean {
  const { says, code, file, signal, advice, fixes } = fixCase;
  const matches = (pattern: string | undefined, text = "") => !pattern || new RegExp(pattern, "i").test(text);
  return (
    Boolean(advice ?? fixes[language]) &&
    matches(says, item.message.replace(/^.*?: /, "")) &&
    matches(code, item.trace?.at(-1)?.text) &&
    matches(file, item.path) &&
    (!signal || (item.signals ?? []).includes(signal))
  );
}

/** The most exact one that models/classes.yaml has. */
export function exactFix(flawClass: FlawClass, item: DetectedItem): Fix {
  const general = shippedClasses()[flawClass];
  const language = familyOf(item.language as WebLanguage);
  const exact = general.cases.find((fixCase) => fits(fixCase, item, language));
  return { advice: exact?.advice ?? general.advice, example: (exact ?? general).fixes[language] };
}

/** The same, as the text of an item's `advice`. */
export function adviceFor(flawClass: FlawClass, item: DetectedItem): string {
  const { advice, example } = exactFix(flawClass, item);
  return example ? `${advice}. ${inLanguage(familyOf(item.language as WebLanguage), example)}` : advice;
}

export function cweOf(flawClass: FlawClass): string {
  return shippedClasses()[flawClass].cwe;
}

export function flawClassOf({ cwe }: { cwe: readonly string[] }): FlawClass | undefined {
  const classOf = (name: string) => FLAW_CLASSES.find((flawClass) => cweOf(flawClass) === name) ?? NARROWER[name];
  return cwe.map(classOf).find(Boolean);
}

export function injectionCwes(): string[] {
  return [...FLAW_CLASSES.map(cweOf), ...Object.keys(NARROWER)];
}

/** What a classifier of injection can answer. The first is the harmless one. */
export function injectionLabels(): string[] {
  return ["safe", ...FLAW_CLASSES.map(cweOf)];
}
