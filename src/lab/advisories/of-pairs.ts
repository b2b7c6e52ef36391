import { cvesOf, yearOf } from "../../detectors/identifiers.js";
import { unique } from "../../system/collections.js";
import { type Progress, silent } from "../../system/progress.js";
import { COMMIT_PREFIX } from "../dataset/families.js";
import { originOf } from "../dataset/origin.js";
import type { Pair } from "../dataset/pairs.js";
import type { Advisory } from "./advisory.js";
import { readAdvisories } from "./read.js";

/** What an advisory tells about a pair. */
interface Facts {
  cves: string[];
  cwe: string[];
  year: number | null;
  project: string | null;
  /** Commits that it names as the fix, perhaps abbreviated. */
  commits: string[];
}

function factsOf({ cves, cwe, published, affected: [first], commits }: Advisory): Facts {
  const named = first?.name ?? first?.product?.split(":")[1];
  return {
    cves,
    cwe,
    year: yearOf(cves[0]) ?? (Number(published?.slice(0, 4)) || null),
    project:
      commits.find(({ project }) => project)?.project ??
      originOf(first?.repository ?? "")?.project ??
      named?.toLowerCase().replace(/^linux_kernel$/, "linux") ??
      null,
    commits: unique(commits.map(({ id }) => id)),
  };
}

/** Advisories on disk, by CVE and by fix commit. */
export class Advisories {
  readonly withCommits: Facts[] = [];
  readonly rejected = new Set<string>();
  readonly #byKey = new Map<string, Facts[]>();

  /** Each path is a file or a folder. */
  static async read(paths: readonly string[] = [], progress: Progress = silent): Promise<Advisories> {
    const advisories = new Advisories();
    for await (const advisory of readAdvisories(paths, progress))
      if (advisory.isRejected) for (const cve of advisory.cves) advisories.rejected.add(cve);
      else advisories.#add(factsOf(advisory));
    return advisories;
  }

  #add(facts: Facts): void {
    if (facts.commits.length) this.withCommits.push(facts);
    for (const key of [...facts.cves, ...facts.commits.map((commit) => commit.slice(0, COMMIT_PREFIX))]) {
      this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), facts]);
    }
  }

  isOfProject(cve: string, project: string): boolean {
    return this.#byKey.get(cve)?.some((facts) => facts.project === project) ?? false;
  }

  /** Fills in what the pair lacks, and overrules nothing. */
  complete(pair: Pair): Pair {
    const known = (pair.cve ? cvesOf(pair) : [pair.commit?.slice(0, COMMIT_PREFIX)]).flatMap(
      (key) => this.#byKey.get(key ?? "") ?? [],
    );
    const [cve = null, ...otherCves] = pair.cve ? [] : unique(known.flatMap(({ cves }) => cves));
    return {
      ...pair,
      ...(cve && { cve, ...(otherCves.length && { otherCves }) }),
      cwe: pair.cwe.length ? pair.cwe : unique(known.flatMap(({ cwe }) => cwe)),
      year: pair.year ?? known.find(({ year }) => year)?.year ?? null,
      project: pair.project ?? known.find(({ project }) => project)?.project ?? null,
    };
  }
}
