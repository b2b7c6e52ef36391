import { cvesIn } from "../../../detectors/identifiers.js";
import type { Commit } from "./log.js";

// A CVE after one of these words, in the same sentence, is the background to a change, not what it repairs.
const BACKGROUND =
  /\b(?:regress\w*|introduc\w*|similar\w*|related|unrelated|unlike|like|since|after|because of|caused|broke\w*|fallout|side[- ]effects?|not|n't|inspired|analogous|such as|e\.g|cf|prepar\w*|lookalike|reminiscent|(?:the|earlier|previous|original) (?:\w+ )?(?:fix(?:es)?|patch(?:es)?) (?:for|to|of))\b/i;
const NO_REPAIR =
  /\b(?:regression|refactor\w*|clean ?ups?|cosmetic|typos?|whitespace|reformat\w*|prepar(?:e|ation)|bump)\b|^(?:tests?(?=:)|release|version|import|sync|update to|merge (?:remote-tracking )?branch '(?:master|main|maint[\w.-]*)')\b/i;

/** Whether the subject announces housekeeping. */
export function isNoRepair({ subject }: Commit): boolean {
  return NO_REPAIR.test(subject);
}

/** The CVEs that a text says are fixed. */
export function cvesFixedIn(text: string): string[] {
  const sentences = text.split(/\n\s*\n|(?<=[.!?])\s+(?=[A-Z])|\n(?=\s*(?:[-*] |[\w-]+: |\W?CVE-))/);
  return cvesIn(sentences.map((sentence) => sentence.slice(0, BACKGROUND.exec(sentence)?.index)).join("\n"));
}

/** CVEs in the subject are the ones meant. Those in the body count only without them. */
export function cvesFixedBy({ subject, message }: Commit): string[] {
  const named = /^Revert "/.test(subject) ? [] : cvesFixedIn(subject);
  return named.length ? named : cvesFixedIn(message.slice(subject.length));
}
