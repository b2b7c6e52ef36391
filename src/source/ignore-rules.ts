import { existsSync, lstatSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { git } from "../system/git.js";
import { decodeText } from "../system/text.js";

/** What git would ignore in one directory: the rules above it, less what the repository tracks anyway. */
export interface IgnoreScope {
  /** Outermost first. */
  rules: { base: string; patterns: Ignore }[];
  /** Whether a file is tracked, or a directory holds tracked files. */
  isTracked?: (path: string) => Promise<boolean>;
}

function below(base: string, path: string): string {
  return path
    .slice(base.endsWith(sep) ? base.length : base.length + 1)
    .split(sep)
    .join("/");
}

function trackedLookup(root: string): (path: string) => Promise<boolean> {
  let listing: Promise<Set<string> | null> | undefined;
  const list = async () => {
    const tracked = new Set<string>();
    for (const file of (await git(root, ["ls-files", "-z"])).split("\0")) {
      for (let end = file.length; end > 0; end = file.lastIndexOf("/", end - 1)) tracked.add(file.slice(0, end));
    }
    return tracked;
  };
  return async (path) => {
    listing ??= list().catch(() => null);
    // When git cannot tell, scanning too much is the safe mistake.
    return (await listing)?.has(below(root, path)) ?? true;
  };
}

function isRepository(directory: string): boolean {
  return existsSync(join(directory, ".git"));
}

/** The scope inside `directory`. A repository, such as a submodule, starts afresh. */
export function enter(outer: IgnoreScope, directory: string): IgnoreScope {
  const scope = isRepository(directory) ? { rules: [], isTracked: trackedLookup(directory) } : outer;
  const file = join(directory, ".gitignore");
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return scope;
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(decodeText(readFileSync(file)));
  return { ...scope, rules: [...scope.rules, { base: directory, patterns }] };
}

export function matchesRule({ rules }: IgnoreScope, path: string, isDirectory: boolean): boolean {
  for (const { base, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(below(base, path) + (isDirectory ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The scope around a directory that the user named. Naming an ignored directory overrides the rules above it. */
export function scopeAround(directory: string): IgnoreScope {
  const ancestors: string[] = [];
  for (let at = directory; !isRepository(at); at = dirname(at)) {
    if (at === dirname(at)) return { rules: [] };
    ancestors.unshift(dirname(at));
  }
  const scope = ancestors.reduce(enter, { rules: [] });
  return matchesRule(scope, directory, true) ? { ...scope, rules: [] } : scope;
}
