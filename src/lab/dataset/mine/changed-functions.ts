import { isCopy } from "../../../source/borrowed.js";
import { isDependencyFolder, isToldByText, languageOf, webLanguageOf } from "../../../source/languages.js";
import { isTestCode, isTestPath } from "../../../source/test-paths.js";
import { groupBy } from "../../../system/collections.js";
import { readBlobs } from "../../../system/git.js";
import type { PairLanguage } from "../pair-languages.js";
import type { Side } from "../pairs.js";
import { type ChangedFile, changedFiles } from "./changed-files.js";
import type { Commit } from "./log.js";
import { type Version, versionsInC } from "./versions.js";
import { versionsInWeb } from "./web-versions.js";

export interface ChangedFunction extends Record<Side, string>, Pick<Version, "path" | "language" | "name"> {
  normalised: Record<Side, string>;
}

export type NoFunctions = "sweeping" | "no function changed" | "no parent";

// Past these, most of what a commit touches was never at fault.
const MAX_FILES = 10;
const MAX_FUNCTIONS = 20;

/** Pairs up the functions of one name, of which overloads and `#if` can give several, if that can be done in order. */
function counterparts(before: Version[], after: Version[]): [Version, Version][] {
  const changed = (some: Version[], others: Version[]) =>
    some.filter(({ normalised }) => !others.some((other) => other.normalised === normalised));
  const [old, current] = [changed(before, after), changed(after, before)];
  return old.length === current.length ? old.map((version, at) => [version, current[at]]) : [];
}

async function changesIn(
  repository: string,
  files: readonly ChangedFile[],
  versionsIn: (path: string, bytes: Buffer | null) => Promise<Version[]>,
): Promise<ChangedFunction[] | "sweeping"> {
  if (!files.length) return [];
  const blobs = await readBlobs(
    repository,
    files.flatMap(({ before, after }) => [before, after]),
  );
  const sides: Version[][] = [[], []];
  for (const [index, bytes] of blobs.entries())
    sides[index % 2] = sides[index % 2].concat(await versionsIn(files[index >> 1].path, bytes));
  const [before, after] = sides.map((versions) => groupBy(versions, ({ name }) => name));
  const pairs = [...before].flatMap(([name, versions]) => counterparts(versions, after.get(name) ?? []));
  if (pairs.length > MAX_FUNCTIONS) return "sweeping";

  const changed: ChangedFunction[] = [];
  for (const [old, current] of pairs) {
    changed.push({
      path: current.path,
      language: current.language,
      name: current.name,
      vulnerable: await old.source(),
      patched: await current.source(),
      normalised: { vulnerable: old.normalised, patched: current.normalised },
    });
  }
  return changed;
}

function isOwnProduct({ path }: ChangedFile): boolean {
  return !isTestCode(path) && !isCopy(path, false) && !path.split("/").some(isDependencyFolder);
}

async function webFilesAmong(repository: string, all: readonly ChangedFile[]): Promise<ChangedFile[]> {
  const own = all.filter(isOwnProduct);
  const named = own.filter(({ path }) => webLanguageOf(path));
  const unclear = own.filter(({ path }) => !webLanguageOf(path) && isToldByText(path));
  if (named.length > MAX_FILES || !unclear.length) return named;
  const contents = await readBlobs(
    repository,
    unclear.map(({ after }) => after),
  );
  return [...named, ...unclear.filter(({ path }, at) => webLanguageOf(path, contents[at] ?? ""))];
}

/** The functions that a commit changed, outside tests. A merge is compared with its first parent. */
export async function changedFunctions(
  repository: string,
  { id, parents }: Commit,
  languages: readonly PairLanguage[],
): Promise<ChangedFunction[] | NoFunctions> {
  if (!parents.length) return "no parent";
  const all = (await changedFiles(repository, [{ id, parents }])).get(id) ?? [];
  const cFiles = all.filter(({ path }) => languages.includes("c") && languageOf(path) && !isTestPath(path));
  const inC = cFiles.length > MAX_FILES ? "sweeping" : await changesIn(repository, cFiles, versionsInC);
  if (inC === "sweeping") return inC;

  // The other languages never decide what C gives, so a C project's pairs are the same with or without them.
  const wantsWeb = languages.some((language) => language !== "c");
  const others = wantsWeb ? await webFilesAmong(repository, all) : [];
  const isSweeping = new Set([...cFiles, ...others]).size > MAX_FILES;
  const inWeb = isSweeping ? "sweeping" : await changesIn(repository, others, versionsInWeb);
  if (inWeb === "sweeping") return inC.length ? inC : inWeb;
  const changed = [...inC, ...inWeb.filter(({ language }) => languages.includes(language))];
  return changed.length ? changed : "no function changed";
}

/** Gives the source that a changed function of C has at HEAD, if it is still in its file and has changed again. */
export function currentSources(repository: string): (change: ChangedFunction) => Promise<string | undefined> {
  const files = new Map<string, Version[]>();
  return async ({ path, language, name, normalised }) => {
    if (language !== "c") return undefined;
    if (!files.has(path)) files.set(path, await versionsInC(path, (await readBlobs(repository, [`HEAD:${path}`]))[0]));
    const namesakes = files.get(path)?.filter((version) => version.name === name) ?? [];
    return namesakes.length === 1 && namesakes[0].normalised !== normalised.patched ? namesakes[0].source() : undefined;
  };
}
