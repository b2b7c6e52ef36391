import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkedOut, FORK, hosted, nameOf, pullRequest, TEAM } from "./ci/support.js";
import { branched, GUARDED, UNGUARDED, UNSAFE_VIEW, VIEW } from "./support/changes.js";
import { folder, readJson, root, write } from "./support/files.js";
import { llm, verdict } from "./support/llm.js";
import { reportOf } from "./support/sarif.js";
import { jsonServer } from "./support/server.js";

const action = parse(readFileSync(join(root, "action.yml"), "utf8"));

/** The API for comments and pull requests, as https://docs.github.com/rest has it. */
async function github(comments = [], pulls = []) {
  const { url } = await jsonServer(({ method, url, headers, body }) => {
    const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
    const [size, page] = [Number(searchParams.get("per_page") ?? 30), Number(searchParams.get("page") ?? 1)];
    if (pathname === "/repos/team/app/pulls" && searchParams.get("head") === "guest:topic") return { body: pulls };
    const isList = pathname === "/repos/team/app/issues/7/comments";
    const next = `<http://${headers.host}${pathname}?per_page=${size}&page=${page + 1}>; rel="next"`;
    const paging = size * page < comments.length ? { link: next } : {};
    if (method === "GET" && isList) return { headers: paging, body: comments.slice(size * (page - 1), size * page) };
    if (headers.authorization !== "Bearer writer") return { status: 403, body: { message: "Resource not accessible" } };
    if (method === "POST" && isList) {
      comments.push({ id: comments.length, user: { type: "Bot" }, ...body });
      return { status: 201, body: comments.at(-1) };
    }
    const own = method === "PATCH" && comments[/^\/repos\/team\/app\/issues\/comments\/(\d+)$/.exec(pathname)?.[1]];
    return own ? { body: Object.assign(own, body) } : { status: 404, body: {} };
  });
  return { url, comments };
}

/** Runs the scanning step of action.yml, as a runner would. */
async function runAction({ directory, git }, api, inputs, payload) {
  payload ??= { pull_request: pullRequest(git("rev-parse", "main"), git("rev-parse", "HEAD")) };
  const event = JSON.stringify({ repository: TEAM, ...payload });
  const temporary = folder({ event, summary: "", output: "" });
  const step = action.runs.steps.find(({ id }) => id === "scan");
  const filled = (text) =>
    text.replace(/\$\{\{ inputs\.(\S+) }}/, (_, name) => inputs[name] ?? action.inputs[name].default);
  const env = {
    ...process.env,
    ...Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, filled(value)])),
    GITHUB_ACTION_PATH: root,
    GITHUB_API_URL: api.url,
    GITHUB_REPOSITORY: "team/app",
    GITHUB_EVENT_NAME: nameOf(payload),
    GITHUB_EVENT_PATH: join(temporary, "event"),
    GITHUB_STEP_SUMMARY: join(temporary, "summary"),
    GITHUB_OUTPUT: join(temporary, "output"),
    RUNNER_TEMP: temporary,
  };
  const run = await new Promise((resolve) =>
    execFile("bash", ["-ec", step.run], { cwd: directory, env }, (error, log) =>
      resolve({ status: error?.code ?? 0, log }),
    ),
  );
  const read = (name) => readFileSync(join(temporary, name), "utf8");
  return {
    ...run,
    summary: read("summary"),
    ...Object.fromEntries(
      read("output")
        .split("\n")
        .map((line) => line.split("=")),
    ),
  };
}

test("keeps one comment up to date, among many and beside a forged one", async () => {
  const others = Array.from({ length: 130 }, (_, id) => ({
    id,
    user: { type: "User" },
    body: "<!-- kenscan --> mine",
  }));
  const [api, repo] = [await github([...others]), branched({ "app.py": VIEW }, { "app.py": UNSAFE_VIEW })];
  const first = await runAction(repo, api, { token: "writer" });
  expect(first.status).toBe(1);
  expect(api.comments.slice(130)).toMatchObject([{ body: first.summary }]);
  expect(readJson(first.sarif).runs[0].results).toMatchObject([{ ruleId: "injection/CWE-78" }]);

  repo.commit("Quote it again", { "app.py": VIEW });
  expect((await runAction(repo, api, { token: "writer" })).status).toBe(0);
  expect(api.comments.slice(129)).toMatchObject([
    { body: "<!-- kenscan --> mine" },
    { body: expect.stringContaining("0 findings") },
  ]);

  const headless = { pull_request: pullRequest(repo.git("rev-parse", "main"), "1".repeat(40)) };
  const failed = await runAction(repo, api, { token: "writer" }, headless);
  expect(failed).toMatchObject({ status: 2, summary: expect.stringContaining("lacks the commit to judge") });
  expect(failed.sarif).toBeUndefined();
  expect(api.comments[130].body).toContain("could not run");
});

test("with a fork's read-only token, a review item passes and is in the summary", async () => {
  const api = await github();
  const run = await runAction(branched({ "slot.c": GUARDED }, { "slot.c": UNGUARDED }), api, { token: "reader" });
  expect(run).toMatchObject({ status: 0, summary: expect.stringContaining("1 to review") });
  expect([run.log, api.comments]).toEqual([expect.stringContaining("::notice::"), []]);
});

test("a report to triage that is missing or empty, or whose scanner failed, leaves the scan's result alone", async () => {
  const repo = branched({ "app.py": UNSAFE_VIEW }, { README: "" });
  const other = reportOf([["app.py", 11, "CWE-78"]], { invocations: [{ executionSuccessful: false }] });
  write(repo.directory, { "empty.sarif": "", "other.sarif": JSON.stringify(other) });
  const run = await runAction(repo, await github(), {
    token: "writer",
    triage: "gone.sarif\nempty.sarif\nother.sarif",
  });
  expect(run).toMatchObject({
    status: 0,
    summary: expect.stringMatching(/0 findings.*1 likely.*gone.sarif.*empty.sarif/s),
  });
  expect(run.log.match(/^::warning::Not triaged/gm)).toHaveLength(2);
});

test("after a fork's workflow run, its comment and its results go to the pull request, not to main", async () => {
  const server = hosted();
  const api = await github([], [pullRequest(server.old, server.head)]);
  const workflow = { event: "pull_request", head_sha: server.head, head_branch: "topic", head_repository: FORK };
  const inputs = { token: "writer", triage: "other.sarif" };
  const run = await runAction(checkedOut(server, "refs/heads/main"), api, inputs, { workflow_run: workflow });
  expect(run).toMatchObject({ status: 1, uploadable: "true", ref: "refs/pull/7/head", sha: server.head });
  expect(api.comments).toMatchObject([{ body: expect.stringMatching(/1 finding.*mine.py.*is not checked out/s) }]);
});

test("a push fails for its own flaws, and its SARIF keeps the branch's other alerts open", async () => {
  const [server, workspace] = [hosted(), folder()];
  checkedOut(server, "refs/heads/main", { into: join(workspace, "app") });
  const push = { ref: "refs/heads/main", before: server.theirs, after: server.later };
  const run = await runAction(
    { directory: workspace },
    await github(),
    { token: "writer", "checkout-path": "app" },
    push,
  );
  expect(run).toMatchObject({ status: 1, summary: expect.stringMatching(/1 finding.*later.py/s), ref: push.ref });
  const uris = readJson(run.sarif).runs[0].results.map(
    ({ locations }) => locations[0].physicalLocation.artifactLocation.uri,
  );
  expect(uris.sort()).toEqual(["later.py", "old.py", "theirs.py"]);
});

test("an incomplete scan fails", async () => {
  const run = await runAction(branched({}, { "deep.c": "(".repeat(50_000) }), await github(), { token: "writer" });
  expect(run).toMatchObject({ status: 3, summary: expect.stringContaining("incomplete") });
});

test("it triages a report and asks the second stage, which a fork goes without", async () => {
  const [api, model] = [await github(), await llm("anthropic", () => verdict("confirmed", 4))];
  delete process.env.ANTHROPIC_API_KEY;
  const repo = branched({ "slot.c": GUARDED, "app.py": UNSAFE_VIEW }, { "slot.c": UNGUARDED });
  write(repo.directory, { "other.sarif": JSON.stringify(reportOf([["app.py", 11, "CWE-78"]])) });
  const inputs = { token: "writer", triage: "other.sarif\n", confirm: model.confirm, "fail-on": "confirmed" };

  const fork = await runAction(repo, api, inputs);
  expect([fork.status, model.requests]).toEqual([0, []]);
  expect(readJson(fork.triaged).runs[0].results[0].properties.kenscan.verdict).toBe("likely");
  const own = await runAction(repo, api, { ...inputs, "api-key": "the-secret-key" });
  expect(own).toMatchObject({ status: 1, summary: expect.stringMatching(/Confirmed.*1 likely/s) });
  expect(JSON.stringify(model.requests[0].headers)).toContain("the-secret-key");
});
