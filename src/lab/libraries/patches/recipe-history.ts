import { posix } from "node:path";
import { unique } from "../../../system/collections.js";
import { git, listTree, readBlobs } from "../../../system/git.js";
import { decodeText } from "../../../system/text.js";
import { PATCH_NAME, type PatchFile } from "./patch-file.js";

/** A recipe for one version, at one time, with the patches that it applies in their order. */
export interface Recipe {
  name: string;
  version: string;
  /** In seconds since 1970. */
  time: number;
  files: PatchFile[];
}

interface Moment {
  commit: string;
  time: number;
  folders: string[];
}

function nameAndVersionOf(path: string): { name: string; version: string } {
  const [name, version = ""] = posix.basename(path, ".bb").split("_");
  return { name, version };
}

/** A recipe has all the patches that it will get at the end of a branch, and just before some are dropped. */
async function momentsOf(clone: string, heads: readonly string[], names: ReadonlySet<string>): Promise<Moment[]> {
  const options = ["--format=%x00%H %ct %s", "--name-status", "--no-renames", "--diff-filter=AD", "--no-merges"];
  const log = await git(clone, ["log", ...options, ...heads, "--"]);
  const recipes = [...log.matchAll(/^A\t(.+\.bb)$/gm)].filter(([, path]) => names.has(nameAndVersionOf(path).name));
  const folders = unique(recipes.map(([, path]) => `${posix.dirname(path)}/`));

  const ends = await git(clone, ["log", "--no-walk", "--format=%H %ct", ...heads, "--"]);
  const moments = [...ends.matchAll(/^(\w+) (\d+)$/gm)].map(([, commit, time]) => ({ commit, time: +time, folders }));
  for (const entry of log.split("\0").slice(1)) {
    const [commit, time, firstWord] = entry.split(" ", 3);
    // What is reverted was a mistake.
    if (/^revert/i.test(firstWord)) continue;
    const dropped = [...entry.matchAll(/^D\t(.+)$/gm)].map(([, path]) => path).filter((path) => PATCH_NAME.test(path));
    const touched = folders.filter((folder) => dropped.some((path) => path.startsWith(folder)));
    if (touched.length) moments.push({ commit: `${commit}^`, time: +time, folders: touched });
  }
  return moments.filter((moment) => moment.folders.length);
}

/** The blobs of a folder's files, by their paths. */
type Folder = Map<string, string>;

/** A recipe's text, with that of the files beside it which it includes. */
function withIncludes(path: string, textOf: (path: string) => string | undefined, depth = 0): string {
  const { name, version } = nameAndVersionOf(path);
  const text = (textOf(path) ?? "")
    .replace(/^\s*#.*/gm, "")
    .replace(/\$\{B?PN\}/g, name)
    .replace(/\$\{PV\}/g, version);
  return text.replace(/^(?:require|include)\s+(\S+)/gm, (_, included) =>
    depth > 3 ? "" : withIncludes(posix.join(posix.dirname(path), posix.basename(included)), textOf, depth + 1),
  );
}

/** Looks where BitBake does, and then anywhere in the recipe's folder. */
function locate(file: string, recipe: string, folder: Folder): string | undefined {
  const { name, version } = nameAndVersionOf(recipe);
  const home = posix.dirname(recipe);
  const usual = [`${name}-${version}`, name, "files"].map((place) => posix.join(home, place, file));
  return (
    usual.find((path) => folder.has(path)) ??
    [...folder.keys()].find((path) => path.startsWith(`${home}/`) && path.endsWith(`/${file}`))
  );
}

/** The recipes with these names, in every version that the history of the heads has patches for. */
export async function readRecipes(
  clone: string,
  heads: readonly string[],
  names: ReadonlySet<string>,
): Promise<Recipe[]> {
  const trees: { time: number; folder: Folder }[] = [];
  for (const { commit, time, folders } of await momentsOf(clone, heads, names)) {
    const files = (await listTree(clone, commit, folders)).filter(
      ({ path }) => PATCH_NAME.test(path) || /\.(?:bb|inc)$/.test(path),
    );
    trees.push({ time, folder: new Map(files.map(({ path, blob }) => [path, blob])) });
  }
  const blobs = unique(trees.flatMap(({ folder }) => [...folder.values()]));
  const texts = new Map(
    (await readBlobs(clone, blobs)).map((bytes, at) => [blobs[at], bytes ? decodeText(bytes) : ""]),
  );

  return trees.flatMap(({ time, folder }) => {
    const textOf = (path: string) => texts.get(folder.get(path) ?? "");
    const recipes = [...folder.keys()].filter((path) => path.endsWith(".bb") && names.has(nameAndVersionOf(path).name));
    return recipes.map((recipe) => {
      const listed = [...withIncludes(recipe, textOf).matchAll(/file:\/\/([^\s;"\\]+)/g)];
      const paths = unique(listed.flatMap(([, file]) => (PATCH_NAME.test(file) && locate(file, recipe, folder)) || []));
      return { ...nameAndVersionOf(recipe), time, files: paths.map((path) => ({ path, text: textOf(path) ?? "" })) };
    });
  });
}
