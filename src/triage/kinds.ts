import { flawClassOf } from "../detectors/injection/classes.js";
import type { FlawClass } from "../flow/models/vocabulary.js";
import type { Alert } from "./alerts.js";

// What kind of flaw an alert is about. Evidence on one kind says nothing of another on the same line.

const cwes = (...numbers: number[]) => numbers.map((number) => `CWE-${number}`);

const SECRET = cwes(256, 259, 260, 321, 540, 798);
// Classes so broad that scanners give them to any injection.
const BROAD = cwes(20, 73, 74, 88, 99, 116, 564, 707, 943);
const MEMORY = cwes(119, 120, 121, 122, 124, 125, 126, 127, 131, 170, 190, 786, 787, 788, 805);

const WORDS: Record<FlawClass, RegExp> = {
  sql: /\bsqli?\b/,
  xss: /\bxss\b|cross site scripting/,
  command: /command (?:line )?injection|\bshell\b|subprocess|child process/,
  path: /path (?:traversal|injection)|directory traversal|zip ?slip/,
  deserialization: /deseriali[sz]|pickle|yaml\b.*\bload/,
  ssrf: /\bssrf\b|server side request forgery/,
  code: /\beval\b|(?:code|template|expression) injection/,
  xxe: /\bxxe\b|external entit/,
  redirect: /(?:open|unvalidated) redirect/,
};

function wordsOf({ rule, title, message }: Alert): string {
  return `${rule} ${title} ${message}`.toLowerCase().replace(/[^a-z\d]+/g, " ");
}

export function isAboutSecret(alert: Alert): boolean {
  const isNamed =
    /\bhard ?coded (?:password|secret|credential|key)|\b(?:secrets?|api key|token) (?:detected|found)|\bdetected secret/;
  return (
    alert.cwe.some((cwe) => SECRET.includes(cwe)) ||
    /gitleaks|trufflehog|secret/i.test(alert.tool) ||
    isNamed.test(wordsOf(alert))
  );
}

export function injectionIn(alert: Alert): FlawClass | undefined {
  const byWords = () => (Object.keys(WORDS) as FlawClass[]).find((kind) => WORDS[kind].test(wordsOf(alert)));
  return flawClassOf(alert) ?? (alert.cwe.every((cwe) => BROAD.includes(cwe)) ? byWords() : undefined);
}

/** Whether a recorded fix is for the flaw that the alert means. Overflows go by many numbers. */
export function isSameKind(alert: Alert, fix: { cve: readonly string[]; cwe: readonly string[] }): boolean {
  if (alert.cve.length) return alert.cve.some((cve) => fix.cve.includes(cve));
  const family = (cwe: string) => (MEMORY.includes(cwe) ? "memory" : cwe);
  return alert.cwe.map(family).some((kind) => fix.cwe.map(family).includes(kind));
}
