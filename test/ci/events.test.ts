import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type Access, Checkout } from "../../src/cli/github-checkout.js";
import { type PullData, subjectOf } from "../../src/cli/github-event.js";
import { planOf } from "../../src/cli/github-plan.js";
import { scan } from "../../src/index.js";
import { folder, repository } from "../support/files.js";
import { jsonServer } from "../support/server.js";
import {
  checkedOut,
  FORK,
  flaw,
  flawedIn,
  hosted,
  nameOf,
  pullRequest,
  type Repository,
  TEAM,
  trialMerge,
} from "./support.js";

const NONE = "0".repeat(40);
const MAIN = "refs/heads/main";

/** What the Action would report for the event, and where. `open` are the pull requests that the API knows. */
async function judged({ directory: cwd }: Repository, event: object, open: PullData[] = [], access?: Access) {
  const pulls = { numbered: async () => open[0], from: async (head: string) => (head === "guest:topic" ? open : []) };
  const subject = await subjectOf(nameOf(event), { repository: TEAM, ...event }, pulls);
  const plan = await planOf(subject, new Checkout(cwd, access));
  return { ...plan, flaws: flawedIn(await scan([], { ...plan.change, cwd })) };
}

function cutOff(clone: Repository, url = join(folder(), "gone")): Repository {
  clone.git("remote", "set-url", "origin", url);
  return clone;
}

describe("a pull request whose base.sha is stale", () => {
  const server = hosted();
  const event = { pull_request: pullRequest(server.old, server.head) };

  test.each([
    ["its trial merge", "refs/pull/7/merge", { ref: "refs/pull/7/merge", sha: server.merge }],
    ["its head", "refs/pull/7/head", { ref: "refs/pull/7/head", sha: server.head }],
    ["main, as under pull_request_target", MAIN, { ref: "refs/pull/7/head", sha: server.head }],
  ])("has only its own flaw in a checkout of %s", async (_, ref, upload) => {
    for (const whole of [true, false]) {
      const clone = checkedOut(server, ref, { whole });
      const before = clone.git("rev-parse", "HEAD");
      expect(await judged(clone, event)).toMatchObject({ flaws: ["mine"], upload, isCheckedOut: ref !== MAIN });
      expect([clone.git("rev-parse", "HEAD"), clone.git("status", "--short")]).toEqual([before, ""]);
    }
  });

  test("needs no server where the checkout has it all, and no more history than the merge's parents", async () => {
    expect((await judged(cutOff(checkedOut(server, "refs/pull/7/merge", { whole: true })), event)).flaws).toEqual([
      "mine",
    ]);
    const shallow = checkedOut(server, "refs/pull/7/merge");
    await judged(shallow, event);
    expect(shallow.git("rev-list", "--count", "HEAD")).toBe("3");
  });

  test("is an error if its head cannot be fetched, for which the token was offered once", async () => {
    const { url, requests } = await jsonServer(() => ({ status: 403, body: {} }));
    const clone = cutOff(checkedOut(server, MAIN, { whole: true }), `${url}/team/app`);
    clone.git("config", `http.${url}/.extraheader`, "Authorization: Basic stored");
    const lacking = new RegExp(`lacks the commit to judge, ${server.head}, and fetching failed .*403`);
    await expect(judged(clone, event, [], { server: url, token: "secret" })).rejects.toThrow(lacking);
    expect(requests[0].headers.authorization).toBe(`Basic ${btoa("x-access-token:secret")}`);

    clone.git("config", "--remove-section", `http.${url}/`);
    await expect(judged(clone, event, [], { server: "https://github.example", token: "secret" })).rejects.toThrow(
      lacking,
    );
    expect(requests.at(-1).headers.authorization).toBeUndefined();
  });

  test("is judged at its new head while the trial merge is of an older one", async () => {
    const moved = hosted();
    moved.git("checkout", "--detach", moved.head);
    const pull = pullRequest(moved.old, moved.commit("newest", flaw("newest")));
    moved.git("update-ref", "refs/pull/7/head", "HEAD");
    const { flaws } = await judged(checkedOut(moved, "refs/pull/7/merge"), { pull_request: pull });
    expect(flaws).toEqual(["mine", "newest"]);
  });

  test("is still judged once it has been merged", async () => {
    const merged = hosted();
    merged.git("merge", "--ff-only", merged.merge);
    const { flaws } = await judged(checkedOut(merged, MAIN), { pull_request: pullRequest(merged.later, merged.head) });
    expect(flaws).toEqual(["mine"]);
  });

  test("cannot choose its base in a checkout of its fork", async () => {
    const fork = repository(join(folder(), "guest/app"));
    fork.git("pull", server.directory, "refs/pull/7/head");
    fork.git("checkout", "-b", "topic");
    const pull = pullRequest(server.theirs, fork.commit("Only a note", { README: "Nothing to see\n" }));
    const { flaws } = await judged(checkedOut(fork, "refs/heads/topic", { whole: true }), { pull_request: pull });
    expect(flaws).toEqual(["mine"]);
  });

  test("is found from a comment on it", async () => {
    const comment = { issue: { number: 7, pull_request: {} } };
    expect((await judged(checkedOut(server, MAIN), comment, [event.pull_request])).flaws).toEqual(["mine"]);
  });
});

test("an entry of a merge queue is not blamed for the one ahead of it", async () => {
  const server = hosted();
  server.git("checkout", "--detach", server.old);
  const ref = "refs/heads/gh-readonly-queue/main/pr-8";
  const head = trialMerge(server, server.merge, server.commit("next", flaw("next")), ref);
  const event = { merge_group: { base_sha: server.merge, head_sha: head } };
  expect((await judged(checkedOut(server, ref), event)).flaws).toEqual(["next"]);
  expect(await judged(checkedOut(server, MAIN), event)).toMatchObject({ flaws: ["next"], upload: undefined });
});

describe("a push", () => {
  const server = hosted();
  const { old, mine, head, later, merge } = server;
  server.git("branch", "topic", head);
  server.git("tag", "-a", "-m", "Release", "v1", later);
  server.git("checkout", "--orphan", "pages");
  const pages = server.commit("Start afresh");
  const ALL = ["later", "old", "theirs"];

  test.each([
    ["of two commits to main", MAIN, old, later, ["later", "theirs"]],
    ["that makes main", MAIN, NONE, later, ALL],
    ["that forces main back", MAIN, merge, later, ALL],
    ["of a new branch", "refs/heads/topic", NONE, head, ["mine"]],
    ["that merges main into a flawed branch", "refs/heads/topic", mine, head, ["mine"]],
    ["that forces a branch, whose old commit is gone", "refs/heads/topic", "1".repeat(40), head, ["mine"]],
    ["of a branch with no history in common", "refs/heads/pages", NONE, pages, ALL],
    ["of a tag", "refs/tags/v1", NONE, server.git("rev-parse", "v1"), ALL],
  ])("%s", async (_, ref, before, after, flaws) => {
    const id = server.git("rev-parse", `${after}^{commit}`);
    const plan = await judged(checkedOut(server, ref), { ref, before, after, head_commit: { id } });
    expect(plan).toMatchObject({ flaws, needsWholeSarif: true, upload: { ref, sha: id } });
  });

  test("that deletes a branch asks for nothing", async () => {
    const event = { ref: "refs/heads/topic", before: head, after: NONE, head_commit: null };
    expect(await subjectOf("push", event, undefined as never)).toEqual({ kind: "deletion" });
  });
});

test("another event asks for the checkout, whatever its fields are named", async () => {
  expect(await subjectOf("deployment", { workflow_run: null }, undefined as never)).toEqual({ kind: "checkout" });
});

describe("workflow_run, which checks out main", () => {
  const server = hosted();
  const { old, theirs, later, mine, head } = server;
  server.git("branch", "release", old);
  const afterRun = (run: object, open?: PullData[]) => {
    const usual = { event: "pull_request", head_sha: head, head_branch: "topic", head_repository: TEAM };
    return judged(checkedOut(server, MAIN), { workflow_run: { ...usual, pull_requests: [], ...run } }, open);
  };
  const toRelease = pullRequest(old, head, "release");
  const upload = { ref: "refs/pull/7/head", sha: head };

  test("judges the run's head against its own pull request's base", async () => {
    const elsewhere = { ...toRelease, number: 1, base: { ref: "main", sha: head, repo: FORK } };
    expect(await afterRun({ pull_requests: [elsewhere, toRelease] })).toMatchObject({
      flaws: ["mine", "theirs"],
      upload,
    });
    expect(await afterRun({ head_repository: FORK }, [toRelease])).toMatchObject({ flaws: ["mine", "theirs"], upload });
  });

  test("does not speak for a pull request that has moved on, or is unknown", async () => {
    const unnamed = { flaws: ["mine"], upload: undefined };
    expect(await afterRun({ head_sha: mine, pull_requests: [pullRequest(old, head)] })).toMatchObject(unnamed);
    expect(await afterRun({ head_repository: FORK, head_branch: "main" })).toMatchObject(unnamed);
    await expect(afterRun({ head_repository: FORK, head_sha: theirs })).rejects.toThrow(/nothing was judged/);
  });

  test("after a push judges that commit, and no later one in its place", async () => {
    expect((await afterRun({ event: "push" })).flaws).toEqual(["mine"]);
    const onMain = { event: "push", head_branch: "main" };
    expect((await afterRun({ ...onMain, head_sha: later })).flaws).toEqual(["later", "old", "theirs"]);
    await expect(afterRun({ ...onMain, head_sha: theirs })).rejects.toThrow(/give actions\/checkout that ref/);
  });
});
