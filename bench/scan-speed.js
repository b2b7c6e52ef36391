// Ratios of times, in the parts `start`, `cold`, `repeat` and `change`. Name some to run only those.
// Needs GNU `time` on the path, and for `cold` also `flawfinder`.
// `--against CHECKOUT` instead times this checkout against another built one.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isBundleCurrent } from "../dist/system/bundle.js";
import { range } from "../dist/system/collections.js";
import { ONE_FUNCTION, oneFunctionTree } from "./made-up.js";
import { curl, krb5, tcpdump } from "./projects.js";
import {
  asUtf8,
  cli,
  cliOf,
  finelyTimed,
  option,
  partsToRun,
  race,
  scratch,
  textTreeOf,
  timed,
  treeOf,
} from "./support.js";

if (!isBundleCurrent()) throw new Error("the build is not whole; run npm run build");

const krb5Tree = () => treeOf(krb5, krb5.current);
const EDITED = "src/lib/krb5/krb/get_in_tkt.c";
const kenscan = (cwd, ...args) => timed(process.execPath, [cli, ...args], { cwd });

/** A repository with 20 new lines in one function. `sources` maps its paths to what is copied there. */
function changed(name, sources) {
  const cwd = scratch(name);
  for (const [path, source] of Object.entries(sources)) cpSync(source, join(cwd, path), { recursive: true });
  for (const command of ["init", "add .", "-c user.name=bench -c user.email=bench@example.org commit -m start"])
    execFileSync("git", command.split(" "), { cwd, stdio: "ignore" });
  const lines = range(20).map((at) => `    trace_step(context, ${at});\n`);
  writeFileSync(
    join(cwd, "0", EDITED),
    readFileSync(join(cwd, "0", EDITED), "utf8").replace(/^\{\n/m, `{\n${lines.join("")}`),
  );
  return cwd;
}

function raceCheckouts(title, rounds, cwd, ...args) {
  const run = (command) => () => timed(process.execPath, [command, ...args], { cwd });
  const contestants = { "the other checkout": run(cliOf(option("against"))), "this checkout": run(cli) };
  // Unmeasured, so that neither pays for reading the files from disk.
  for (const warmUp of Object.values(contestants)) warmUp();
  console.log(title);
  race(rounds, contestants);
}

async function againstCheckout() {
  const small = scratch("small");
  writeFileSync(join(small, "main.c"), "int main(void) { return 0; }\n");
  raceCheckouts("Start-up: a scan of one line", 9, small, "scan", "--no-cache");
  raceCheckouts("A cold scan of krb5", 7, await textTreeOf(krb5, krb5.current), "scan", "--no-cache");
  raceCheckouts("A cold scan of curl 8.3.0", 7, await textTreeOf(curl, "curl-8_3_0"), "scan", "--no-cache");
}

function start() {
  const cwd = oneFunctionTree();
  const scans = Object.keys(ONE_FUNCTION).map((name) => [
    `one function, ${name}`,
    () => finelyTimed([cli, "scan", "--no-cache", name], cwd),
  ]);
  race(11, { "node -e 0": () => finelyTimed(["-e", "0"], cwd), ...Object.fromEntries(scans) });
}

async function cold() {
  for (const project of [krb5, tcpdump]) {
    const cwd = asUtf8(await treeOf(project, project.current));
    race(5, {
      [`a cold scan of ${project.project}`]: () => kenscan(cwd, "scan", "--no-cache"),
      flawfinder: () => timed("flawfinder", ["--quiet", "."], { cwd }),
    });
  }
}

async function repeat() {
  for (const [name, copies] of Object.entries({ krb5: 1, "a million lines": 3 })) {
    const cwd = scratch("repeat");
    for (const copy of range(copies)) cpSync(await krb5Tree(), join(cwd, String(copy)), { recursive: true });
    // The cache trusts a file's times once they are two seconds old, as those of a working tree are.
    await setTimeout(2_000);
    kenscan(cwd, "scan");
    race(5, {
      [`one file changed in ${name}`]: (round) => {
        appendFileSync(join(cwd, "0", EDITED), `int added${round};\n`);
        return kenscan(cwd, "scan");
      },
      "a cold scan": () => kenscan(cwd, "scan", "--no-cache"),
    });
  }
}

async function change() {
  const tree = await krb5Tree();
  const large = changed("large", { 0: tree, 1: tree, 2: tree });
  const tiny = changed("tiny", { [`0/${EDITED}`]: join(tree, EDITED) });
  race(9, {
    "node -e 0": () => finelyTimed(["-e", "0"], tiny),
    "a change in one file": () => finelyTimed([cli, "scan", "--base", "HEAD"], tiny),
    "a change in a million lines": () => finelyTimed([cli, "scan", "--base", "HEAD"], large),
  });
}

const parts = option("against") ? [againstCheckout] : partsToRun({ start, cold, repeat, change });
for (const part of parts) await part();
