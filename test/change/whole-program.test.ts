import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import * as tracer from "../../src/flow/trace/trace.js";
import { formatText, scan } from "../../src/index.js";
import { range } from "../../src/system/collections.js";
import { FLAW, placesOf, textOf } from "../scan/support.js";
import { branched } from "../support/changes.js";
import { folder, repository } from "../support/files.js";
import { CALLER, changed, ofDiff, since, TOOLS } from "./support.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("a scan from a subfolder follows imports that lead back into it", async () => {
  const repo = branched(
    { "web/__init__.py": "", "web/tools.py": TOOLS },
    { "app.py": CALLER.replace("tools", "web.tools") },
  );
  const { findings } = await since({ directory: join(repo.directory, "web") });
  expect(findings).toMatchObject([{ path: "tools.py", entryPoints: [{ path: "../app.py" }] }]);
});

test("the settings' patterns start at the root, wherever the scan does", async () => {
  const repo = changed({ "kenscan.json": '{"exclude": ["/gen"]}' }, { "gen/a.py": FLAW, "web/gen/a.py": FLAW });
  expect(placesOf((await since({ directory: join(repo.directory, "web") })).findings)).toEqual(["gen/a.py:3"]);
});

test("naming a path narrows the report, and not the program", async () => {
  const after = { "web/app.py": CALLER.replace("tools", "lib.tools"), "lib/tools.py": TOOLS, "lib/other.py": FLAW };
  expect(placesOf((await since(changed({}, after), {}, ["web"])).findings)).toEqual(["lib/tools.py:3"]);
});

test("a change that only deletes a file, or only edits a manifest, can open a flow", async () => {
  const harmless = "def reach(host):\n    pass\n";
  const deleted = changed(
    { "app.py": CALLER, "tools.py": TOOLS, "tools/__init__.py": harmless },
    { "tools/__init__.py": null },
  );
  expect(placesOf((await since(deleted)).findings)).toEqual(["tools.py:3"]);

  const sources = Object.fromEntries(["routes.ts", "lib/commands.ts"].map((path) => [path, textOf("aliases", path)]));
  const aliased = changed(
    { ...sources, "tsconfig.json": "{}" },
    { "tsconfig.json": textOf("aliases", "tsconfig.json") },
  );
  expect(placesOf((await since(aliased)).findings)).toEqual(["lib/commands.ts:4"]);
});

test("go.mod joins the packages of a change, and an edit of it alone can open a flow", async () => {
  const sources = {
    "main.go":
      'package main\nimport ("net/http"; "example.org/shop/files")\nfunc serve(r *http.Request) { files.Drop(r.URL.Path) }\n',
    "files/files.go": 'package files\nimport "os"\nfunc Drop(name string) { os.Remove(name) }\n',
  };
  const [manifest, found] = [{ "go.mod": "module example.org/shop\n" }, ["files/files.go:3"]];
  const called = changed({ ...manifest, ...sources, "main.go": "package main\n" }, sources);
  expect(placesOf((await since(called)).findings)).toEqual(found);
  const renamed = changed({ ...sources, "go.mod": "module example.org/other\n" }, manifest);
  expect(placesOf((await since(renamed)).findings)).toEqual(found);
});

describe("a sink outside a sparse checkout", () => {
  const FOUND = { complete: true, findings: [{ path: "lib/far/tools.py" }] };

  /** As actions/checkout makes one: without the blobs that it does not need. */
  function sparseClone() {
    const others = Object.fromEntries(["a", "b", "c"].map((name) => [`lib/${name}.py`, `${name} = 1\n`]));
    const origin = changed(
      { "lib/far/tools.py": TOOLS, ...others },
      { "web/app.py": CALLER.replace("tools", "lib.far.tools") },
    );
    origin.git("config", "uploadpack.allowFilter", "true");
    const directory = folder();
    origin.git("clone", "--filter=blob:none", "--sparse", `file://${origin.directory}`, directory);
    const git = (...args: string[]) => origin.git("-C", directory, ...args);
    git("sparse-checkout", "set", "web");
    git("branch", "main", "origin/main");
    return { directory, git };
  }

  test("is fetched, with all the other files at once", async () => {
    const clone = sparseClone();
    const packs = () => Number(/packs: (\d+)/.exec(clone.git("count-objects", "-v"))?.[1]);
    const earlier = packs();
    expect(await since(clone)).toMatchObject(FOUND);
    expect(packs() - earlier).toBe(1);
    expect(await ofDiff(clone.directory, clone.git("diff", "main"))).toMatchObject(FOUND);
  });

  test("that cannot be fetched makes the scan incomplete", async () => {
    const clone = sparseClone();
    clone.git("remote", "set-url", "origin", join(folder(), "gone"));
    const { complete, summary } = await since(clone);
    expect(complete).toBe(false);
    expect(summary.skipped).toContainEqual({ path: "lib/far/tools.py", reason: expect.stringMatching(/cannot fetch/) });
  });
});

describe("submodules", () => {
  function withSubmodule() {
    const repo = repository();
    const inner = repository(join(repo.directory, "lib"));
    inner.commit("Start", { "tools.py": TOOLS, "old.py": FLAW });
    repo.commit("Start");
    repo.git("checkout", "-b", "topic");
    return { ...repo, inner };
  }

  test("hold sinks for the change's routes", async () => {
    const repo = withSubmodule();
    repo.commit("Change", { "app.py": CALLER.replace("tools", "lib.tools") });
    for (const head of [undefined, "topic"])
      expect(placesOf((await since(repo, { head })).findings)).toEqual(["lib/tools.py:3"]);
  });

  test("that move are judged, or else the scan is incomplete", async () => {
    const repo = withSubmodule();
    repo.inner.commit("Change", { "new.py": FLAW.replace("view", "other") });
    expect(placesOf((await since(repo)).findings)).toEqual(["lib/new.py:3"]);
    repo.commit("Move it");
    const diff = repo.git("diff", "main");
    rmSync(repo.inner.directory, { recursive: true });
    for (const result of [await since(repo, { head: "topic" }), await ofDiff(repo.directory, diff)]) {
      expect(result.complete).toBe(false);
      expect(formatText(result)).toContain("Not read: what changed in 1 submodule");
    }
    expect((await since(repo, { head: "topic", exclude: ["lib/"] })).complete).toBe(true);
  });
});

describe("an unchanged file that cannot be read", () => {
  const BROKEN = `${TOOLS}def other(:\n    os.system(host\n`;

  test("in full makes the scan incomplete if the change imports it", async () => {
    const { complete, summary } = await since(changed({ "tools.py": BROKEN }, { "app.py": "import tools\n" }));
    expect([complete, summary.skipped]).toMatchObject([false, [{ path: "tools.py" }]]);
  });

  test("at all does so too", async () => {
    const deep = `x = ${"[".repeat(5_000)}${"]".repeat(5_000)}\n`;
    const { complete, summary } = await since(changed({ "deep.py": deep }, { "app.py": "x = 1\n" }));
    expect([complete, summary.skipped]).toMatchObject([false, [{ path: "deep.py" }]]);
  });

  test("is no part of the change because its time is new", async () => {
    const repo = changed({ "tools.py": BROKEN }, { "app.py": 'page = "tools.py"\n' });
    utimesSync(join(repo.directory, "tools.py"), 1, 1);
    expect(await since(repo)).toMatchObject({ complete: true, summary: { files: 1 } });
  });
});

test("a change cannot hide a file by making it look binary", async () => {
  const { complete, summary } = await since(changed({ "app.py": "x = 1\n" }, { "app.py": `${FLAW}# \0\0\0\n` }));
  expect([complete, summary.skipped]).toMatchObject([false, [{ path: "app.py" }]]);
});

describe("the work that a change takes", () => {
  test("a large head is read from git on several threads", async () => {
    const views = range(30).map((at) => [`view${at}.py`, `${FLAW}# ${at} ${"x".repeat(100_000)}\n`]);
    const repo = changed({}, Object.fromEntries(views));
    repo.git("checkout", "main");
    expect((await since(repo, { head: "topic", cache: false })).findings).toHaveLength(30);
  });

  test("a base that an earlier scan has traced is not traced again", async () => {
    vi.stubEnv("XDG_CACHE_HOME", folder());
    const repo = branched({ "tools.py": TOOLS }, { "app.py": CALLER });
    repo.git("checkout", "main");
    await scan([], { cwd: repo.directory });
    const trace = vi.spyOn(tracer, "trace");
    const result = await since(repo, { head: "topic" });
    expect([placesOf(result.findings), trace.mock.calls.length]).toEqual([["tools.py:3"], 1]);
    expect(await since(repo, { head: "topic", cache: false })).toEqual(result);
  });
});
