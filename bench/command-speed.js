// Times each command but `scan` of a tree, and its library function, on a small and a large input, beside a peer.
// Name parts to run only those: `library`, `explain`, `triage`, `merge`, `import`, `split`, `moulds`, `mine`, `train`
// and `audit`. `--times N` makes the inputs of `import`, `split`, `train` and `audit` N times as large. Needs GNU `time`.
import { join } from "node:path";
import { splitDataset } from "../dist/index.js";
import { cloneOf } from "../dist/lab/dataset/clones.js";
import { isBundleCurrent } from "../dist/system/bundle.js";
import { range, remembered } from "../dist/system/collections.js";
import { fileOfPairs, oneFunctionTree, reportOn, tableOfPairs } from "./made-up.js";
import { krb5, tcpdump, wellKept } from "./projects.js";
import {
  applicationOf,
  cli,
  clones,
  finelyTimed,
  libraryUrl,
  option,
  partsToRun,
  race,
  scratch,
  timed,
  treeOf,
} from "./support.js";

if (!isBundleCurrent()) throw new Error("the build is not whole; run npm run build");

/** As multiples of the public pairs. */
const LARGE = Number(option("times") ?? 1);
const SIZES = [LARGE / 10, LARGE];
/** Training and audits take longer. */
const SIZES_OF_SPLITS = [LARGE / 10, LARGE / 2];
const QUICK_ROUNDS = 5;

const krb5Tree = () => treeOf(krb5, krb5.current);
const linkding = wellKept.find(({ project }) => project === "linkding");
const work = scratch("command-speed");

const coarselyTimed = (args, cwd) => timed(process.execPath, args, { cwd });
const script = (code) => ["--input-type=module", "-e", code];

/** Node's arguments for a program that imports one function of the library, and calls it. */
function call(name, ...args) {
  return script(`import { ${name} } from "${libraryUrl}"; await ${name}(...${JSON.stringify(args)});`);
}

const STARTING = { "node -e 0": ["-e", "0"] };
const COLD_SCAN = { "a cold scan": [cli, "scan", "--no-cache"] };

/** `split` cuts a file's text into JSON documents. */
function parsing(files, split = "[text]") {
  const code = `import { readFileSync } from "node:fs";
    for (const file of ${JSON.stringify(files)}) {
      const text = readFileSync(file, "utf8").trim();
      for (const one of ${split}) JSON.parse(one);
    }`;
  return { "reading and parsing it": script(code) };
}

const parsingLines = (file) => parsing([file], 'text.split("\\n")');

/** Each contestant is a list of arguments for Node, and the first is the peer. A quick race is run several times. */
function compare(title, contestants, { cwd = work, isQuick = false } = {}) {
  const time = isQuick ? finelyTimed : coarselyTimed;
  const runs = Object.entries(contestants).map(([name, args]) => [name, () => time(args, cwd)]);
  console.log(title);
  race(isQuick ? QUICK_ROUNDS : 1, Object.fromEntries(runs));
}

function library() {
  const setting = { cwd: oneFunctionTree(), isQuick: true };
  compare("Importing the library", { ...STARTING, library: script(`import "${libraryUrl}";`) }, setting);
  for (const file of ["main.c", "app.py"]) {
    const [command, library] = [[cli, "scan", "--no-cache", file], call("scan", [file], { cache: false })];
    compare(`scan: one function, ${file}`, { ...STARTING, command, library }, setting);
  }
}

async function explain() {
  const explaining = (path, line) => ({
    command: [cli, "explain", "--no-cache", `${path}:${line}`],
    library: call("explain", path, line, { cache: false }),
  });
  const inKrb5 = explaining("src/lib/krb5/krb/get_in_tkt.c", 1_000);
  compare(
    "explain: one function",
    { ...STARTING, ...explaining("main.c", 3) },
    { cwd: oneFunctionTree(), isQuick: true },
  );
  compare("explain: a function of krb5", { ...COLD_SCAN, ...inKrb5 }, { cwd: await krb5Tree() });
  const inLinkding = explaining("bookmarks/views/bookmarks.py", 50);
  compare("explain: a function of linkding", { ...COLD_SCAN, ...inLinkding }, { cwd: await applicationOf(linkding) });
}

async function triage() {
  const rows = [
    { title: "1 result", peer: STARTING, amount: 1, cwe: "CWE-120", cwd: oneFunctionTree(), isQuick: true },
    { title: "25,000 results in krb5", peer: COLD_SCAN, amount: 25_000, cwe: "CWE-120", cwd: await krb5Tree() },
    {
      title: "5,000 results in linkding",
      peer: COLD_SCAN,
      amount: 5_000,
      cwe: "CWE-89",
      cwd: await applicationOf(linkding),
    },
  ];
  for (const { title, peer, amount, cwe, ...setting } of rows) {
    const report = await reportOn(setting.cwd, amount, cwe);
    const command = [cli, "triage", report, "--no-cache", "--format", "sarif"];
    compare(`triage: ${title}`, { ...peer, command, library: call("triage", [report], { cache: false }) }, setting);
  }
}

function shardsOf(cwd, ...options) {
  const folder = scratch("shards");
  return range(2).map((at) => {
    const file = join(folder, `${at}.json`);
    coarselyTimed([cli, "scan", "--shard", `${at + 1}/2`, "--format", "json", "--output", file, ...options], cwd);
    return file;
  });
}

async function merge() {
  const mergeAll = (title, shards, isQuick) => {
    const [command, library] = [[cli, "merge", ...shards, "--format", "json"], call("merge", shards)];
    compare(`merge: ${title}`, { ...parsing(shards), command, library }, { isQuick });
  };
  mergeAll("three functions", shardsOf(oneFunctionTree()), true);
  mergeAll("every function of krb5", shardsOf(await krb5Tree(), "--all"), true);
}

/** For a command that takes paths and `--out`. Each contestant has an output of its own. */
function writing(words, name, paths, out) {
  const [first, second] = ["command", "library"].map((whose) => join(work, `${whose}-${out}`));
  return {
    command: [cli, ...words, ...[paths ?? []].flat(), "--out", first],
    library: call(name, paths, { out: second }),
  };
}

async function importing() {
  for (const times of SIZES) {
    const peer = parsingLines(await tableOfPairs(times, "jsonl"));
    const contestants = { ...peer };
    for (const format of ["jsonl", "json", "csv"]) {
      const table = await tableOfPairs(times, format);
      const { command, library } = writing(["dataset", "import"], "importDataset", [table], `${times}-${format}.jsonl`);
      Object.assign(contestants, { [`command, ${format}`]: command, [`library, ${format}`]: library });
    }
    compare(`dataset import: ${times} times the public pairs, beside them as JSONL`, contestants);
  }
}

/** The peer is the command on the small input, so the ratios show how the time grows. */
async function compareSizes(title, sizes, contestantsFor) {
  const rows = [];
  for (const times of sizes) {
    for (const [name, args] of Object.entries(await contestantsFor(times)))
      rows.push([`${name}, ${times} times the public pairs`, args]);
  }
  compare(title, Object.fromEntries(rows));
}

const pairsOfSize = remembered(fileOfPairs);

function split() {
  return compareSizes("dataset split", SIZES, async (times) =>
    writing(["dataset", "split"], "splitDataset", [await pairsOfSize(times)], `split-${times}`),
  );
}

function moulds() {
  const contestants = {
    command: [cli, "dataset", "moulds", "--out", "command-moulds"],
    library: script(`import { renderMoulds } from "${libraryUrl}"; await renderMoulds(undefined, { out: "moulds" });`),
  };
  compare("dataset moulds", { ...STARTING, ...contestants });
}

async function mine() {
  for (const project of [tcpdump, krb5]) {
    const clone = await cloneOf(project, clones, [project.current]);
    const { command, library } = writing(["dataset", "mine"], "mineDataset", [clone], `${project.project}.jsonl`);
    console.log(`dataset mine: ${project.project}`);
    race(1, {
      "git log of every commit": () => timed("git", ["-C", clone, "log", "--all", "--raw", "--no-renames"]),
      command: () => coarselyTimed(command),
      library: () => coarselyTimed(library),
    });
  }
}

const splitOfSize = remembered(async (times) => {
  const out = join(work, `split-${times}`);
  await splitDataset([await pairsOfSize(times)], { out });
  return out;
});

function train() {
  return compareSizes("train, on a split", SIZES_OF_SPLITS, async (times) =>
    writing(["train"], "train", [await splitOfSize(times)], `pack-${times}`),
  );
}

function audit() {
  return compareSizes("audit, of a split", SIZES_OF_SPLITS, async (times) =>
    writing(["audit"], "audit", await splitOfSize(times), `audit-${times}`),
  );
}

const parts = { library, explain, triage, merge, import: importing, split, moulds, mine, train, audit };
for (const part of partsToRun(parts)) await part();
