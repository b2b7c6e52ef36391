import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cachePath, folderOf } from "./cache.js";
import { cloneOf, filesOf, readBlobs } from "./git.js";

const BATCH = 1000;
const BINARY =
  /\.(?:png|jpe?g|gif|ico|icns|bmp|tiff?|webp|svg|psd|pdf|eot|[ot]tf|woff2?|mp[34]|ogg|wav|webm|mov|swf|[jwe]ar|class|dll|exe|so|dylib|pdb|nupkg|whl|zip|t?gz|bz2|xz|7z|tar|mo|docx?|xlsx?|pptx?|fits|npy|npz|onnx|pb|bin)$/i;
/** Every file of a commit is tracked. Outside a repository, a .gitignore would hide some that git does not. */
const GIT_OWN = /(?:^|\/)(?:\.gitignore$|\.git\/)/i;

const isWanted = (path) => !BINARY.test(path) && !GIT_OWN.test(path) && !path.split("/").includes("..");

export const treePath = (repo, commit) => cachePath("trees", `${folderOf(repo)}@${commit}`);

/** The files of a commit, written to the cache once, without links and binaries. None is executable. */
export function treeOf(repo, commit) {
  const tree = treePath(repo, commit);
  if (existsSync(tree)) return tree;
  const clone = cloneOf(repo, commit);
  const files = filesOf(clone, commit).filter(({ path }) => isWanted(path));
  const partial = `${tree}.${process.pid}.part`;
  mkdirSync(partial, { recursive: true });
  for (let start = 0; start < files.length; start += BATCH) {
    const batch = files.slice(start, start + BATCH);
    const names = batch.map(({ blob }) => blob);
    for (const [index, bytes] of readBlobs(clone, names).entries()) {
      if (!bytes) continue;
      const path = join(partial, batch[index].path);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
    }
  }
  // Another exam may have written it meanwhile.
  if (existsSync(tree)) rmSync(partial, { recursive: true });
  else renameSync(partial, tree);
  return tree;
}
