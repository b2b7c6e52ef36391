// Time and memory for one and ten million lines, in the parts `c` (copies of krb5) and `mixed` (copies of krb5 and of six
// web applications in turn). `--only 10000000` runs one size. Needs GNU `time` on the path.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { languageOf } from "../dist/source/languages.js";
import { krb5, large, wellKept } from "./projects.js";
import { applicationOf, cli, isChosen, linesIn, partsToRun, scratch, timed, treeOf, webFilesIn } from "./support.js";

async function inC() {
  const tree = await treeOf(krb5, krb5.current);
  const paths = readdirSync(tree, { recursive: true }).filter(languageOf);
  return { tree, lines: linesIn(paths.map((path) => ({ bytes: readFileSync(join(tree, path)) }))) };
}

async function inWeb(repository) {
  const tree = await applicationOf(repository);
  return { tree, lines: linesIn(webFilesIn(tree)) };
}

function scanOfCopies(projects, wanted) {
  const cwd = scratch("scale");
  let lines = 0;
  for (let copy = 0; lines < wanted; copy++) {
    const project = projects[copy % projects.length];
    execFileSync("cp", ["-rl", project.tree, join(cwd, String(copy))]);
    lines += project.lines;
  }
  const { seconds, megabytes } = timed(process.execPath, [cli, "scan", "--no-cache"], { cwd });
  rmSync(cwd, { recursive: true });
  return { lines, seconds, MB: megabytes, "seconds a million lines": ((1e6 * seconds) / lines).toFixed(1) };
}

function measure(projects) {
  console.table([1e6, 1e7].filter((lines) => isChosen(String(lines))).map((lines) => scanOfCopies(projects, lines)));
}

const c = async () => measure([await inC()]);
const mixed = async () => measure(await Promise.all([inC(), ...[...wellKept, ...large].map(inWeb)]));

for (const part of partsToRun({ c, mixed })) await part();
