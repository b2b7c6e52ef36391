import { realpathSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { fromRootOf } from "../source/repository.js";
import { range, tally, unique } from "../system/collections.js";
import type { ArtifactLocation, Region, Result, Run } from "./sarif.js";

export interface Place {
  /** From the root, where the file was found; else as the report has it; null if it names none. */
  path: string | null;
  /** Whether it is a regular file under the root. No other is ever read. */
  isFound: boolean;
  region: Region;
}

const MAX_BASES = 10;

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

export function locator(run: Run, results: readonly Result[], root: string): (result: Result) => Place {
  const physical = ({ locations }: Result) => locations?.[0]?.physicalLocation;
  const pathOf = (result: Result) => namedPath(run, physical(result)?.artifactLocation);
  const named = unique(results.flatMap((result) => pathOf(result) ?? []));
  const prefix = prefixOf(
    named.filter((path) => path.startsWith("/")),
    root,
  );
  const relativePrefix = folderPrefixOf(named, root);
  const fileAt = (path: string) => {
    const start = path.startsWith("/") ? prefix : relativePrefix;
    return start !== undefined && path.startsWith(start) ? fileUnder(root, path.slice(start.length)) : null;
  };
  const found = new Map(named.map((path) => [path, fileAt(path)]));
  return (result) => {
    const path = pathOf(result);
    const here = found.get(path ?? "");
    return { path: here ?? path, isFound: Boolean(here), region: physical(result)?.region ?? {} };
  };
}
