import { join } from "node:path";
import { cloneOfRepo } from "../../dist/lab/cves/prepare.js";
import { clones, keptTree, trees } from "../support.js";
import { folderOf } from "./cache.js";

export const cloneOf = (repo, ...commits) => cloneOfRepo(repo, clones, commits);

const nameOf = (repo, commit) => `${folderOf(repo)}@${commit}`;

export const treePath = (repo, commit) => join(trees, nameOf(repo, commit));

/** The files of a commit as the exam has them, written to the cache once. */
export async function treeOf(repo, commit) {
  return keptTree(await cloneOf(repo, commit), commit, nameOf(repo, commit));
}
