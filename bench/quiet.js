// Findings on the current source of every mined project. No pack is calibrated on it, but the lock's newest releases
// are close to it, so `outlived` counts the matches that only those releases turned into review items.
// `--no-clone` leaves out the projects that have no clone yet. See saved-run.js for comparing two runs.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { cloneOf } from "../dist/lab/dataset/clones.js";
import { readLock } from "../dist/lab/dataset/lock.js";
import { git } from "../dist/system/git.js";
import { lock } from "./packs.js";
import { blockersOf, record } from "./saved-run.js";
import { clones, isChosen, isSealed, scanTree, sealed, textTreeOf } from "./support.js";

const mined = (await readLock(lock)).repositories.filter(
  ({ project, fixes }) => Object.keys(fixes).length && (sealed || !isSealed(project)) && isChosen(project),
);
const isLeftOut = ({ project }) => process.argv.includes("--no-clone") && !existsSync(join(clones, project));

const rows = [];
for (const repository of mined.filter((repository) => !isLeftOut(repository))) {
  const clone = await cloneOf(repository, clones, []);
  const head = (await git(clone, ["rev-parse", "--short=12", "HEAD"])).trim();
  const result = await scanTree(await textTreeOf(repository, head, clone));
  const blockers = blockersOf(result);
  rows.push({
    project: repository.project,
    head,
    units: result.summary.units,
    findings: blockers.length,
    ...(await record(`${repository.project} ${head}`, blockers)),
    affected: result.components.flatMap(({ cves }) => cves).filter(({ status }) => status === "affected").length,
    review: result.review.length,
    outlived: result.review.filter(({ strength }) => strength === "outlived").length,
  });
}
console.table(rows);
console.log(`${rows.reduce((sum, { findings }) => sum + findings, 0)} findings in ${rows.length} projects`);
for (const { project } of mined.filter(isLeftOut)) console.log(`Left out, for want of a clone: ${project}`);
