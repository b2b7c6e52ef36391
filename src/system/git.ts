import { spawn } from "node:child_process";
import { resolve as resolvePath } from "node:path";
import { describeError, KenscanError } from "./errors.js";

// A scanned repository is untrusted, and its own settings can name programs for git to run.
const HARDENING = ["core.fsmonitor=false", "log.showSignature=false", "core.quotePath=false"].flatMap((setting) => [
  "-c",
  setting,
]);

// Set inside git hooks, where they would point every call at the hook's repository.
const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, ...inherited } = process.env;
// A host asks for a password when a repository is gone, and a long run would wait for it unseen.
const environment = { GIT_TERMINAL_PROMPT: "0", ...inherited };

/** With `hookIndex`, git reads the index of the commit being made, which for `git commit -a` is not the usual one. */
function gitBytes(directory: string, args: readonly string[], input = "", hookIndex = false): Promise<Buffer> {
  const env =
    hookIndex && GIT_INDEX_FILE ? { ...environment, GIT_INDEX_FILE: resolvePath(GIT_INDEX_FILE) } : environment;
  return new Promise((resolve, reject) => {
    const child = spawn("git", [...HARDENING, "-C", directory, ...args], { env });
    const output: Buffer[] = [];
    let complaint = "";
    child.stdout.on("data", (chunk) => output.push(chunk));
    child.stderr.on("data", (chunk) => {
      complaint += chunk;
    });
    child.on("error", (error) => reject(new KenscanError(`cannot run git (${describeError(error)}); install it`)));
    child.on("close", (status) => {
      if (status === 0) return resolve(Buffer.concat(output));
      const cause = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? complaint.trim().split("\n")[0];
      const remedy = /git config .*safe\.directory.*/.exec(complaint)?.[0];
      const advice = remedy ? `; if you trust its owner, run: ${remedy}` : "";
      reject(new KenscanError(`git ${args[0]} failed in ${directory}: ${cause}${advice}`));
    });
    // When git stops reading early, its exit status tells why.
    child.stdin.on("error", () => {}).end(input);
  });
}

export async function git(
  directory: string,
  args: readonly string[],
  input?: string,
  hookIndex?: boolean,
): Promise<string> {
  return (await gitBytes(directory, args, input, hookIndex)).toString();
}

/** The contents of each named object, or null where the repository lacks it. */
export async function readBlobs(repository: string, names: readonly string[]): Promise<(Buffer | null)[]> {
  const output = await gitBytes(repository, ["cat-file", "--batch"], names.map((name) => `${name}\n`).join(""));
  let at = 0;
  return names.map(() => {
    const headerEnd = output.indexOf("\n", at);
    const size = / (\d+)$/.exec(output.toString("utf8", at, headerEnd))?.[1];
    at = headerEnd + 1;
    if (size === undefined) return null;
    const blob = output.subarray(at, at + Number(size));
    at += blob.length + 1;
    return blob;
  });
}

/** The contents of `COMMIT:PATH`, following the links within that commit. Null unless they lead to a file. */
export async function readThroughLinks(repository: string, name: string): Promise<Buffer | null> {
  const output = await gitBytes(repository, ["cat-file", "--batch", "--follow-symlinks"], `${name}\n`);
  const headerEnd = output.indexOf("\n");
  return /^\w+ blob \d+$/.test(output.toString("utf8", 0, headerEnd)) ? output.subarray(headerEnd + 1, -1) : null;
}

/** The regular files of a commit, or of some of its folders. */
export async function listTree(
  repository: string,
  commit: string,
  folders: readonly string[] = [],
): Promise<{ path: string; blob: string }[]> {
  const listing = await git(repository, ["ls-tree", "-r", "-z", "--full-tree", commit, "--", ...folders]);
  return [...listing.matchAll(/(?<=^|\0)100\d+ blob (\w+)\t([^\0]+)/g)].map(([, blob, path]) => ({ path, blob }));
}

/** The full id of each named commit, or null where the repository lacks it. */
export async function resolveCommits(repository: string, names: readonly string[]): Promise<(string | null)[]> {
  const queries = names.map((name) => `${name.replace(/\s/g, "")}^{commit}\n`).join("");
  const answers = (await git(repository, ["cat-file", "--batch-check"], queries)).split("\n");
  return names.map((_, index) => /^(\w+) commit /.exec(answers[index])?.[1] ?? null);
}

/** Its id depends on the repository's hash function. */
export async function emptyTreeOf(repository: string): Promise<string> {
  return (await git(repository, ["hash-object", "-t", "tree", "--stdin"])).trim();
}
