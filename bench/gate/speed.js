import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { quantiles } from "../../dist/math/statistics.js";
import { cloneOf } from "../cves/trees.js";
import { cli, scratch } from "../support.js";

const DJANGO = { repo: "django/django", tag: "3.2.25", edited: "django/db/models/query.py" };
const ROUNDS = 3;

/** Twenty lines that differ in each round, so that no round finds its result in the cache. */
function editOf(round) {
  const body = Array.from({ length: 18 }, (_, at) => `    rows = [row for row in rows if row != ${round + at}]\n`);
  return `def without_${round}(rows):\n${body.join("")}    return rows\n`;
}

function seconds(cwd, cache, ...args) {
  const env = { ...process.env, XDG_CACHE_HOME: cache, NODE_EXTRA_CA_CERTS: undefined };
  const command = ["-q", "-f", "%e %U %S", process.execPath, cli, "scan", ...args];
  const { status, stderr } = spawnSync("time", command, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (![0, 1, 3].includes(status)) throw new Error(stderr);
  const [wall, user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { wall, cpu: user + system };
}

/** A cold scan of Django, and then a small change with the cache that it left. `django` is a clone to use as it stands. */
export async function speed({ django, rounds = ROUNDS }) {
  const cwd = scratch("django");
  const git = (...args) => execFileSync("git", args, { cwd, stdio: "pipe" });
  git("clone", "--shared", django ?? (await cloneOf(DJANGO.repo, DJANGO.tag)), ".");
  if (!django) git("checkout", DJANGO.tag);
  const times = Array.from({ length: rounds }, (_, round) => {
    const cache = scratch("django-cache");
    git("checkout", "--", ".");
    const cold = seconds(cwd, cache);
    appendFileSync(join(cwd, DJANGO.edited), editOf(round));
    return { cold, change: seconds(cwd, cache, "--base", "HEAD") };
  });
  const rowOf = (clock) => {
    const middle = (pick) => Number(quantiles(times.map(pick), [0.5])[0].toFixed(2));
    return {
      clock,
      "cold scan": middle(({ cold }) => cold[clock]),
      change: middle(({ change }) => change[clock]),
      ratio: middle(({ cold, change }) => change[clock] / cold[clock]),
    };
  };
  console.table(["wall", "cpu"].map(rowOf));
}
