// Withholds a seeded fifth of the model files, and counts what becomes of the flows that needed them. The five fifths
// of one seed cover every file. The role model is fitted again without the withheld libraries. See docs/blind-spots.md.
//   node bench/unknown-libraries.js [--final] [--seed N] [--trees N] [--only REGEX] [--misses] [--keep FOLDER]
// `--final` takes the other half of the trees, whose misses are not to be read. `--keep` keeps summaries and fits.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { guesserOf } from "../dist/detectors/injection/blind-spots/guesser.js";
import { borrowedAmong, bundledAmong } from "../dist/detectors/injection/borrowed.js";
import { follow } from "../dist/detectors/injection/follow.js";
import { functionsAround } from "../dist/detectors/injection/functions.js";
import { roleModelOf } from "../dist/detectors/injection/roles/model.js";
import { shippedModels } from "../dist/flow/models/load.js";
import { isOutside, MODEL_LANGUAGES } from "../dist/flow/models/vocabulary.js";
import { fitRoles } from "../dist/lab/roles/fit.js";
import { familiesIn } from "../dist/lab/roles/from-models.js";
import { lot } from "../dist/math/random.js";
import { sum } from "../dist/math/statistics.js";
import { analyseEach } from "../dist/scan/analyse/outcome.js";
import { Summariser } from "../dist/scan/analyse/summariser.js";
import { discover } from "../dist/source/discover.js";
import { webLanguageOf } from "../dist/source/languages.js";
import { manifestsOnDisk } from "../dist/source/manifests.js";
import { sizesOf } from "../dist/source/sources.js";
import { isTestCode } from "../dist/source/test-paths.js";
import { groupBy, range } from "../dist/system/collections.js";
import { compareText } from "../dist/system/text.js";
import { treeOf } from "./cves/trees.js";
import { allExamples } from "./roles/examples.js";
import { isChosen, option, root } from "./support.js";

const FIFTHS = 5;
const MAX_TREES = Number(option("trees") ?? 40);
const MAX_BYTES = 700_000;
/** These describe the language, and no library. */
const NEVER_WITHHELD = /^(?:core|conventions)\.yaml$/;
const seed = Number(option("seed") ?? 1);

async function kept(name, make) {
  const file = option("keep") && join(option("keep"), name.replaceAll("/", "+"));
  if (file && existsSync(file)) return deserialize(readFileSync(file));
  const value = await make();
  if (file) mkdirSync(option("keep"), { recursive: true });
  if (file) writeFileSync(file, serialize(value));
  return value;
}

/** The shipped models of a language are in the order of their files' names. */
function modelFiles(language) {
  const names = readdirSync(join(root, "models", language)).sort(compareText);
  return shippedModels(language).map((model, at) => ({ language, model, name: names[at] }));
}

async function trialsOf() {
  const files = MODEL_LANGUAGES.flatMap(modelFiles);
  const drawn = files
    .filter(({ name }) => name && !NEVER_WITHHELD.test(name))
    .sort((a, b) => lot(a.language + a.name, seed) - lot(b.language + b.name, seed));
  const trials = [];
  for (const fifth of range(FIFTHS)) {
    const withheld = drawn.filter((_, at) => at % FIFTHS === fifth);
    const families = new Set(withheld.flatMap(({ model }) => [...familiesIn(model).values()]));
    const fit = () =>
      fitRoles(
        allExamples().filter(({ family }) => !families.has(family)),
        seed,
      );
    const fitted = await kept(`roles ${seed} ${fifth}`, fit);
    const shipped = (language) =>
      files.filter((file) => file.language === language && !withheld.includes(file)).map(({ model }) => model);
    trials.push({ fifth, shipped, guess: guesserOf(roleModelOf(() => fitted)) });
  }
  return trials;
}

/** One tree of each development repository in this half, in a seeded order. */
function treesOfHalf() {
  const { rows } = JSON.parse(readFileSync(join(root, "bench/cves/lock.json"), "utf8"));
  const isInHalf = (repo) => lot(repo, 18) < 0.5 === process.argv.includes("--final");
  const wanted = rows.filter(({ part, repo }) => part === "development" && isInHalf(repo) && isChosen(repo));
  return [...groupBy(wanted, ({ repo }) => repo).values()]
    .map(([row]) => row)
    .sort((a, b) => lot(a.repo, 19) - lot(b.repo, 19));
}

/** None for a large tree. */
async function summariesOf(cwd) {
  const { files } = await discover(["."], { cwd, web: true });
  const paths = files.filter((path) => webLanguageOf(path) && !isTestCode(path));
  if (sum([...sizesOf(paths, cwd).values()]) > MAX_BYTES) return [];
  return (await analyseEach(paths, new Summariser({ cwd }))).filter(({ summary }) => summary);
}

const keyOf = ({ flawClass, path, line }) => `${flawClass} ${path}:${line}`;
const bringsOutsideData = ({ trust, doubts }) => isOutside(trust) && !doubts.includes("no sink");

/** Whether a blind spot is a call or a read on the flow's path, or a handler that the path runs through. */
function liesOn(place, { steps, routes }, files) {
  const inFile = [...steps, ...routes].filter(({ path }) => path === place.path);
  if (place.kind === "call" || place.kind === "result") return inFile.some(({ line }) => line === place.line);
  const { summary } = files.find(({ path }) => path === place.path);
  const handler = place.kind === "handler" && functionsAround(summary, place.line).at(-1);
  return Boolean(handler) && inFile.some(({ line }) => handler.startLine <= line && line <= handler.endLine);
}

/** What became of each sink that outside data reaches only with the withheld models. */
function fatesOf(whole, { sinks, blind }, files) {
  const now = new Map(sinks.map((sink) => [keyOf(sink), sink.flows.filter(bringsOutsideData)]));
  return whole.flatMap((sink) => {
    const flows = now.get(keyOf(sink)) ?? [];
    if (flows.some(({ guesses }) => !guesses)) return [];
    const isNamed = sink.flows.some((flow) => blind.some((place) => liesOn(place, flow, files)));
    return { sink, fate: flows.length ? "recovered" : isNamed ? "named" : "lost" };
  });
}

function row(title, fates) {
  const share = (some, wanted) => some.filter(({ fate }) => wanted.includes(fate)).length / some.length;
  const repositories = [...groupBy(fates, ({ repo }) => repo).values()];
  const percent = (fraction) => `${Math.round(100 * fraction)}%`;
  const both = (wanted) =>
    `${percent(share(fates, wanted))} (${percent(sum(repositories.map((some) => share(some, wanted))) / repositories.length)})`;
  return `| ${title} | ${repositories.length} | ${fates.length} | ${both(["recovered"])} | ${both(["recovered", "named"])} |`;
}

const trials = await trialsOf();
const fates = [];
let scanned = 0;
for (const { repo, before, language } of treesOfHalf()) {
  const cwd = treeOf(repo, before);
  const files = await kept(`${repo} ${before}`, () => summariesOf(cwd));
  if (!files.length) continue;
  if (scanned === MAX_TREES) break;
  scanned++;
  const read = manifestsOnDisk(cwd, ["."]);
  const borrowed = borrowedAmong(files, bundledAmong(files));
  const whole = (await follow(files, { read })).sinks
    .map((sink) => ({ ...sink, flows: sink.flows.filter(bringsOutsideData) }))
    .filter(({ flows, path, kind }) => flows.length && kind !== "check" && !borrowed.has(path));
  for (const { fifth, ...options } of whole.length ? trials : [])
    for (const one of fatesOf(whole, await follow(files, { read, ...options }), files))
      fates.push({ ...one, repo, language, fifth, cwd });
}

if (process.argv.includes("--misses"))
  for (const { sink, fate, repo, fifth, cwd } of fates.filter((one) => one.fate !== "recovered")) {
    const lineAt = ({ path, line }) => readFileSync(join(cwd, path), "utf8").split("\n")[line - 1]?.trim().slice(0, 90);
    console.log([fate, fifth, repo, keyOf(sink), lineAt(sink.flows[0].steps[0]), lineAt(sink)].join("\t"));
  }
console.log(`${scanned} trees, seed ${seed}. In brackets: the mean over repositories.\n`);
console.log("| Flows | Repositories | Lost with the models | Recovered | Recovered or named |\n|---|--:|--:|--:|--:|");
console.log(row("All", fates));
console.log(
  row(
    "Findings",
    fates.filter(({ sink }) => sink.flows[0].isSure),
  ),
);
for (const [language, some] of groupBy(fates, (one) => one.language)) console.log(row(language, some));
for (const fifth of range(FIFTHS))
  console.log(
    row(
      `Fifth ${fifth + 1}`,
      fates.filter((one) => one.fifth === fifth),
    ),
  );
