import { posix } from "node:path";
import type { Conventions, Modules } from "../../flow/link/conventions.js";
import { groupBy } from "../../system/collections.js";

function stemOf(path: string): string {
  return path.replace(/(?:\/?__init__)?\.pyi?$/i, "");
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The search path is not known, so any folder that is not itself a package may be on it. */
class PythonModules implements Modules {
  readonly #byStem: Map<string, string>;
  readonly #byLastName: Map<string, string[]>;
  readonly #packages: Set<string>;

  constructor(paths: readonly string[]) {
    this.#byStem = new Map(paths.map((path) => [stemOf(path) || ".", path]));
    this.#byLastName = groupBy(this.#byStem.keys(), (stem) => posix.basename(stem));
    this.#packages = new Set(paths.filter((path) => posix.basename(path) === "__init__.py").map(posix.dirname));
  }

  resolve(from: string, specifier: string): string | undefined {
    const dots = specifier.search(/[^.]|$/);
    const tail = specifier.slice(dots).replaceAll(".", "/");
    if (dots) return this.#byStem.get(posix.join(posix.dirname(from), "../".repeat(dots - 1), tail).replace(/\/$/, ""));
    const stems = (this.#byLastName.get(posix.basename(tail)) ?? []).filter((stem) => {
      if (stem === tail) return true;
      if (!stem.endsWith(`/${tail}`) || this.#byStem.get(stem) === from) return false;
      const root = stem.slice(0, -tail.length - 1);
      // A lone module is found only from beside it, so that some `tools/json.py` does not hide the library.
      if (!tail.includes("/") && !this.#packages.has(stem))
        return !this.#packages.has(root) && from.startsWith(`${root}/`);
      return !this.#packages.has(root) || tail.includes("/");
    });
    const [nearest] = stems.sort((a, b) => sharedLength(b, from) - sharedLength(a, from));
    return this.#byStem.get(nearest) ?? this.#fromInside(tail);
  }

  /** The scan may start inside the package that the import names. */
  #fromInside(tail: string): string | undefined {
    return this.#packages.has(".") && tail.includes("/") ? this.#byStem.get(tail.replace(/^[^/]*\//, "")) : undefined;
  }

  nameOf(path: string): string {
    const stem = stemOf(path);
    let root = posix.dirname(stem);
    while (root !== "." && this.#packages.has(root)) root = posix.dirname(root);
    const isLoose = root === posix.dirname(path);
    return (isLoose || root === "." ? stem.replace(/^src\//, "") : stem.slice(root.length + 1)).replaceAll("/", ".");
  }
}

export const pythonConventions: Conventions = {
  constructorName: "__init__",
  libraryIn: /^\w+/,
  callsClasses: true,
  callMethod: "__call__",
  modules: (paths) => new PythonModules(paths),
};
