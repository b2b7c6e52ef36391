import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { init } from "../../src/scan/init/init.js";
import { scan } from "../../src/scan/scan.js";
import { UNSAFE_VIEW } from "../support/changes.js";
import { kenscan } from "../support/cli.js";
import { folder, readJson, repository, write } from "../support/files.js";

const WORKFLOW = ".github/workflows/kenscan.yml";
const BASELINE = { "kenscan-baseline.json": '{"version": 2, "accepted": []}' };
const read = (cwd, path) => readFileSync(join(cwd, path), "utf8");

test("after init in a subfolder, old flaws pass and a new one blocks", async () => {
  const repo = repository();
  repo.commit("Start", { "web/views.py": UNSAFE_VIEW, "old/views.py": UNSAFE_VIEW });
  const cwd = repo.directory;
  const args = ["init", "--action", "acme/kenscan@v1", "--exclude", "old/"];
  const { status, stdout } = await kenscan(args, { cwd: join(cwd, "web") });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Wrote \.\.\/kenscan.json.*accepts 1 finding and/s)]);
  expect(readJson(cwd, "kenscan.json")).toEqual({ baseline: "kenscan-baseline.json", exclude: ["old/"] });
  expect(parse(read(cwd, WORKFLOW)).jobs.scan.steps.at(-1)).toEqual({ uses: "acme/kenscan@v1" });
  write(cwd, { "web/more.py": UNSAFE_VIEW });
  const { findings, accepted } = await scan([], { cwd });
  expect([findings, accepted].map((items) => items.map(({ path }) => path))).toEqual([
    ["web/more.py"],
    ["web/views.py"],
  ]);
});

test("it replaces nothing, not even a link that leads nowhere", async () => {
  const files = { "kenscan.json": '{"failOn": "review"}', [WORKFLOW]: "name: mine" };
  const cwd = folder(files);
  symlinkSync("nowhere", join(cwd, "kenscan-baseline.json"));
  const { written, kept, steps } = await init({ cwd, action: "acme/kenscan@v1" });
  expect([written, kept.length, steps]).toEqual([[], 3, [expect.stringContaining('add "baseline"')]]);
  expect(Object.keys(files).map((path) => read(cwd, path))).toEqual(Object.values(files));
});

test("it follows the settings that are there, and says what the baseline's scan could not read", async () => {
  const cwd = folder({ "kenscan.json": '{"baseline": "ci/old.json"}', "a.py": "def f(:\n  )(" });
  const { status, stdout } = await kenscan(["init", "--ci", "none"], { cwd });
  expect([status, stdout]).toEqual([3, expect.stringMatching(/Wrote ci\/old.json.*1 file could not be judged/s)]);
});

test.each([
  ["git@gitlab.example.com:acme/shop.git", {}, [".gitlab-ci.yml"], /KENSCAN_REPOSITORY/],
  ["https://github.com/acme/shop", { ".gitlab-ci.yml": "test: {}" }, [".gitlab/kenscan.yml"], /under include/],
  ["https://example.com/github/shop", {}, [], /names no CI service/],
  ["https://github.com/acme/shop", { ".github/workflows/all.yml": "  - uses: acme/kenscan@v1" }, [], /^$/],
])("the CI file fits %s with %j", async (origin, files, written, step) => {
  const repo = repository();
  repo.git("remote", "add", "origin", origin);
  write(repo.directory, { ...BASELINE, ...files });
  const result = await init({ cwd: repo.directory });
  expect([result.written, result.steps.join(" ")]).toEqual([["kenscan.json", ...written], expect.stringMatching(step)]);
});

test.each([
  [{}, { action: "acme/kenscan@v1\n      - run: id" }, /takes OWNER\/NAME@REF/],
  [{ "kenscan.json": "{}" }, { exclude: ["old/"] }, /add the patterns/],
  [{ "kenscan.json": '{"baseline": "../elsewhere.json"}' }, {}, /outside the repository/],
  [{ "kenscan.json": '{"pack": "missing"}' }, { ci: "gitlab" as const }, /missing/],
])("it writes nothing when it cannot go on (%#)", async (files, options, message) => {
  const cwd = folder(files);
  await expect(init({ cwd, ...options })).rejects.toThrow(message);
  expect([WORKFLOW, ".gitlab-ci.yml", "kenscan-baseline.json"].filter((path) => existsSync(join(cwd, path)))).toEqual(
    [],
  );
});
