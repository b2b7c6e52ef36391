import { git } from "../../dist/system/git.js";
import { cloneOf } from "../cves/trees.js";
import { wellKept } from "../projects.js";
import { percent } from "../support.js";
import { describeItem, storedScan } from "./store.js";

const COMMITS = 300;

/** Each of the last commits on the default branch, as the pull request that made it. `only` names some projects. */
export async function history({ only }) {
  const rows = [];
  for (const { project, url, current } of wellKept.filter(({ project }) => only?.includes(project) ?? true)) {
    const clone = await cloneOf(new URL(url).pathname.slice(1), current);
    const commits = await git(clone, ["rev-list", "--first-parent", `-${COMMITS}`, current]);
    const row = { project, commits: 0, "with source": 0, blocked: 0, review: 0, incomplete: 0 };
    // Oldest first, so that each base has been traced already.
    for (const commit of commits.trim().split("\n").reverse()) {
      const result = await storedScan(`${project}/${commit}`, clone, `${commit}~`, commit);
      row.commits++;
      row["with source"] += Number(result.files > 0);
      row.blocked += Number(result.blocked);
      row.review += Number(result.review.length > 0);
      row.incomplete += Number(!result.complete);
      const say = (what, text) => console.log(project, commit.slice(0, 10), what, text);
      for (const item of result.findings) say("finding", describeItem(item));
      for (const item of result.review) say("review", describeItem(item));
      for (const { path, reason } of result.skipped) say("not judged", `${path}: ${reason}`);
    }
    rows.push({ ...row, "share blocked": percent(row.blocked, row.commits) });
  }
  console.table(rows);
}
