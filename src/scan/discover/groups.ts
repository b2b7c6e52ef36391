import { posix } from "node:path";
import type { CodeLanguage } from "../../source/languages.js";
import { familiesAt } from "../../source/sources.js";
import { groupBy } from "../../system/collections.js";

export interface Listed {
  path: string;
  /** Its language or, for a template, those that can render it. None for C and C++. */
  families: CodeLanguage[];
}

export function listed(paths: readonly string[], cwd: string): Listed[] {
  return paths.map((path) => ({ path, families: familiesAt(path, { cwd }) }));
}

/** Those that some file is sure to be in. */
export function languagesAmong(files: readonly Listed[]): Set<CodeLanguage> {
  return new Set(files.flatMap(({ families }) => (families.length === 1 ? families : [])));
}

/** The files that bear on each other's outcomes: a folder of C and C++, or the languages that can render one template. */
export function groupsOf(files: readonly Listed[]): Listed[][] {
  const present = languagesAmong(files);
  const joinedTo = new Map<string, string>();
  const rootOf = (family: string): string => (joinedTo.has(family) ? rootOf(joinedTo.get(family) as string) : family);
  const hostsOf = ({ families }: Listed) => families.filter((family) => present.has(family));
  for (const [first, ...others] of files.map(hostsOf))
    for (const other of others) if (rootOf(other) !== rootOf(first)) joinedTo.set(rootOf(other), rootOf(first));
  const groupOf = (file: Listed) => {
    const family = hostsOf(file)[0] ?? file.families[0];
    return family ? rootOf(family) : `${posix.dirname(file.path)}/`;
  };
  return [...groupBy(files, groupOf).values()];
}
