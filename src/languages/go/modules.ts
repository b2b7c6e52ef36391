import { posix } from "node:path";
import type { Modules } from "../../flow/link/conventions.js";

/** What a file imports to see the rest of its own package. */
export const OWN_PACKAGE = ".";

const MODULE = /^[ \t]*module[\s(]+"?([^\s")]+)/m;
const LOCAL_REPLACEMENT = /^[ \t]*(?:replace[ \t]+)?"?([^\s"]+)"?[ \t]+(?:v\S+[ \t]+)?=>[ \t]+"?(\.[^\s"]*)/gm;

const STANDARD_FOLDER =
  /^(?:archive|bufio|bytes|compress|container|context|crypto|database|debug|embed|encoding|errors|flag|fmt|go|hash|html|image|io|log|maps|math|mime|net|os|path|plugin|reflect|regexp|runtime|slices|sort|strconv|strings|sync|syscall|testing|text|time|unicode|builtin)$/;

/** A module's path, and the folder that holds it. */
interface Root {
  path: string;
  folder: string;
}

function withoutVersion(path: string): string {
  return path.replace(/\/v(?:[2-9]|[1-9]\d)(?=\/|$)|\.v\d+(?=\/|$)/, "");
}

function foldersAbove(folder: string): string[] {
  const parent = posix.dirname(folder);
  return parent === folder || posix.basename(folder) === ".." ? [folder] : [folder, ...foldersAbove(parent)];
}

function liesIn(folder: string, outer: string): boolean {
  return outer === "." || `${folder}/`.startsWith(`${outer}/`);
}

/** A package is a folder. Its import path is that of the nearest go.mod, and the way down from there. */
export class GoModules implements Modules {
  /** One file of each package, which stands for them all. */
  readonly #packages = new Map<string, string>();
  readonly #modules = new Map<string, Root>();
  /** By their paths: every module in the scan, whether or not a go.work lists it, and what `replace` points to. */
  readonly #roots = new Map<string, Root[]>();

  constructor(paths: readonly string[], read: (path: string) => string | undefined) {
    for (const path of paths) this.#packages.set(posix.dirname(path), path);
    const folders = new Set([...this.#packages.keys()].flatMap(foldersAbove));
    for (const folder of folders) {
      const [manifest = "", workspace = ""] = ["go.mod", "go.work"].map((name) => read(posix.join(folder, name)));
      const path = MODULE.exec(manifest)?.[1];
      if (path) {
        this.#modules.set(folder, { path, folder });
        this.#addRoot({ path, folder });
      }
      for (const [, replaced, target] of `${manifest}\n${workspace}`.matchAll(LOCAL_REPLACEMENT))
        this.#addRoot({ path: replaced, folder: posix.join(folder, target, ".") });
    }
  }

  #addRoot(root: Root): void {
    this.#roots.set(root.path, [...(this.#roots.get(root.path) ?? []), root]);
  }

  #moduleOf(path: string): Root | undefined {
    const folder = foldersAbove(posix.dirname(path)).find((one) => this.#modules.has(one));
    return this.#modules.get(folder ?? "");
  }

  resolve(from: string, specifier: string): string | undefined {
    if (specifier.startsWith(".")) return this.#packages.get(posix.join(posix.dirname(from), specifier));
    const names = specifier.split("/");
    for (let length = names.length; length > 0; length--) {
      // Copies of one module, as in a set of examples, each import their own packages.
      const roots = this.#roots.get(names.slice(0, length).join("/")) ?? [];
      const root = roots.findLast(({ folder }) => liesIn(from, folder)) ?? roots[0];
      const found = root && this.#packages.get(posix.join(root.folder, ...names.slice(length)));
      if (found) return found;
    }
    return this.#moduleOf(from) ? undefined : this.#byEnding(from, names);
  }

  /** Without a go.mod, a package is known by the end of its path. No package of the standard library is meant. */
  #byEnding(from: string, names: readonly string[]): string | undefined {
    const isHosted = names[0].includes(".");
    if (!isHosted && STANDARD_FOLDER.test(names[0])) return undefined;
    for (let start = 0; start < names.length; start++)
      for (const folder of foldersAbove(posix.dirname(from))) {
        const found = this.#packages.get(posix.join(folder, ...names.slice(start)));
        // A library is often wrapped by a package of its own name.
        const isLibraryName = isHosted && start === names.length - 1 && names.length <= 3;
        if (found && !isLibraryName && posix.dirname(found) !== posix.dirname(from)) return found;
      }
    return undefined;
  }

  packageOf = (path: string): string => posix.dirname(path);

  symbolOf(specifier: string): string {
    return withoutVersion(specifier);
  }

  nameOf(path: string): string {
    const [folder, module] = [posix.dirname(path), this.#moduleOf(path)];
    return module ? withoutVersion(posix.join(module.path, posix.relative(module.folder, folder))) : `./${folder}`;
  }

  isInternal(path: string): boolean {
    return /(?:^|\/)(?:internal|cmd)\/|(?:^|\/)main\.go$/.test(path);
  }
}
