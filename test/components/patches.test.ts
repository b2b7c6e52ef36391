import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import { describe, expect, test } from "vitest";
import type { CatalogueEntry } from "../../src/lab/libraries/catalogue.js";
import type { Patch } from "../../src/lab/libraries/patch.js";
import { patchesOfCommits } from "../../src/lab/libraries/patches/commits.js";
import { patchesOfFiles } from "../../src/lab/libraries/patches/files.js";
import { findLibraryFixes } from "../../src/lab/libraries/patches/fixes.js";
import { pinLayers } from "../../src/lab/libraries/patches/layers.js";
import { commitsOfRecipes, patchesOfRecipes } from "../../src/lab/libraries/patches/recipes.js";
import { range } from "../../src/system/collections.js";
import { folder, repository } from "../support/files.js";

const [CVE, OTHER_CVE] = ["CVE-2020-1001", "CVE-2020-1002"];
const ENTRY: CatalogueEntry = {
  name: "frames",
  repositories: [{ url: "https://example.org/team/frames", tags: "^v(.+)", root: "lib" }],
  products: [],
  aliases: ["libframes"],
  exclude: ["contrib/"],
  version: [],
};

/** Sixty statements, with more lines before some of them. */
function source(added: Record<number, string> = {}): string {
  return range(60)
    .map((at) => `${added[at] ? `${added[at]}\n` : ""}  total += step_${at}(frame);\n`)
    .join("");
}

function addedBy({ hunks }: Patch): string[] {
  return hunks.flatMap(({ before, after }) => after.split("\n").filter((line) => !before.split("\n").includes(line)));
}

function library(files = {}) {
  const clones = folder();
  const repo = repository(join(clones, "team+frames"));
  repo.commit("Start", { "lib/frame.c": source(), ...files });
  repo.git("tag", "v1.0");
  const change = (message: string, added: Record<number, string>, more = {}) =>
    repo.commit(message, { "lib/frame.c": source(added), ...more });
  return { ...repo, clones, change };
}

describe("finding fixes", () => {
  test("backports count, but not drafts, nor a branch that took half of a series", async () => {
    const { git, change, clones } = library();
    const first = change("Check the length of a frame", { 5: "check_length();" });
    const second = change("Check its depth too", { 5: "check_length();", 40: "check_depth();" });
    const pick = (branch: string, ...commits: string[]) => {
      git("checkout", "-b", branch, "v1.0");
      git("commit", "--allow-empty", "-m", `Open ${branch}`);
      git("cherry-pick", ...commits);
      return git("rev-list", "--reverse", `-${commits.length}`, "HEAD").split("\n");
    };
    const backports = pick("1.0-stable", first, second);
    pick("0.9-stable", first);
    pick("someone/draft", first, second);
    git("checkout", "main");

    const fixes = await findLibraryFixes(ENTRY, [{ id: CVE, commits: [first.slice(0, 9), second] }], clones);
    expect(Object.keys(fixes).sort()).toEqual([first, second, ...backports].sort());
    // The two branches make the same change, which is given once.
    expect((await patchesOfCommits(ENTRY, fixes, clones)).map(addedBy)).toEqual([
      ["check_length();", "check_depth();"],
    ]);
  });

  test("a changelog's draft leads to the whole branch that was merged with it", async () => {
    const { git, commit, change, clones } = library();
    const entry = "   * Fix an overflow that a long frame could cause in the decoder.\n";
    git("checkout", "-b", "topic");
    const commits = [change("Length", { 5: "a();" }), change("Depth", { 5: "a();", 40: "b();" })];
    commit("Add an entry", { "ChangeLog.d/frames.txt": `Security\n${entry}` });
    git("checkout", "main");
    git("merge", "--no-ff", "topic", "-m", "Merge pull request #7 from someone/topic");
    git("rm", "-r", "ChangeLog.d");
    commit("Assemble the changelog", { ChangeLog: `Security\n${entry}     ${CVE}\n` });
    change(
      "Speed up",
      { 5: "a();", 20: "fast();", 40: "b();" },
      { ChangeLog: `Security\n${entry.replace("long", "very long")}     ${CVE}\n` },
    );
    expect(await findLibraryFixes(ENTRY, [], clones)).toEqual({ [commits[0]]: [CVE], [commits[1]]: [CVE] });
  });

  test("the cause, a release, tests, others' code and a series found in part are no fix", async () => {
    const { git, commit, change, clones } = library();
    const cause = change("Read nested frames", { 5: "nest();" });
    git("tag", "v1.1");
    const fix = change(`Limit the depth (${CVE})`, { 5: "nest();", 6: "limit();" });
    commit(`Cover ${OTHER_CVE}`, { "lib/tests/depth.c": "int main;", "lib/NEWS": "Soon" });
    commit(`Fix ${OTHER_CVE}`, { "lib/contrib/zip.c": "int zip;", "tools/pack.c": "int pack;" });
    const release = commit(`Bump the version for ${OTHER_CVE}`, { "lib/version.h": "#define VERSION 2" });
    const half = commit("Check a name", { "lib/name.c": "int name;" });
    const advisories = [
      { id: CVE, commits: [cause, fix] },
      { id: OTHER_CVE, commits: [release] },
    ];
    const packaged = [{ id: OTHER_CVE, parts: [[half], ["0123456789ab"]] }];
    expect(await findLibraryFixes(ENTRY, advisories, clones, packaged)).toEqual({ [fix]: [CVE] });
    expect(await findLibraryFixes(ENTRY, [], clones, [{ id: OTHER_CVE, parts: [[half]] }])).toHaveProperty(half);
  });
});

describe("patches of commits", () => {
  test("a series is its net change, without what came between", async () => {
    const { change, clones } = library();
    const first = change("First try", { 20: "check(9999);" });
    change("Unrelated", { 20: "check(9999);", 50: "other();" });
    const second = change(
      "The right bound",
      { 20: "check(MAX); /* at last */", 50: "other();" },
      { "lib/fast.S": "nop" },
    );
    const steps = (from: number) => range(8).map((at) => `  total += step_${from + at}(frame);`);
    expect(await patchesOfCommits(ENTRY, { [first]: [CVE], [second]: [CVE] }, clones)).toEqual([
      {
        cve: CVE,
        commits: [first, second],
        hunks: [
          {
            path: "frame.c",
            before: [...steps(12), ...steps(20)].join("\n"),
            after: [...steps(12), "check(MAX);", ...steps(20)].join("\n"),
          },
        ],
        changesOtherFiles: true,
      },
    ]);
  });

  test("parts that were merged from two branches are one patch", async () => {
    const { git, change, clones } = library();
    const first = change("Length", { 5: "a();" });
    git("checkout", "-b", "topic", "v1.0");
    const second = change("Depth", { 40: "b();" });
    git("checkout", "main");
    git("merge", "topic", "-m", "Merge");
    const patches = await patchesOfCommits(ENTRY, { [first]: [CVE], [second]: [CVE] }, clones);
    expect(patches.map(addedBy)).toEqual([["a();", "b();"]]);
    await expect(patchesOfCommits(ENTRY, { ["1".repeat(40)]: [CVE] }, clones)).rejects.toThrow(/no clone of frames/);
  });

  test("a hunk holds a macro whole, and no comment", async () => {
    const body = range(30).map((at) => `  part_${at}(); \\\n`);
    const macro = (limit: number) =>
      `/* A long\n comment */\n#define READ(n) \\\n${body.join("")}  check(n, ${limit})\n`;
    const { commit, clones } = library({ "lib/read.h": macro(1) });
    const fix = commit("Fix", { "lib/read.h": macro(2) });
    const [{ hunks }] = await patchesOfCommits(ENTRY, { [fix]: [CVE] }, clones);
    expect(hunks[0].after).toBe(macro(2).slice(macro(2).indexOf("#")).trimEnd());
  });
});

function diff(before: string, after: string, header = "", path = "lib/frame.c"): string {
  const text = createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, { context: 3 });
  return `${header}\n${text.slice(text.indexOf("--- "))}`;
}

test("a recipe gives the last state of each version's series, as it was at the pin", async () => {
  const clones = folder();
  const { git, commit } = repository(join(clones, "distro+layer"));
  const recipe = (version: string, ...files: string[]) => ({
    [`recipes/frames/libframes_${version}.bb`]: `SRC_URI = "${files.map((file) => `file://${file}.patch \\\n`).join("")}"`,
  });
  const file = (name: string, text: string) => ({ [`recipes/frames/files/${name}.patch`]: text });
  const origin = (digit: string) => `From ${digit.repeat(40)} Mon Sep 17 00:00:00 2001\nCVE: ${CVE}`;
  commit("Fix", { ...recipe("1.0", "z"), ...file("z", diff(source(), source({ 5: "a(1);" }), origin("a"))) });
  commit("Fix more", {
    ...recipe("1.0", "z", "a"),
    ...file("a", diff(source({ 5: "a(1);" }), source({ 5: "a(2);", 40: "b();" }), origin("b"))),
    ...file(`${CVE}-not-applied`, diff(source(), source({ 20: "unused();" }))),
  });
  git("rm", "-r", "recipes");
  commit("Upgrade", recipe("2.0"));
  const mistake = (version: string) => ({
    ...recipe(version, OTHER_CVE),
    ...file(OTHER_CVE, diff(source(), source({ 9: "oops();" }))),
  });
  commit("Fix another", mistake("2.0"));
  git("revert", "--no-edit", "HEAD");
  const list = folder({ "list.yaml": "- { url: https://example.org/distro/layer, branches: ^main$ }" });
  const layers = await pinLayers(clones, join(list, "list.yaml"));
  commit("Later", mistake("2.0"));

  const patches = (await patchesOfRecipes(layers, [ENTRY], clones)).get("frames") ?? [];
  expect(patches.map((patch) => [patch.cve, patch.hunks[0].path, addedBy(patch)])).toEqual([
    [CVE, "frame.c", ["a(2);", "b();"]],
  ]);
  expect((await commitsOfRecipes(layers, [ENTRY], clones)).get("frames")).toEqual([
    { id: CVE, parts: [["a".repeat(40)], ["b".repeat(40)]] },
  ]);
});

describe("patch files", () => {
  const FIX = diff(source(), source({ 5: "check();" }));
  const read = (files: Record<string, string | Buffer>) => patchesOfFiles([folder(files)]);

  test("the files of a CVE apply in the order of their names", async () => {
    const step = (from: string, to: string) => diff(source({ 5: from }), source({ 5: to }));
    const patches = await read({
      [`${CVE}-10.patch`]: step("c();", "d();"),
      [`${CVE}-2.patch`]: step("b();", "c();"),
      [`${CVE}.patch`]: step("a();", "b();"),
      [`${CVE}-pre1.patch`]: step("", "a();"),
      "notes.txt": "Passed over",
    });
    expect(patches.map(addedBy)).toEqual([["d();"]]);
  });

  test.each([
    [`${CVE}_1002.patch`, "", [CVE, OTHER_CVE]],
    [`${CVE}_0002.patch`, "", [CVE]],
    ["0001-Fix-CVE-2020-1001.patch", "CVE: CVE-2020-10012", ["CVE-2020-10012"]],
    [`${CVE}/0001-check.diff`, "", [CVE]],
    ["0001-check.patch", `Subject: Fix ${CVE}\n\nIt is similar to ${OTHER_CVE}.`, [CVE]],
  ])("%s with %j is for %j", async (name, header, cves) => {
    expect((await read({ [name]: header + FIX })).map(({ cve }) => cve)).toEqual(cves);
  });

  test("UTF-16 with CRLF, and a patch that adds a patch, read as the plain one does", async () => {
    const plain = await read({ [`${CVE}.patch`]: FIX });
    expect(plain.map(addedBy)).toEqual([["check();"]]);
    const saved = Buffer.from(`\ufeff${FIX.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(await read({ [`${CVE}.PATCH`]: saved })).toEqual(plain);
    expect(await read({ [`${CVE}.patch`]: diff("", FIX, "", "debian/patches/frames.patch") })).toEqual(plain);
  });

  test("a hunk may start and end inside a comment", async () => {
    const code = (check: string) =>
      `/*\nThe frame\nisn't checked\nyet. */\nsend("*/*");\n${check}copy();\n/* What\nfollows\nis old.\n*/\n`;
    const [{ hunks }] = await read({ [`${CVE}.patch`]: diff(code(""), code("check();\n")) });
    expect(hunks).toEqual([
      { path: "lib/frame.c", before: 'send("*/*");\ncopy();', after: 'send("*/*");\ncheck();\ncopy();' },
    ]);
  });

  test("a file that may be a lost part of a fix is an error", async () => {
    await expect(read({ [`${CVE}.patch`]: FIX, "more.patch": FIX })).rejects.toThrow(/more.patch names no CVE/);
    await expect(read({ [`${CVE}.patch`]: FIX.slice(0, -60) })).rejects.toThrow(/cut off/);
    await expect(read({ [`${CVE}-1.patch`]: FIX, [`${CVE}-2.patch`]: "" })).rejects.toThrow(/-2.patch is empty/);
  });
});
