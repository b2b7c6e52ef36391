// Cold scans of web applications beside Semgrep's public rules for the same classes, each on all cores; and repeat scans.
// Needs semgrep and GNU time on the path. Name semgrep, large or repeat to run only that.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { extname, join } from "node:path";
import { sum } from "../dist/math/statistics.js";
import { isTestCode } from "../dist/source/test-paths.js";
import { groupBy } from "../dist/system/collections.js";
import { configsFor } from "./cves/semgrep-rules.js";
import { large as largeApplications, unprofiled, wellKept } from "./projects.js";
import { applicationOf, cli, isChosen, partsToRun, scratch, timed, webFilesIn } from "./support.js";

const AUTHOR = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com"];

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
  for (const repository of chosen([...wellKept, ...unprofiled]))
    rows.push(await compare(repository.project, await applicationOf(repository)));
  console.table(rows);
}

/** Semgrep is slowest on JavaScript, so `--back-end` times each application without its front end. */
async function large() {
  const rows = [];
  for (const repository of chosen(largeApplications)) {
    const tree = await applicationOf(repository);
    const copy = scratch("large");
    execFileSync("cp", ["-rlT", tree, copy]);
    if (process.argv.includes("--back-end"))
      for (const folder of repository.frontEnd) rmSync(join(copy, folder), { recursive: true });
    rows.push(await compare(repository.project, copy));
  }
  console.table(rows);
}

/** The product's files with the commonest extension. */
function largestLanguageIn(tree) {
  const product = webFilesIn(tree).filter(({ path }) => !isTestCode(path));
  return [...groupBy(product, ({ path }) => extname(path)).values()].sort((a, b) => b.length - a.length)[0];
}

/** Only the edited file is parsed again, but all of its language is linked and traced. */
async function repeat() {
  const rows = [];
  for (const repository of chosen([...wellKept, ...largeApplications, ...unprofiled])) {
    const cwd = scratch("repeat");
    cpSync(await applicationOf(repository), cwd, { recursive: true });
    const env = { ...process.env, XDG_CACHE_HOME: scratch("repeat-cache") };
    const git = (...args) => execFileSync("git", [...AUTHOR, ...args], { cwd, stdio: "ignore" });
    git("init");
    git("add", "--all");
    git("commit", "--message=Start");
    const scan = (...args) => timed(process.execPath, [cli, "scan", ...args], { cwd, env }).seconds;
    const edited = largestLanguageIn(cwd)[0].path;
    const cold = scan();
    const unchanged = scan();
    appendFileSync(join(cwd, edited), "\n");
    git("add", edited);
    const staged = scan("--staged");
    appendFileSync(join(cwd, edited), "\n");
    const again = scan();
    const ratio = (cold / again).toFixed(1);
    rows.push({ tree: repository.project, cold, unchanged, staged, "one file changed": again, ratio });
  }
  console.table(rows);
}

for (const part of partsToRun({ semgrep, large, repeat })) await part();
