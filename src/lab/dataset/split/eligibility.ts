import { tally } from "../../../system/collections.js";
import { languageOfPair, PAIR_LANGUAGES, type PairLanguage } from "../pair-languages.js";
import type { Pair } from "../pairs.js";
import { isWebPair } from "../web-pairs.js";
import type { OptionalGroup } from "./groups.js";

export interface Wanted {
  cwes?: readonly string[];
  languages?: readonly PairLanguage[];
  /** Groups to leave empty, so that no pair is dropped for lacking what they need. */
  without: readonly OptionalGroup[];
  /** It asks for the temporal group, however few pairs have a year. */
  cutoffYear?: number;
}

export interface Eligibility {
  /** The reason that a pair is dropped under, or null if it may be in the split. */
  whyNot(pair: Pair): string | null;
  /** Whether each group is to be filled. */
  fills: Record<OptionalGroup, boolean>;
  /** How many pairs of the wanted classes are left out for their language, by language. */
  otherLanguages: Map<string, number>;
}

/** One model judges C, and another the web languages, so by default a split is for one of them. */
function commonerLanguages(pairs: readonly Pair[]): PairLanguage[] {
  const isMostlyC = pairs.filter((pair) => languageOfPair(pair) === "c").length >= pairs.filter(isWebPair).length;
  return PAIR_LANGUAGES.filter((language) => (language === "c") === isMostlyC);
}

/** A group is not worth the loss of most of the pairs. */
function isMostlyKnown(pairs: readonly Pair[], fact: "project" | "year"): boolean {
  return 2 * pairs.filter((pair) => pair[fact]).length >= pairs.length;
}

/**
 * A pair of no known project might be of a held-out one, and a pair of no known year might be past the cut-off. So it
 * can be in a split only if the group that needs that fact is empty, as it is when most pairs lack it.
 */
export function eligibility(pairs: readonly Pair[], { cwes, languages, without, cutoffYear }: Wanted): Eligibility {
  const isOfClass = ({ cwe }: Pair) => !cwes || cwe.some((name) => cwes.includes(name));
  const ofClass = pairs.filter(isOfClass);
  const keptLanguages: readonly string[] = languages ?? commonerLanguages(ofClass);
  const isInLanguage = (pair: Pair) => keptLanguages.includes(languageOfPair(pair));
  const wanted = ofClass.filter(isInLanguage);

  const needsProject = !without.includes("project") && isMostlyKnown(wanted, "project");
  const lacksProject = ({ project }: Pair) => needsProject && !project;
  const left = wanted.filter((pair) => !lacksProject(pair));
  const hasYears = cutoffYear === undefined ? isMostlyKnown(left, "year") : left.some(({ year }) => year !== null);
  const needsYear = !without.includes("temporal") && hasYears;
  return {
    fills: { project: needsProject, temporal: needsYear },
    whyNot(pair) {
      if (!isOfClass(pair)) return "another CWE";
      if (lacksProject(pair)) return "no project";
      if (needsYear && pair.year === null) return "no year";
      return isInLanguage(pair) ? null : "another language";
    },
    otherLanguages: tally(ofClass.filter((pair) => !isInLanguage(pair)).map(languageOfPair)),
  };
}
