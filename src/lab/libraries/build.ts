import { type Libraries, librariesOf, tableOf } from "../../detectors/components/libraries.js";
import { cacheDirectory } from "../../system/cache.js";
import { KenscanError } from "../../system/errors.js";
import { silent } from "../../system/progress.js";
import { advisoriesOfSources, isPossibleCve } from "../advisories/of-libraries.js";
import { shippedUnrelated } from "../advisories/sources.js";
import type { Lock } from "../dataset/lock.js";
import { readCatalogue } from "./catalogue.js";
import { patchesOfCommits } from "./patches/commits.js";
import { patchesOfRecipes } from "./patches/recipes.js";
import { namesOf, type SourceOptions } from "./pin.js";
import { recordOf } from "./record.js";

export interface Built {
  libraries: Libraries;
  /** Whether an id names a real CVE: one that was not rejected, and whose year has come. */
  isCve(id: string): boolean;
}

/** Reads everything that the lock pins about libraries. */
export async function buildLibraries(lock: Lock, options: SourceOptions): Promise<Built> {
  const { clones = cacheDirectory("clones"), progress = silent } = options;
  const catalogue = readCatalogue(options.catalogue);
  const locked = lock.libraries.map((library) => {
    const entry = catalogue.find(({ name }) => name === library.name);
    if (!entry) throw new KenscanError(`the catalogue has no ${library.name}.yaml; name its folder with --catalogue`);
    return { ...library, entry };
  });
  const names = await namesOf(locked, clones);
  const { byLibrary, rejected, date } = await advisoriesOfSources(lock.advisories, names, clones, progress);
  const isCve = (id: string) => !rejected.has(id) && isPossibleCve(id, date);
  const entries = locked.map(({ entry }) => entry);
  const packaged = await patchesOfRecipes(lock.patches, entries, clones);

  const unrelated = shippedUnrelated();
  const built = [];
  for (const [done, { name, entry, releases, fixes }] of locked.entries()) {
    progress("Reading releases", done, locked.length);
    const advisories = (byLibrary.get(name) ?? []).map(({ commits, ...advisory }) => advisory);
    const patches = [...(await patchesOfCommits(entry, fixes, clones)), ...(packaged.get(name) ?? [])];
    const ofRealCves = patches.filter(({ cve }) => isCve(cve) && !unrelated[name]?.includes(cve));
    built.push(await recordOf({ entry, releases, clones }, advisories, ofRealCves));
  }
  const [records, triples] = [built.map(({ record }) => record), built.map((one) => one.triples)];
  return { libraries: librariesOf(records, tableOf(records, triples), date), isCve };
}
