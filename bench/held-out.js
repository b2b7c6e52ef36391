import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPairs, scan, train } from "../dist/index.js";
import { toExample } from "../dist/lab/dataset/examples.js";
import { holdOut } from "../dist/lab/dataset/holdout.js";
import { SIDES } from "../dist/lab/dataset/pairs.js";
import { groupBy } from "../dist/system/collections.js";
import { isSealed, publicPairs, scratch, sealed } from "./support.js";

/** Fits a pack by the shipped recipe without the exam, and scans both sides of the exam's pairs with it. */
export async function examineHeldOut(isWanted = () => true, options = {}) {
  const members = [];
  for (const pair of (await readPairs([publicPairs])).filter(isWanted)) {
    const example = await toExample(pair);
    if (typeof example !== "string") members.push({ pair, hashes: example.hashes });
  }
  const split = holdOut(members, 0.2, 2026);
  const work = scratch("zones");
  writeFileSync(join(work, "train.jsonl"), split.train.map(({ pair }) => JSON.stringify(pair)).join("\n"));
  await train([join(work, "train.jsonl")], { ...options, out: join(work, "pack") });

  const precedents = JSON.parse(readFileSync(join(work, "pack/precedents.json"), "utf8"));
  const known = new Set(
    precedents.filter(({ role, project }) => role === "train" && project).map(({ project }) => project),
  );
  const exam = {
    "new project": split.newProjects.filter(({ pair }) => isSealed(pair.project) === sealed),
    "new CVE": split.newFixes.filter(({ pair }) => known.has(pair.project) && isSealed(pair.cve ?? pair.id) === sealed),
  };
  const sides = Object.entries(exam).flatMap(([group, some]) =>
    some.flatMap(({ pair }) => SIDES.map((side) => ({ group, side, pair, path: `${pair.id}-${side}.c` }))),
  );
  const cwd = scratch("zones-exam");
  for (const { pair, side, path } of sides) writeFileSync(join(cwd, path), pair[side]);
  const byPath = groupBy((await scan(["."], { cwd, pack: join(work, "pack"), all: true })).units, ({ path }) => path);
  return sides.map((side) => ({ ...side, ...byPath.get(side.path)[0] }));
}
