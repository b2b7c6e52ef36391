import { classesNamedIn } from "../detectors/injection/class-words.js";
import { flawClassOf } from "../detectors/injection/classes.js";
import type { FlawClass } from "../flow/models/vocabulary.js";
import type { Alert } from "./alerts.js";

// What kind of flaw an alert is about. Evidence on one kind says nothing of another on the same line.

const cwes = (...numbers: number[]) => numbers.map((number) => `CWE-${number}`);

const SECRET = cwes(256, 259, 260, 321, 540, 798);
// Classes so broad that scanners give them to any injection.
const BROAD = cwes(20, 73, 74, 88, 99, 116, 564, 707, 943);
const MEMORY = cwes(119, 120, 121, 122, 124, 125, 126, 127, 131, 170, 190, 786, 787, 788, 805);

// Psalm's rules have no CWE in most releases, and these names. Its other rules are about types.
const PSALM: Record<string, FlawClass[]> = {
  TaintedSql: ["sql"],
  TaintedHtml: ["xss"],
  TaintedHtmlAttribute: ["xss"],
  TaintedTextWithQuotes: ["xss"],
  TaintedShell: ["command"],
  TaintedFile: ["path"],
  TaintedInclude: ["path", "code"],
  TaintedUnserialize: ["deserialization"],
  TaintedSSRF: ["ssrf"],
  TaintedEval: ["code"],
  TaintedCallable: ["code"],
  XmlExternalEntity: ["xxe"],
  TaintedRedirect: ["redirect"],
};
// A header may be of any kind, and a redirect that is safe says nothing of the others.
const REDIRECTING = /\b(?:location|refresh)\s*:/i;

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

/** The classes of injection that an alert may mean. `code` is the text of its lines. */
export function injectionsIn(alert: Alert, code: string): FlawClass[] {
  if (/^psalm$/i.test(alert.tool)) {
    const [name] = (alert.title || alert.rule).split(":");
    if (name === "TaintedHeader") return REDIRECTING.test(code) ? ["redirect"] : [];
    return Object.hasOwn(PSALM, name) ? PSALM[name] : [];
  }
  // gosec files a request to a variable URL under argument injection.
  if (/gosec/i.test(alert.tool) && alert.rule === "G107") return ["ssrf"];
  const named = classesNamedIn(wordsOf(alert));
  const stated = flawClassOf(alert);
  if (!stated) return alert.cwe.every((cwe) => BROAD.includes(cwe)) ? named.slice(0, 1) : [];
  // Scanners file `eval` under commands and deserialization too.
  return ["command", "deserialization"].includes(stated) && /\b(?:eval|exec)\(/.test(code)
    ? [stated, "code"]
    : [stated];
}

/** Whether a recorded fix is for the flaw that the alert means. Overflows go by many numbers. */
export function isSameKind(alert: Alert, fix: { cve: readonly string[]; cwe: readonly string[] }): boolean {
  if (alert.cve.length) return alert.cve.some((cve) => fix.cve.includes(cve));
  const family = (cwe: string) => (MEMORY.includes(cwe) ? "memory" : cwe);
  return alert.cwe.map(family).some((kind) => fix.cwe.map(family).includes(kind));
}
