import { spawnSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { type HookScan, hookScan } from "../../src/cli/pre-commit.js";
import { scan } from "../../src/index.js";
import { CALLER, TOOLS } from "../change/support.js";
import { folder, repository, root, write } from "../support/files.js";
import { flaw, flawedIn, type Repository } from "./support.js";

const noted = (name: string) => ({ [`${name}.py`]: `# A note\n${flaw(name)[`${name}.py`]}` });

function withOldFlaw(files = {}): Repository {
  const repo = repository();
  repo.commit("Start", { ...flaw("old"), ...files });
  return repo;
}

function stage(repo: Repository, files: Record<string, string>): void {
  write(repo.directory, files);
  repo.git("add", "-A");
}

describe("the files that a hook is given", () => {
  async function flawsFor({ directory: cwd }: Repository, files: string[], env = {}): Promise<string[]> {
    const { paths, options } = (await hookScan(files, cwd, env)) as HookScan;
    return flawedIn(await scan(paths, { ...options, cwd }));
  }

  test("are linked with the rest, so a flaw shows at either end, however the list is split", async () => {
    const repo = withOldFlaw({ "tools.py": TOOLS, "views.py": CALLER });
    for (const name of ["tools.py", "views.py"]) expect(await flawsFor(repo, [name])).toEqual(["tools"]);
  });

  test("are scanned though git ignores them, and not at all if none is source", async () => {
    const repo = withOldFlaw({ ".gitignore": "local.py\n", ...flaw("local") });
    expect(await flawsFor(repo, ["local.py"])).toEqual(["local"]);
    expect(await hookScan([".gitignore"], repo.directory, {})).toBeNull();
  });

  test("are a commit while they are staged as they stand, or while git commits", async () => {
    const repo = withOldFlaw();
    stage(repo, noted("old"));
    expect(await flawsFor(repo, ["old.py"])).toEqual([]);
    write(repo.directory, flaw("old"));
    expect(await flawsFor(repo, ["old.py"])).toEqual(["old"]);
    expect(await flawsFor(repo, ["old.py"], { GIT_INDEX_FILE: ".git/index" })).toEqual([]);
  });

  test("of a merge with a conflict are blamed for what its author wrote, not for the other branch's flaws", async () => {
    const repo = withOldFlaw({ "app.py": "" });
    repo.git("checkout", "-b", "topic");
    repo.commit("Ours", { "app.py": "# Ours\n" });
    repo.git("checkout", "main");
    repo.commit("Theirs", { "app.py": flaw("theirs")["theirs.py"] });
    repo.git("checkout", "topic");
    expect(() => repo.git("merge", "main")).toThrow();
    stage(repo, { "app.py": `# Ours\n${flaw("theirs")["theirs.py"]}`, ...flaw("mine") });
    expect(await flawsFor(repo, ["app.py", "mine.py"])).toEqual(["mine"]);
  });

  test("do not hide a flaw that the commit opens in another file", async () => {
    const views = CALLER.replace('reach(request.GET["host"])', 'reach(clean(request.GET["host"]))');
    const repo = withOldFlaw({
      "tools.py": TOOLS,
      "views.py": `from cleaning import clean\n${views}`,
      "cleaning.py": "import shlex\ndef clean(text):\n    return shlex.quote(text)\n",
    });
    stage(repo, { "cleaning.py": "def clean(text):\n    return text\n" });
    expect(await flawsFor(repo, ["cleaning.py"])).toEqual(["tools"]);
  });
});

const preCommit = process.env.KENSCAN_TEST_PRE_COMMIT as string;

// .ci/run sets this to the program's path.
describe.runIf(preCommit)("the real pre-commit", () => {
  const env = { ...process.env, PRE_COMMIT_HOME: folder(), GIT_CONFIG_GLOBAL: "/dev/null" };
  // This checkout's hook, as it is once it has installed itself. test/install.test.js tests that step.
  const hooks = repository();
  for (const path of [".pre-commit-hooks.yaml", "scripts/pre-commit.js", "package.json"])
    cpSync(join(root, path), join(hooks.directory, path));
  const main = `await import("${pathToFileURL(join(root, "dist/cli/main.js"))}");`;
  const rev = hooks.commit("Install", { "dist/.installed": "", "dist/cli/main.js": main });

  function project(settings = {}) {
    const config = { repos: [{ repo: hooks.directory, rev, hooks: [{ id: "kenscan", ...settings }] }] };
    const repo = withOldFlaw({ ".pre-commit-config.yaml": JSON.stringify(config) });
    /** The exit status, and the names of the flaws that were reported. */
    const run = (program: string, ...args: string[]) => {
      const { status, stdout, stderr } = spawnSync(program, args, { cwd: repo.directory, env, encoding: "utf8" });
      return [status, ...[...(stdout + stderr).matchAll(/--> (\w+)\.py/g)].map(([, name]) => name).sort()];
    };
    repo.git("config", "user.name", "Test");
    repo.git("config", "user.email", "test@example.org");
    return { ...repo, run };
  }

  test("refuses a commit for its own flaws, in the files that the team has not excluded", () => {
    const repo = project({ exclude: "^sample" });
    stage(repo, { ...noted("old"), ...flaw("mine"), ...flaw("sample") });
    repo.run(preCommit, "install", "-t", "pre-commit", "-t", "commit-msg");
    expect(repo.run("git", "commit", "-m", "Add")).toEqual([1, "mine"]);
    rmSync(join(repo.directory, "mine.py"));
    expect(repo.run("git", "commit", "-a", "-m", "Add")).toEqual([0]);
  });

  test("scans --all-files, --files and --from-ref, whatever a file is named", () => {
    const repo = project();
    repo.commit("Add", { ...flaw("mine"), "--help": "" });
    repo.commit("Add more", flaw("later"));
    expect(repo.run(preCommit, "run", "--all-files")).toEqual([1, "later", "mine", "old"]);
    expect(repo.run(preCommit, "run", "--files", "old.py")).toEqual([1, "old"]);
    expect(repo.run(preCommit, "run", "--from-ref", "HEAD~2", "--to-ref", "HEAD~1")).toEqual([1, "mine"]);
  });

  test("refuses the push of a branch that is not checked out", () => {
    const repo = project();
    repo.git("remote", "add", "origin", repository().directory);
    repo.git("push", "origin", "main:trunk");
    repo.git("checkout", "-b", "topic");
    repo.commit("Add", flaw("mine"));
    repo.git("checkout", "main");
    repo.run(preCommit, "install", "-t", "pre-push");
    expect(repo.run("git", "push", "origin", "topic")).toEqual([1, "mine"]);
  });
});
