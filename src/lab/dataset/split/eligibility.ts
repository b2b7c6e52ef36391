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
}

export interface Eligibility {
  /** The reason that a pair is dropped under, or null if it may be in the split. */
  whyNot(pair: Pair): string | null;
  /** How many pairs of the wanted classes are left out for their language, by language. */
  otherLanguages: Map<string, number>;
}

/** One model judges C, and another the web languages, so by default a split is for one of them. */
function commonerLanguages(pairs: readonly Pair[]): PairLanguage[] {
  const isMostlyC = pairs.filter((pair) => languageOfPair(pair) === "c").length >= pairs.filter(isWebPair).length;
  return PAIR_LANGUAGES.filter((language) => (language === "c") === isMostlyC);
}

/**
 * A pair of no known project might be of a held-out one, and a pair of no known year might be past the cut-off. So it
 * can be in a split only if the group that needs that fact is empty, as it is when no pair has the fact.
 */
export function eligibility(pairs: readonly Pair[], { cwes, languages, without }: Wanted): Eligibility {
  const isOfClass = ({ cwe }: Pair) => !cwes || cwe.some((name) => cwes.includes(name));
  const ofClass = pairs.filter(isOfClass);
  const keptLanguages: readonly string[] = languages ?? commonerLanguages(ofClass);
  const isInLanguage = (pair: Pair) => keptLanguages.includes(languageOfPair(pair));
  const wanted = ofClass.filter(isInLanguage);

  const needsProject = !without.includes("project") && wanted.some(({ project }) => project);
  const lacksProject = ({ project }: Pair) => needsProject && !project;
  const needsYear = !without.includes("temporal") && wanted.some((pair) => pair.year !== null && !lacksProject(pair));
  return {
    whyNot(pair) {
      if (!isOfClass(pair)) return "another CWE";
      if (lacksProject(pair)) return "no project";
      if (needsYear && pair.year === null) return "no year";
      return isInLanguage(pair) ? null : "another language";
    },
    otherLanguages: tally(ofClass.filter((pair) => !isInLanguage(pair)).map(languageOfPair)),
  };
}
