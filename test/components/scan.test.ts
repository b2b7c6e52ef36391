import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import {
  explain,
  extendWithAdvisories,
  formatReport,
  type Item,
  merge,
  rebuildPack,
  type ScanResult,
  scan,
} from "../../src/index.js";
import { librariesIn, openPack } from "../../src/pack/store.js";
import { formatExplanation } from "../../src/report/explanation.js";
import { range } from "../../src/system/collections.js";
import { changed, since } from "../change/support.js";
import { kenscan } from "../support/cli.js";
import { folder, readJson, root } from "../support/files.js";
import { shardsOf } from "../support/shards.js";
import {
  buildPack,
  COUNT_CHECK,
  crumb,
  type Files,
  functions,
  LENGTH_CHECK,
  osv,
  under,
  VERSIONS,
  wirekit,
  without,
} from "./wirekit.js";

let built: Awaited<ReturnType<typeof buildPack>>;
beforeAll(async () => {
  built = await buildPack();
});

const APP = { "main.c": functions("app", 500_000, 4) };
const scanOf = (files: Files, options = {}, paths: string[] = []) =>
  scan(paths, { cwd: folder({ ...APP, ...files }), pack: built.pack, ...options });
const vendored = (files: Files, options = {}) => scanOf(under("vendor/wk", files), options);
const named = ({ components }: ScanResult) => components.map((one) => [one.name, one.directory, one.version]);
const statuses = ({ components }: ScanResult) =>
  Object.fromEntries(components[0].cves.map(({ id, status }) => [id.slice(-4), status]));
const blocking = ({ findings }: ScanResult) => [...new Set(findings.flatMap(({ cve }) => cve))].sort();
const edited = (files: Files, path: string, from: string, to = "") => {
  expect(files[path]).toContain(from);
  return { ...files, [path]: files[path].replace(from, to) };
};

describe("naming a copy", () => {
  it.each(VERSIONS)("finds %s by its macro, and without it by its functions", async (version) => {
    expect(named(await vendored(wirekit(version)))).toEqual([["wirekit", "vendor/wk", version]]);
    const [unstated] = (await vendored(without(wirekit(version), "include/wirekit.h"))).components;
    expect(unstated).toMatchObject({ version, statedIn: null, purl: `pkg:github/acme/wirekit@${version}` });
  });

  it("finds nothing in other code, or in one borrowed function", async () => {
    expect(
      (await scanOf({ "util.c": functions("app", 600_000, 9) + functions("wirekit", 100, 1) })).components,
    ).toEqual([]);
  });

  it("sees through prefixed symbols, renamed files and another layout", async () => {
    const files = Object.entries(wirekit("1.1.0")).map(([path, text]) => [
      `net/our_${basename(path)}`,
      text.replaceAll("wirekit_", "our_wirekit_").replaceAll("WIREKIT_", "OUR_WIREKIT_").replaceAll("\n{", " {"),
    ]);
    const result = await scanOf(Object.fromEntries(files));
    expect(named(result)).toEqual([["wirekit", "net", "1.1.0"]]);
    expect(blocking(result)).toEqual(["CVE-2020-1001", "CVE-2020-1002", "CVE-2020-1004"]);
  });

  it("names both libraries of an amalgamation", async () => {
    const all = [...Object.values(wirekit("1.2.0")), ...Object.values(crumb())].join("\n");
    expect(named(await scanOf({ "lib/all.c": all }))).toEqual([
      ["crumb", "lib", "0.4"],
      ["wirekit", "lib", "1.2.0"],
    ]);
  });

  it("tells two copies apart, and one library inside another", async () => {
    const files = {
      ...under("a/wk", wirekit("1.0.0")),
      ...under("b/wk", wirekit("2.0.0")),
      ...under("b/wk/deps", crumb()),
    };
    expect(named(await scanOf(files))).toEqual([
      ["wirekit", "a/wk", "1.0.0"],
      ["wirekit", "b/wk", "2.0.0"],
      ["crumb", "b/wk/deps", "0.4"],
    ]);
  });

  it("takes a single-file edition inside a copy for part of it", async () => {
    const files = wirekit("1.2.0");
    const result = await vendored({ ...files, "single/wirekit.c": Object.values(files).join("\n") });
    expect(named(result)).toEqual([["wirekit", "vendor/wk", "1.2.0"]]);
  });

  it("says between when the files that were copied are the same in several releases", async () => {
    const result = await vendored({ "src/frame.c": wirekit("1.3.0")["src/frame.c"] });
    expect(result.components).toMatchObject([{ version: null, between: ["1.2.0", "2.0.0"] }]);
    expect(statuses(result)).toMatchObject({ 1001: "patched", 1003: "affected" });
  });

  it("does not believe a macro that the code contradicts", async () => {
    const result = await vendored({ ...wirekit("1.1.0"), "include/wirekit.h": wirekit("2.0.0")["include/wirekit.h"] });
    expect(result.components[0]).toMatchObject({ version: null, between: ["1.1.0", "2.0.0"] });
    expect(Object.values(statuses(result))).not.toContain("patched");
  });

  it("takes a version that is newer than the pack from its macro", async () => {
    const result = await vendored(edited(wirekit("2.0.0"), "include/wirekit.h", "2.0.0", "2.4.1"));
    expect(named(result)).toEqual([["wirekit", "vendor/wk", "2.4.1"]]);
  });

  it("knows a library that is linked as a binary by its header, and calls no flaw absent there", async () => {
    const result = await scanOf({ "sdk/wirekit.h": wirekit("1.1.0")["include/wirekit.h"] });
    expect(named(result)).toEqual([["wirekit", "sdk", "1.1.0"]]);
    expect(new Set(Object.values(statuses(result)))).toEqual(new Set(["affected"]));
  });
});

describe("statuses", () => {
  it("joins the version with the code, for a renamed function and a macro too", async () => {
    const result = await vendored(wirekit("1.0.0"));
    expect(statuses(result)).toEqual({ 1001: "vulnerable", 1002: "absent", 1003: "affected", 1004: "vulnerable" });
    expect(result.components[0]).toMatchObject({ upgradeTo: "2.0.0" });
    expect(result.components[0].cves[0]).toMatchObject({ fixedIn: "1.2.0", severity: "critical", score: 9.8 });
    expect(result.findings.map((item) => [item.function, item.cve, item.library])).toEqual([
      ["wirekit_parse", ["CVE-2020-1001"], { name: "wirekit", directory: "vendor/wk" }],
      [null, ["CVE-2020-1004"], { name: "wirekit", directory: "vendor/wk" }],
    ]);
    expect(result.summary.libraries).toEqual({ date: "2020-06-01", count: 2, cves: 4 });
  });

  it("does not block for what is only affected", async () => {
    const result = await vendored(wirekit("1.3.0"));
    expect(statuses(result)).toEqual({ 1001: "patched", 1002: "patched", 1003: "affected", 1004: "patched" });
    expect(result).toMatchObject({ blocked: false, complete: true });
  });

  it("calls exactly the backported fixes patched, and blocks on the rest", async () => {
    const fixable = ["CVE-2020-1001", "CVE-2020-1002", "CVE-2020-1004"];
    const property = fc.asyncProperty(fc.subarray(fixable), async (backported) => {
      const result = await vendored(wirekit("1.1.0", backported));
      const [{ version, cves }] = result.components;
      expect(version).toBe("1.1.0");
      expect(cves.filter(({ status }) => status === "patched").map(({ id }) => id)).toEqual(backported);
      expect(blocking(result)).toEqual(fixable.filter((id) => !backported.includes(id)));
    });
    await fc.assert(property, { numRuns: 16 });
  });

  it("does not call half a fix patched", async () => {
    const result = await vendored(edited(wirekit("1.1.0", ["CVE-2020-1002"]), "src/tree.c", COUNT_CHECK));
    expect(statuses(result)[1002]).toBe("vulnerable");
  });

  it("does not call a fix patched while a stale twin of the file lies beside it", async () => {
    const files = { ...wirekit("1.1.0", ["CVE-2020-1002"]), "src/tree_old.c": wirekit("1.1.0")["src/tree.c"] };
    expect(statuses(await vendored(files))[1002]).toBe("affected");
  });

  it("does not call a fix patched while the old function is in another branch of an #if", async () => {
    const [fixed, old] = [wirekit("1.1.0", ["CVE-2020-1001"]), wirekit("1.1.0")];
    const frame = `#if 0\n${fixed["src/frame.c"]}#else\n${old["src/frame.c"]}#endif\n`;
    expect(statuses(await vendored({ ...old, "src/frame.c": frame }))[1001]).toBe("affected");
  });

  it("doubts a later version that has old functions, though no patch is known", async () => {
    const mixed = { ...wirekit("2.0.0"), "src/state.c": functions("wirekit", 1_000, 24, range(13)) };
    expect(statuses(await vendored(mixed))[1003]).toBe("affected");
  });

  it("blocks when a later version has lost a fix", async () => {
    const result = await vendored(edited(wirekit("2.0.0"), "src/frame.c", LENGTH_CHECK));
    expect(blocking(result)).toEqual(["CVE-2020-1001"]);
  });

  it("calls a flaw absent when its file was left out of the copy, but not when it was left out of the scan", async () => {
    expect(statuses(await vendored(without(wirekit("1.2.0"), "src/tree.c")))[1002]).toBe("absent");
    expect(statuses(await vendored(wirekit("1.2.0"), { exclude: ["tree.c"] }))[1002]).toBe("affected");
    const partOnly = await scanOf(under("vendor/wk", wirekit("1.2.0")), {}, ["vendor/wk/src/state.c"]);
    expect(statuses(partOnly)[1002]).toBe("affected");
  });

  it("sets aside what the team has marked, with its reason", async () => {
    const notApplicable = [
      { cve: "cve-2020-1001", reason: "frames come from ROM", directory: "./a/" },
      { cve: "CVE-2020-1004", reason: "no padding", component: "wirekit" },
    ];
    const files = { ...under("a/wk", wirekit("1.0.0")), ...under("b/wk", wirekit("1.0.0")) };
    const result = await scanOf({ ...files, "kenscan.json": JSON.stringify({ notApplicable }) });
    expect(result.findings.map(({ path }) => path)).toEqual(["b/wk/src/frame.c"]);
    expect(result.suppressed.map(({ reason }) => reason).sort()).toEqual([
      "frames come from ROM",
      "no padding",
      "no padding",
    ]);
    expect(result.components[0].cves[0]).toMatchObject({
      status: "vulnerable",
      notApplicable: { reason: "frames come from ROM" },
    });
    const misspelt = { notApplicable: [{ cve: "CVE-2020-1001", reason: "unused", component: "wirekid" }] };
    await expect(scanOf({ "kenscan.json": JSON.stringify(misspelt) })).rejects.toThrow(/no known component/);
    const lacking = { "kenscan.json": '{"notApplicable": [{"cve": "CVE-2020-1001", "reason": " "}]}' };
    await expect(scanOf(lacking)).rejects.toThrow(/say why/);
  });

  it.each([
    ["1.1.0", "CVE-2020-1001", "vulnerable", 1],
    ["1.1.0", "CVE-2020-1003", "affected", 3],
    ["1.2.0", "CVE-2020-1001", "patched", 0],
    ["1.0.0", "CVE-2020-1002", "absent", 0],
    ["1.0.0", "CVE-2020-9999", "unknown", 3],
  ])("answers for %s and %s with %s", async (version, cve, answer, status) => {
    const cwd = folder(under("vendor/wk", wirekit(version)));
    const run = await kenscan(["scan", "--pack", built.pack, "--cve", cve, "--format", "json"], { cwd });
    expect([JSON.parse(run.stdout).cve.status, run.status]).toEqual([answer, status]);
  });

  it("does not answer absent for a few functions of the flawed file", async () => {
    const files = { "x.c": functions("wirekit", 100, 2) };
    expect((await scanOf(files, { cve: "CVE-2020-1001" })).cve?.status).toBe("unclear");
    expect((await scanOf({}, { cve: "CVE-2020-1001" })).cve?.status).toBe("absent");
  });
});

describe("parts of a tree", () => {
  it("judges a change by the whole copy, and blames it only for what it does", async () => {
    const before = under("vendor/wk", wirekit("1.2.0"));
    const path = "vendor/wk/src/frame.c";
    const reverted = await since(changed(before, { [path]: edited(before, path, LENGTH_CHECK)[path] }), {
      pack: built.pack,
    });
    expect(named(reverted)).toEqual([["wirekit", "vendor/wk", "1.2.0"]]);
    expect(blocking(reverted)).toEqual(["CVE-2020-1001"]);
    const added = await since(changed(APP, before), { pack: built.pack });
    expect(blocking(added)).toEqual(["CVE-2020-1002", "CVE-2020-1004"]);
    const elsewhere = await since(changed(before, APP), { pack: built.pack });
    expect(elsewhere).toMatchObject({ components: [], findings: [] });
  });

  it("gives the same from shards that divide a copy", async () => {
    const scattered = Object.entries(wirekit("1.1.0")).map(([path, text]) => [
      `vendor/wk/${path.replace("src/tree", "src/more/tree")}`,
      text,
    ]);
    const options = { cwd: folder(Object.fromEntries(scattered)), pack: built.pack };
    const paths = await shardsOf(3, options);
    const [joined, whole] = [await merge(paths), await scan([], options)];
    expect(whole.components).toHaveLength(1);
    expect(formatReport(joined, "json")).toEqual(formatReport(whole, "json"));
  });
});

describe("fresh data", () => {
  const filesOf = (pack: string) => readdirSync(pack).map((name) => [name, readFileSync(join(pack, name), "base64")]);

  it("rebuilds the same bytes from the lock", async () => {
    const out = join(folder(), "pack");
    await rebuildPack(built.lock, { ...built.options, out });
    expect(filesOf(out)).toEqual(filesOf(built.pack));
    expect(readJson(out, "manifest.json").version).toBe(2);
  });

  it("gives a pack of version 1 the shipped libraries", async () => {
    const old = await openPack(join(root, "test/stored/pack-1"));
    expect(librariesIn(old).withCve("CVE-2022-37434")).toContain("zlib");
  });

  it("extends a pack with newer advisories, their patches, rejections and exploited flaws", async () => {
    const flawed = wirekit("2.0.0");
    const mended = edited(
      flawed,
      "src/tree.c",
      "node->slot_count = count;",
      "node->slot_count = node->slots ? count : 0;",
    );
    const advisories = folder({
      "CVE-2021-2001.json": osv("CVE-2021-2001", "1.1.0", "2.0.1"),
      "CVE-2021-2001.patch": createTwoFilesPatch(
        "a/src/tree.c",
        "b/src/tree.c",
        flawed["src/tree.c"],
        mended["src/tree.c"],
      ),
      "CVE-2020-1003.json": JSON.stringify({
        dataType: "CVE_RECORD",
        cveMetadata: { cveId: "CVE-2020-1003", state: "REJECTED" },
        containers: { cna: {} },
      }),
      "kev.json": JSON.stringify({ vulnerabilities: [{ cveID: "CVE-2020-1001" }] }),
    });
    const pack = join(folder(), "newer");
    expect(await extendWithAdvisories([advisories], { from: built.pack, out: pack })).toMatchObject({
      added: 1,
      changed: 1,
      removed: 1,
    });
    const result = await vendored(flawed, { pack });
    expect(statuses(result)).toEqual({ 1001: "patched", 1002: "patched", 1004: "patched", 2001: "vulnerable" });
    expect(result.components[0].cves[0].exploited).toBe(true);
    expect(result.summary.libraries?.date).toBe("2021-06-01");
    expect(statuses(await vendored(mended, { pack }))[2001]).toBe("patched");
  });
});

it("explains a missing fix with the severity of its CVE", async () => {
  const options = { cwd: folder(under("vendor/wk", wirekit(VERSIONS[0]))), pack: built.pack };
  const { findings } = await scan([], options);
  const { path, startLine } = findings.find(({ cve }) => cve.includes("CVE-2020-1001")) as Item;
  expect(formatExplanation(await explain(path, startLine, options), false)).toContain("severity critical");
});
