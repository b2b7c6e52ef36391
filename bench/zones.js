// Fits a pack by the shipped recipe without the exam, then asks whether distance tells new projects from new CVEs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toExample } from "../dist/dataset/examples.js";
import { holdOut } from "../dist/dataset/holdout.js";
import { SIDES } from "../dist/dataset/pairs.js";
import { ZONES } from "../dist/geometry/zones.js";
import { readPairs, scan, train } from "../dist/index.js";
import { auroc, mean } from "../dist/math/statistics.js";
import { groupBy } from "../dist/system/collections.js";
import { isSealed, publicPairs, scratch, sealed } from "./support.js";

const members = [];
for (const pair of await readPairs([publicPairs])) {
  const example = await toExample(pair);
  if (typeof example !== "string") members.push({ pair, hashes: example.hashes });
}
const split = holdOut(members, 0.2, 2026);
const work = scratch("zones");
writeFileSync(join(work, "train.jsonl"), split.train.map(({ pair }) => JSON.stringify(pair)).join("\n"));
await train([join(work, "train.jsonl")], { out: join(work, "pack") });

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
const judged = sides.map((side) => ({ ...side, ...byPath.get(side.path)[0] }));

const distances = (some) => some.map(({ distance }) => distance);
const [projects, cves] = Object.keys(exam).map((name) => judged.filter(({ group }) => group === name));
const outsideLinux = cves.filter(({ pair }) => pair.project !== "linux");
console.log(`AUROC ${auroc(distances(projects), distances(cves)).toFixed(3)}`);
console.log(`AUROC without Linux ${auroc(distances(projects), distances(outsideLinux)).toFixed(3)}`);
console.table(
  ZONES.map((zone) => {
    const inZone = judged.filter((side) => side.zone === zone);
    return {
      zone,
      "new project": inZone.filter(({ group }) => group === "new project").length,
      "new CVE": inZone.filter(({ group }) => group === "new CVE").length,
      accuracy: mean(inZone.map(({ score, side }) => Number(score > 0.5 === (side === "vulnerable")))).toFixed(3),
    };
  }),
);
