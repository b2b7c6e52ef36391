import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatText, scan } from "../src/index.js";
import { addPack, branched, GUARDED, storedPack, UNGUARDED, UNSAFE_VIEW, VIEW } from "./support/changes.js";
import { kenscan } from "./support/cli.js";
import { folder, repository, root, write } from "./support/files.js";
import { FIXED, FLAWED } from "./support/pairs.js";

const since = ({ directory }, options) => scan([], { cwd: directory, base: "main", pack: storedPack, ...options });
const ofDiff = (cwd, text) => scan([], { cwd, diff: join(folder({ "x.diff": text }), "x.diff"), pack: storedPack });
const places = (items) => items.map(({ path, startLine }) => `${path}:${startLine}`);
const OTHER = "int other(int a)\n{\n    return a + 1;\n}\n";

describe("what is new", () => {
  test("a reverted fix is a finding, judged from the merge base", async () => {
    const repo = branched({ "frame.c": FIXED, "old.c": FLAWED }, { "frame.c": FLAWED });
    repo.git("checkout", "main");
    repo.commit("Fix the other copy", { "old.c": FIXED });
    repo.git("checkout", "topic");
    const result = await since(repo);
    expect(result).toMatchObject({
      blocked: true,
      findings: [{ path: "frame.c", cve: ["CVE-2099-0001"] }],
      review: [],
    });
  });

  test("a hunk that only deletes a bounds check is a review item that shows the lines", async () => {
    const result = await since(branched({ "slot.c": GUARDED }, { "slot.c": UNGUARDED }));
    expect(result).toMatchObject({ blocked: false, review: [{ detector: "removed-guard", function: "slot_read" }] });
    expect(formatText(result)).toContain("removed from line 4: if (index >= table->size)");
  });

  test.each([
    ["a loosened bound", GUARDED, GUARDED.replace(">=", ">")],
    ["a dropped lock", GUARDED.replace("table_touch", "mutex_lock"), GUARDED.replace("    table_touch(table);\n", "")],
  ])("%s is a review item too", async (_, before, after) => {
    expect((await since(branched({ "slot.c": before }, { "slot.c": after }))).review).toHaveLength(1);
  });

  test.each([
    ["is added", UNGUARDED, GUARDED],
    ["gains a condition", GUARDED, GUARDED.replace("(index >=", "(index < 0 || index >=")],
    ["moves to a caller", GUARDED + OTHER, UNGUARDED + OTHER.replace("{", "{ if (index >= table->size) return -1;")],
    ["goes with what it guarded", GUARDED, "int slot_read(void)\n{\n    return 0;\n}\n"],
  ])("a guard that %s is no item", async (_, before, after) => {
    expect((await since(branched({ "slot.c": before }, { "slot.c": after }))).review).toEqual([]);
  });

  test("a removed sanitiser is a finding that shows the line", async () => {
    const { findings } = await since(branched({ "app.py": VIEW }, { "app.py": UNSAFE_VIEW }), { pack: "default" });
    expect(findings).toMatchObject([{ cwe: ["CWE-78"], removed: [{ line: 11, text: "host = shlex.quote(host)" }] }]);
  });

  test("a new caller makes an unchanged sink in another file a finding", async () => {
    const tools = 'import os\n\n\ndef reach(host):\n    os.system("ping " + host)\n';
    const caller = `from tools import reach\n${UNSAFE_VIEW.replace(/os\.system.*/, "reach(host)")}`;
    const { findings } = await since(branched({ "tools.py": tools }, { "app.py": caller }), { pack: "default" });
    expect(places(findings)).toEqual(["tools.py:5"]);
  });

  test.each([
    ["elsewhere in a changed file", "a.c", FLAWED, OTHER + FLAWED],
    ["in a function that is edited", "a.c", FLAWED, FLAWED.replace("ready = 1;", "ready = 1; note(frame);")],
    ["in a changed view", "a.py", UNSAFE_VIEW, UNSAFE_VIEW.replace("    os.", "    print(1)\n    os.")],
  ])("an old flaw %s is not new", async (_, path, before, after) => {
    const repo = branched({ [path]: before }, { [path]: after });
    const pack = path === "a.c" ? storedPack : "default";
    expect((await scan([], { cwd: repo.directory, pack })).findings).toHaveLength(1);
    expect(await since(repo, { pack })).toMatchObject({ findings: [], review: [] });
  });

  test("a second copy of an old flaw is new", async () => {
    expect((await since(branched({ "a.c": FLAWED }, { "b.c": FLAWED }))).findings).toHaveLength(1);
  });

  test("a rename, a moved function and a change to documents give status 0", async () => {
    const repo = branched({ "a.c": FLAWED + OTHER, "c.c": GUARDED }, { "a.c": OTHER, "b.c": FLAWED, "README.md": "x" });
    repo.git("mv", "c.c", "d.c");
    for (const flags of [["--staged"], ["--base", "main"], ["--base", "HEAD"]]) {
      const run = await kenscan(["scan", ...flags, "--pack", storedPack, "--fail-on", "review"], {
        cwd: repo.directory,
      });
      expect(run).toMatchObject({ status: 0, stderr: "" });
    }
  });

  test("more than 300 changed files are all judged", async () => {
    const files = (code) => Object.fromEntries(Array.from({ length: 320 }, (_, at) => [`f${at}.c`, code]));
    expect((await since(branched(files(FIXED), files(FLAWED)))).findings).toHaveLength(320);
  });
});

describe("--staged", () => {
  test("reads the index, not the work tree, even before the first commit", async () => {
    const { directory, git } = repository(folder({ "staged.c": FLAWED, "later.c": FIXED }));
    git("add", ".");
    write(directory, { "staged.c": FIXED, "later.c": FLAWED });
    const { findings } = await scan([], { cwd: directory, staged: true, pack: storedPack });
    expect(findings).toMatchObject([{ path: "staged.c" }]);
  });

  test("stops git commit -a from a hook", () => {
    const repo = branched({ "frame.c": FIXED }, {});
    const command = [process.execPath, join(root, "dist/cli/main.js"), "scan", "--staged", "--pack", storedPack];
    write(repo.directory, {
      ".git/hooks/pre-commit": `#!/bin/sh\nexec "${command.join('" "')}"\n`,
      "frame.c": FLAWED,
    });
    chmodSync(join(repo.directory, ".git/hooks/pre-commit"), 0o755);
    expect(() => repo.git("commit", "-am", "Simplify")).toThrow(/CVE-2099-0001/);
  });
});

describe("--diff", () => {
  const path = "my src/café.c";
  const [before, after] = [`${FIXED}void f(int i)\n{\n-- i;\n}\n`, `${FLAWED}void f(int i)\n{\n++ i;\n}\n`];
  const change = () => branched({ [path]: before }, { [path]: after });
  const plainDiff = () => {
    const cwd = folder({ [`old/${path}`]: before, [`new/${path}`]: after });
    return spawnSync("diff", ["-ru", "old", "new"], { cwd, encoding: "utf8" }).stdout;
  };

  test.each([
    ["quoted paths", ({ git }) => git("diff", "main")],
    ["no context", ({ git }) => git("diff", "-U0", "main")],
    ...["core.quotePath=false", "diff.noprefix=true", "diff.mnemonicPrefix=true", "color.ui=always"].map((setting) => [
      setting,
      ({ git }) => git("-c", setting, "diff", "main"),
    ]),
    ["CRLF", ({ git }) => `${git("diff", "main")}\n`.replaceAll("\n", "\r\n")],
    ["UTF-16", ({ git }) => Buffer.from(`\ufeff${git("diff", "main")}`, "utf16le")],
    ["mail", ({ git }) => git("format-patch", "--stdout", "main")],
    ["diff -u", plainDiff],
  ])("%s gives what --base gives, on the files from before or after", async (_, make) => {
    const repo = change();
    const [text, { findings }] = [make(repo), await since(repo)];
    expect(findings).toMatchObject([{ path }]);
    expect((await ofDiff(repo.directory, text)).findings).toEqual(findings);
    repo.git("checkout", "main");
    expect((await ofDiff(repo.directory, text)).findings).toEqual(findings);
  });

  test("a series of mails is one change", async () => {
    const repo = change();
    repo.commit("Restore the check", { [path]: before + OTHER });
    const result = await ofDiff(repo.directory, repo.git("format-patch", "--stdout", "main"));
    expect(result).toMatchObject({ findings: [], review: [], summary: { units: 1 } });
  });

  test("without the files, the hunks are judged and the report says so", async () => {
    const input = branched({ "slot.c": GUARDED }, { "slot.c": UNGUARDED }).git("diff", "main");
    const { stdout } = await kenscan(["scan", "--diff", "-", "--pack", storedPack], { cwd: folder(), input });
    expect(stdout).toMatch(/removed-guard.*only the hunks were judged/s);
  });

  test("a diff that is cut off, of other files, or no diff at all, names the cause", async () => {
    const repo = change();
    const text = repo.git("diff", "main");
    await expect(ofDiff(repo.directory, text.split("\n").slice(0, 8).join("\n"))).rejects.toThrow(/cut off/);
    await expect(ofDiff(repo.directory, "fatal: bad revision\n")).rejects.toThrow(/no unified diff/);
    await expect(ofDiff(write(repo.directory, { [path]: OTHER }), text)).rejects.toThrow(/does not match my src/);
  });

  test("a file that the diff calls binary makes the scan incomplete", async () => {
    const repo = branched({ "frame.c": FIXED }, { "frame.c": FLAWED, ".gitattributes": "*.c -diff\n" });
    expect(await ofDiff(repo.directory, repo.git("diff", "main"))).toMatchObject({ complete: false });
  });

  test("a path that leaves the tree is not read", async () => {
    const outer = folder({ "secret.c": FLAWED, "tree/a.c": OTHER });
    const text = "--- a/../secret.c\n+++ b/../secret.c\n@@ -3 +3 @@\n-    int length;\n+    size_t length;\n";
    await expect(ofDiff(join(outer, "tree"), text)).rejects.toThrow(/does not match/);
  });
});

test("a shallow clone without the merge base says how to deepen it", async () => {
  const repo = branched({ "frame.c": FIXED }, { "frame.c": FLAWED });
  const cwd = folder();
  execFileSync("git", ["clone", "-q", "--depth=1", "--no-single-branch", `file://${repo.directory}`, cwd]);
  expect(await kenscan(["scan", "--base", "origin/main"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("git fetch --unshallow"),
  });
});

describe("a change cannot shrink its own scan", () => {
  const settings = (values) => ({ "kenscan.json": JSON.stringify(values) });

  test.each([
    ["attributes", { ".gitattributes": "*.c -diff\n" }],
    ["an ignore rule", { ".gitignore": "*.c\n" }],
    ["settings", settings({ exclude: ["*.c"], failOn: "never", threshold: 1 })],
  ])("with %s", async (_, files) => {
    expect((await since(branched({ "frame.c": FIXED }, { "frame.c": FLAWED, ...files }))).blocked).toBe(true);
  });

  test("with a baseline", async () => {
    const start = {
      "frame.c": FIXED,
      "known.json": '{"version":1,"accepted":[]}',
      ...settings({ baseline: "known.json" }),
    };
    const repo = branched(start, { "frame.c": FLAWED });
    const run = (...flags) => kenscan(["scan", "--pack", storedPack, ...flags], { cwd: repo.directory });
    await run("--output", "baseline=known.json");
    repo.commit("Accept it");
    expect([(await run()).status, (await run("--base", "main")).status]).toEqual([0, 1]);
  });

  test("with a pack", async () => {
    const repo = repository();
    addPack(repo.directory);
    repo.commit("Start", { "frame.c": FIXED, ...settings({ pack: "our-pack" }) });
    repo.git("checkout", "-b", "topic");
    rmSync(join(repo.directory, "our-pack/signatures.safetensors"));
    repo.commit("Change", { "frame.c": FLAWED, "our-pack/manifest.json": "{}" });
    expect((await since(repo, { pack: undefined })).blocked).toBe(true);
  });

  test("a new suppression is honoured and listed first, unless the settings refuse it", async () => {
    const after = { "frame.c": `// kenscan-ignore: the caller checks\n${FLAWED}` };
    const allowed = await since(branched({ "frame.c": FIXED }, after));
    expect(allowed).toMatchObject({ blocked: false, suppressed: [{ reason: "the caller checks" }] });
    expect(formatText(allowed)).toMatch(/^This change adds a suppression at frame.c:1 \(honoured\): the caller checks/);
    const refused = await since(branched({ "frame.c": FIXED, ...settings({ newSuppressions: "refuse" }) }, after));
    expect(refused).toMatchObject({ blocked: true, suppressed: [] });
  });
});
