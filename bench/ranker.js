// Whether a learned ranker orders injections better than the rule. It reads the scans that bench/cves/exam.js has stored
// under `--label`. Each repository is ranked by weights that were fitted without it.
import { readFileSync } from "node:fs";
import { spaced } from "../dist/detectors/injection/ranking/words.js";
import { sigmoid } from "../dist/math/logistic.js";
import { lot } from "../dist/math/random.js";
import { auroc, sum } from "../dist/math/statistics.js";
import { ordered } from "../dist/scan/order.js";
import { range } from "../dist/system/collections.js";
import { cachePath, folderOf } from "./cves/cache.js";
import { isInPlace } from "./cves/grade.js";
import { applications } from "./ordinary/applications.js";
import { labelsOf } from "./ordinary/labels.js";
import { option } from "./support.js";

const FOLDS = 5;
const PENALTY = 8;
const STEPS = 150;
const STEP_SIZE = 0.15;

function storedItems(repo, commit) {
  const path = cachePath("results", option("label"), `${folderOf(repo)}@${commit}.json`);
  return JSON.parse(readFileSync(path, "utf8")).items ?? [];
}

const foldOf = (repo) => Math.floor(lot(repo, 18) * FOLDS);
const { rows } = JSON.parse(readFileSync(new URL("cves/lock.json", import.meta.url), "utf8"));
const cves = rows
  .filter(({ part }) => part === "development")
  .map(({ repo, before, cwe, places }) => ({
    fold: foldOf(repo),
    items: storedItems(repo, before).map((item) => ({ ...item, isHit: isInPlace(item, cwe, places) })),
  }))
  .filter(({ items }) => items.some(({ isHit }) => isHit));
const labels = new Map(labelsOf("fitting").map((label) => [`${label.repo} ${label.fingerprint}`, label]));
const ordinary = applications
  .filter(({ part }) => part === "fitting")
  .flatMap(({ repo, commit }) =>
    storedItems(repo, commit).flatMap((item) => {
      const label = labels.get(`${repo} ${item.fingerprint}`);
      return label ? { ...item, right: label.right, fold: foldOf(repo) } : [];
    }),
  );

/** Gives each item the numbers of its features, and says how many there are. */
function number(featuresOf) {
  const numbers = new Map();
  for (const item of [...cves.flatMap(({ items }) => items), ...ordinary])
    item.features = featuresOf(item).map((name) => numbers.get(name) ?? numbers.set(name, numbers.size).get(name));
  return numbers.size;
}

/** The weights correct the rule's rank, so with no evidence the rule stands. */
function scoreOf(weights, { rank, features }) {
  let score = Math.log(Math.max(rank, 0.01));
  for (const feature of features) score += weights[feature];
  return score;
}

/** Of the loss: a CVE's items should outweigh the others in its tree, and an ordinary flow should get its label. */
function gradientOf(weights, heldOut) {
  const bias = weights.length - 1;
  const gradient = weights.map((weight, at) => (at === bias ? 0 : PENALTY * weight));
  const add = ({ features }, amount) => {
    for (const feature of features) gradient[feature] += amount;
  };
  for (const { items } of cves.filter(({ fold }) => fold !== heldOut)) {
    const odds = items.map((item) => Math.exp(scoreOf(weights, item)));
    const [all, ofHits] = [sum(odds), sum(odds.filter((_, at) => items[at].isHit))];
    for (const [at, item] of items.entries()) add(item, odds[at] / all - (item.isHit ? odds[at] / ofHits : 0));
  }
  for (const item of ordinary.filter(({ fold }) => fold !== heldOut)) {
    const error = sigmoid(scoreOf(weights, item) + weights[bias]) - Number(item.right);
    add(item, error);
    gradient[bias] += error;
  }
  return gradient;
}

/** By AdaGrad. */
function fitWeights(size, heldOut) {
  const [weights, squares] = [new Float64Array(size + 1), new Float64Array(size + 1)];
  for (let step = 0; step < STEPS; step++)
    for (const [at, slope] of gradientOf(weights, heldOut).entries()) {
      squares[at] += slope ** 2;
      if (slope) weights[at] -= (STEP_SIZE * slope) / Math.sqrt(squares[at]);
    }
  return weights;
}

const byRank = (items) => items.toSorted((a, b) => b.rank - a.rank);

function asReported(items) {
  const [findings, review] = ["finding", "review"].map((kind) => items.filter(({ outcome }) => outcome === kind));
  const lists = ordered({ findings, review, suppressed: [], accepted: [] });
  return [...lists.findings, ...lists.review];
}

function rowOf(order, rankOf, arrange = asReported) {
  const ranked = ({ items, fold }) => arrange(items.map((item) => ({ ...item, rank: rankOf(item, fold) })));
  const places = cves.map((cve) => ranked(cve).findIndex(({ isHit }) => isHit));
  const within = (count) => places.filter((place) => place < count).length;
  const ranksOf = (right) => ordinary.filter((one) => one.right === right).map((one) => rankOf(one, one.fold));
  const ofOrdinary = auroc(ranksOf(true), ranksOf(false)).toFixed(2);
  return { order, first: within(1), "first 3": within(3), "first 10": within(10), "AUROC, ordinary": ofOrdinary };
}

function learnedRow(order, featuresOf) {
  const size = number(featuresOf);
  const weights = range(FOLDS).map((fold) => fitWeights(size, fold));
  return rowOf(order, (item, fold) => Math.exp(scoreOf(weights[fold], item)));
}

const signalsOf = ({ signals }) => signals.filter((signal) => !signal.startsWith("language"));
/** Of the file's name and the sink's. */
const wordsOf = ({ path, message }) => [
  ...new Set(
    spaced(`${path.split("/").at(-1)} ${message.split(" gets ")[0].split(": ")[1]}`)
      .trim()
      .split(" "),
  ),
];

console.log(`${cves.length} flagged development CVEs, and ${ordinary.length} labelled flows`);
console.table([
  rowOf("rule, by rank alone", ({ rank }) => rank, byRank),
  rowOf("rule, as reported", ({ rank }) => rank),
  learnedRow("ranker", signalsOf),
  learnedRow("ranker, with distance", (item) => [...signalsOf(item), `zone ${item.zone}`]),
  learnedRow("ranker, with words", (item) => [...signalsOf(item), ...wordsOf(item).map((word) => `word ${word}`)]),
]);
