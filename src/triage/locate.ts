import { realpathSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { discover } from "../source/discover.js";
import { fromRootOf } from "../source/repository.js";
import { range, tally, unique } from "../system/collections.js";
import { foundInFolders } from "./inner-folders.js";
import type { ArtifactLocation, Location, Region, Result, Run } from "./sarif.js";

export interface Place {
  /** From the root, where the file was found; else as the report has it; null if it names none. */
  path: string | null;
  /** Whether it is a regular file under the root. No other is ever read. */
  isFound: boolean;
  region: Region;
}

export interface Places {
  place: Place;
  /** The step before `place` in its code flow. */
  lastStep?: Place;
  /** Its code flows, each from its source. */
  paths: Place[][];
  /** For a result that points at its source, as CodeQL's on archives do: the sinks that it names. */
  ends: Place[];
}

const MAX_BASES = 10;
const LAST_STEPS = 4;

/** Forward slashes, without scheme or escapes. A path from Windows starts with a slash too. */
function pathIn(uri: string): string {
  const path = percentDecoded(uri).replaceAll("\\", "/");
  return path.replace(/^file:\/*/i, "/").replace(/^[a-z]:\//i, "/$&");
}

/** A base that the report leaves undefined is the root. */
function namedPath({ artifacts, originalUriBaseIds: bases }: Run, given?: ArtifactLocation): string | null {
  let location = given?.uri === undefined ? artifacts?.[given?.index ?? -1]?.location : given;
  if (!location?.uri) return null;
  let path = "";
  for (let depth = 0; location && depth < MAX_BASES && !path.startsWith("/"); depth++) {
    path = posix.join(pathIn(location.uri ?? ""), path);
    location = bases?.[location.uriBaseId ?? ""];
  }
  return path;
}

/** The path from the root, if that is a regular file and no link leads out of the root. */
export function fileUnder(root: string, path: string): string | null {
  try {
    const real = realpathSync(join(root, path));
    const inside = relative(realpathSync(root), real).split(sep);
    return inside[0] !== ".." && statSync(real).isFile() ? inside.join("/") : null;
  } catch {
    return null;
  }
}

/** Reports are made on other machines. The folder that was the root there is the one under which most of their files are here. */
function prefixOf(absolute: readonly string[], root: string): string | undefined {
  const own = `${pathIn(root)}/`;
  if (absolute.some((path) => path.startsWith(own))) return own;
  const votes = absolute.flatMap((path) =>
    range(path.length)
      .filter((at) => path[at] === "/" && fileUnder(root, path.slice(at + 1)))
      .map((at) => path.slice(0, at + 1)),
  );
  return [...tally(votes)].sort(([a, forA], [b, forB]) => forB - forA || a.length - b.length)[0]?.[0];
}

/** Where the root is a folder of a repository, a report's relative paths may start at either. More of them fit one. */
function folderPrefixOf(named: readonly string[], root: string): string {
  const folder = fromRootOf(root)?.prefix;
  if (!folder) return "";
  const fitting = (start: string) =>
    named.filter((path) => path.startsWith(start) && fileUnder(root, path.slice(start.length))).length;
  return fitting(folder) > fitting("") ? folder : "";
}

/** Gives the file here that a path of the run means. Where paths start is learned from those that are `named`. */
async function fileFinder(named: readonly string[], root: string): Promise<(path: string) => string | null> {
  const [absolute, partial] = [true, false].map((is) => named.filter((path) => path.startsWith("/") === is));
  const prefix = prefixOf(absolute, root);
  const relativePrefix = folderPrefixOf(named, root);
  const fileAt = (path: string) => {
    const start = path.startsWith("/") ? prefix : relativePrefix;
    return start !== undefined && path.startsWith(start) ? fileUnder(root, path.slice(start.length)) : null;
  };
  const found = new Map(named.map((path) => [path, fileAt(path)]));
  const folders = new Set<string>();
  if (2 * partial.filter((path) => !found.get(path)).length > partial.length) {
    const inner = foundInFolders(partial, (await discover(["."], { cwd: root })).files);
    for (const [path, file] of 2 * inner.size > partial.length ? inner : []) {
      found.set(path, file);
      folders.add(file.slice(0, -path.length));
    }
  }
  return (path) => {
    if (!found.has(path)) {
      const fitting = [...folders].flatMap((folder) => fileUnder(root, folder + path) ?? []);
      found.set(path, fitting.length === 1 ? fitting[0] : fileAt(path));
    }
    return found.get(path) ?? null;
  };
}

/** The result's own location, then the last steps of its code flow, from the sink backwards. */
function locationsOf({ locations, codeFlows }: Result): (Location | undefined)[] {
  const steps = codeFlows?.[0]?.threadFlows[0]?.locations ?? [];
  // The first step is the source, which other flaws may share.
  const last = steps.slice(1).slice(-LAST_STEPS);
  return [locations?.[0], ...last.reverse().map(({ location }) => location)];
}

/** Gives where a result and its code flows are. */
export async function locator(run: Run, results: readonly Result[], root: string): Promise<(result: Result) => Places> {
  const pathOf = (location?: Location) => namedPath(run, location?.physicalLocation?.artifactLocation);
  const fileOf = await fileFinder(unique(results.flatMap(locationsOf).flatMap((one) => pathOf(one) ?? [])), root);
  const placeOf = (location?: Location): Place => {
    const path = pathOf(location);
    const here = path && fileOf(path);
    return { path: here || path, isFound: Boolean(here), region: location?.physicalLocation?.region ?? {} };
  };
  return (result) => {
    const [own, ...steps] = locationsOf(result).map(placeOf);
    // A sink in a dependency that is not installed here, or in a stub, is placed at the project's call of it.
    const place = [own, ...steps].find(({ isFound }) => isFound) ?? own;
    const isElsewhere = ({ path, region }: Place) => path !== place.path || region.startLine !== place.region.startLine;
    const paths = (result.codeFlows ?? [])
      .flatMap(({ threadFlows }) => threadFlows)
      .map(({ locations }) => locations.map(({ location }) => placeOf(location)))
      .filter(({ length }) => length > 1);
    const lasts = paths.map((path) => path[path.length - 1]);
    const isAtSource = own.isFound && paths.every(([first]) => !isElsewhere(first)) && lasts.some(isElsewhere);
    // Only a few of a result's paths are written out, but each of its sinks is a related location.
    const ends = isAtSource ? [...lasts, ...(result.relatedLocations ?? []).map(placeOf)] : [];
    return { place, lastStep: steps.find((step) => step.isFound && isElsewhere(step)), paths, ends };
  };
}
