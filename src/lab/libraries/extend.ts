import { librariesOf } from "../../detectors/components/libraries.js";
import type { KnownCve } from "../../detectors/components/library.js";
import type { Card } from "../../pack/pack.js";
import { assertPackWritable, librariesIn, openPack } from "../../pack/store.js";
import { groupBy, range } from "../../system/collections.js";
import { type Progress, silent } from "../../system/progress.js";
import { advisoriesOfPaths, mergeAdvisories } from "../advisories/of-libraries.js";
import { patchesOfFiles } from "./patches/files.js";
import { saveWithLibraries } from "./save.js";
import { draftsOf, withUncheckedSignatures } from "./signatures.js";

export interface ExtendOptions {
  out: string;
  /** Default: "default". */
  from?: string;
  progress?: Progress;
}

export interface ExtendSummary {
  card: Card;
  /** How many CVEs of the pack's libraries are new, say something else now, or were rejected. */
  added: number;
  changed: number;
  removed: number;
  /** The CVEs of patches that no advisory gives to a library of the pack. */
  unusedPatches: string[];
}

function countChanges(before: readonly KnownCve[][], after: readonly KnownCve[][]) {
  const byKey = (all: readonly KnownCve[][]) =>
    new Map(all.flatMap((cves, library) => cves.map((cve) => [`${library} ${cve.id}`, JSON.stringify(cve)])));
  const [old, now] = [byKey(before), byKey(after)];
  return {
    added: [...now.keys()].filter((key) => !old.has(key)).length,
    changed: [...now].filter(([key, text]) => old.has(key) && old.get(key) !== text).length,
    removed: [...old.keys()].filter((key) => !now.has(key)).length,
  };
}

/** Adds the advisories and patch files in these files or folders to a pack. It needs no network, and no repository. */
export async function extendWithAdvisories(paths: readonly string[], options: ExtendOptions): Promise<ExtendSummary> {
  const { out, from = "default", progress = silent } = options;
  await assertPackWritable(out);
  const base = await openPack(from);
  const known = librariesIn(base);
  const index = known.parts.index();
  const older = range(index.libraries.length).map((at) => known.record(at));
  const names = older.map((record) => ({
    ...record,
    releases: record.releases.map(({ version }) => version),
    days: Object.fromEntries(record.releases.map(({ version, day }) => [version, day])),
  }));
  const newer = await advisoriesOfPaths(paths, names, progress);
  const drafts = groupBy(draftsOf(await patchesOfFiles(paths)), ({ cve }) => cve);

  const records = older.map((record) => {
    const read = (newer.byLibrary.get(record.name) ?? []).map(({ commits, ...advisory }) => advisory);
    const cves = mergeAdvisories<KnownCve>(record.cves, read)
      .filter(({ id }) => !newer.rejected.has(id))
      .map((cve) => ({ ...cve, exploited: cve.exploited || newer.exploited.has(cve.id) }))
      .map((cve) => withUncheckedSignatures(cve, drafts.get(cve.id) ?? []));
    return { ...record, cves };
  });
  const [, date] = [newer.date, index.date].sort();
  const libraries = librariesOf(records, known.parts.fingerprints(), date);
  const [before, after] = [older, records].map((all) => all.map(({ cves }) => cves));
  return {
    card: await saveWithLibraries(base, { libraries, isCve: (id) => !newer.rejected.has(id) }, out),
    ...countChanges(before, after),
    unusedPatches: [...drafts.keys()].filter((id) => !libraries.withCve(id).length).sort(),
  };
}
