import type { Change, ChangedFile } from "../../source/diff/change.js";
import { emptyDiscovery } from "../../source/discover.js";
import { isToldByText, languageOf, unsupportedLanguageOf, webLanguageOf } from "../../source/languages.js";
import type { Examined } from "../tree.js";
import { type Context, contextOf } from "./context.js";
import type { Scope } from "./scope.js";
import type { Sides } from "./sides.js";

/** The source files on both sides of a change. */
export interface Versions extends Sides<Map<string, Buffer>> {
  context: Context;
  /** By a file's present path. */
  oldPathOf: Map<string, string>;
  found: Examined["found"];
  /** Those in scope whose changes could not be read. */
  submodules: string[];
}

interface LoadedFile extends Pick<ChangedFile, "path" | "oldPath">, Sides<Buffer | null> {}

function isSource(path: string, contents?: Buffer | null): boolean {
  return Boolean(languageOf(path) ?? webLanguageOf(path, contents ?? undefined));
}

/** A side that is out of scope has no path. */
async function loadedFile(file: ChangedFile, scope: Scope): Promise<LoadedFile> {
  const [oldPath, path] = [file.oldPath, file.path].map((name) =>
    name && (isSource(name) || isToldByText(name)) && !scope.whyLeftOut(name) ? name : null,
  );
  const [before, after] = await Promise.all([oldPath ? file.before() : null, path ? file.after() : null]);
  return { path, oldPath, before, after };
}

function countLeftOut({ files }: Change, scope: Scope, found: Examined["found"]): void {
  for (const { path } of files) {
    if (!path || !scope.isNamed(path)) continue;
    const other = isToldByText(path) ? undefined : unsupportedLanguageOf(path);
    const leftOut = isSource(path) && scope.whyLeftOut(path);
    if (other) found.unsupported[other] = (found.unsupported[other] ?? 0) + 1;
    if (leftOut) found.leftOut[leftOut]++;
  }
}

export async function versionsOf(change: Change, scope: Scope, cwd: string): Promise<Versions> {
  const found = emptyDiscovery();
  const sides: Sides<Map<string, Buffer>> = { before: new Map(), after: new Map() };
  const oldPathOf = new Map<string, string>();
  countLeftOut(change, scope, found);

  const files = await Promise.all(change.files.map((file) => loadedFile(file, scope)));
  // Git also lists a file whose time or mode has changed.
  const isSame = ({ path, oldPath, before, after }: LoadedFile) => path === oldPath && before && after?.equals(before);
  for (const { path, oldPath, before, after } of files.filter((file) => !isSame(file))) {
    if (oldPath && before && isSource(oldPath, before)) sides.before.set(oldPath, before);
    if (path && after && isSource(path, after)) sides.after.set(path, after);
    if (path && oldPath && sides.before.has(oldPath)) oldPathOf.set(path, oldPath);
    const lacksSide = path && (!after || (oldPath && !before));
    if (lacksSide && isSource(path, after))
      found.skipped.push({ path, reason: "its contents are not in the diff, or cannot be read" });
  }

  const submodules = change.submodules.filter((path) => scope.isNamed(path) && !scope.whyLeftOut(`${path}/`));
  for (const path of submodules)
    found.skipped.push({
      path,
      reason: "what changed in this submodule cannot be read; check it out with its history",
    });

  const context = await contextOf(
    { ...change, files: change.files.filter((_, at) => !isSame(files[at])) },
    sides,
    scope,
    cwd,
  );
  found.skipped.push(...context.unread);
  return { ...sides, context, oldPathOf, found, submodules };
}
