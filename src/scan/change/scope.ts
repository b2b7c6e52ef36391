import { resolve, sep } from "node:path";
import type { DecidedItem } from "../../detectors/detector.js";
import { type Change, shownPath } from "../../source/diff/change.js";
import { exclusionsOf, type LeftOut } from "../../source/discover.js";
import { isDependencyFolder, isVendored } from "../../source/languages.js";
import { isNamedMinified } from "../../source/minified.js";
import { isTestCode } from "../../source/test-paths.js";

export interface ScopeOptions {
  cwd: string;
  paths: readonly string[];
  exclude: readonly string[];
  /** The settings' patterns, which start at the project's root. Those in `exclude` start at `cwd`. */
  excludeInRoot: readonly string[];
}

/** Which files a scan of a change reads, and which it reports on. Naming paths narrows only the report. */
export class Scope {
  readonly testsAreProduct: boolean;
  readonly #isExcluded: (path: string) => boolean;
  readonly #changed: Set<string>;
  readonly #namesSomeChange: boolean;

  constructor(
    { root, files }: Change,
    private readonly options: ScopeOptions,
  ) {
    const { cwd, paths, exclude, excludeInRoot } = options;
    const [byOption, bySettings] = [exclusionsOf(exclude), exclusionsOf(excludeInRoot)];
    const inRoot = (path: string) => shownPath(root, cwd, path) + (path.endsWith("/") ? "/" : "");
    this.#isExcluded = (path) => byOption(path) || (excludeInRoot.length > 0 && bySettings(inRoot(path)));
    this.#changed = new Set(files.flatMap(({ path, oldPath }) => path ?? oldPath ?? []));
    this.#namesSomeChange = [...this.#changed].some((path) => this.isNamed(path));
    // A path that was named may be a file or a folder.
    this.testsAreProduct = paths
      .map((path) => shownPath(cwd, cwd, path))
      .every((path) => isTestCode(path) || isTestCode(`${path}/.`));
  }

  /** A folder's path ends in a slash. */
  whyLeftOut(path: string): keyof LeftOut | undefined {
    if (this.#isExcluded(path)) return "excluded";
    if (path.split("/").some(isDependencyFolder) || isVendored(path)) return "dependencies";
    return isNamedMinified(path) ? "minified" : undefined;
  }

  isNamed(path: string): boolean {
    const { cwd, paths } = this.options;
    const whole = resolve(cwd, path) + sep;
    return paths.some((named) => whole.startsWith(resolve(cwd, named).replace(/[/\\]?$/, sep)));
  }

  /** A weakened check may lie off a flow's path. So an item is passed over only if it points at a change elsewhere. */
  concerns({ item }: DecidedItem): boolean {
    const paths = [item, ...(item.trace ?? []), ...(item.entryPoints ?? [])].map(({ path }) => path);
    if (paths.some((path) => this.isNamed(path))) return true;
    return this.#namesSomeChange && !paths.some((path) => this.#changed.has(path));
  }
}
