import { FLAW_CLASSES, type FlawClass } from "../../flow/models/vocabulary.js";

const WORDS: Record<FlawClass, RegExp> = {
  sql: /\bsqli?\b/,
  xss: /\bxss\b|cross site scripting/,
  command: /command (?:line )?injection|\bshell\b|subprocess|child process/,
  path: /path (?:traversal|injection)|directory traversal|zip ?slip|file inclusion/,
  deserialization: /deseriali[sz]|unserialize|pickle|yaml\b.{0,200}\bload|object injection/,
  ssrf: /\bssrf\b|server side request forgery/,
  code: /\b(?:eval|ssti)\b|(?:code|template|expression) injection/,
  xxe: /\bxxe\b|external entit/,
  redirect: /(?:open|unvalidated) redirect/,
};

/** The classes that a text speaks of, such as an alert's message or a commit's. */
export function classesNamedIn(text: string): FlawClass[] {
  const words = text.toLowerCase().replace(/[^a-z\d]+/g, " ");
  return FLAW_CLASSES.filter((flawClass) => WORDS[flawClass].test(words));
}
