import { INJECTIONS, type Injection } from "../../languages/slicer/web/dialect.js";

// Narrower classes that the five include.
const NARROWER: Record<string, Injection> = {
  "CWE-80": "xss",
  "CWE-77": "command",
  "CWE-23": "path",
  "CWE-36": "path",
};

export function injectionOf({ cwe }: { cwe: readonly string[] }): Injection | undefined {
  const kinds = Object.keys(INJECTIONS) as Injection[];
  return cwe.map((name) => kinds.find((kind) => INJECTIONS[kind] === name) ?? NARROWER[name]).find(Boolean);
}
