import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scan } from "../../src/index.js";
import { FLAW, placesOf } from "../scan/support.js";
import { addPack, branched } from "../support/changes.js";
import { kenscan } from "../support/cli.js";
import { folder, repository, write } from "../support/files.js";
import { FIXED, FLAWED } from "../support/pairs.js";
import { CALLER, since, TOOLS } from "./support.js";

const LAX = '{"failOn": "never"}';

describe("a head that is not checked out", () => {
  test("is judged from git alone, as if it were", async () => {
    const repo = branched({ "tools.py": TOOLS }, { "app.py": CALLER });
    const { findings } = await since(repo);
    expect(placesOf(findings)).toEqual(["tools.py:3"]);
    repo.git("checkout", "main");
    write(repo.directory, { "tools.py": "def reach(host): pass\n", "kenscan.json": "{}" });
    expect(await since(repo, { head: "topic" })).toMatchObject({ findings, complete: true });

    const bare = folder();
    repo.git("clone", "--bare", ".", bare);
    expect((await since({ directory: bare }, { head: "topic" })).findings).toEqual(findings);
  });

  test("has the settings of the base's tip, however old a commit it starts from", async () => {
    const repo = branched({ "kenscan.json": LAX }, { "app.py": FLAW });
    repo.git("checkout", "main");
    repo.commit("Enforce", { "kenscan.json": "{}", "other.py": FLAW });
    repo.git("checkout", "main~");
    expect(await since(repo, { head: "topic" })).toMatchObject({ blocked: true, findings: [{ path: "app.py" }] });
  });

  test("has the base's pack, though that is not checked out either", async () => {
    const repo = repository();
    const empty = repo.commit("Start");
    addPack(repo.directory);
    repo.commit("Add a pack", { "frame.c": FIXED, "kenscan.json": '{"pack": "our-pack"}' });
    repo.git("checkout", "-b", "topic");
    repo.commit("Change", { "frame.c": FLAWED });
    repo.git("checkout", empty);
    expect((await since(repo, { head: "topic" })).findings).toMatchObject([{ cve: ["CVE-2099-0001"] }]);
  });

  test("must be there, and needs a base", async () => {
    const repo = branched({}, {});
    await expect(since(repo, { head: "1".repeat(40) })).rejects.toThrow(/no commit 1+ to judge; fetch it/);
    await expect(scan([], { cwd: repo.directory, head: "topic" })).rejects.toThrow(/--head needs --base/);
  });
});

test("settings that the base has dropped do not hold for an older branch", async () => {
  const repo = branched({ "kenscan.json": LAX }, { "app.py": FLAW });
  repo.git("checkout", "main");
  repo.git("rm", "kenscan.json");
  repo.commit("Enforce");
  repo.git("checkout", "topic");
  expect((await since(repo)).blocked).toBe(true);
});

test("git's remedy for a repository of another user is passed on", async () => {
  const { directory: cwd } = branched({}, { "app.py": FLAW });
  const run = await kenscan(["scan", "--base", "main"], { cwd, env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(`--add safe.directory ${cwd}\n`) });
});

describe("a change cannot choose its settings through a link", () => {
  test("that it adds", async () => {
    const repo = branched({ "lax.json": LAX }, { "app.py": FLAW });
    symlinkSync("lax.json", join(repo.directory, "kenscan.json"));
    repo.commit("Link");
    expect((await since(repo)).blocked).toBe(true);
  });

  test("whose target it edits", async () => {
    const repo = repository();
    symlinkSync("shared.json", join(repo.directory, "kenscan.json"));
    repo.commit("Start", { "shared.json": "{}" });
    repo.git("checkout", "-b", "topic");
    repo.commit("Change", { "shared.json": LAX, "app.py": FLAW });
    const diff = join(folder({ "x.diff": repo.git("diff", "main") }), "x.diff");
    expect((await since(repo)).blocked).toBe(true);
    expect((await scan([], { cwd: repo.directory, diff })).blocked).toBe(true);
  });
});
