import { cwesIn, yearOf } from "../../../detectors/identifiers.js";
import { classesNamedIn } from "../../../detectors/injection/class-words.js";
import { cweOf } from "../../../detectors/injection/classes.js";
import { unique } from "../../../system/collections.js";
import type { Origin } from "../origin.js";
import { contentId, type Pair } from "../pairs.js";
import type { ChangedFunction } from "./changed-functions.js";
import type { Fix } from "./log.js";

export interface MinedFix extends Fix {
  functions: ChangedFunction[];
}

/** One pair for each function and flaw. Where a fix took several commits, it runs from before the first to after the last. */
export async function pairsOfFixes(
  fixes: readonly MinedFix[],
  { project, repository }: Origin,
  currentSourceOf?: (change: ChangedFunction) => Promise<string | undefined>,
): Promise<Pair[]> {
  const changes: (ChangedFunction & Fix & { current?: string })[] = [];
  for (const { commit, cves, functions } of fixes) {
    for (const change of functions) {
      const { name, normalised } = change;
      const namesakes = changes.filter((other) => other.name === name);
      const twin = namesakes.find(
        (other) =>
          other.normalised.vulnerable === normalised.vulnerable && other.normalised.patched === normalised.patched,
      );
      const earlier = namesakes.find(
        (other) =>
          cves.length &&
          other.cves.join() === cves.join() &&
          other.path === change.path &&
          other.normalised.patched === normalised.vulnerable,
      );
      if (twin) twin.cves = unique([...twin.cves, ...cves]);
      else if (earlier)
        Object.assign(earlier, {
          patched: change.patched,
          normalised: { ...earlier.normalised, patched: normalised.patched },
        });
      else changes.push({ ...change, commit, cves });
    }
  }
  for (const change of changes) change.current = change.commit.onMainLine ? await currentSourceOf?.(change) : undefined;
  return changes
    .filter(({ normalised }) => normalised.vulnerable !== normalised.patched)
    .map(({ commit, cves: [cve = null, ...otherCves], path, language, vulnerable, patched, current }) => ({
      id: contentId(vulnerable, patched),
      source: "mined",
      cwe: cwesIn(commit.message),
      cve,
      otherCves: otherCves.length ? otherCves : undefined,
      year: yearOf(cve) ?? commit.year,
      project,
      repository,
      commit: commit.id,
      path,
      language: language === "c" ? undefined : language,
      layout: "original",
      doubted: false,
      vulnerable,
      patched,
      current,
    }));
}

/** Few messages give a CWE, but many say "XSS" or "SQL injection". One that names several classes settles nothing. */
export function withNamedClass(pair: Pair, fixes: readonly Fix[]): Pair {
  if (!pair.language || pair.cwe.length) return pair;
  const named = classesNamedIn(fixes.find(({ commit }) => commit.id === pair.commit)?.commit.message ?? "");
  return named.length === 1 ? { ...pair, cwe: [cweOf(named[0])] } : pair;
}
