import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { scan } from "../src/index.js";
import { holdOut } from "../src/lab/dataset/holdout.js";
import { readCatalogue } from "../src/lab/libraries/catalogue.js";
import { INDEXES } from "../src/pack/indexes.js";
import { openPack, shippedPacks } from "../src/pack/store.js";
import { kenscan } from "./support/cli.js";
import { copyOf, folder, jsonl, readJson, repository, root, write } from "./support/files.js";
import { FIXED, FLAWED, FRAME_PAIR, madeUpPairs, packOf } from "./support/pairs.js";

const pairs = madeUpPairs(240, { projects: 40 });
let pack;
beforeAll(async () => {
  pack = await packOf(pairs);
});

test("the same pairs and seed give the same bytes, and another seed does not", async () => {
  expect(readJson(await packOf(pairs), "manifest.json")).toEqual(readJson(pack, "manifest.json"));
  expect(readJson(await packOf(pairs, { seed: 1 }), "manifest.json")).not.toEqual(readJson(pack, "manifest.json"));
});

test("a pack holds no source text", () => {
  const everything = readdirSync(pack).map((file) => readFileSync(join(pack, file), "latin1"));
  expect(everything.join()).not.toMatch(/context|count \+=/);
});

test("known projects lie nearer than foreign code", async () => {
  const { precedents } = await openPack(pack);
  const known = pairs.find(({ id }) => id === precedents.find(({ role }) => role === "train").id);
  const { units } = await scan(["."], { cwd: folder({ "a.c": known.patched + FIXED }), pack, all: true });
  expect(units.map(({ zone }) => zone)).toEqual(["familiar", "unfamiliar"]);
});

test("the classifier learns a fix pattern, and lists flags only when asked", async () => {
  const fresh = madeUpPairs(20, { seed: 2 });
  const cwd = folder(
    Object.fromEntries(
      ["vulnerable", "patched"].map((side) => [`${side}.c`, fresh.map((pair) => pair[side]).join("")]),
    ),
  );
  expect((await scan(["."], { cwd, pack })).review).toEqual([]);
  const { review } = await scan(["."], { cwd, pack, review: 5 });
  expect(review).toMatchObject(
    Array(5).fill({ path: "vulnerable.c", detector: "classifier", confidence: null, cve: [] }),
  );
});

test("ordinary code lowers the classifier's measured precision", async () => {
  const precisionWith = async (code) => {
    const { calibration } = await openPack(await packOf(pairs, { ordinary: [folder({ "a.c": code })] }));
    const tallies = calibration.filter(({ detector, circumstance }) => detector === "classifier" && !circumstance);
    return tallies.reduce((sum, { right }) => sum + right, 0) / tallies.reduce((sum, { total }) => sum + total, 0);
  };
  const lookalikes = madeUpPairs(200, { seed: 3 }).map(({ vulnerable }) => vulnerable);
  expect(await precisionWith(lookalikes.join(""))).toBeLessThan((await precisionWith(FIXED)) / 2);
});

test("releases calibrate known fixes, and a fix that its project undid is no finding", async () => {
  const clones = folder();
  const { commit } = repository(join(clones, "frames"));
  const [undone, ...kept] = madeUpPairs(60).filter((_, index) => index % 2);
  const tree = (side) => Object.fromEntries([undone, ...kept].map((pair) => [`${pair.id}.c`, pair[side]]));
  const before = commit("Start", tree("vulnerable"));
  const fix = commit("Fix", tree("patched"));
  const after = commit("Solve it another way", { [`${undone.id}.c`]: undone.vulnerable });
  const releases = Object.entries({ v1: before, v2: after }).map(([name, id]) => ({ name, commit: id }));
  const lock = { version: 1, repositories: [{ project: "frames", url: "https://example.org/frames", releases }] };
  const fixes = [undone, ...kept].map((pair) => ({ ...pair, commit: fix }));
  const calibrated = await packOf([...fixes, ...madeUpPairs(20, { seed: 4, prefix: "x" })], {
    lock: join(folder({ "lock.json": JSON.stringify(lock) }), "lock.json"),
    clones,
  });
  expect((await openPack(calibrated)).calibration).toContainEqual({
    detector: "known-fix",
    strength: "identical",
    circumstance: null,
    right: 30,
    total: 31,
  });
  const { findings, review } = await scan(["."], { cwd: folder(tree("vulnerable")), pack: calibrated });
  expect([findings.length, review.map(({ strength }) => strength)]).toEqual([29, ["outlived"]]);
});

test("held-out pairs share no CVE, commit or side with training, and held-out projects no project", () => {
  const small = (limit) => fc.nat(limit).map(String);
  const member = fc.record({
    pair: fc.record({
      id: fc.uuid(),
      cve: fc.option(small(150)),
      commit: fc.option(small(300)),
      project: fc.option(small(30)),
    }),
    hashes: fc.record({ vulnerable: small(900), patched: small(900) }),
  });
  fc.assert(
    fc.property(fc.array(member, { minLength: 100, maxLength: 120 }), fc.nat(), (members, seed) => {
      const { train, newProjects, newFixes } = holdOut(members, 0.3, seed);
      const shared = (some, keysOf) => some.flatMap(keysOf).filter((key) => key && train.flatMap(keysOf).includes(key));
      expect(train.length + newProjects.length + newFixes.length).toBe(members.length);
      expect(newProjects.length).toBeGreaterThan(0);
      expect(shared(newProjects, ({ pair }) => pair.project)).toEqual([]);
      for (const keysOf of [({ pair }) => pair.cve, ({ pair }) => pair.commit, ({ hashes }) => Object.values(hashes)]) {
        expect(shared([...newProjects, ...newFixes], keysOf)).toEqual([]);
      }
    }),
  );
});

test("a damaged pack is refused", async () => {
  const copy = copyOf(pack);
  appendFileSync(join(copy, "geometry.safetensors"), "x");
  await expect(openPack(copy)).rejects.toThrow(/geometry.safetensors does not match its checksum/);
});

test.each(shippedPacks())(
  "the shipped pack %s, which a scan does not check, is whole and under 40 MB",
  async (name) => {
    const copy = copyOf(join(root, "packs", name));
    const { precedents } = await openPack(copy);
    expect(precedents.filter(({ cve, otherCves = [] }) => [cve, ...otherCves].includes("CVE-2023-5129"))).toEqual([]);
    expect(isDeepStrictEqual([...(await openPack(name)).precedents], precedents)).toBe(true);
    expect(readdirSync(copy).reduce((total, file) => total + statSync(join(copy, file)).size, 0)).toBeLessThan(40e6);
  },
);

test("the indexes that the build stores are those that the pack's parts give", async () => {
  const pack = await openPack("default");
  for (const [name, index] of Object.entries(INDEXES))
    expect(isDeepStrictEqual(index.of(pack[name]), index.make(pack[name])), name).toBe(true);
  const { geometry } = pack.injection;
  expect(isDeepStrictEqual(INDEXES.geometry.of(geometry), INDEXES.geometry.make(geometry))).toBe(true);
});

test("a geometry that is made from a pack's does not get its index", async () => {
  const { geometry } = await openPack("default");
  const fewer = { ...geometry, references: geometry.references.slice(0, 3) };
  expect(INDEXES.geometry.of(fewer).inverseLengths).toHaveLength(3);
});

test("the default pack has every library of the catalogue", async () => {
  const { libraries } = (await openPack("default")).libraries.parts.index();
  expect(libraries.map(({ name }) => name)).toEqual(readCatalogue().map(({ name }) => name));
});

test("a pack from a newer release is refused", async () => {
  await expect(openPack(write(copyOf(pack), { "manifest.json": '{"version":99}' }))).rejects.toThrow(/upgrade kenscan/);
});

test("a pack checked out with CRLF opens", async () => {
  const copy = copyOf(pack);
  for (const file of readdirSync(copy).filter((name) => name.endsWith(".json"))) {
    writeFileSync(join(copy, file), readFileSync(join(copy, file), "utf8").replaceAll("\n", "\r\n"));
  }
  expect((await openPack(copy)).precedents).toHaveLength(pairs.length);
});

test("a stored pack of format 1 still finds its fix", async () => {
  const { findings } = await scan(["."], { cwd: folder({ "a.c": FLAWED }), pack: join(root, "test/stored/pack-1") });
  expect(findings).toMatchObject([{ cve: [FRAME_PAIR.cve], zone: "familiar", distance: 0 }]);
});

test.each([
  ["a bad row", { "p.jsonl": `${jsonl(pairs.slice(0, 2))}{"vulnerable":"x"}` }, /p.jsonl:3: patched: /],
  ["broken JSON", { "p.jsonl": "{oops" }, /p.jsonl:1: not valid JSON/],
  ["too few pairs", { "p.jsonl": jsonl(pairs.slice(0, 2)) }, /2 usable pairs: a pack needs 10/],
  ["no file", {}, /cannot read p.jsonl: no such file/],
  ["a folder in use", { "p.jsonl": jsonl(pairs), "out/notes.txt": "mine" }, /out holds notes.txt/],
])("train refuses %s", async (_, files, message) => {
  const { status, stderr } = await kenscan(["train", "p.jsonl", "--out", "out"], { cwd: folder(files) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
