import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readJson, root } from "../support/files.js";
import { checkedOut, flaw, hosted } from "./support.js";

const { kenscan: job } = parse(readFileSync(join(root, "examples/ci/gitlab.yml"), "utf8"));
const server = hosted();
// A train whose project merges by fast-forward has no merge commits: a request is rebased on the one ahead of it.
server.git("checkout", "--detach", server.later);
const ahead = server.commit("ahead", flaw("ahead"));
server.commit("mine", flaw("mine"));
server.git("update-ref", "refs/merge-requests/7/train", server.commit("A note", { README: "" }));

/** Runs the example job's scan. Its earlier lines install kenscan. */
function runJob(ref: string, variables: Record<string, string>) {
  const { directory: cwd } = checkedOut(server, ref, { whole: true });
  const command = job.script.at(-1).replace("/tmp/kenscan/", root);
  return {
    cwd,
    ...spawnSync("sh", ["-ec", command], { cwd, env: { ...process.env, ...variables }, encoding: "utf8" }),
  };
}

test.each([
  ["a merge request's pipeline", "refs/pull/7/head", ""],
  ["merged results", "refs/pull/7/merge", server.later],
  ["a merge train", "refs/merge-requests/7/train", ahead],
])("in %s, the example job reports only the request's own flaw", (_, ref, target) => {
  const variables = { CI_MERGE_REQUEST_DIFF_BASE_SHA: server.theirs, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: target };
  const { status, cwd } = runJob(ref, variables);
  expect([status, readJson(cwd, job.artifacts.reports.codequality)]).toMatchObject([
    1,
    [{ location: { path: "mine.py" } }],
  ]);
});

test("in a pipeline that has no base, it says so", () => {
  const { status, stderr } = runJob("refs/heads/main", {});
  expect([status, stderr]).toEqual([2, expect.stringContaining("Is its variable set")]);
});
