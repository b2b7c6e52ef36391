// Time and memory for one and ten million lines, in the parts `c` (copies of krb5) and `mixed` (copies of krb5 and of six
// web applications in turn). `--only 10000000` runs one size, and `--shards` also scans the larger in shards.
// Needs GNU `time` on the path.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { languageOf } from "../dist/source/languages.js";
import { range } from "../dist/system/collections.js";
import { krb5, large, wellKept } from "./projects.js";
import { applicationOf, cli, isChosen, linesIn, partsToRun, scratch, timed, treeOf, webFilesIn } from "./support.js";

const SHARDS = 4;

async function inC() {
  const tree = await treeOf(krb5, krb5.current);
  const paths = readdirSync(tree, { recursive: true }).filter(languageOf);
  return { tree, lines: linesIn(paths.map((path) => ({ bytes: readFileSync(join(tree, path)) }))) };
}

async function inWeb(repository) {
  const tree = await applicationOf(repository);
  return { tree, lines: linesIn(webFilesIn(tree)) };
}

function copiesOf(projects, wanted) {
  const cwd = scratch("scale");
  let lines = 0;
  for (let copy = 0; lines < wanted; copy++) {
    const project = projects[copy % projects.length];
    execFileSync("cp", ["-rl", project.tree, join(cwd, String(copy))]);
    lines += project.lines;
  }
  return { cwd, lines };
}

const kenscan = (cwd, ...args) => timed(process.execPath, [cli, ...args, "--format=json"], { cwd });

/** The shards run one after another, each as if on a machine of its own. */
function inShards(cwd, whole) {
  const folder = scratch("shards");
  const paths = range(SHARDS).map((at) => join(folder, `${at + 1}.json`));
  const rows = paths.map((path, at) => {
    const { seconds, megabytes, output } = kenscan(cwd, "scan", "--no-cache", `--shard=${at + 1}/${SHARDS}`);
    writeFileSync(path, output);
    return { step: `shard ${at + 1}`, files: JSON.parse(output).summary.files, seconds, MB: megabytes };
  });
  const { seconds, megabytes, output } = kenscan(cwd, "merge", ...paths);
  const isSame = isDeepStrictEqual(JSON.parse(output), JSON.parse(whole.output));
  console.table([...rows, { step: "merge", seconds, MB: megabytes, "equals the whole scan": isSame }]);
}

function measure(projects) {
  for (const wanted of [1e6, 1e7].filter((lines) => isChosen(String(lines)))) {
    const { cwd, lines } = copiesOf(projects, wanted);
    const whole = kenscan(cwd, "scan", "--no-cache");
    const { seconds, megabytes } = whole;
    console.table([{ lines, seconds, MB: megabytes, "seconds a million lines": ((1e6 * seconds) / lines).toFixed(1) }]);
    if (wanted > 1e6 && process.argv.includes("--shards")) inShards(cwd, whole);
    rmSync(cwd, { recursive: true });
  }
}

const c = async () => measure([await inC()]);
const mixed = async () => measure(await Promise.all([inC(), ...[...wellKept, ...large].map(inWeb)]));

for (const part of partsToRun({ c, mixed })) await part();
