// How many injection items are right in ordinary applications, and whether their confidence holds. README.md beside this
// file explains the figures. `--sealed` shows the final part, to which nothing was fitted.
import { rankFrom } from "../../dist/detectors/injection/ranking/rank.js";
import { bootstrap } from "../../dist/math/inference.js";
import { auroc, mean, quantiles, sum } from "../../dist/math/statistics.js";
import { groupBy } from "../../dist/system/collections.js";
import { treeOf } from "../cves/trees.js";
import { linesIn, option, sealed, webFilesIn } from "../support.js";
import { scannedApplications } from "./applications.js";
import { labelFinder, labelsOf } from "./labels.js";
import { SEED, sampleOf } from "./sample.js";

const part = sealed ? "final" : "fitting";
const scanned = await scannedApplications(part, option("label"));
const labelOf = labelFinder(part);
const drawn = scanned.flatMap(({ repo, items }) =>
  sampleOf(items).map((item) => ({ ...item, repo, right: labelOf(repo, item)?.right })),
);
const labelled = drawn.filter(({ right }) => right !== undefined);

/** Each statistic with its 95% interval, from drawing whole applications again. */
function withIntervals(flows, statisticsOf) {
  const repositories = [...groupBy(flows, ({ repo }) => repo).values()];
  const intervals = bootstrap(repositories, (some) => statisticsOf(some.flat()), { seed: SEED, rounds: 1000 });
  const shown = ([name, value]) => [name, `${value.toFixed(2)} (${intervals[name].map((end) => end.toFixed(2))})`];
  return Object.fromEntries(Object.entries(statisticsOf(flows)).map(shown));
}

function shareRight(flows, weightOf) {
  return sum(flows.filter(({ right }) => right).map(weightOf)) / sum(flows.map(weightOf));
}

function shares(flows) {
  return { share: shareRight(flows, () => 1), weighted: shareRight(flows, ({ standsFor }) => standsFor) };
}

function rowsBy(groupOf) {
  const groups = [...groupBy(labelled, groupOf)].sort(([a], [b]) => a.localeCompare(b));
  return groups.map(([name, flows]) => ({
    flows: name,
    right: flows.filter(({ right }) => right).length,
    of: flows.length,
    confidence: mean(flows.flatMap(({ confidence }) => confidence ?? [])).toFixed(2),
    ...withIntervals(flows, shares),
  }));
}

function aurocs(flows) {
  const [right, wrong] = [true, false].map((wanted) => flows.filter((flow) => flow.right === wanted));
  const by = (rankOf) => auroc(right.map(rankOf), wrong.map(rankOf));
  const rule = by(({ rank }) => rank);
  const ranker = by(({ rank, signals }) => rankFrom({ ruleRank: rank, signals }));
  return { rule, ranker, gain: ranker - rule };
}

function agreement() {
  const twice = [...labelsOf("fitting"), ...labelsOf("final")].filter(({ second }) => second);
  const observed = mean(twice.map(({ right, second }) => Number(right === second.right)));
  const [a, b] = [mean(twice.map(({ right }) => Number(right))), mean(twice.map(({ second }) => Number(second.right)))];
  const byChance = a * b + (1 - a) * (1 - b);
  const kappa = (observed - byChance) / (1 - byChance);
  return `${Math.round(observed * twice.length)} of ${twice.length} second labels agree; Cohen's kappa is ${kappa.toFixed(2)}`;
}

const standing = ({ outcome, strength }) => (strength === "direct" ? `${outcome}, with no doubt` : outcome);
const bin = ({ confidence }) => (confidence === null ? "none" : `from ${Math.floor(confidence * 10) / 10}`);
console.table(rowsBy(standing));
console.table(rowsBy(bin));
for (const [name, flows] of [["all", labelled], ...groupBy(labelled, standing)])
  console.log(`AUROC, ${name}:`, withIntervals(flows, aurocs));
const lines = [];
for (const { repo, commit } of scanned) lines.push(linesIn(webFilesIn(await treeOf(repo, commit))));
for (const outcome of ["finding", "review"]) {
  const counts = scanned.map(({ items }) => items.filter((item) => item.outcome === outcome).length);
  const rates = counts.map((count, at) => Math.round((count * 100_000) / lines[at]));
  const medians = `a median of ${quantiles(counts, [0.5])} in an application, and ${quantiles(rates, [0.5])} in 100,000 lines`;
  console.log(`${outcome}: ${sum(counts)} in all; ${medians}`);
}
console.log(`${drawn.length - labelled.length} of ${drawn.length} drawn items have no label`);
console.log(agreement());
