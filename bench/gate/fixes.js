import { existsSync } from "node:fs";
import { placesAfter } from "../../dist/lab/cves/diff.js";
import { git } from "../../dist/system/git.js";
import { cachePath, folderOf } from "../cves/cache.js";
import { isInPlace, storedItems } from "../cves/items.js";
import { developmentCves } from "../cves/list.js";
import { cloneOf } from "../cves/trees.js";
import { describeItem, storedScan } from "./store.js";

/** A repository of our own that borrows the clone's objects, so that commits can be made in it. */
async function forkOf({ repo, after }) {
  const fork = cachePath("forks", folderOf(repo));
  if (!existsSync(fork)) await git(".", ["clone", "--quiet", "--bare", "--shared", await cloneOf(repo, after), fork]);
  return fork;
}

/** One commit on `base` that has the files of `wanted`, as a squashed pull request would. */
async function pullRequest(fork, base, wanted) {
  const author = ["-c", "user.name=bench", "-c", "user.email=bench@example.org"];
  return (await git(fork, [...author, "commit-tree", "-m", "Change", "-p", base, `${wanted}^{tree}`])).trim();
}

/** The development CVEs that block in a whole scan, and no longer after their fix. */
async function* clearedCves(label) {
  for (const row of developmentCves) {
    const blocks = async (commit, places) => {
      const items = await storedItems(row.repo, commit, label);
      return items.some((item) => item.outcome === "finding" && isInPlace(item, row.cwe, places));
    };
    if (!(await blocks(row.before, row.places))) continue;
    const fixedPlaces = await placesAfter({ ...row, clone: await cloneOf(row.repo, row.after) }, row.places);
    if (!(await blocks(row.after, fixedPlaces))) yield row;
  }
}

/** Each fix as a pull request, and its revert as another. `label` names where the whole scans are kept. */
export async function fixes({ label }) {
  const counts = { CVEs: 0, "reverts blocked": 0, "of them for the CVE": 0, "fixes passed": 0, "fixes incomplete": 0 };
  for await (const row of clearedCves(label)) {
    const { cve, before, after } = row;
    const fork = await forkOf(row);
    const fix = await storedScan(`${cve}/fix`, fork, before, await pullRequest(fork, before, after));
    const revert = await storedScan(`${cve}/revert`, fork, after, await pullRequest(fork, after, before));
    const isForCve = revert.findings.some((item) => item.trace && isInPlace(item, row.cwe, row.places));
    counts.CVEs++;
    counts["reverts blocked"] += Number(revert.blocked);
    counts["of them for the CVE"] += Number(isForCve);
    counts["fixes passed"] += Number(!fix.blocked && fix.complete);
    counts["fixes incomplete"] += Number(!fix.complete);
    if (!isForCve) console.log(cve, row.repo, `the revert ${revert.blocked ? "blocks for another flaw" : "passes"}`);
    for (const item of fix.findings) console.log(cve, row.repo, "the fix blocks:", describeItem(item));
    for (const { path, reason } of fix.skipped) console.log(cve, row.repo, `the fix is not judged: ${path}: ${reason}`);
  }
  console.table([counts]);
}
