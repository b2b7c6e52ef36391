import { join } from "node:path";
import { type Command, Option } from "commander";
import { RECIPES } from "../detectors/classifier/recipes.js";
import type { FinetuneOptions } from "../lab/finetune/finetune.js";
import { count } from "../system/text.js";
import { amount, wholeNumber } from "./options.js";
import { withProgress } from "./progress.js";

async function runAddZones(split: string, out: string): Promise<void> {
  const { addZones } = await import("../lab/finetune/zones.js");
  await withProgress((progress) => addZones(split, { out, progress }));
  console.log(`Gave ${out} its zones. A pack that names this model must be trained again.`);
}

export function addFinetune(program: Command): void {
  program
    .command("finetune")
    .description("train a neural classifier on a split, with PyTorch; run it again to resume")
    .argument("<split>", "a folder from dataset split or dataset moulds")
    .addOption(new Option("--recipe <name>", "what to train, and how").choices(Object.keys(RECIPES)))
    .requiredOption("--out <dir>", "the folder to write")
    .option("--model <model>", "a folder, or a hub id with an optional @revision (default: the paper's)")
    .option("--seed <n>", "for the first weights, the order and dropout", wholeNumber, 0)
    .option("--epochs <n>", "passes over the training pairs, at most (default: 5; 20 for scratch)", wholeNumber)
    .option("--max-steps <n>", "batches, at most, in place of --epochs", wholeNumber)
    .option("--max-tokens <n>", "the longest input (default: 512)", wholeNumber)
    .option("--learning-rate <rate>", "its peak (default: 1e-4; 5e-4 for scratch)", amount)
    .option("--rank-weight <weight>", "add a loss that wants each flaw scored above its own fix", amount)
    .option("--check-every <n>", "steps between calibration losses (default: half an epoch)", wholeNumber)
    .option("--processes <n>", "how many train together (default: one for each GPU)", wholeNumber)
    .addOption(
      new Option("--add-zones", "train nothing: give the model in --out the zones of its split").conflicts("recipe"),
    )
    .action(async (split: string, { addZones, ...options }: FinetuneOptions & { addZones?: boolean }) => {
      if (addZones) return runAddZones(split, options.out);
      const { finetune } = await import("../lab/finetune/finetune.js");
      const { history, bestStep } = await withProgress((progress) => finetune(split, { ...options, progress }), true);
      const loss = history.find(({ step }) => step === bestStep)?.calibrationLoss.toFixed(4);
      const steps = count(history[history.length - 1].step, "step");
      console.log(`Wrote ${options.out}: the weights after ${bestStep} of ${steps}, with calibration loss ${loss}.`);
      console.log(`To see where it works, audit the split with --predictions ${join(options.out, "predictions.csv")}.`);
    });
}
