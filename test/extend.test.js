import { beforeAll, expect, test } from "vitest";
import { scan } from "../src/index.js";
import { openPack } from "../src/pack/store.js";
import { folder, tinyModel } from "./support/files.js";
import { FLAWED, FRAME_PAIR, madeUpPairs, packOf } from "./support/pairs.js";

const [publicOnes, ours] = [madeUpPairs(120), madeUpPairs(40, { projects: 1, prefix: "team", seed: 2 })];
let base;
beforeAll(async () => {
  base = await packOf(publicOnes);
});

test("a team's code becomes familiar, and its reverted fix a finding beside the old ones", async () => {
  const [fresh] = madeUpPairs(1, { projects: 1, prefix: "team", seed: 9 });
  const cwd = folder({ "a.c": fresh.patched, "b.c": ours[0].vulnerable, "c.c": publicOnes[0].vulnerable });
  const extended = await packOf(ours, { extend: base });
  const [before, after] = [
    await scan(["."], { cwd, pack: base, all: true }),
    await scan(["."], { cwd, pack: extended, all: true }),
  ];
  expect([before, after].map(({ findings }) => findings.map(({ path }) => path))).toEqual([["c.c"], ["b.c", "c.c"]]);
  expect(before.units[0].zone).toBe("unfamiliar");
  expect(after.units[0].distance).toBeLessThan(before.units[0].distance / 2);
  expect(after.units[2].distance).toBe(before.units[2].distance);
  expect((await openPack(extended)).geometry.edges).not.toEqual((await openPack(base)).geometry.edges);
});

test("one pair is enough, and adding it again adds only what is new about it", async () => {
  const pack = await packOf([FRAME_PAIR], { extend: base });
  await packOf([{ ...FRAME_PAIR, cve: "CVE-2099-0002" }], { extend: pack, out: pack });
  expect((await openPack(pack)).precedents).toHaveLength(publicOnes.length + 1);
  expect((await scan(["."], { cwd: folder({ "a.c": FLAWED }), pack })).findings).toMatchObject([
    { cve: [FRAME_PAIR.cve, "CVE-2099-0002"] },
  ]);
});

test("a neural pack keeps its whitening and its vectors", async () => {
  const neural = await packOf(publicOnes, { encoder: tinyModel() });
  const [before, after] = [await openPack(neural), await openPack(await packOf(ours, { extend: neural }))];
  expect(after.geometry.whitening).toEqual(before.geometry.whitening);
  expect([...after.geometry.references[5]]).toEqual(
    [...before.geometry.references[5]].map((value) => expect.closeTo(value, 5)),
  );
  expect(after.geometry.references.length).toBeGreaterThan(before.geometry.references.length);
});

test("options that need the original data are refused", async () => {
  await expect(packOf(ours, { extend: base, layer: 2 })).rejects.toThrow(/leave out --layer/);
});
