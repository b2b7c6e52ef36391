import { KenscanError } from "../../../system/errors.js";
import { compareText } from "../../../system/text.js";
import { advisoryOfNote } from "../../advisories/formats/note.js";
import { isPossibleAt } from "../../dataset/mine/messages.js";
import type { CatalogueEntry } from "../catalogue.js";
import { cloneOfUrl } from "../clone.js";
import { distinctPatches, type Patch } from "../patch.js";
import type { PinnedLayer } from "./layers.js";
import type { PackagedFix } from "./leads.js";
import { filesByCve, isGroundwork, type PatchFile, patchOfSeries } from "./patch-file.js";
import { kindOf, ownershipOf, pathFrom } from "./paths.js";
import { type Recipe, readRecipes } from "./recipe-history.js";

/** The files with which a recipe fixes one CVE in one version. */
interface Series {
  cve: string;
  files: PatchFile[];
}

/** Editors strip the space before a tab, and the empty lines that end a last hunk. Such a file still applies. */
function withSpacesRestored({ path, text }: PatchFile): PatchFile {
  const withoutSignature = text.replace(/\n-- ?\r?\n\d.*\s*$/, "");
  return { path, text: `${withoutSignature.replace(/^\t/gm, " \t")}\n\n\n\n\n` };
}

/** A series may grow while a version is kept up, so only its last state is whole. */
function seriesIn(recipes: readonly Recipe[]): Series[] {
  const latest = new Map<string, Series>();
  for (const { name, version, time, files } of recipes.toSorted((a, b) => a.time - b.time)) {
    for (const [cve, some] of filesByCve(files))
      if (isPossibleAt(cve, time)) latest.set([cve, name, version].join(), { cve, files: some });
  }
  return [...latest].sort(([a], [b]) => compareText(a, b)).map(([, series]) => series);
}

async function seriesOfLibraries(layers: readonly PinnedLayer[], entries: readonly CatalogueEntry[], clones: string) {
  const namesOf = ({ name, aliases }: CatalogueEntry) => [name, ...aliases];
  const names = new Set(entries.flatMap(namesOf));
  const recipes: Recipe[] = [];
  for (const { url, heads } of layers)
    recipes.push(...(await readRecipes(await cloneOfUrl(url, clones, heads), heads, names)));
  return entries.map((entry) => ({
    entry,
    series: seriesIn(recipes.filter(({ name }) => namesOf(entry).includes(name))),
  }));
}

/** By library, one patch for each CVE and version that a recipe fixed. A series with a damaged file gives none. */
export async function patchesOfRecipes(
  layers: readonly PinnedLayer[],
  entries: readonly CatalogueEntry[],
  clones: string,
): Promise<Map<string, Patch[]>> {
  const byLibrary = new Map<string, Patch[]>();
  for (const { entry, series } of await seriesOfLibraries(layers, entries, clones)) {
    const isOwn = ownershipOf(entry.exclude);
    // A patch is made either for the repository or for a release's archive, which holds only the root.
    const ownPath = (path: string) => {
      const inside = pathFrom(entry.repositories[0]?.root, path) ?? path;
      // An archive may also hold an amalgamation, which the repository lacks.
      const mayBeAmalgamation = !inside.includes("/") && kindOf(inside) === "code";
      return isOwn(inside) || mayBeAmalgamation ? inside : null;
    };
    const patches: Patch[] = [];
    for (const { cve, files } of series) {
      try {
        patches.push(await patchOfSeries(cve, files.map(withSpacesRestored), ownPath));
      } catch (error) {
        if (!(error instanceof KenscanError)) throw error;
      }
    }
    byLibrary.set(entry.name, distinctPatches(patches));
  }
  return byLibrary;
}

/** By library, the upstream commits that recipes' patches were made from, for `findLibraryFixes`. */
export async function commitsOfRecipes(
  layers: readonly PinnedLayer[],
  entries: readonly CatalogueEntry[],
  clones: string,
): Promise<Map<string, PackagedFix[]>> {
  const commitsOf = ({ cve, files }: Series): PackagedFix => ({
    id: cve,
    parts: files
      .filter((file) => !isGroundwork(file))
      .map(({ text }) => advisoryOfNote(cve, text).commits.map(({ id }) => id)),
  });
  const libraries = await seriesOfLibraries(layers, entries, clones);
  return new Map(libraries.map(({ entry, series }) => [entry.name, series.map(commitsOf)]));
}
