import { resolve, sep } from "node:path";
import type { Change, Contents } from "../../source/diff/change.js";
import { emptyDiscovery, exclusionsOf } from "../../source/discover.js";
import {
  isDependencyFolder,
  isMinified,
  languageFamilyOf,
  languageOf,
  unsupportedLanguageOf,
  webLanguageOf,
} from "../../source/languages.js";
import { assertWebFits, contextFor } from "../discover/web-limits.js";
import type { Examined, ExamineOptions } from "../tree.js";

/** The source files on both sides of a change. */
export interface Versions {
  before: Map<string, Buffer>;
  after: Map<string, Buffer>;
  /** Unchanged files in the web languages, if the change has any such. */
  context: Map<string, Buffer>;
  /** How many more of those lie too far off to be read. */
  unread: number;
  /** By a file's present path. */
  oldPathOf: Map<string, string>;
  found: Examined["found"];
}

/** Without those that cannot be had. */
async function loaded(files: readonly [string, Contents][]): Promise<Map<string, Buffer>> {
  const contents = await Promise.all(files.map(([, read]) => read()));
  return new Map(files.flatMap(([path], at) => (contents[at] ? [[path, contents[at]]] : [])));
}

export async function versionsOf(
  change: Change,
  { cwd, paths, exclude }: ExamineOptions,
  web: boolean,
): Promise<Versions> {
  const found = emptyDiscovery();
  const oldPathOf = new Map<string, string>();
  const isExcluded = exclusionsOf(exclude);
  const isSource = (path: string) => Boolean(languageOf(path) ?? (web && webLanguageOf(path)));
  const isDependency = (path: string) => path.split("/").some(isDependencyFolder);
  const isNamed = (path: string) =>
    paths.some((named) => (resolve(cwd, path) + sep).startsWith(resolve(cwd, named).replace(/[/\\]?$/, sep)));
  const wanted: Record<"before" | "after", [string, Contents][]> = { before: [], after: [] };

  for (const { path, oldPath, before, after } of change.files) {
    if (oldPath && isSource(oldPath) && !isExcluded(oldPath) && !isDependency(oldPath))
      wanted.before.push([oldPath, before]);
    if (!path || !isNamed(path)) continue;
    const other = isSource(path) ? undefined : (unsupportedLanguageOf(path) ?? webLanguageOf(path));
    if (other) found.unsupported[other] = (found.unsupported[other] ?? 0) + 1;
    if (!isSource(path)) continue;
    if (isExcluded(path)) found.leftOut.excluded++;
    else if (isDependency(path)) found.leftOut.dependencies++;
    else if (isMinified(path)) found.leftOut.minified++;
    else wanted.after.push([path, after]);
    if (oldPath) oldPathOf.set(path, oldPath);
  }
  const [before, after] = await Promise.all([loaded(wanted.before), loaded(wanted.after)]);
  for (const [path] of wanted.after)
    if (!after.has(path)) found.skipped.push({ path, reason: "its contents are not in the diff, or cannot be read" });
  for (const [path, oldPath] of oldPathOf) if (!before.has(oldPath)) oldPathOf.delete(path);

  const changedLanguages = new Set([...after.keys()].map((path) => languageFamilyOf(path)));
  changedLanguages.delete(undefined);
  const changed = new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
  const isContext = (path: string) =>
    changedLanguages.has(languageFamilyOf(path)) &&
    !changed.has(path) &&
    !isExcluded(path) &&
    !isMinified(path) &&
    !isDependency(path);
  const others = changedLanguages.size ? await change.others(isContext) : new Map<string, Contents>();
  const near = contextFor([...after.keys()], [...others.keys()], cwd);
  assertWebFits([...after.keys(), ...near.paths], cwd);
  const context = await loaded(near.paths.map((path) => [path, others.get(path) as Contents]));
  return { before, after, context, unread: near.unread, oldPathOf, found };
}
