import { bareAdvisory, type LibraryAdvisory } from "../../detectors/components/advisory.js";
import type { KnownCve } from "../../detectors/components/library.js";
import { yearOf } from "../../detectors/identifiers.js";
import { groupBy } from "../../system/collections.js";
import { compareText } from "../../system/text.js";
import { type Draft, type History, withSignatures } from "./signatures.js";

const MIN_OWN_ADVISORIES = 20;

/** Such a project leaves out what is another product's flaw, or was withdrawn. */
export function keepsOwnList(advisories: readonly LibraryAdvisory[]): boolean {
  const own = advisories.filter(({ isFirstHand }) => isFirstHand).length;
  return own >= MIN_OWN_ADVISORIES && own > advisories.length / 2;
}

/** A library's CVEs: those of its advisories, and those that only its fixes name. */
export function cvesOf(advisories: readonly LibraryAdvisory[], drafts: readonly Draft[], history: History): KnownCve[] {
  const byCve = groupBy(drafts, ({ cve }) => cve);
  const listed = new Set(advisories.map(({ id }) => id));
  const unlisted = [...byCve.keys()].filter((id) => !listed.has(id)).map(bareAdvisory);
  const hasOwnList = keepsOwnList(advisories);
  const lastYear = Math.max(...advisories.map(({ id }) => yearOf(id) ?? 0));

  const cves = [...advisories, ...unlisted].flatMap((advisory) => {
    const own = byCve.get(advisory.id) ?? [];
    // An id that advisories have passed over for years may be a slip of the pen, or another product's.
    const isPassedOver = !listed.has(advisory.id) && (yearOf(advisory.id) ?? 0) < lastYear - 1;
    const cve = withSignatures(advisory, own, history, hasOwnList ? advisory.isFirstHand : !isPassedOver);
    if (advisory.ranges.length) return cve;
    // With no versions from any advisory, a fix that the releases bear out must show that the CVE is this library's.
    if (hasOwnList) return cve.ranges.length && own.some(({ commits }) => commits.length) ? cve : [];
    return cve.ranges.length || listed.has(cve.id) ? cve : [];
  });
  return cves.sort((a, b) => compareText(a.id, b.id));
}
