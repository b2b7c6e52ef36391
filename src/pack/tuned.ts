import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Task } from "../detectors/classifier/record.js";
import type { TunedModel } from "../detectors/classifier/tuned.js";
import type { Tally } from "../detectors/confidence.js";
import type { EncoderOptions } from "../embedding/open.js";
import { KenscanError } from "../system/errors.js";
import { withFields } from "../system/lazy.js";
import type { Pack } from "./pack.js";

export interface ClassifierOptions extends Pick<EncoderOptions, "cache" | "progress"> {
  /** A folder from `finetune`, in place of the pack's classifier for that task; or "linear" for the built-in ones. */
  classifier?: string;
}

/** A pack, with the fine-tuned models that judge C and C++ in place of its linear classifier, or rank injections. */
export interface Equipped extends Pack {
  models: Partial<Record<Task, TunedModel>>;
}

/** The linear classifier's record says nothing of another model. Injection has no record. */
function withTallies(pack: Pack, task: Task, tallies: Tally[]): Pack {
  if (task !== "pairs") return pack;
  const others = pack.calibration.filter(({ detector }) => detector !== "classifier");
  return withFields(pack, { calibration: [...others, ...tallies] });
}

/** Runs `work` with the classifiers that the pack and the options name. */
export async function withModels<T>(
  stored: Pack,
  { classifier, cwd = ".", ...options }: ClassifierOptions & { cwd?: string },
  work: (pack: Equipped) => Promise<T>,
): Promise<T> {
  const references = classifier === "linear" ? [] : (stored.tuned ?? []);
  const open = async (folder: string) => (await import("../detectors/classifier/tuned.js")).openTuned(folder, options);
  const named = classifier && classifier !== "linear" ? await open(resolve(cwd, classifier)) : undefined;
  const models = named ? [named] : [];
  for (const { folder, sha256 } of references.filter(({ task }) => task !== named?.record.task)) {
    const model = existsSync(folder) && (await open(folder));
    if (!model || model.sha256 !== sha256)
      throw new KenscanError(`the pack's classifier is no longer in ${folder}; name its folder with --classifier`);
    models.push(model);
  }
  const talliesOf = (model: TunedModel) => references.find(({ sha256 }) => sha256 === model.sha256)?.calibration ?? [];
  const pack = models.reduce((so, model) => withTallies(so, model.record.task, talliesOf(model)), stored);
  try {
    return await work(
      withFields(pack, { models: Object.fromEntries(models.map((model) => [model.record.task, model])) }),
    );
  } finally {
    await Promise.all(models.map((model) => model.close()));
  }
}
