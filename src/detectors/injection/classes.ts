import { shippedClasses } from "../../flow/models/load.js";
import { FLAW_CLASSES, type FlawClass } from "../../flow/models/vocabulary.js";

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
