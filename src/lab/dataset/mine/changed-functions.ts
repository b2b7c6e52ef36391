import { unitsOfBlob } from "../../../languages/c/revisions.js";
import { readSnippet } from "../../../languages/c/units.js";
import { languageOf } from "../../../source/languages.js";
import { isTestPath } from "../../../source/test-paths.js";
import { normalisedText, type Unit } from "../../../source/unit.js";
import { groupBy } from "../../../system/collections.js";
import { readBlobs } from "../../../system/git.js";
import { decodeText } from "../../../system/text.js";
import type { Side } from "../pairs.js";
import { changedFiles } from "./changed-files.js";
import type { Commit } from "./log.js";

export interface ChangedFunction extends Record<Side, string> {
  path: string;
  name: string;
  normalised: Record<Side, string>;
}

export type NoFunctions = "sweeping" | "no function changed" | "no parent";

// Past these, most of what a commit touches was never at fault.
const MAX_FILES = 10;
const MAX_FUNCTIONS = 20;

interface Version {
  path: string;
  unit: Unit;
  normalised: string;
  lines: string[];
}

async function functionsIn(path: string, bytes: Buffer | null): Promise<Version[]> {
  const lines = bytes ? decodeText(bytes).split(/\r\n?|\n/) : [];
  const units = (await unitsOfBlob(path, bytes)).filter(({ name }) => name !== null);
  return units.map((unit) => ({ path, unit, lines, normalised: normalisedText(unit.statements) }));
}

/** As it was written, unless those lines read differently without the rest of their file. */
async function sourceOf({ unit, lines, normalised }: Version): Promise<string> {
  const text = lines.slice(unit.startLine - 1, unit.endLine).join("\n");
  const reread = await readSnippet(text).catch(() => null);
  return reread && normalisedText(reread.statements) === normalised ? text : normalised;
}

/** Pairs up the functions of one name, of which overloads and `#if` can give several, if that can be done in order. */
function counterparts(before: Version[], after: Version[]): [Version, Version][] {
  const changed = (some: Version[], others: Version[]) =>
    some.filter(({ normalised }) => !others.some((other) => other.normalised === normalised));
  const [old, current] = [changed(before, after), changed(after, before)];
  return old.length === current.length ? old.map((version, at) => [version, current[at]]) : [];
}

/** The functions that a commit changed, outside tests. A merge is compared with its first parent. */
export async function changedFunctions(
  repository: string,
  { id, parents }: Commit,
): Promise<ChangedFunction[] | NoFunctions> {
  if (!parents.length) return "no parent";
  const all = (await changedFiles(repository, [{ id, parents }])).get(id) ?? [];
  const files = all.filter(({ path }) => languageOf(path) && !isTestPath(path));
  if (files.length > MAX_FILES) return "sweeping";

  const blobs = await readBlobs(
    repository,
    files.flatMap(({ before, after }) => [before, after]),
  );
  const sides: Version[][] = [[], []];
  for (const [index, bytes] of blobs.entries())
    sides[index % 2] = sides[index % 2].concat(await functionsIn(files[index >> 1].path, bytes));
  const [before, after] = sides.map((versions) => groupBy(versions, ({ unit }) => unit.name as string));
  const pairs = [...before].flatMap(([name, versions]) => counterparts(versions, after.get(name) ?? []));
  if (pairs.length > MAX_FUNCTIONS) return "sweeping";

  const changed: ChangedFunction[] = [];
  for (const [old, current] of pairs) {
    changed.push({
      path: current.path,
      name: current.unit.name as string,
      vulnerable: await sourceOf(old),
      patched: await sourceOf(current),
      normalised: { vulnerable: old.normalised, patched: current.normalised },
    });
  }
  return changed.length ? changed : "no function changed";
}

/** Gives the source that a changed function has at HEAD, if it is still in its file and has changed again. */
export function currentSources(repository: string): (change: ChangedFunction) => Promise<string | undefined> {
  const files = new Map<string, Version[]>();
  return async ({ path, name, normalised }) => {
    if (!files.has(path)) files.set(path, await functionsIn(path, (await readBlobs(repository, [`HEAD:${path}`]))[0]));
    const namesakes = files.get(path)?.filter(({ unit }) => unit.name === name) ?? [];
    return namesakes.length === 1 && namesakes[0].normalised !== normalised.patched
      ? sourceOf(namesakes[0])
      : undefined;
  };
}
