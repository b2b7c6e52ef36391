// Cold scans of web applications beside Semgrep's public rules for the same classes, each on all cores; and time and
// memory as the source grows tenfold. Needs semgrep and GNU time on the path. Name semgrep, large or scale to run only that.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../dist/math/statistics.js";
import { range } from "../dist/system/collections.js";
import { configsFor } from "./cves/semgrep-rules.js";
import { large as largeApplications, tomcat, wellKept } from "./projects.js";
import { applicationOf, cli, isChosen, partsToRun, scratch, timed, webFilesIn } from "./support.js";

const megabytesIn = (tree) => Math.round(sum(webFilesIn(tree).map(({ bytes }) => bytes.length)) / 1e5) / 10;

function coldScan(cwd) {
  const { seconds, megabytes, output } = timed(process.execPath, [cli, "scan", "--no-cache", "--format=json"], { cwd });
  return { "MB of source": megabytesIn(cwd), seconds, MB: megabytes, complete: JSON.parse(output).complete };
}

async function compare(name, cwd) {
  const rules = await configsFor(cwd);
  const own = coldScan(cwd);
  const peer = timed("semgrep", ["scan", "--json", "--metrics=off", "--disable-version-check", ...rules], { cwd });
  const ratio = (peer.seconds / own.seconds).toFixed(1);
  return { tree: name, ...own, Semgrep: peer.seconds, "Semgrep's MB": peer.megabytes, ratio };
}

const chosen = (repositories) => repositories.filter(({ project }) => isChosen(project));

async function semgrep() {
  const rows = [];
  for (const repository of chosen(wellKept))
    rows.push(await compare(repository.project, await applicationOf(repository)));
  console.table(rows);
}

/** Semgrep is slowest on JavaScript, so each application is also timed without its front end. */
async function large() {
  const rows = [];
  for (const repository of chosen(largeApplications)) {
    const tree = await applicationOf(repository);
    const backEnd = scratch("back-end");
    execFileSync("cp", ["-rlT", tree, backEnd]);
    for (const folder of repository.frontEnd) rmSync(join(backEnd, folder), { recursive: true });
    rows.push(await compare(repository.project, tree), await compare(`${repository.project}, back end`, backEnd));
    rmSync(backEnd, { recursive: true });
  }
  console.table(rows);
}

async function scale() {
  const trees = await Promise.all(wellKept.slice(1).map(applicationOf));
  const rows = [1, 10].map((copies) => {
    const cwd = scratch("scale");
    for (const copy of range(copies))
      for (const [at, tree] of trees.entries()) execFileSync("cp", ["-rl", tree, join(cwd, `${copy}-${at}`)]);
    const row = { tree: `${copies} of three applications`, ...coldScan(cwd) };
    rmSync(cwd, { recursive: true });
    return row;
  });
  console.table([...rows, { tree: tomcat.project, ...coldScan(await applicationOf(tomcat)) }]);
}

for (const part of partsToRun({ semgrep, large, scale })) await part();
