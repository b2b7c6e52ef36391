import { shippedClasses } from "../../flow/models/load.js";
import { FLAW_CLASSES, type FlawClass } from "../../flow/models/vocabulary.js";
import { familyOf, type WebLanguage } from "../../source/languages.js";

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

/** How to mend a flaw of the class, then the fix in each of these languages. */
export function adviceOn(flawClass: FlawClass, languages: readonly string[]): string {
  const { advice, fixes } = shippedClasses()[flawClass];
  const families: string[] = languages.map((language) => familyOf(language as WebLanguage));
  const written = Object.keys(LANGUAGE_NAMES).filter((language) => families.includes(language));
  return [advice, ...written.map((language) => `In ${LANGUAGE_NAMES[language]}: ${fixes[language]}`)].join(". ");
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
