// Scans of changes: noise on real history, reverted known fixes, and reversed fixes that the pack is not told of.
// Name replay, reverts or reversed to run only those. Without --sealed, history comes from development projects.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lostGuard, TouchedUnits } from "../dist/detectors/removed-guard/guards.js";
import { readPairs, scan } from "../dist/index.js";
import { cloneOf } from "../dist/lab/dataset/clones.js";
import { toExample } from "../dist/lab/dataset/examples.js";
import { readLock } from "../dist/lab/dataset/lock.js";
import { unitsOfBlob } from "../dist/languages/c/revisions.js";
import { lot } from "../dist/math/random.js";
import { sum } from "../dist/math/statistics.js";
import { changeSince } from "../dist/source/diff/from-git.js";
import { languageOf } from "../dist/source/languages.js";
import { normalisedText } from "../dist/source/unit.js";
import { groupBy } from "../dist/system/collections.js";
import { lock } from "./packs.js";
import { replayed } from "./projects.js";
import { clones, isSealed, pack, partsToRun, percent, publicPairs, root, scratch, sealed } from "./support.js";

const COMMITS = 300;
const REVERTS = 50;
const sizeOf = (unit) => normalisedText(unit.statements).length;

async function workTreeOf(repository) {
  const cwd = scratch(`changes-${repository.project}`);
  const git = (...args) =>
    execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 }).trim();
  git("clone", "--shared", "--no-checkout", await cloneOf(repository, clones, []), ".");
  return { cwd, git };
}

/** The rule to beat: the shorter side is the vulnerable one. */
async function shortensFunction(cwd) {
  for (const { path, oldPath, before, after } of (await changeSince("HEAD~1", cwd)).files) {
    if (!path || !oldPath || !languageOf(path)) continue;
    const [old, now] = [await unitsOfBlob(path, await before()), await unitsOfBlob(path, await after())];
    const sizes = (units, name) =>
      units.filter((unit) => unit.name === name).reduce((total, unit) => total + sizeOf(unit), 0);
    if (now.some(({ name }) => name && sizes(now, name) < sizes(old, name))) return true;
  }
  return false;
}

async function replay() {
  const rows = [];
  for (const repository of replayed[sealed ? "sealed" : "development"]) {
    const { cwd, git } = await workTreeOf(repository);
    const row = { project: repository.project, commits: 0, blocked: 0, review: 0, incomplete: 0, "shorter rule": 0 };
    for (const commit of git("rev-list", "--first-parent", `-${COMMITS}`, repository.current).split("\n")) {
      git("checkout", "--force", commit);
      const { findings, review, complete } = await scan([], { cwd, base: "HEAD~1", pack });
      row.commits++;
      row.blocked += Number(findings.length > 0);
      row.review += Number(review.length > 0);
      row.incomplete += Number(!complete);
      row["shorter rule"] += Number(await shortensFunction(cwd));
      for (const { path, startLine, message, removed } of sealed ? findings : [...findings, ...review])
        console.log(commit.slice(0, 10), `${path}:${startLine}`, message, removed?.[0].text ?? "");
    }
    rows.push(row);
  }
  console.table(rows);
}

/** Each fix is undone on its own commit, where it always applies. */
async function reverts() {
  const known = new Set(
    JSON.parse(readFileSync(join(root, "packs/default/precedents.json"))).map(({ commit }) => commit),
  );
  const fixes = (await readLock(lock)).repositories
    .flatMap((repository) => Object.keys(repository.fixes).map((commit) => ({ repository, commit })))
    .filter(({ commit }) => known.has(commit) && isSealed(commit) === sealed)
    .sort((a, b) => lot(a.commit, 1) - lot(b.commit, 1))
    .slice(0, REVERTS);
  const outcomes = { blocked: 0, "review item only": 0, missed: 0 };
  for (const { repository, commit } of fixes) {
    const { cwd, git } = await workTreeOf(repository);
    git("update-ref", "HEAD", commit);
    git("read-tree", `${commit}~1`);
    const { blocked, review } = await scan([], { cwd, staged: true, pack });
    outcomes[blocked ? "blocked" : review.length ? "review item only" : "missed"]++;
    if (!blocked) console.log(repository.project, commit.slice(0, 10), review.map(({ strength }) => strength).join());
  }
  console.log(outcomes);
}

/** The guard rule alone. It is not fitted, and knows no recorded fix. */
async function reversed() {
  const rows = [];
  const pairs = (await readPairs([publicPairs])).filter(
    ({ doubted, cve, id }) => !doubted && isSealed(cve ?? id) === sealed,
  );
  // A fix is reversed whole, since the rule is stricter in a wide change.
  for (const fix of groupBy(pairs, ({ cve, id }) => cve ?? id).values()) {
    const examples = (await Promise.all(fix.map(toExample))).filter((example) => typeof example === "object");
    const flagged = (from, to) => {
      const touched = new TouchedUnits(...[from, to].map((side) => examples.map((example) => example[side])));
      return examples.filter((example) => lostGuard(example[from], example[to], touched)).length;
    };
    const guards = flagged("patched", "vulnerable");
    const shorter = examples.filter(({ vulnerable, patched }) => sizeOf(vulnerable) < sizeOf(patched)).length;
    if (examples.length)
      rows.push({ functions: examples.length, guards, shorter, forwards: flagged("vulnerable", "patched") });
  }
  const shares = (name) => ({
    rule: name,
    fixes: percent(rows.filter((row) => row[name]).length, rows.length),
    functions: percent(sum(rows.map((row) => row[name])), sum(rows.map(({ functions }) => functions))),
  });
  console.log(`${rows.length} fixes, reversed. "forwards" is the guard rule on the fixes themselves.`);
  console.table(["guards", "shorter", "forwards"].map(shares));
}

for (const part of partsToRun({ reversed, reverts, replay })) await part();
