import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { cachePath, folderOf } from "./cache.js";

/** Returns the output as bytes, and throws if git fails. */
export function git(clone, args, input) {
  return execFileSync("git", ["--git-dir", clone, "--literal-pathspecs", ...args], {
    input,
    maxBuffer: 2 ** 31,
    stdio: "pipe",
  });
}

/** The git directory at OWNER+NAME/repo in the folder that KENSCAN_CLONES names, if there is one. */
export function localCloneOf(repo) {
  if (!process.env.KENSCAN_CLONES) return undefined;
  const folder = join(process.env.KENSCAN_CLONES, folderOf(repo), "repo");
  return [join(folder, ".git"), folder].find((path) => existsSync(path));
}

/** A git directory that holds the commit. A clone from GitHub lacks those that are on no branch until it asks. */
export function cloneOf(repo, commit) {
  const local = localCloneOf(repo);
  if (local) return local;
  const clone = cachePath("clones", folderOf(repo));
  if (!existsSync(clone)) {
    mkdirSync(cachePath("clones"), { recursive: true });
    execFileSync("git", ["clone", "--quiet", "--bare", `https://github.com/${repo}`, clone]);
  }
  if (!commitOf(clone, commit)) git(clone, ["fetch", "--quiet", "origin", commit]);
  return clone;
}

/** The full hash of a revision, or undefined if the clone lacks it. */
export function commitOf(clone, revision) {
  try {
    return git(clone, ["rev-parse", "--verify", "--quiet", `${revision}^{commit}`])
      .toString()
      .trim();
  } catch {
    return undefined;
  }
}

/** The plain files of a commit, without links and submodules. */
export function filesOf(clone, commit) {
  const listing = git(clone, ["ls-tree", "-r", "-z", commit]).toString();
  return listing.split("\0").flatMap((entry) => {
    const [, blob, path] = entry.match(/^100\d{3} blob (\w+)\t(.*)$/s) ?? [];
    return blob ? [{ path, blob }] : [];
  });
}

/** The bytes of each object, named by hash or as COMMIT:PATH; undefined for one that the clone lacks. */
export function readBlobs(clone, names) {
  const output = git(clone, ["cat-file", "--batch"], names.map((name) => `${name}\n`).join(""));
  let offset = 0;
  return names.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const [, size] = output.toString("utf8", offset, start).match(/^\w+ \w+ (\d+)\n$/) ?? [];
    offset = size ? start + Number(size) + 1 : start;
    return size && output.subarray(start, offset - 1);
  });
}
