// Withholds a seeded fifth of the model files, and counts what becomes of the flows that needed them. The five fifths
// of one seed cover every file. The role model is fitted again without the withheld libraries. See docs/blind-spots.md.
//   node bench/unknown-libraries.js [--final] [--seed N] [--trees N] [--kilobytes N] [--only REGEX] [--fifth N]
//     [--language NAME] [--misses] [--reuse fits,summaries,scans]
// `--final` takes the other half of the trees, whose misses are not to be read. `--misses` lists each flow that was not
// recovered, with the withheld rows on its path. `--reuse` takes those parts from the last run, in place of making them.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { guesserOf } from "../dist/detectors/injection/blind-spots/guesser.js";
import { borrowedAmong, bundledAmong } from "../dist/detectors/injection/borrowed.js";
import { follow } from "../dist/detectors/injection/follow.js";
import { functionsAround } from "../dist/detectors/injection/functions.js";
import { roleModelOf } from "../dist/detectors/injection/roles/model.js";
import { ROW_KINDS } from "../dist/flow/models/library.js";
import { shippedModels } from "../dist/flow/models/load.js";
import { isOutside, MODEL_LANGUAGES } from "../dist/flow/models/vocabulary.js";
import { Op } from "../dist/flow/summarise/summary.js";
import { fitRoles } from "../dist/lab/roles/fit.js";
import { familiesIn } from "../dist/lab/roles/from-models.js";
import { libraryOf, link } from "../dist/languages/flows.js";
import { lot } from "../dist/math/random.js";
import { sum } from "../dist/math/statistics.js";
import { analyseEach } from "../dist/scan/analyse/outcome.js";
import { unpacked } from "../dist/scan/analyse/packed.js";
import { Summariser } from "../dist/scan/analyse/summariser.js";
import { discover } from "../dist/source/discover.js";
import { familyOf, webLanguageOf } from "../dist/source/languages.js";
import { manifestsOnDisk } from "../dist/source/manifests.js";
import { sizesOf } from "../dist/source/sources.js";
import { isTestCode } from "../dist/source/test-paths.js";
import { groupBy, range, unique } from "../dist/system/collections.js";
import { compareText } from "../dist/system/text.js";
import { cachePath } from "./cves/cache.js";
import { developmentCves } from "./cves/list.js";
import { treeOf } from "./cves/trees.js";
import { allExamples } from "./roles/examples.js";
import { isChosen, option, root } from "./support.js";

const FIFTHS = 5;
const MAX_TREES = Number(option("trees") ?? 40);
const MAX_BYTES = 1000 * Number(option("kilobytes") ?? 700);
/** These describe the language, and no library. */
const NEVER_WITHHELD = /^(?:core|conventions)\.yaml$/;
const seed = Number(option("seed") ?? 1);

const fifths = option("fifth") ? [Number(option("fifth")) - 1] : range(FIFTHS);

async function kept(part, name, make) {
  const file = cachePath("unknown-libraries", part, name.replaceAll("/", "+"));
  if (option("reuse")?.split(",").includes(part) && existsSync(file)) return deserialize(readFileSync(file));
  const value = await make();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, serialize(value));
  return value;
}

/** The shipped models of a language are in the order of their files' names. */
function modelFiles(language) {
  const names = readdirSync(join(root, "models", language)).sort(compareText);
  return shippedModels(language).map((model, at) => ({ language, model, name: names[at] }));
}

const allModels = MODEL_LANGUAGES.flatMap(modelFiles);
const modelsBut = (withheld) => (language) =>
  allModels.filter((file) => file.language === language && !withheld.includes(file)).map(({ model }) => model);
const withAllModels = { shipped: modelsBut([]) };

async function trialsOf() {
  const drawn = allModels
    .filter(({ name }) => name && !NEVER_WITHHELD.test(name))
    .sort((a, b) => lot(a.language + a.name, seed) - lot(b.language + b.name, seed));
  const trials = [];
  for (const fifth of fifths) {
    const withheld = drawn.filter((_, at) => at % FIFTHS === fifth);
    const families = new Set(withheld.flatMap(({ model }) => [...familiesIn(model).values()]));
    const fit = () =>
      fitRoles(
        allExamples().filter(({ family }) => !families.has(family)),
        seed,
      );
    const fitted = await kept("fits", `${seed} ${fifth}`, fit);
    const names = withheld.map(({ language, name }) => `${language}/${name}`);
    trials.push({ fifth, names, shipped: modelsBut(withheld), guess: guesserOf(roleModelOf(() => fitted)) });
  }
  return trials;
}

/** One tree of each development repository in this half, in a seeded order. */
function treesOfHalf() {
  const isInHalf = (repo) => lot(repo, 18) < 0.5 === process.argv.includes("--final");
  const wanted = developmentCves.filter(({ repo }) => isInHalf(repo) && isChosen(repo));
  return [...groupBy(wanted, ({ repo }) => repo).values()]
    .map(([row]) => row)
    .sort((a, b) => lot(a.repo, 19) - lot(b.repo, 19));
}

async function productFilesOf(cwd) {
  const { files } = await discover(["."], { cwd, web: true });
  const paths = files.filter((path) => webLanguageOf(path) && !isTestCode(path));
  return { paths, bytes: sum([...sizesOf(paths, cwd).values()]) };
}

/** None for a large tree. */
async function summariesOf(name, cwd) {
  const { paths, bytes } = await kept("summaries", `${name} paths`, () => productFilesOf(cwd));
  const summarise = async () =>
    (await analyseEach(paths, new Summariser({ cwd }))).filter(({ units }) => units).map(unpacked);
  return bytes > MAX_BYTES ? [] : kept("summaries", name, summarise);
}

const keyOf = ({ flawClass, path, line }) => `${flawClass} ${path}:${line}`;
const bringsOutsideData = ({ trust, doubts }) => isOutside(trust) && !doubts.includes("no sink");

const fileOfRow = new Map(
  allModels.flatMap(({ language, name, model }) =>
    [...ROW_KINDS, "entryPoints"].flatMap((kind) => model[kind].map((row) => [row, `${language}/${name}`])),
  ),
);

/** The rows that speak of each line of a program, by path and line. */
function rowsByLine(language, files, read) {
  const linker = link(language, files, libraryOf(language, withAllModels), read);
  const { graph } = linker;
  const rowsAt = (value) => {
    if (graph.op(value) === Op.Parameter)
      return linker.entryRowsOf(graph.ownerOf(value)).map((row) => ({ row, what: "entryPoints" }));
    const site = linker.siteOf(value);
    return ROW_KINDS.flatMap((kind) => linker.rowsOf(site, kind).map((row) => ({ row, what: `${kind} ${site.name}` })));
  };
  const found = graph.valuesOf(Op.Call, Op.New, Op.Field, Op.Global, Op.Store, Op.Parameter).flatMap((value) => {
    const place = `${graph.fileOf(value).path}:${graph.line(value)}`;
    return rowsAt(value).map(({ row, what }) => ({ place, file: fileOfRow.get(row), what }));
  });
  return [...groupBy(found, ({ place }) => place)];
}

/** The sinks that outside data reaches with every model, each with the rows on the lines of its first flow. */
async function sinksWithAllModels(files, read) {
  const borrowed = borrowedAmong(files, bundledAmong(files));
  const sinks = (await follow(files, { read, ...withAllModels })).sinks
    .map((sink) => ({ ...sink, flows: sink.flows.filter(bringsOutsideData) }))
    .filter(({ flows, path, kind }) => flows.length && kind !== "check" && !borrowed.has(path));
  const programs = groupBy(sinks.length ? files : [], ({ language }) => familyOf(language));
  programs.delete("template");
  const rows = new Map([...programs].flatMap(([language, some]) => rowsByLine(language, some, read)));
  const rowsOn = ({ steps }) => steps.flatMap(({ path, line }) => rows.get(`${path}:${line}`) ?? []);
  return sinks.map((sink) => ({ ...sink, rows: rowsOn(sink.flows[0]) }));
}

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
    const isByNames = flows.some(({ guesses }) => guesses.every(({ sign }) => !sign));
    return { sink, isByNames, fate: flows.length ? "recovered" : isNamed ? "named" : "lost" };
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
  if (language !== (option("language") ?? language)) continue;
  const cwd = await treeOf(repo, before);
  const files = await summariesOf(`${repo} ${before}`, cwd);
  if (!files.length) continue;
  if (scanned === MAX_TREES) break;
  scanned++;
  const read = manifestsOnDisk(cwd, ["."]);
  const whole = await kept("scans", `${repo} ${before}`, () => sinksWithAllModels(files, read));
  for (const { fifth, names, ...options } of whole.length ? trials : [])
    for (const one of fatesOf(whole, await follow(files, { read, ...options }), files))
      fates.push({
        ...one,
        repo,
        language,
        fifth,
        cwd,
        needed: one.sink.rows.filter(({ file }) => names.includes(file)),
      });
}

if (process.argv.includes("--misses"))
  for (const { sink, fate, repo, fifth, cwd, needed } of fates.filter((one) => one.fate !== "recovered")) {
    const lineAt = ({ path, line }) => readFileSync(join(cwd, path), "utf8").split("\n")[line - 1]?.trim().slice(0, 90);
    const [{ steps, doubts }] = sink.flows;
    const rows = unique(needed.map(({ file, what }) => `${file} ${what}`)).join(", ");
    const source = `${steps[0].path}:${steps[0].line}`;
    console.log([fate, fifth + 1, repo, keyOf(sink), lineAt(sink), source, lineAt(steps[0]), doubts, rows].join("\t"));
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
for (const fifth of fifths)
  console.log(
    row(
      `Fifth ${fifth + 1}`,
      fates.filter((one) => one.fifth === fifth),
    ),
  );
const byNames = fates.filter(({ isByNames }) => isByNames).length;
console.log(
  `\nRecovered by the role model alone, with no sign in the code: ${Math.round((100 * byNames) / fates.length)}%.`,
);
