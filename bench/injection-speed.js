// Cold scans of web applications beside Semgrep's public rules for the same classes, each on all cores; and time and
// memory as the source grows tenfold. Needs semgrep and GNU time on the path. Name semgrep or scale to run only that.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../dist/math/statistics.js";
import { webLanguageOf } from "../dist/source/languages.js";
import { sizesOf } from "../dist/source/sources.js";
import { range, unique } from "../dist/system/collections.js";
import { languageOf } from "./cves/files.js";
import { rulesFor } from "./cves/semgrep-rules.js";
import { tomcat, wellKept } from "./projects.js";
import { cli, partsToRun, root, scratch, timed, treeOf } from "./support.js";

const { semgrepRules } = JSON.parse(readFileSync(join(root, "bench/cves/lock.json"), "utf8"));

const sourceOf = (repository) => treeOf(repository, repository.current, webLanguageOf);
const filesIn = (tree) => readdirSync(tree, { recursive: true }).filter((path) => webLanguageOf(path));
const megabytesIn = (tree) => Math.round(sum(sizesOf(filesIn(tree), tree).values()) / 1e5) / 10;

function coldScan(cwd) {
  const { seconds, megabytes, output } = timed(process.execPath, [cli, "scan", "--no-cache", "--format=json"], { cwd });
  return { "MB of source": megabytesIn(cwd), seconds, MB: megabytes, complete: JSON.parse(output).complete };
}

async function semgrep() {
  const rows = [];
  for (const repository of wellKept) {
    const cwd = await sourceOf(repository);
    const languages = unique(filesIn(cwd).flatMap((path) => languageOf(path) ?? []));
    const rules = languages.map((language) => `--config=${rulesFor(language, semgrepRules)}`);
    const own = coldScan(cwd);
    const peer = timed("semgrep", ["scan", "--json", "--metrics=off", "--disable-version-check", ...rules], { cwd });
    rows.push({
      tree: repository.project,
      ...own,
      Semgrep: peer.seconds,
      ratio: (peer.seconds / own.seconds).toFixed(1),
    });
  }
  console.table(rows);
}

async function scale() {
  const trees = await Promise.all(wellKept.slice(1).map(sourceOf));
  const rows = [1, 10].map((copies) => {
    const cwd = scratch("scale");
    for (const copy of range(copies))
      for (const [at, tree] of trees.entries()) execFileSync("cp", ["-rl", tree, join(cwd, `${copy}-${at}`)]);
    const row = { tree: `${copies} of three applications`, ...coldScan(cwd) };
    rmSync(cwd, { recursive: true });
    return row;
  });
  console.table([...rows, { tree: tomcat.project, ...coldScan(await sourceOf(tomcat)) }]);
}

for (const part of partsToRun({ semgrep, scale })) await part();
