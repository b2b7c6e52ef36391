import { join } from "node:path";
import { cacheDirectory } from "../../system/cache.js";
import { git } from "../../system/git.js";
import { packagePath } from "../../system/package.js";
import { type Progress, silent } from "../../system/progress.js";
import { advisoriesOfSources, type LibraryNames, readAdvisorySources } from "../advisories/of-libraries.js";
import { daysOfReleases } from "../advisories/release-days.js";
import { assertLockWritable, type Lock, lockAt, saveLock } from "../dataset/lock.js";
import { readCatalogue } from "./catalogue.js";
import { currentCloneOfUrl } from "./clone.js";
import type { Source } from "./contents.js";
import { findLibraryFixes } from "./patches/fixes.js";
import { pinLayers } from "./patches/layers.js";
import { commitsOfRecipes } from "./patches/recipes.js";
import { listReleases, type Release } from "./releases.js";

export interface SourceOptions {
  /** A folder with a YAML file for each library, and the lists in sources/. Default: the shipped one. */
  catalogue?: string;
  /** Where repositories are, or are to be, cloned. */
  clones?: string;
  progress?: Progress;
}

/** What it takes to tell which advisories are about each library. */
export async function namesOf(libraries: readonly Omit<Source, "clones">[], clones: string): Promise<LibraryNames[]> {
  const names: LibraryNames[] = [];
  for (const { entry, releases } of libraries) {
    const urls = entry.repositories.map(({ url }) => url);
    const days = await daysOfReleases(releases, clones);
    names.push({ ...entry, urls, releases: releases.map(({ version }) => version), days });
  }
  return names;
}

/** Pins the libraries' releases and fixes, and the sources of advisories and patches, as they are today. The rest of the file stays. */
export async function lockLibraries(path: string, options: SourceOptions = {}): Promise<Lock> {
  const { clones = cacheDirectory("clones"), progress = silent } = options;
  await assertLockWritable(path);
  const { catalogue = packagePath("libraries") } = options;
  const entries = readCatalogue(catalogue);
  const advisories: Lock["advisories"] = [];
  for (const source of readAdvisorySources(join(catalogue, "sources/advisories.yaml"))) {
    const head = await git(await currentCloneOfUrl(source.url, clones), ["rev-parse", "HEAD"]);
    advisories.push({ ...source, commit: head.trim() });
  }
  const releases: Release[][] = [];
  for (const [done, entry] of entries.entries()) {
    progress("Listing releases", done, entries.length);
    for (const { url } of entry.repositories) await currentCloneOfUrl(url, clones);
    releases.push(await listReleases(entry, clones));
  }
  const names = await namesOf(
    entries.map((entry, at) => ({ entry, releases: releases[at] })),
    clones,
  );
  const { byLibrary } = await advisoriesOfSources(advisories, names, clones, progress);
  const patches = await pinLayers(clones, join(catalogue, "sources/patches.yaml"));
  const packaged = await commitsOfRecipes(patches, entries, clones);

  const libraries: Lock["libraries"] = [];
  for (const [done, entry] of entries.entries()) {
    progress("Finding fixes", done, entries.length);
    const { name } = entry;
    const hasHistory = entry.repositories.length > 0;
    const fixes = hasHistory
      ? await findLibraryFixes(entry, byLibrary.get(name) ?? [], clones, packaged.get(name))
      : {};
    libraries.push({ name, releases: releases[done], fixes });
  }
  const lock = { ...(await lockAt(path)), advisories, patches, libraries };
  await saveLock(path, lock);
  return lock;
}
