// Ratios of times, in the parts `start`, `cold`, `repeat`, `change` and `triage`. Name some to run only those.
// Needs GNU `time` on the path, and for `cold` also `flawfinder`.
// `--against CHECKOUT` instead times this checkout against another built one.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scan } from "../dist/index.js";
import { quantiles } from "../dist/math/statistics.js";
import { isBundleCurrent } from "../dist/system/bundle.js";
import { range } from "../dist/system/collections.js";
import { curl, krb5, tcpdump } from "./projects.js";
import { asUtf8, cli, cliOf, option, partsToRun, scratch, textTreeOf, timed, treeOf, writeFileIn } from "./support.js";

if (!isBundleCurrent()) throw new Error("the build is not whole; run npm run build");

const krb5Tree = () => treeOf(krb5, krb5.current);
const EDITED = "src/lib/krb5/krb/get_in_tkt.c";
const kenscan = (cwd, ...args) => timed(process.execPath, [cli, ...args], { cwd });

/** Those in the web languages have a flaw, so that every step of a scan runs. */
const ONE_FUNCTION = {
  "main.c": "int first(char *name) {\n  char copy[8];\n  strcpy(copy, name);\n  return copy[0];\n}\n",
  "app.py": [
    "import os",
    "from flask import Flask, request",
    "app = Flask(__name__)",
    '@app.route("/")',
    "def listing():",
    '    return os.popen("ls " + request.args["folder"]).read()\n',
  ].join("\n"),
  "app.js": [
    'const { exec } = require("child_process");',
    'require("express")().get("/", (request) => exec("ls " + request.query.folder));\n',
  ].join("\n"),
};

/** GNU time counts in hundredths of a second, and Node starts in two or three. */
function finelyTimed(args, cwd) {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const started = performance.now();
  const { status } = spawnSync(process.execPath, args, { cwd, env, stdio: "ignore" });
  const seconds = Math.round(performance.now() - started) / 1_000;
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} ended with status ${status}`);
  return { seconds, megabytes: timed(process.execPath, args, { cwd }).megabytes };
}

/** Runs the contestants in alternation, and gives each one's median. */
function race(rounds, contestants) {
  const runs = range(rounds).map((round) => Object.values(contestants).map((run) => run(round)));
  const median = (at, measure) =>
    quantiles(
      runs.map((round) => round[at][measure]),
      [0.5],
    )[0];
  const rows = Object.keys(contestants).map((name, at) => ({
    name,
    seconds: median(at, "seconds"),
    MB: median(at, "megabytes"),
  }));
  console.table(rows.map((row) => ({ ...row, "times the first": (row.seconds / rows[0].seconds).toFixed(2) })));
}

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
  const cwd = scratch("one-function");
  for (const [name, code] of Object.entries(ONE_FUNCTION)) writeFileIn(cwd, name, code);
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

async function triage() {
  const tree = await krb5Tree();
  const { units } = await scan(["."], { cwd: tree, all: true });
  const results = range(25_000).map((at) => {
    const { path, startLine } = units[at % units.length];
    const physicalLocation = { artifactLocation: { uri: path }, region: { startLine } };
    return { ruleId: "overflow", message: { text: "CWE-120" }, locations: [{ physicalLocation }] };
  });
  const report = join(scratch("alerts"), "alerts.sarif");
  writeFileSync(
    report,
    JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "made-up" } }, results }] }),
  );
  race(2, {
    "cold scan": () => kenscan(tree, "scan", "--no-cache"),
    "25,000 results, in every unit": () => kenscan(tree, "triage", report, "--no-cache", "--format", "sarif"),
  });
}

const parts = option("against") ? [againstCheckout] : partsToRun({ start, cold, repeat, change, triage });
for (const part of parts) await part();
