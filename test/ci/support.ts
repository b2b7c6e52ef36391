import { join } from "node:path";
import type { ScanResult } from "../../src/index.js";
import { UNSAFE_VIEW } from "../support/changes.js";
import { folder, repository } from "../support/files.js";

export type Repository = ReturnType<typeof repository>;

/** A file with one flaw, which reads like no other. */
export function flaw(name: string): Record<string, string> {
  return { [`${name}.py`]: UNSAFE_VIEW.replaceAll("ping", name) };
}

export function flawedIn({ findings }: ScanResult): string[] {
  return findings.map(({ path }) => path.replace(/\.py$/, "")).sort();
}

/** Merges `head` into `base` under `ref`, as a server does to try a request, and moves no branch. */
export function trialMerge({ git }: Repository, base: string, head: string, ref: string): string {
  git("checkout", "--detach", base);
  git("merge", "--no-ff", "-m", "Try the merge", head);
  git("update-ref", ref, "HEAD");
  git("checkout", "main");
  return git("rev-parse", ref);
}

/**
 * The repository team/app on a server. Each commit adds the flaw that it is named after.
 *
 *     old - theirs - later      main
 *       \      \
 *       mine - head             pull request 7, whose branch is in a fork
 */
export function hosted() {
  const server = repository(join(folder(), "team/app"));
  const { git, commit } = server;
  const old = commit("old", flaw("old"));
  const theirs = commit("theirs", flaw("theirs"));
  const later = commit("later", flaw("later"));
  git("checkout", "--detach", old);
  const mine = commit("mine", flaw("mine"));
  git("merge", "-m", "Catch up with main", theirs);
  const head = git("rev-parse", "HEAD");
  git("update-ref", "refs/pull/7/head", head);
  const merge = trialMerge(server, later, head, "refs/pull/7/merge");
  return { ...server, old, theirs, later, mine, head, merge };
}

/** What actions/checkout leaves: the commit alone, or with `whole` every branch and all history. */
export function checkedOut(server: Repository, ref: string, { whole = false, into = folder() } = {}): Repository {
  const clone = repository(into);
  const local = ref.replace("refs/heads/", "refs/remotes/origin/").replace("refs/pull/", "refs/remotes/pull/");
  clone.git("remote", "add", "origin", server.directory);
  clone.git("fetch", "origin", `+${ref}:${local}`, whole ? "+refs/heads/*:refs/remotes/origin/*" : "--depth=1");
  clone.git("checkout", "--detach", local);
  return clone;
}

export const TEAM = { id: 1, full_name: "team/app", default_branch: "main" };
export const FORK = { id: 2, full_name: "guest/app", default_branch: "main" };

export function pullRequest(base: string, head: string, branch = "main") {
  return { number: 7, base: { ref: branch, sha: base, repo: TEAM }, head: { ref: "topic", sha: head, repo: FORK } };
}

/** The name of the event that has this payload. */
export function nameOf(payload: object): string {
  if ("issue" in payload) return "issue_comment";
  return ["pull_request", "merge_group", "workflow_run"].find((name) => name in payload) ?? "push";
}
