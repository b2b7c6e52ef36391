import { cvesIn, yearOf } from "../../../detectors/identifiers.js";
import type { Commit } from "./log.js";

// A CVE after one of these words, in the same sentence, is the background to a change, not what it repairs.
const BACKGROUND =
  /\b(?:regress\w*|introduc\w*|similar\w*|related|unrelated|unlike|like|since|after|because of|caused|broke\w*|fallout|side[- ]effects?|not|n't|inspired|analogous|such as|e\.g|cf|prepar\w*|lookalike|reminiscent|(?:the|earlier|previous|original) (?:\w+ )?(?:fix(?:es)?|patch(?:es)?) (?:for|to|of))\b/i;
const HOUSEKEEPING =
  /\b(?:regression|refactor\w*|clean ?ups?|cosmetic|typos?|whitespace|reformat\w*|prepar(?:e|ation))\b|^tests?:/i;
const RELEASE =
  /\bbump\b|^(?:release|version|import|sync|update to|merge (?:remote-tracking )?branch '(?:master|main|maint[\w.-]*)')\b/i;
const FIRST_YEAR = 1999;

/** Whether the subject announces a version, or brings in the work of many. */
export function isRelease({ subject }: Commit): boolean {
  return RELEASE.test(subject);
}

/** Whether the subject announces that, or housekeeping. */
export function isNoRepair(commit: Commit): boolean {
  return isRelease(commit) || HOUSEKEEPING.test(commit.subject);
}

/** Whether a CVE can have had its number at a time, given in seconds. Next year's are handed out in advance. */
export function isPossibleAt(cve: string, time: number): boolean {
  const year = yearOf(cve) ?? 0;
  return year >= FIRST_YEAR && year <= new Date(time * 1000).getUTCFullYear() + 1;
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
