// Findings on the current source of every mined project. No pack is calibrated on it, but the lock's newest releases
// are close to it, so the last column counts the matches that only those releases turned into review items.

import { scan } from "../dist/index.js";
import { cloneOf, readLock } from "../dist/lab/dataset/lock.js";
import { git } from "../dist/system/git.js";
import { lock } from "./packs.js";
import { clones, isSealed, pack, sealed, treeOf } from "./support.js";

const rows = [];
for (const repository of (await readLock(lock)).repositories.filter(({ fixes }) => Object.keys(fixes).length)) {
  if (!sealed && isSealed(repository.project)) continue;
  const head = (await git(await cloneOf(repository, clones, []), ["rev-parse", "--short=12", "HEAD"])).trim();
  const { findings, review, summary } = await scan(["."], { cwd: await treeOf(repository, head), pack });
  for (const { path, startLine, function: name, cve, strength, precedents } of findings) {
    console.log(`${repository.project} ${path}:${startLine} ${name} ${cve} ${strength} of ${precedents[0].project}`);
  }
  const outlived = review.filter(({ strength }) => strength === "outlived").length;
  rows.push({
    project: repository.project,
    head,
    units: summary.units,
    findings: findings.length,
    review: review.length,
    outlived,
  });
}
console.table(rows);
