import { cvesIn } from "../../../detectors/identifiers.js";
import { isPossibleCve } from "../../advisories/of-libraries.js";
import type { Commit } from "./log.js";

// A CVE after one of these words, in the same sentence, is the background to a change, not what it repairs.
const BACKGROUND =
  /\b(?:regress\w*|introduc\w*|similar\w*|related|unrelated|unlike|like|since|after|because of|caused|broke\w*|fallout|side[- ]effects?|not|n't|inspired|motivated|analogous|such as|e\.g|cf|prepar\w*|lookalike|reminiscent|mention|(?:the|earlier|previous|original) (?:\w+ )?(?:fix(?:es)?|patch(?:es)?) (?:for|to|of))\b/i;
// A sentence says that it fixes a CVE, or is little more than its number.
const CLAIM =
  /\b(?:fix\w*|address\w*|resolv\w*|clos(?:es|ing)|patch\w*|prevents?|assigned|allocated|known as|tracked|aka)\b|\b(?:is|was) CVE-/i;
const LABEL = /^[\s*-]*(?:[A-Z][\w-]*:?\s+(?:\w+\s+){0,2})?CVE[- ]|^\W*CVE[\d-]+\W*$/;
const MAX_WORDS_OF_LABEL = 6;
// In a sentence, these put the flaw in other code. In a subject, the second says so of the whole commit.
const WORKAROUND = /\bwork(?:s|ed|ing)?[- ]?around|\bdue to CVE|\bwhen using\b|\w's (?:fix for )?CVE/i;
const DEPENDENCY = /\b(?:embedded|bundled|vendored|third[- ]party)\b|^deps\b/i;

const HOUSEKEEPING =
  /\b(?:regression|refactor\w*|clean ?ups?|cosmetic|typos?|whitespace|reformat\w*|prepar(?:e|ation))\b|^tests?:/i;
const RELEASES = [
  /\bbump(?:ed|ing)?\b/i,
  /^(?:release|version|import|sync|update to|changes for|imported from)\b/i,
  /\b(?:updat|prepar|increment)\w* (?:\w+ ){0,2}(?:version|release)\b/i,
  /^[a-z][\w-]*?[- ]v?\d+(?:\.\d+)+\w*$/i,
  /^merge (?:tag\b|(?:remote-tracking )?branch '(?:master|main|maint[\w.-]*)')/i,
  /^merge .*(?:\b|_)(?:releases?|mergeback|\d+rc\d*)\b/i,
];

/** Whether the subject announces a version, or brings in the work of many. */
export function isRelease({ subject }: Commit): boolean {
  return RELEASES.some((pattern) => pattern.test(subject.replace(/^\s*\[[\w.-]+\] /, "")));
}

/** Whether the subject announces that, or housekeeping. */
export function isNoRepair(commit: Commit): boolean {
  return isRelease(commit) || HOUSEKEEPING.test(commit.subject);
}

/** Whether a CVE can have had its number at a time, given in seconds. */
export function isPossibleAt(cve: string, time: number): boolean {
  return isPossibleCve(cve, new Date(time * 1000).toISOString());
}

/** Each up to where it turns to the background. */
function sentencesOf(text: string): string[] {
  const sentences = text.split(
    /\n\s*\n|(?<=[.!?])(?<!\b(?:cf|e\.g)\.)\s+(?=[A-Z])|\n(?=\s*(?:[-*] |[\w-]+: |\W?CVE-))/,
  );
  return sentences.map((sentence) => sentence.slice(0, BACKGROUND.exec(sentence)?.index));
}

function isClaim(sentence: string): boolean {
  const words = sentence.replace(/https?:\S+|CVE-[\d-]+/g, "").match(/[a-z]{2,}/gi) ?? [];
  // Without a capital, it is the tail of a longer sentence.
  const isShort = words.length <= MAX_WORDS_OF_LABEL && /^\s*[A-Z]/.test(sentence);
  return CLAIM.test(sentence) || LABEL.test(sentence) || isShort;
}

/** The CVEs that a text says are fixed. */
export function cvesFixedIn(text: string): string[] {
  return cvesIn(sentencesOf(text).join("\n"));
}

/**
 * CVEs in the subject are the ones meant. Those in the body count only without them. A CVE that is not known to be
 * the project's own may be that of a dependency or a user, so the message must say outright that it is fixed.
 */
export function cvesFixedBy(
  { subject, message, time }: Pick<Commit, "subject" | "message" | "time">,
  isOwn: (cve: string) => boolean = () => false,
): string[] {
  const inSubject = !/^Revert "/.test(subject) && cvesFixedIn(subject).length > 0;
  const sentences = sentencesOf(inSubject ? subject : message.slice(subject.length));
  const claims = DEPENDENCY.test(subject) ? [] : sentences.filter((sentence) => inSubject || isClaim(sentence));
  const disowned = cvesIn(sentences.filter((sentence) => WORKAROUND.test(sentence)).join("\n"));
  const claimed = cvesIn(claims.join("\n")).filter((cve) => !disowned.includes(cve));
  return cvesIn(sentences.join("\n")).filter((cve) => isOwn(cve) || (claimed.includes(cve) && isPossibleAt(cve, time)));
}
