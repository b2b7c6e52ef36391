import { count, describeCounts } from "../../../system/text.js";
import { fixKeys } from "../families.js";
import { isPairLanguage } from "../pair-languages.js";
import type { Pair } from "../pairs.js";
import type { Wanted } from "./eligibility.js";
import { GROUPS, type Group, type Groups, type Rules } from "./groups.js";

// At this size the 95% interval of an accuracy is about ±10 points.
const MIN_MEANINGFUL = 50;

const NEEDS: Partial<Record<Group, "project" | "year">> = { project: "project", temporal: "year" };

/** A pair that lacks a fact is in a split only if the group that needs it is empty. */
function whyEmpty(group: Group, all: readonly Pair[], without: readonly Group[]): string | undefined {
  if (without.includes(group)) return `--without ${group} was given`;
  const fact = NEEDS[group];
  const lacking = fact ? all.filter((pair) => !pair[fact]).length : 0;
  if (!lacking) return undefined;
  return lacking === all.length ? `no pair has a ${fact}` : `most pairs have no ${fact}`;
}

/** What the groups cannot show: for their size, or for a fact that the pairs lack. */
export function groupWarnings(groups: Groups<Pair>, { groupBy }: Rules, { without }: Wanted): string[] {
  const all = Object.values(groups).flat();
  const warnings = GROUPS.filter((name) => groups[name].length < MIN_MEANINGFUL).map((name) => {
    const reason = whyEmpty(name, all, without);
    return reason
      ? `${name} is empty: ${reason}`
      : `${name} has ${count(groups[name].length, "pair")}: too few to mean anything (${MIN_MEANINGFUL} are needed)`;
  });
  if (all.every(({ cwe }) => !cwe.length)) warnings.push("clusters are not by class: no pair has a CWE");
  const loose = groupBy === "cve" ? all.filter((pair) => !fixKeys(pair).length).length : 0;
  if (loose)
    warnings.push(
      `the functions of one fix may lie in several groups: no CVE or commit is known for ${count(loose, "pair")}`,
    );
  return warnings;
}

/** Names the languages that were left out, unless the user chose to. */
export function languageWarnings(others: ReadonlyMap<string, number>, { languages }: Wanted): string[] {
  const describe = (isRead: boolean) =>
    describeCounts(Object.fromEntries([...others].filter(([language]) => isPairLanguage(language) === isRead)));
  const [unread, outnumbered] = [describe(false), languages ? "" : describe(true)];
  return [
    unread && `pairs in languages that kenscan does not read are left out (${unread})`,
    outnumbered &&
      `a split is for C and C++ or for the web languages, so the fewer pairs are left out (${outnumbered}); --language all keeps both`,
  ].filter(Boolean);
}
