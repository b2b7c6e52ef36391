import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { RECIPES, type Recipe } from "../../detectors/classifier/recipes.js";
import type { Task } from "../../detectors/classifier/record.js";
import { cweOf, flawClassOf, injectionLabels } from "../../detectors/injection/classes.js";
import { KenscanError } from "../../system/errors.js";
import { count } from "../../system/text.js";
import { type Pair, SIDES } from "../dataset/pairs.js";
import { TEST_GROUPS } from "../dataset/split/groups.js";
import type { Split } from "../dataset/split/store.js";
import { isWebPair } from "../dataset/web-pairs.js";

export interface TrainingOptions {
  recipe: Recipe;
  /** A folder, a hub id, or `id@revision`. */
  model?: string;
  seed?: number;
  epochs?: number;
  /** In place of `epochs`. */
  maxSteps?: number;
  maxTokens?: number;
  learningRate?: number;
  /** The weight of a loss that wants each flaw scored above its own fix. */
  rankWeight?: number;
  /** Steps between measurements on the calibration pairs. Default: half an epoch. */
  checkEvery?: number;
  /** Default: one for each GPU. */
  processes?: number;
}

const CLASSES: Record<Task, string[]> = {
  pairs: ["patched", "vulnerable"],
  injection: injectionLabels(),
};
const MIN_TOKENS = 32;

export function taskOf({ groups }: Split): Task {
  const all = Object.values(groups).flat();
  if (!all.some(isWebPair)) return "pairs";
  if (!all.every(isWebPair))
    throw new KenscanError(
      "a model is for C and C++ or for the web languages, and the split has both; split them apart, with --language",
    );
  const odd = all.filter((pair) => !flawClassOf(pair));
  if (odd.length)
    throw new KenscanError(
      `a model for the web languages names the class of injection, and no such CWE is given for ${count(odd.length, "pair")}, such as ${odd[0].id}; split with --cwe injection`,
    );
  return "injection";
}

export function examOf({ groups }: Split): Pair[] {
  return (["calibration", ...TEST_GROUPS] as const).flatMap((group) => groups[group]);
}

export function settingsOf(options: TrainingOptions) {
  const { recipe, seed = 0, maxSteps = null, checkEvery = null, processes = null } = options;
  if (!Object.hasOwn(RECIPES, recipe))
    throw new KenscanError(`choose a --recipe from ${Object.keys(RECIPES).join(", ")}`);
  if (recipe === "scratch" && options.model) throw new KenscanError("scratch starts from nothing; leave out --model");
  const defaults = RECIPES[recipe];
  const {
    model: source = defaults.model,
    epochs = defaults.epochs,
    maxTokens = defaults.maxTokens,
    learningRate = defaults.learningRate,
    rankWeight = defaults.rankWeight,
  } = options;
  const zero = Object.entries({ epochs, maxSteps, checkEvery, processes, learningRate }).find(([, is]) => is === 0);
  if (zero) throw new KenscanError(`--${zero[0].replace(/[A-Z]/, "-$&").toLowerCase()} must be above 0`);
  if (maxTokens < MIN_TOKENS) throw new KenscanError(`--max-tokens must be ${MIN_TOKENS} or more`);
  const [model = null, revision = null] = source && existsSync(source) ? [resolve(source)] : (source?.split("@") ?? []);
  const chosen = { seed, epochs, maxSteps, maxTokens, learningRate, rankWeight, checkEvery, processes };
  return { ...defaults, ...chosen, recipe, model, revision };
}

/** All that the worker gets. It holds texts and class numbers, and knows nothing of pairs' origins. */
export function examplesOf(split: Split, task: Task) {
  const classes = CLASSES[task];
  const labelled = (pair: Pair) => {
    const injection = task === "injection" && flawClassOf(pair);
    return [
      [pair.vulnerable, injection ? classes.indexOf(cweOf(injection)) : 1],
      [pair.patched, 0],
    ];
  };
  const empty = (["train", "calibration"] as const).find((group) => !split.groups[group].length);
  if (empty) throw new KenscanError(`the split's ${empty} group is empty; split more pairs`);
  return {
    classes,
    train: split.groups.train.map(labelled),
    calibration: split.groups.calibration.map(labelled),
    predict: examOf(split).flatMap((pair) => SIDES.map((side) => pair[side])),
  };
}
