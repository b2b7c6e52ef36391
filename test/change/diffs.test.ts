import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scan } from "../../src/index.js";
import { FLAW, placesOf } from "../scan/support.js";
import { folder, repository, write } from "../support/files.js";
import { CALLER, changed, type Files, ofDiff, TOOLS } from "./support.js";

const PADDING = "# Enough text for git to see a copy.\n".repeat(10);

// Each row: the files that are committed, those that are staged, what git's diff then says, and the findings.
const CASES: [string, Files, Files, RegExp, string[]][] = [
  ["only a copy", { "a.py": FLAW }, { "my b.py": FLAW }, /copy to my b.py$/, ["my b.py:3"]],
  [
    "a copy of a file that is mended",
    { "a.py": PADDING + FLAW },
    { "a.py": `${PADDING}def view(request):\n    pass\n`, "b.py": `${PADDING + FLAW}x = 1\n` },
    /copy to b.py/,
    ["b.py:13"],
  ],
  ["only a new caller of an old sink", { "tools.py": TOOLS }, { "app.py": CALLER }, /new file/, ["tools.py:3"]],
  ["an empty file last", { "a.py": "x = 1\n" }, { "a.py": FLAW, "zé z.py": "" }, /\.\.473a0f4$/, ["a.py:3"]],
];

test.each(CASES)("a SHA-256 diff with %s is the same as --staged", async (_, before, after, says, expected) => {
  const cwd = folder();
  repository().git("init", "--object-format=sha256", "-b", "main", cwd);
  const { git, commit } = repository(cwd);
  commit("Start", before);
  write(cwd, after);
  git("add", "-A");
  const diff = git("diff", "--cached", "--find-copies-harder");
  expect(diff).toMatch(says);

  const { findings, summary, complete } = await scan([], { cwd, staged: true });
  expect(placesOf(findings)).toEqual(expected);
  expect(await ofDiff(cwd, diff), "on the files from after").toMatchObject({ findings, summary, complete });
  git("reset", "--hard");
  expect(await ofDiff(cwd, diff), "on those from before").toMatchObject({ findings, summary, complete });
});

test.each(["new file mode 100644", "similarity index 90%", "similarity index 90%\ncopy from a.py"])(
  "a diff that stops after %j is cut off",
  async (end) => {
    await expect(ofDiff(folder(), `diff --git a/a.py b/b.py\n${end}`)).rejects.toThrow(/cut off/);
  },
);

test("a plain diff that only names a new file or folder is refused", async () => {
  const cwd = folder({ "old/a.py": "", "new/a.py": "x = 1\n", "new/pages/b.py": FLAW, "new/.cache": "" });
  const diff = (flags: string) => spawnSync("diff", [flags, "old", "new"], { cwd, encoding: "utf8" }).stdout.trim();
  await expect(ofDiff(join(cwd, "new"), diff("-ru"))).rejects.toThrow(/pages is named without its contents.*-ruN/);
  expect(placesOf((await ofDiff(join(cwd, "new"), diff("-ruN"))).findings)).toEqual(["pages/b.py:3"]);
});

test("a removed line without context is not mistaken for another that reads the same", async () => {
  const view = (name: string, check: string) =>
    `def ${name}(request):\n    q = request.GET["q"]\n${check}    os.system(q)\n`;
  const CHECK = "    q = int(q)\n";
  const repo = changed(
    { "a.py": view("one", CHECK) + view("two", CHECK) },
    { "a.py": view("one", "") + view("two", CHECK) },
  );
  expect(placesOf((await ofDiff(repo.directory, repo.git("diff", "-U0", "main"))).findings)).toEqual(["a.py:3"]);
});
