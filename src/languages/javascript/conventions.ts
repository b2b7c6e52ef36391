import { posix } from "node:path";
import { parse } from "jsonc-parser";
import type { Conventions, Modules } from "../../flow/link/conventions.js";

const EXTENSIONS = ["", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".vue"];
const SCRIPT_EXTENSION = /\.[cm]?[jt]sx?$/;
const BUILD_FOLDER = /^(?:\.\/)?(?:dist|build|lib|out|es|esm|cjs)\/(?:(?:esm|cjs|src)\/)?/;
const MAX_EXTENDS = 4;

type Json = Record<string, unknown>;

/** A pattern of `paths` in tsconfig.json, with the places that it stands for. */
type Alias = [pattern: string, targets: string[]];

function isJson(value: unknown): value is Json {
  return typeof value === "object" && value !== null;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return isJson(value) ? Object.values(value).flatMap(stringsIn) : [];
}

/** Relative imports, the aliases of tsconfig.json and jsconfig.json, and the packages of a workspace. */
class ScriptModules implements Modules {
  readonly published: string[] = [];
  readonly #paths: Set<string>;
  readonly #packages = new Map<string, { folder: string; main?: string }>();
  readonly #aliases = new Map<string, Alias[]>();

  constructor(
    paths: readonly string[],
    private readonly read: (path: string) => string | undefined,
  ) {
    this.#paths = new Set(paths);
    const folders = new Set<string>();
    for (const path of paths)
      for (let folder = posix.dirname(path); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
    for (const folder of folders) {
      this.#addPackage(folder);
      this.#aliasesIn(folder);
    }
  }

  #json(path: string): Json | undefined {
    const text = this.read(path);
    const value = text === undefined ? undefined : parse(text);
    return isJson(value) ? value : undefined;
  }

  #file(path: string): string | undefined {
    const stems = [path, path.replace(SCRIPT_EXTENSION, ""), posix.join(path, "index")];
    for (const stem of stems)
      for (const extension of EXTENSIONS) if (this.#paths.has(stem + extension)) return stem + extension;
    return undefined;
  }

  /** A manifest names built files, which a checkout often has only as source. */
  #source(folder: string, built: string): string | undefined {
    const bare = built.replace(BUILD_FOLDER, "");
    const places = [built, `src/${bare}`, `lib/${bare}`, bare];
    return places.map((place) => this.#file(posix.join(folder, place))).find(Boolean);
  }

  #addPackage(folder: string): void {
    const manifest = this.#json(posix.join(folder, "package.json"));
    if (!manifest) return;
    const named = stringsIn([manifest.main, manifest.module, manifest.exports]);
    const files = [...named, "index"].flatMap((built) => this.#source(folder, built) ?? []);
    if (manifest.private !== true) this.published.push(...files);
    if (typeof manifest.name === "string") this.#packages.set(manifest.name, { folder, main: files[0] });
  }

  #aliasesOf(configPath: string, depth = 0): Alias[] | undefined {
    const config = this.#json(configPath);
    if (!config) return undefined;
    const folder = posix.dirname(configPath);
    const { baseUrl, paths } = isJson(config.compilerOptions) ? config.compilerOptions : ({} as Json);
    const base = posix.join(folder, typeof baseUrl === "string" ? baseUrl : ".");
    const own = Object.entries({ ...(isJson(paths) && paths), ...(baseUrl !== undefined && { "*": ["*"] }) }).map(
      ([pattern, targets]): Alias => [pattern, stringsIn(targets).map((target) => posix.join(base, target))],
    );
    const parents = depth < MAX_EXTENDS ? stringsIn(config.extends) : [];
    const parentPath = (parent: string) => posix.join(folder, parent.endsWith(".json") ? parent : `${parent}.json`);
    return [...own, ...parents.flatMap((parent) => this.#aliasesOf(parentPath(parent), depth + 1) ?? [])];
  }

  #aliasesIn(folder: string): Alias[] {
    let aliases = this.#aliases.get(folder);
    if (!aliases) {
      const own = ["tsconfig.json", "jsconfig.json"].flatMap((name) => this.#aliasesOf(posix.join(folder, name)) ?? []);
      const parent = posix.dirname(folder);
      // Bundlers set these up in their own configuration, which is code.
      const usual: Alias[] = [
        ["@/*", [posix.join(folder, "src/*")]],
        ["~/*", [posix.join(folder, "src/*")]],
        ["$lib/*", [posix.join(folder, "src/lib/*")]],
      ];
      aliases = [...own, ...usual, ...(parent === folder ? [] : this.#aliasesIn(parent))];
      this.#aliases.set(folder, aliases);
    }
    return aliases;
  }

  #aliased(folder: string, specifier: string): string | undefined {
    for (const [pattern, targets] of this.#aliasesIn(folder)) {
      const [prefix, suffix] = pattern.split("*");
      const fits =
        suffix === undefined ? specifier === prefix : specifier.startsWith(prefix) && specifier.endsWith(suffix);
      if (!fits) continue;
      const middle = specifier.slice(prefix.length, specifier.length - (suffix?.length ?? 0));
      const found = targets.map((target) => this.#file(target.split("*").join(middle))).find(Boolean);
      if (found) return found;
    }
    return undefined;
  }

  #inWorkspace(specifier: string): string | undefined {
    const [, name, rest] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(specifier) ?? [];
    const found = this.#packages.get(name);
    return found && (rest ? this.#source(found.folder, rest) : found.main);
  }

  resolve(from: string, specifier: string): string | undefined {
    const folder = posix.dirname(from);
    if (!specifier.startsWith(".")) return this.#aliased(folder, specifier) ?? this.#inWorkspace(specifier);
    const target = posix.join(folder, specifier).replace(/\/$/, "");
    return this.#file(target) ?? [...this.#packages.values()].find((one) => one.folder === target)?.main;
  }

  nameOf(path: string): string {
    return path.replace(SCRIPT_EXTENSION, "");
  }
}

export const javascriptConventions: Conventions = {
  constructorName: "constructor",
  libraryIn: /^(?:@[\w.-]+\/)?\w[^/]*/,
  hasPrototypes: true,
  modules: (paths, read) => new ScriptModules(paths, read),
};
