import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { formatText, scan, triage } from "../../src/index.js";
import * as flows from "../../src/languages/flows.js";
import { Summariser } from "../../src/scan/analyse/summariser.js";
import { manifestsOnDisk } from "../../src/source/manifests.js";
import { range } from "../../src/system/collections.js";
import { kenscan } from "../support/cli.js";
import { copyOf, folder, write } from "../support/files.js";
import { reportOf } from "../support/sarif.js";
import { FLAW, fixture, placesOf, repositoryOf, textOf } from "./support.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe("the cache", () => {
  const touched = { "views.py": `\n${textOf("routes", "views.py")}` };

  test("a repeat scan parses only what changed", async () => {
    const cwd = copyOf(fixture("routes"));
    await scan([], { cwd });
    const analyse = vi.spyOn(Summariser.prototype, "analyse");
    const repeat = await scan([], { cwd: write(cwd, touched), all: true });
    expect(analyse.mock.calls).toEqual([["views.py"]]);
    expect(repeat).toEqual(await scan([], { cwd, all: true, cache: false }));
  });

  test("so does a scan of a change", async () => {
    const { directory: cwd, commit } = repositoryOf("routes");
    await scan([], { cwd });
    commit("Change", touched);
    const analyse = vi.spyOn(Summariser.prototype, "analyse");
    await scan([], { cwd, base: "main" });
    expect(analyse.mock.calls).toEqual([["views.py"]]);
  });

  test("damaged entries change no result, and --no-cache writes none", async () => {
    const [cwd, home] = [fixture("routes"), folder()];
    vi.stubEnv("XDG_CACHE_HOME", home);
    const expected = await scan([], { cwd, cache: false });
    expect(readdirSync(home)).toEqual([]);
    await scan([], { cwd });
    const [tree] = readdirSync(join(home, "kenscan/summaries")).map((name) => join(home, "kenscan/summaries", name));
    const entries = readdirSync(tree).map((name) => join(tree, name));
    expect(entries).toHaveLength(2);
    for (const file of entries)
      writeFileSync(file, readFileSync(file, "latin1").replace("execute", "harmles"), "latin1");
    expect(await scan([], { cwd })).toEqual(expected);
  });

  test("threads give the same result as a single one", async () => {
    const resultWith = (padding: string) => {
      const files = range(40).map((at) => [`view${at}.py`, `${FLAW}# ${padding}`]);
      return scan([], { cwd: folder(Object.fromEntries(files)), all: true });
    };
    const [small, large] = [await resultWith("x".repeat(200)), await resultWith("x".repeat(100_000))];
    expect([large, large.findings.length]).toEqual([small, 40]);
  });
});

describe("manifests", () => {
  const tsconfig = textOf("aliases", "tsconfig.json");
  const routes = textOf("aliases", "routes.ts");

  test("an alias in tsconfig.json joins two files, also in a folder outside the working directory", async () => {
    expect(placesOf((await scan([], { cwd: fixture("aliases") })).findings)).toEqual(["lib/commands.ts:4"]);
    expect((await scan([fixture("aliases")], { cwd: folder() })).findings).toHaveLength(1);
  });

  test("none is read from outside the root, through a link, or from a pipe", () => {
    const outer = folder({ "outside.json": "{}", "other/a.json": "{}", "root/inside.json": "{}" });
    const root = join(outer, "root");
    symlinkSync(join(outer, "outside.json"), join(root, "link.json"));
    symlinkSync(join(outer, "other"), join(root, "linked"));
    execFileSync("mkfifo", [join(root, "pipe.json")]);
    const asked = [
      "inside.json",
      "../outside.json",
      join(outer, "outside.json"),
      "link.json",
      "linked/a.json",
      "pipe.json",
    ];
    expect(asked.filter(manifestsOnDisk(root, ["."]))).toEqual(["inside.json"]);
  });

  test("each side of a change has its own", async () => {
    const { directory: cwd, commit } = repositoryOf("aliases");
    commit("Drop the alias", { "tsconfig.json": "{}" });
    commit("Restore it", { "tsconfig.json": tsconfig, "routes.ts": `\n${routes}` });
    expect((await scan([], { cwd, base: "HEAD~" })).findings).toHaveLength(1);
    expect((await scan([], { cwd, base: "main" })).findings).toEqual([]);
  });

  test("a staged change has those of the index", async () => {
    const { directory: cwd, git } = repositoryOf("aliases");
    write(cwd, { "more.ts": routes.replace("/list", "/more"), "tsconfig.json": "{}" });
    git("add", "more.ts");
    expect((await scan([], { cwd, staged: true })).findings).toHaveLength(1);
  });

  test("a sink and a manifest outside a sparse checkout are read from git", async () => {
    const { directory: cwd, git, commit } = repositoryOf("aliases");
    commit("Change", { "more.ts": routes.replace("/list", "/more") });
    for (const path of ["lib/commands.ts", "tsconfig.json"]) {
      git("update-index", "--skip-worktree", path);
      rmSync(join(cwd, path));
    }
    expect(placesOf((await scan([], { cwd, base: "main" })).findings)).toEqual(["lib/commands.ts:4"]);
  });
});

describe("what was not judged", () => {
  test("lines lost to a syntax error are named and give status 3, and the rest is judged", async () => {
    const cwd = fixture("syntax-error");
    expect(await scan([], { cwd })).toMatchObject({
      complete: false,
      findings: [{ function: "ping" }],
      summary: {
        files: 1,
        skipped: [{ path: "app.py", reason: expect.stringMatching(/syntax error hides lines 6-/) }],
      },
    });
    expect((await kenscan(["scan", "--fail-on", "never"], { cwd })).status).toBe(3);
  });

  test("triage judges an alert unless it lies in those lines", async () => {
    const report = reportOf([7, 11].map((line) => ["app.py", line, "CWE-78"]));
    const path = join(folder({ "r.sarif": JSON.stringify(report) }), "r.sarif");
    const { results } = await triage([path], { root: fixture("syntax-error") });
    expect(results.map(({ verdict }) => verdict)).toEqual(["unjudged", "likely"]);
  });

  test("an old syntax error in another file does not make a change incomplete", async () => {
    const { directory: cwd, commit } = repositoryOf("syntax-error");
    commit("Change", { "other.py": "x = 1\n" });
    const result = await scan([], { cwd, base: "main" });
    expect(result).toMatchObject({ complete: true, change: { unread: 1 } });
    expect(formatText(result)).toContain("not followed through all of 1 unchanged file");
  });

  test("a budget that runs out is named", async () => {
    const { findFlows } = flows;
    vi.spyOn(flows, "findFlows").mockImplementation((files, options) => findFlows(files, { ...options, budget: 1 }));
    const { complete, summary } = await scan([], { cwd: fixture("routes"), cache: false });
    expect(complete).toBe(false);
    expect(summary.skipped).toContainEqual({ path: "store.py", reason: expect.stringMatching(/budget ran out/) });
  });
});
