import ignore from "ignore";
import { languageOf } from "../../../source/languages.js";
import { isTestPath } from "../../../source/test-paths.js";

/** `other` may change what is compiled, though it is no C. `idle` cannot. */
export type FileKind = "code" | "other" | "idle";

const IDLE_FOLDER = /(?:^|\/)(?:\.[\w-]+|docs?|man|examples?|samples?|debian|changelog\.d|results?)\//i;
const IDLE_NAME =
  /(?:^|\/)(?:\.[^/]+|(?:change(?:s|log)|news|readme|release[-_]?notes|announce|authors|thanks|credits|contributors|todo|history|known_bugs|license|copying|version|manifest)(?:[-_.][^/]*)?)$/i;
const IDLE_EXTENSION = /\.(?:txt|md|rst|adoc|pod|html?|texi|sgml|po|pot|\d[a-z]?)(?:\.in)?$/i;

/** A copy has a build of its own, and cannot have a fix's C without building it. */
const BUILD_FILE =
  /(?:^|\/)(?:(?:gnu)?makefile[^/]*|CMakeLists\.txt|configure(?:\.\w+)?|meson\.build|build\.info)$|\.(?:am|m4|mk|cmake|vcx?proj|filters|def|syms?|map|num)$/i;

export function kindOf(path: string): FileKind {
  if (isTestPath(path) || BUILD_FILE.test(path)) return "idle";
  if (languageOf(path)) return "code";
  return IDLE_FOLDER.test(path) || IDLE_NAME.test(path) || IDLE_EXTENSION.test(path) ? "idle" : "other";
}

/** The path from `root`, or null if it lies elsewhere. */
export function pathFrom(root: string | undefined, path: string): string | null {
  const prefix = root ? root.replace(/\/*$/, "/") : "";
  return path.startsWith(prefix) ? path.slice(prefix.length) : null;
}

/** Says whether a path is the library's own, by its entry's `exclude`. */
export function ownershipOf(exclude: readonly string[]): (path: string) => boolean {
  const excluded = ignore({ allowRelativePaths: true }).add(exclude);
  return (path) => !excluded.ignores(path);
}
