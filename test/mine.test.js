import { join } from "node:path";
import { expect, test } from "vitest";
import { mineDataset, readPairs, scan } from "../src/index.js";
import { cvesFixedBy } from "../src/lab/dataset/mine/messages.js";
import { isTestPath } from "../src/source/test-paths.js";
import { range } from "../src/system/collections.js";
import { folder, repository, root } from "./support/files.js";
import { FIXED, FLAWED, packOf } from "./support/pairs.js";

const CVE = "CVE-2020-0001";
const OTHER = "int untouched(void) { return 1; }\n";
const THE_PAIR = { cve: CVE, vulnerable: FLAWED.trimEnd(), patched: FIXED.trimEnd() };

function started(files = {}) {
  const repo = repository(join(folder(), "frames"));
  repo.commit("Start", { "frame.c": OTHER + FLAWED, ...files });
  return { ...repo, fix: (message, more) => repo.commit(message, { "frame.c": OTHER + FIXED, ...more }) };
}

async function mined({ directory }, options = {}) {
  const out = join(folder(), "pairs.jsonl");
  await mineDataset(directory ? [directory] : [], { out, ...options });
  return readPairs([out]);
}

test("a commit that names a CVE gives its changed functions, without tests", async () => {
  const repo = started({ "tests/check.c": "int check(void) { return 1; }" });
  repo.git("remote", "add", "origin", "https://me:secret@example.org/team/Cells.git");
  const commit = repo.fix(`Check the length (${CVE}, CWE-787)`, { "tests/check.c": "int check(void) { return 2; }" });
  expect(await mined(repo)).toMatchObject([
    {
      ...THE_PAIR,
      commit,
      path: "frame.c",
      cwe: ["CWE-787"],
      year: 2020,
      project: "cells",
      repository: "https://example.org/team/Cells",
    },
  ]);
});

test("a file renamed by the fix is followed", async () => {
  const repo = started();
  repo.git("rm", "frame.c");
  repo.commit(CVE, { "lib/çadre.c": OTHER + FIXED });
  expect(await mined(repo)).toMatchObject([{ ...THE_PAIR, path: "lib/çadre.c" }]);
});

test.each([
  ["only the merge", "Check", false],
  ["both", `Check for ${CVE}`, true],
])("a merged fix is mined once when %s names the CVE", async (_, message, isInner) => {
  const repo = started();
  repo.git("checkout", "-b", "side");
  const inner = repo.fix(message);
  repo.git("checkout", "main");
  repo.commit("Elsewhere", { "other.c": OTHER });
  repo.git("merge", "--no-ff", "side", "-m", `Merge the repair of ${CVE}`);
  expect(await mined(repo)).toMatchObject([{ ...THE_PAIR, commit: isInner ? inner : repo.git("rev-parse", "HEAD") }]);
});

test("a reverted fix gives no pair, least of all a backward one, until it is restored", async () => {
  const repo = started();
  repo.fix(`Check for ${CVE}`);
  repo.git("revert", "--no-edit", "HEAD");
  await expect(mined(repo)).rejects.toThrow(/1 reverted/);
  repo.git("revert", "--no-edit", "HEAD");
  expect(await mined(repo)).toMatchObject([THE_PAIR]);
});

test("a fix in two steps is one pair", async () => {
  const repo = started();
  repo.commit(`${CVE}: first try`, { "frame.c": OTHER + FIXED.replace("FRAME_MAX", "9999") });
  repo.fix(`${CVE}: the right bound`);
  expect(await mined(repo)).toMatchObject([THE_PAIR]);
});

test("a sweeping commit is left out", async () => {
  const many = (value) => ({
    "many.c": range(30)
      .map((at) => `int f${at}(void) { return ${value}; }`)
      .join("\n"),
  });
  const repo = started(many(1));
  repo.fix(CVE, many(2));
  await expect(mined(repo)).rejects.toThrow(/1 sweeping/);
});

test.each([
  ["its commit", (commit) => `- ${CVE}: an overflow, fixed in ${commit.slice(0, 8)}`],
  ["its pull request", () => `  #12  ${CVE} -- an overflow`],
  ["its subject", () => `- [${CVE}] Check the length of frames before copying (#12345)`],
])("a changelog entry finds a fix by %s", async (lead, entryFor) => {
  const repo = started();
  const commit = repo.fix(`Check the length of frames before copying${lead.includes("pull") ? " (#12)" : ""}`);
  repo.commit("Notes", { NEWS: `1.1\n${entryFor(commit)}\n- Something else\n` });
  expect(await mined(repo)).toMatchObject([{ ...THE_PAIR, commit }]);
});

test("a CVE added to a changelog entry afterwards finds the commit that wrote the entry", async () => {
  const repo = started();
  const entry = "1. Fixed an overflow that a long frame could cause\nin the decoder.";
  repo.fix("Check", { "ChangeLog.md": `${entry}\n` });
  repo.commit("Number", { "ChangeLog.md": `${entry} (${CVE})\n` });
  expect(await mined(repo)).toMatchObject([THE_PAIR]);
});

test("advisories, a list and a pattern find fixes that name nothing", async () => {
  const repo = started();
  const commit = repo.fix("SEC-7: check");
  const osv = { id: CVE, modified: "", affected: [{ ranges: [{ type: "GIT", events: [{ fixed: commit }] }] }] };
  const files = folder({
    "osv/a.json": JSON.stringify(osv),
    [`notes/${CVE}.md`]: `- Fixed-in: https://example.org/x/commit/${commit}`,
    list: `# Ours\r\n${commit.slice(0, 8)},${CVE}\r\n`,
  });
  for (const options of [
    { advisories: [join(files, "osv")] },
    { advisories: [join(files, "notes")] },
    { commits: join(files, "list") },
  ]) {
    expect(await mined(repo, options)).toMatchObject([THE_PAIR]);
  }
  expect(await mined(repo, { pattern: "^sec-\\d" })).toMatchObject([{ cve: null, commit, year: 2020 }]);
  await expect(
    mined(repo, { advisories: [folder({ [`${CVE}.md`]: `Introduced-in: ${commit}\nFixes: ${commit}` })] }),
  ).rejects.toThrow(/no fixes/);
  await expect(mined(repo, { commits: join(folder({ list: "abcdef12" }), "list") })).rejects.toThrow(
    /list:1: no repository has/,
  );
});

test("a lock file gives the same pairs again, whatever is committed later", async () => {
  const repo = started();
  repo.git("remote", "add", "origin", "https://example.org/frames");
  repo.fix(CVE);
  const lock = join(folder(), "lock.json");
  const first = await mined(repo, { saveLock: lock });
  repo.commit("CVE-2021-0002", { "frame.c": OTHER.replace("1", "2") + FIXED });
  expect(await mined({}, { lock, clones: join(repo.directory, "..") })).toEqual(first);
});

test("a shallow clone is refused", async () => {
  const repo = started();
  repo.fix(CVE);
  const directory = join(folder(), "shallow");
  repo.git("clone", "--depth=1", `file://${repo.directory}`, directory);
  await expect(mined({ directory })).rejects.toThrow(/--unshallow/);
});

test.each([
  [`Check\n\nThis is ${CVE}. It is similar to CVE-2019-0009.`, [CVE]],
  [`Check\n\nA known kind of bug (cf. ${CVE} in another library).`, []],
  [`Fix a regression from ${CVE}`, []],
  [`Check\n\nThe fix for CVE-2019-0009 missed a case.\n\n${CVE}`, [CVE]],
  [`${CVE} to CVE-2020-0003`, [CVE, "CVE-2020-0002", "CVE-2020-0003"]],
])("%j fixes %j", (message, cves) => {
  expect(cvesFixedBy({ subject: message.split("\n")[0], message, time: Date.UTC(2020, 0) / 1000 })).toEqual(cves);
});

test("tests are told from code by their paths", () => {
  const tests = ["test/a.c", "src/unittests/a.c", "a_test.cc", "tst-a.c", "fuzz/a.c", "ATest.cpp"];
  expect([...tests, "latest/a.c", "attest.c", "src/state.c"].filter(isTestPath)).toEqual(tests);
});

test("a fix that its project has since made another way blocks nothing, but its plain revert does", async () => {
  const repo = started();
  repo.fix(CVE);
  repo.commit("Bound it in the reader", {
    "frame.c": OTHER + FLAWED.replace("frame_reset(frame);", "frame_reset(frame);\nframe_limit(frame);"),
  });
  const pack = await packOf(await mined(repo), { extend: join(root, "test/stored/pack-1") });
  const outcomeIn = async (cwd) => (await scan(["."], { cwd, pack, cve: CVE })).findings.length;
  expect([await outcomeIn(repo.directory), await outcomeIn(folder({ "frame.c": FLAWED }))]).toEqual([0, 1]);
});
