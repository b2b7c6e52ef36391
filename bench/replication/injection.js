// kenscan's linear classifier, with the features and penalty that it has for C, fitted to tell an injection from its
// safe twin or its fix. Distance is that of the audit's lexical encoder, with one neighbour.
import { join } from "node:path";
import { classifierFeatures, fitClassifier } from "../../dist/detectors/classifier/linear.js";
import { flawClassOf } from "../../dist/detectors/injection/classes.js";
import { SetSpace } from "../../dist/embedding/geometry/set-space.js";
import { wordsOfText } from "../../dist/embedding/lexical.js";
import { readPairs } from "../../dist/index.js";
import { readMoulds } from "../../dist/lab/dataset/moulds/read.js";
import { renderFamily } from "../../dist/lab/dataset/moulds/render.js";
import { nearDuplicateFinder } from "../../dist/lab/dataset/near-duplicates.js";
import { SIDES } from "../../dist/lab/dataset/pairs.js";
import { isWebPair, linesOfSnippet } from "../../dist/lab/dataset/web-pairs.js";
import { hashText } from "../../dist/math/hash.js";
import { logitOf } from "../../dist/math/logistic.js";
import { once } from "../../dist/system/collections.js";
import { publicData } from "../support.js";
import { isKeptUnseen } from "../unseen.js";
import { foldsOf } from "./folds.js";

/** Of a mould's eight fills. With two kept back in each of four folds, the mixed exam is half familiar, as the paper's is. */
const TRAINED_FILLS = 6;

/** Words and single marks. C's tokenizer would take Python's // for a comment. */
const tokensOf = (text) => (text.match(/\w+|\S/g) ?? []).map((token) => ({ hash: hashText(token) }));

function sampleOf(text, isFlaw) {
  return { text, isFlaw, features: classifierFeatures([tokensOf(text)]), words: wordsOfText(text) };
}

function pairOf(group, texts, facts) {
  return { ...facts, group, samples: texts.map((text, at) => sampleOf(text, at === 0)) };
}

const moulds = once(() => {
  const { families, frames } = readMoulds();
  return families
    .flatMap((family) => renderFamily(family, frames))
    .filter(({ mould }) => mould.frame === "method")
    .map((pair) => pairOf(pair.cluster, [pair.vulnerable, pair.patched], { fill: pair.mould.fill }));
});

/** Without comments, which can give a fix away. */
const webPairs = once(async () => {
  const pairs = [];
  for (const pair of await readPairs([join(publicData, "web/pairs.jsonl.gz")])) {
    if (!isWebPair(pair) || !flawClassOf(pair) || isKeptUnseen(pair.project)) continue;
    const texts = [];
    for (const side of SIDES) texts.push((await linesOfSnippet(pair[side], pair)).join("\n"));
    if (texts[0] !== texts[1]) pairs.push(pairOf(pair.project.toLowerCase(), texts, { id: pair.id }));
  }
  return pairs;
});

async function answersTo(exam, training) {
  const side = (at) => training.map(({ samples }) => samples[at].features);
  const weights = fitClassifier(side(0), side(1));
  const asked = exam.flatMap(({ group, samples }) => samples.map((sample) => ({ ...sample, group })));
  const space = new SetSpace(training.flatMap(({ samples }) => samples.map(({ words }) => words)));
  const cosines = await space.highestCosines(asked.map(({ words }) => words));
  return asked.map(({ group, isFlaw, features }, at) => {
    const odds = logitOf(weights, features);
    return { group, isFlaw, isError: odds > 0 !== isFlaw, margin: Math.abs(odds), distance: 1 - cosines[at] };
  });
}

async function answersOver(folds) {
  const answers = [];
  for (const { seen, unseen } of folds) answers.push(await answersTo(unseen, seen));
  return answers.flat();
}

/** Forks carry one function under several projects' names. */
function withoutNearDuplicates({ seen, unseen }) {
  const twinOf = nearDuplicateFinder(seen.flatMap(({ samples }) => samples.map(({ text }) => text)));
  return { seen, unseen: unseen.filter(({ samples }) => samples.every(({ text }) => twinOf(text) === null)) };
}

const byGroup = (pairs) => foldsOf(pairs, ({ group }) => group);

export const newFamilies = () => answersOver(byGroup(moulds()));

export function newAndTrainedFamilies() {
  const isTrained = ({ fill }) => fill < TRAINED_FILLS;
  return answersOver(
    byGroup(moulds()).map(({ seen, unseen }) => ({
      seen: seen.filter(isTrained),
      unseen: [...unseen, ...seen.filter((pair) => !isTrained(pair))],
    })),
  );
}

export const mouldsOnRealFixes = async () => answersTo(await webPairs(), moulds());
export const realFixesByProject = async () => answersOver(byGroup(await webPairs()).map(withoutNearDuplicates));
export const realFixesByPair = async () => answersOver(foldsOf(await webPairs(), ({ id }) => id));
