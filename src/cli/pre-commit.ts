// What pre-commit (https://pre-commit.com) asks a hook to check. It passes files, and two refs where it has them.
import { existsSync } from "node:fs";
import type { Concerns } from "../scan/narrow.js";
import { type ScanOptions, scan } from "../scan/scan.js";
import { type Change, shownPath } from "../source/diff/change.js";
import { changeSince, stagedChange } from "../source/diff/from-git.js";
import { languageOf } from "../source/languages.js";
import { webLanguageAt } from "../source/sources.js";
import { git, resolveCommits } from "../system/git.js";

export interface HookScan {
  paths: string[];
  options: Pick<ScanOptions, "base" | "head" | "staged" | "concerns">;
}

function pathsIn({ files, links, submodules }: Change): string[] {
  return [...files.flatMap(({ path }) => path ?? []), ...links, ...submodules];
}

/**
 * pre-commit never passes a file that is deleted or not checked out, and a change can open a flaw in a file that it
 * leaves alone. So only the changed files that it could have passed, and did not, are taken to be unwanted.
 */
function concernsOfChange(change: Change, passed: ReadonlySet<string>, cwd: string): Concerns {
  const withheld = new Set(pathsIn(change).filter((path) => !passed.has(path) && existsSync(`${cwd}/${path}`)));
  return (paths) => paths.some((path) => passed.has(path)) || !paths.some((path) => withheld.has(path));
}

/** Nothing tells a commit from `--files` or `--all-files`, except that its files are all staged as they stand. */
async function isCommit(staged: Change, passed: ReadonlySet<string>, cwd: string, env: NodeJS.ProcessEnv) {
  const inIndex = new Set(pathsIn(staged));
  if (![...passed].every((path) => inIndex.has(path))) return false;
  // Git sets this while it commits. An earlier hook, such as a formatter, may have edited the files by then.
  if (env.GIT_INDEX_FILE) return true;
  const edited = await git(cwd, ["diff-files", "--name-only", "-z"]);
  return !edited.split("\0").some((path) => passed.has(path));
}

/** In a commit that concludes a merge, the index also brings the other branch's flaws. Its own are new to both sides. */
async function withoutMergedIn(concerns: Concerns, cwd: string, options: ScanOptions): Promise<Concerns> {
  const [base] = await resolveCommits(cwd, ["MERGE_HEAD"]);
  if (!base) return concerns;
  const tree = (await git(cwd, ["write-tree"], "", true)).trim();
  // No ref leads to this commit, so git removes it in time.
  const author = ["-c", "user.name=kenscan", "-c", "user.email=kenscan@localhost"];
  const head = (await git(cwd, [...author, "commit-tree", "-p", base, tree], "The index")).trim();
  const result = await scan([], { ...options, cwd, base, head, confirm: undefined, dryRun: undefined });
  // What could not be judged there cannot be put down to them.
  if (!result.complete) return concerns;
  const items = [...result.findings, ...result.review, ...result.suppressed, ...result.accepted];
  const newToThem = new Set(items.map(({ fingerprint }) => fingerprint));
  return (paths, item) => concerns(paths) && (!item || newToThem.has(item.fingerprint));
}

/** Null if there is nothing that kenscan reads among the files. */
export async function hookScan(
  files: readonly string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
  options: ScanOptions = {},
): Promise<HookScan | null> {
  const passed = new Set(files.map((path) => shownPath(cwd, cwd, path)));
  const { PRE_COMMIT_FROM_REF: base, PRE_COMMIT_TO_REF: head } = env;
  if (base && head) {
    const concerns = concernsOfChange(await changeSince(base, cwd, head), passed, cwd);
    return { paths: [], options: { base, head, concerns } };
  }
  // `--files` and `--all-files` work in the middle of a merge, when the index is no change yet.
  const hasConflicts = Boolean(await git(cwd, ["ls-files", "--unmerged"], "", true));
  const staged = hasConflicts ? null : await stagedChange(cwd);
  if (staged && (await isCommit(staged, passed, cwd, env))) {
    const concerns = await withoutMergedIn(concernsOfChange(staged, passed, cwd), cwd, options);
    return { paths: [], options: { staged: true, concerns } };
  }

  const web = [...passed].filter((path) => webLanguageAt(path, { cwd }));
  const sources = [...[...passed].filter(languageOf), ...web];
  if (!sources.length) return null;
  // Data crosses files, and pre-commit splits a long list between several runs.
  return {
    paths: web.length ? [".", ...sources] : sources,
    options: { concerns: (paths) => paths.some((path) => passed.has(path)) },
  };
}
