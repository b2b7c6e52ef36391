import { type Dirent, readdirSync, type Stats, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import ignore from "ignore";
import { describeError, KenscanError } from "../system/errors.js";
import { compareText } from "../system/text.js";
import { enter, type IgnoreScope, matchesRule, scopeAround } from "./ignore-rules.js";
import { isDependencyFolder, isVendored, languageOf, unsupportedLanguageOf } from "./languages.js";
import { isNamedMinified } from "./minified.js";
import { webLanguageAt, whyUntold } from "./sources.js";

/** Something in scope that could not be judged. */
export interface Skipped {
  path: string;
  reason: string;
}

/** Counts of what is out of scope. An ignored or excluded directory counts once. */
export type LeftOut = Record<
  "ignored" | "excluded" | "dependencies" | "minified" | "binary" | "links" | "special",
  number
>;

export interface Discovery {
  /** Sorted, relative to the working directory, with forward slashes. */
  files: string[];
  skipped: Skipped[];
  leftOut: LeftOut;
  /** Source files by the name of a language that kenscan cannot read. */
  unsupported: Record<string, number>;
}

export interface DiscoveryOptions {
  cwd: string;
  /** Patterns in .gitignore syntax, matched against paths as the report shows them. */
  exclude?: readonly string[];
  /** Whether the web languages are wanted beside C and C++. Default: true. */
  web?: boolean;
}

function statNamed(path: string, shown: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw new KenscanError(`cannot read ${shown}: ${describeError(error)}; check the path`);
  }
}

export function emptyDiscovery(): Discovery {
  return {
    files: [],
    skipped: [],
    leftOut: { ignored: 0, excluded: 0, dependencies: 0, minified: 0, binary: 0, links: 0, special: 0 },
    unsupported: {},
  };
}

/** A folder's path ends in a slash. */
export function exclusionsOf(patterns: readonly string[]): (path: string) => boolean {
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(
    patterns.map((pattern) => pattern.replace(/^\.\//, "/")),
  );
  return (path) => patterns.length > 0 && rules.ignores(path);
}

/** Finds the source files under the paths. Links met on the way are not followed. */
export async function discover(
  paths: readonly string[],
  { cwd, exclude = [], web = true }: DiscoveryOptions,
): Promise<Discovery> {
  const found = emptyDiscovery();
  const isExcluded = exclusionsOf(exclude);
  const namesVendored = paths.some((named) => named.split(/[/\\]/).includes("vendor"));
  const seen = new Set<string>();
  const inside = join(resolve(cwd), sep);
  // `relative` is slow enough to show in a repeat scan.
  const fromCwd = (path: string) => (path.startsWith(inside) ? path.slice(inside.length) : relative(cwd, path));
  const shown = (path: string) => fromCwd(path).replaceAll(sep, "/") || ".";

  async function visit(path: string, entry: Dirent | Stats, scope: IgnoreScope, inIgnored: boolean): Promise<void> {
    if (seen.has(path)) return;
    const isDirectory = entry.isDirectory();
    const webLanguage = entry.isFile() ? webLanguageAt(path, { cwd }) : undefined;
    const otherLanguage = web && webLanguage ? undefined : (webLanguage ?? unsupportedLanguageOf(path));
    const isOther = entry.isFile() && !languageOf(path) && !webLanguage && !otherLanguage && !isNamedMinified(path);
    const unreadable = isOther && web ? whyUntold(path) : undefined;
    if (isOther && !unreadable) return;
    const ignored = inIgnored || matchesRule(scope, path, isDirectory);
    if (ignored && !(await scope.isTracked?.(path))) {
      found.leftOut.ignored++;
      return;
    }
    seen.add(path);
    const name = shown(path);
    if (path !== cwd && isExcluded(name + (isDirectory ? "/" : ""))) {
      found.leftOut.excluded++;
    } else if (isDirectory && isDependencyFolder(path) && !paths.some((named) => resolve(cwd, named) === path))
      found.leftOut.dependencies++;
    else if (isVendored(name) && !namesVendored) found.leftOut.dependencies++;
    else if (isDirectory) await walk(path, scope, ignored);
    else if (entry.isSymbolicLink()) found.leftOut.links++;
    else if (!entry.isFile()) found.leftOut.special++;
    else if (isNamedMinified(path)) found.leftOut.minified++;
    else if (unreadable) found.skipped.push({ path: name, reason: unreadable });
    else if (otherLanguage) found.unsupported[otherLanguage] = (found.unsupported[otherLanguage] ?? 0) + 1;
    else found.files.push(name);
  }

  async function walk(directory: string, outer: IgnoreScope, ignored: boolean): Promise<void> {
    let entries: Dirent[];
    let scope: IgnoreScope;
    try {
      entries = readdirSync(directory, { withFileTypes: true });
      scope = enter(outer, directory);
    } catch (error) {
      found.skipped.push({ path: shown(directory), reason: `unreadable: ${describeError(error)}` });
      return;
    }
    const sameRepository = scope.isTracked === outer.isTracked;
    // `join` is as slow as `relative`.
    const prefix = join(directory, sep);
    for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
      if (entry.name !== ".git") await visit(prefix + entry.name, entry, scope, ignored && sameRepository);
    }
  }

  for (const named of paths) {
    const path = resolve(cwd, named);
    const entry = statNamed(path, named);
    await visit(path, entry, entry.isDirectory() ? scopeAround(path) : { rules: [] }, false);
  }
  found.files.sort(compareText);
  return found;
}
