import { existsSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { shownPath } from "./diff/change.js";

/** How a path from the working directory becomes one from the repository's root: it loses `strip` and gains `prefix`. */
export interface FromRoot {
  strip: string;
  prefix: string;
}

/** The root of the git repository that holds the path. It needs no git, which a CI image may lack. */
export function repositoryAround(path: string): string | undefined {
  if (existsSync(join(path, ".git"))) return path;
  return dirname(path) === path ? undefined : repositoryAround(dirname(path));
}

/** Undefined at the root itself, and unless one repository holds all the paths. */
export function fromRootOf(cwd: string, paths: readonly string[] = []): FromRoot | undefined {
  const whole = (paths.length ? paths : ["."]).map((path) => resolve(cwd, path));
  const holdsAll = (root: string) => whole.every((path) => shownPath(root, path).split("/")[0] !== "..");

  const around = repositoryAround(resolve(cwd));
  if (around && holdsAll(around)) {
    const prefix = shownPath(around, cwd);
    return prefix ? { strip: "", prefix: `${prefix}/` } : undefined;
  }
  const named = repositoryAround(whole[0]);
  return named && holdsAll(named) ? { strip: `${shownPath(cwd, named)}/`, prefix: "" } : undefined;
}

export function pathFromRoot(path: string, fromRoot?: FromRoot): string {
  return fromRoot ? posix.join(fromRoot.prefix, path.slice(fromRoot.strip.length)) : path;
}

/** A path from `cwd`, less the folders that lead from there to the file's repository. */
export function withoutWayToRoot(path: string, cwd: string): string {
  return path.slice(fromRootOf(cwd, [path])?.strip.length);
}
