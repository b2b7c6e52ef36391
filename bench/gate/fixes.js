import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { cachePath, folderOf } from "../cves/cache.js";
import { cloneOf, git } from "../cves/git.js";
import { grade, isInPlace } from "../cves/grade.js";
import { storedScans } from "../cves/results.js";
import { build, describeItem, storedScan } from "./store.js";

/** A repository of our own that borrows the clone's objects, so that commits can be made in it. */
function forkOf({ repo, after }) {
  const fork = cachePath("forks", folderOf(repo));
  if (!existsSync(fork)) execFileSync("git", ["clone", "--quiet", "--bare", "--shared", cloneOf(repo, after), fork]);
  return fork;
}

/** One commit on `base` that has the files of `wanted`, as a squashed pull request would. */
function pullRequest(fork, base, wanted) {
  const author = ["-c", "user.name=bench", "-c", "user.email=bench@example.org"];
  return git(fork, [...author, "commit-tree", "-m", "Change", "-p", base, `${wanted}^{tree}`])
    .toString()
    .trim();
}

/** The development CVEs that block in a whole scan, and no longer after their fix. */
async function* clearedCves(label) {
  const { rows } = JSON.parse(readFileSync(new URL("../cves/lock.json", import.meta.url), "utf8"));
  const scanOf = storedScans(build, { label });
  for (const row of rows.filter(({ part }) => part === "development")) {
    const { items = [] } = await scanOf(row.repo, row.before);
    const blocks = items.some((item) => item.outcome === "finding" && isInPlace(item, row.cwe, row.places));
    if (blocks && (await grade(row, scanOf)).cleared) yield row;
  }
}

/** Each fix as a pull request, and its revert as another. `label` names whole scans that the exam on CVEs has stored. */
export async function fixes({ label = build.label }) {
  const counts = { CVEs: 0, "reverts blocked": 0, "of them for the CVE": 0, "fixes passed": 0, "fixes incomplete": 0 };
  for await (const row of clearedCves(label)) {
    const { cve, before, after } = row;
    const fork = forkOf(row);
    const fix = await storedScan(`${cve}/fix`, fork, before, pullRequest(fork, before, after));
    const revert = await storedScan(`${cve}/revert`, fork, after, pullRequest(fork, after, before));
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
