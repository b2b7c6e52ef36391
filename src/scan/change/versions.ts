import { resolve, sep } from "node:path";
import type { Change, Contents } from "../../source/diff/change.js";
import { emptyDiscovery, exclusionsOf, type LeftOut } from "../../source/discover.js";
import {
  familyOf,
  isDependencyFolder,
  languageOf,
  mayBeScript,
  unsupportedLanguageOf,
  webLanguageOf,
} from "../../source/languages.js";
import { isNamedMinified } from "../../source/minified.js";
import type { Examined, ExamineOptions } from "../tree.js";
import { type Context, contextOf, loaded } from "./context.js";

/** The source files on both sides of a change. */
export interface Versions {
  before: Map<string, Buffer>;
  after: Map<string, Buffer>;
  context: Context;
  /** By a file's present path. */
  oldPathOf: Map<string, string>;
  found: Examined["found"];
}

function isSource(path: string, contents?: Buffer): boolean {
  return Boolean(languageOf(path) ?? webLanguageOf(path, contents));
}

/** Without the files that turn out to be no scripts. */
async function loadedSources(files: readonly [string, Contents][]): Promise<Map<string, Buffer>> {
  return new Map([...(await loaded(files))].filter(([path, bytes]) => isSource(path, bytes)));
}

export async function versionsOf(change: Change, { cwd, paths, exclude }: ExamineOptions): Promise<Versions> {
  const found = emptyDiscovery();
  const oldPathOf = new Map<string, string>();
  const isExcluded = exclusionsOf(exclude);
  const isDependency = (path: string) => path.split("/").some(isDependencyFolder);
  const whyLeftOut = (path: string): keyof LeftOut | undefined => {
    if (isExcluded(path)) return "excluded";
    if (isDependency(path)) return "dependencies";
    return isNamedMinified(path) ? "minified" : undefined;
  };
  const mayBeWanted = (path: string) => (isSource(path) || mayBeScript(path)) && !whyLeftOut(path);
  const isNamed = (path: string) =>
    paths.some((named) => (resolve(cwd, path) + sep).startsWith(resolve(cwd, named).replace(/[/\\]?$/, sep)));
  const wanted: Record<"before" | "after", [string, Contents][]> = { before: [], after: [] };

  for (const { path, oldPath, before, after } of change.files) {
    if (oldPath && mayBeWanted(oldPath)) wanted.before.push([oldPath, before]);
    if (!path || !isNamed(path)) continue;
    const [other, leftOut] = [unsupportedLanguageOf(path), isSource(path) && whyLeftOut(path)];
    if (other) found.unsupported[other] = (found.unsupported[other] ?? 0) + 1;
    if (leftOut) found.leftOut[leftOut]++;
    if (mayBeWanted(path)) wanted.after.push([path, after]);
    if (oldPath) oldPathOf.set(path, oldPath);
  }
  const [before, after] = await Promise.all([loadedSources(wanted.before), loadedSources(wanted.after)]);
  for (const [path] of wanted.after)
    if (isSource(path) && !after.has(path))
      found.skipped.push({ path, reason: "its contents are not in the diff, or cannot be read" });
  for (const [path, oldPath] of oldPathOf) if (!before.has(oldPath)) oldPathOf.delete(path);

  const families = new Set([...after].flatMap(([path, bytes]) => familyOf(webLanguageOf(path, bytes)) ?? []));
  const context = await contextOf(change, families, (path) => !whyLeftOut(path), cwd);
  return { before, after, context, oldPathOf, found };
}
