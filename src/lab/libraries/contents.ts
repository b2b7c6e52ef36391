import { posix } from "node:path";
import ignore from "ignore";
import { languageOf } from "../../source/languages.js";
import { isTestPath } from "../../source/test-paths.js";
import { chunks, groupBy } from "../../system/collections.js";
import { emptyTreeOf, git } from "../../system/git.js";
import type { CatalogueEntry } from "./catalogue.js";
import { cloneOfUrl } from "./clone.js";
import { NOT_THE_LIBRARY, type Release, repositoryOf, statedAt } from "./releases.js";

// What releases hold. Starting git costs more than most of its answers, so each question is put for many releases.

export interface Source {
  entry: CatalogueEntry;
  releases: Release[];
  clones: string;
}

/** A release's own C and C++ files: the blob of each, by its path from the repository's `root`. */
export interface Listing {
  clone: string;
  blobs: Map<string, string>;
}

const RELEASES_AT_ONCE = 50;

async function eachRepository<T>(
  { releases, clones }: Source,
  ask: (clone: string, own: Release[]) => Promise<T[]>,
): Promise<T[]> {
  const answers = new Map<Release, T>();
  for (const [url, own] of groupBy(releases, (release) => release.url)) {
    const commits = own.map(({ commit }) => commit);
    const found = await ask(await cloneOfUrl(url, clones, commits), own);
    for (const [at, release] of own.entries()) answers.set(release, found[at]);
  }
  return releases.map((release) => answers.get(release) as T);
}

/** The version that each release's own files state, which is not always that of its tag. */
export function statedVersions(source: Source): Promise<(string | null)[]> {
  const { entry } = source;
  return eachRepository(source, async (clone, own) => {
    const stated: (string | null)[] = [];
    for (const batch of chunks(own, RELEASES_AT_ONCE)) {
      const commits = batch.map(({ commit }) => commit);
      stated.push(...(await statedAt(entry, repositoryOf(entry, own[0]), clone, commits)));
    }
    return stated;
  });
}

/** What changes from each commit's tree to the next, starting from nothing. A null blob is a file that is gone. */
async function stepsThrough(clone: string, commits: string[]): Promise<[path: string, blob: string | null][][]> {
  const names = commits.map((commit) => `${commit}^{tree}`);
  const trees = [await emptyTreeOf(clone), ...(await git(clone, ["rev-parse", ...names])).trim().split("\n")];
  const pairs = commits.map((_, at) => `${trees[at]} ${trees[at + 1]}\n`).join("");
  const output = await git(clone, ["diff-tree", "--stdin", "-r", "-z", "--no-renames"], pairs);
  // Git repeats each pair before its changes.
  const steps = output.split(/(?<=^|[\0\n])\w{40,} \w{40,}\n/).slice(1);
  return steps.map((step) =>
    [...step.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g)].map(([, mode, blob, path]) => [
      path,
      mode.startsWith("100") ? blob : null,
    ]),
  );
}

export function listingsOf(source: Source): Promise<Listing[]> {
  const { entry } = source;
  const excluded = ignore().add(NOT_THE_LIBRARY).add(entry.exclude);
  const isOwn = (path: string) => languageOf(path) && !isTestPath(path) && !excluded.ignores(path);
  return eachRepository(source, async (clone, own) => {
    const { root } = repositoryOf(entry, own[0]);
    const prefix = root ? posix.join(root, "/") : "";
    const blobs = new Map<string, string>();
    const commits = own.map(({ commit }) => commit);
    return (await stepsThrough(clone, commits)).map((step) => {
      for (const [fullPath, blob] of step.filter(([path]) => path.startsWith(prefix))) {
        const path = fullPath.slice(prefix.length);
        if (blob && isOwn(path)) blobs.set(path, blob);
        else blobs.delete(path);
      }
      return { clone, blobs: new Map(blobs) };
    });
  });
}
