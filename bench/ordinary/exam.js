// How many injection items are right in ordinary applications, and whether their confidence holds. README.md beside this
// file explains the figures. `--sealed` shows the final part, to which nothing was fitted.
import { bootstrap } from "../../dist/math/inference.js";
import { mean, quantiles, sum } from "../../dist/math/statistics.js";
import { groupBy } from "../../dist/system/collections.js";
import { option, sealed } from "../support.js";
import { applications, scannedApplications } from "./applications.js";
import { labelsOf } from "./labels.js";

const part = sealed ? "final" : "fitting";
const scanned = await scannedApplications(
  { label: option("label") },
  applications.filter((application) => application.part === part),
);
const keyOf = (repo, { fingerprint }) => `${repo} ${fingerprint}`;
const items = new Map(scanned.flatMap(({ repo, items }) => items.map((item) => [keyOf(repo, item), item])));
const labels = labelsOf(part).map((label) => ({ ...label, item: items.get(keyOf(label.repo, label)) }));

function shareRight(flows, weightOf) {
  return sum(flows.filter(({ right }) => right).map(weightOf)) / sum(flows.map(weightOf));
}

function rowOf(name, flows) {
  const shares = (some) => ({ drawn: shareRight(some, () => 1), weighted: shareRight(some, (one) => one.standsFor) });
  const repositories = [...groupBy(flows, ({ repo }) => repo).values()];
  const intervals = bootstrap(repositories, (drawn) => shares(drawn.flat()), { seed: 18, rounds: 1000 });
  const shown = (kind) =>
    `${shares(flows)[kind].toFixed(2)} (${intervals[kind].map((end) => end.toFixed(2)).join("-")})`;
  const right = flows.filter((flow) => flow.right).length;
  return { flows: name, right, of: flows.length, share: shown("drawn"), weighted: shown("weighted") };
}

function rowsBy(groupOf) {
  const groups = [...groupBy(labels, groupOf)].sort(([a], [b]) => a.localeCompare(b));
  return groups.map(([name, flows]) => rowOf(name, flows));
}

function agreement() {
  const twice = [...labelsOf("fitting"), ...labelsOf("final")].filter(({ second }) => second);
  const observed = mean(twice.map(({ right, second }) => Number(right === second.right)));
  const [a, b] = [mean(twice.map(({ right }) => Number(right))), mean(twice.map(({ second }) => Number(second.right)))];
  const byChance = a * b + (1 - a) * (1 - b);
  const kappa = (observed - byChance) / (1 - byChance);
  return `${Math.round(observed * twice.length)} of ${twice.length} second labels agree; Cohen's kappa is ${kappa.toFixed(2)}`;
}

console.table(rowsBy(({ stratum }) => `as drawn: ${stratum === "sure" ? "finding" : "review"}`));
console.table(rowsBy(({ item }) => `now: ${item?.outcome ?? "gone"}`));
console.table(rowsBy(({ item }) => (item ? `confidence ${item.confidence}` : "gone")));
for (const outcome of ["finding", "review"]) {
  const counts = scanned.map(({ items }) => items.filter((item) => item.outcome === outcome).length);
  console.log(`${outcome}: ${sum(counts)} in all, and a median of ${quantiles(counts, [0.5])} in an application`);
}
console.log(agreement());
