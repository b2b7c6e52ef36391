// Ratios of times: cold scans, repeat scans, changes and triage. Needs `flawfinder` and GNU `time` on the path.
// `--against CHECKOUT` instead times this checkout against another built one, and needs only `time`.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scan } from "../dist/index.js";
import { quantiles } from "../dist/math/statistics.js";
import { range } from "../dist/system/collections.js";
import { curl, krb5 } from "./projects.js";
import { cli, cliOf, option, scratch, textTreeOf, timed, treeOf } from "./support.js";

const tree = await treeOf(krb5, krb5.current);
const EDITED = "src/lib/krb5/krb/get_in_tkt.c";
const kenscan = (cwd, ...args) => timed(process.execPath, [cli, ...args], { cwd });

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
    readFileSync(join(tree, EDITED), "utf8").replace(/^\{\n/m, `{\n${lines.join("")}`),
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

async function withinCheckout() {
  const large = changed("large", { 0: tree, 1: tree, 2: tree });
  const tiny = changed("tiny", { [`0/${EDITED}`]: join(tree, EDITED) });
  race(9, {
    "node -e 0": () => timed(process.execPath, ["-e", "0"]),
    "a change in one file": () => kenscan(tiny, "scan", "--base", "HEAD"),
    "a change in a million lines": () => kenscan(large, "scan", "--base", "HEAD"),
  });

  const copy = join(large, "1");
  kenscan(copy, "scan");
  race(3, {
    "cold scan": () => kenscan(copy, "scan", "--no-cache"),
    flawfinder: () => timed("flawfinder", ["--quiet", "."], { cwd: copy }),
    "one file changed": (round) => {
      appendFileSync(join(copy, EDITED), `int added${round};\n`);
      return kenscan(copy, "scan");
    },
  });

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

await (option("against") ? againstCheckout() : withinCheckout());
