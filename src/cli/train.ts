import { type Command, Option } from "commander";
import { parseCweList } from "../detectors/cwe.js";
import type { TrainOptions } from "../lab/train/train.js";
import { count } from "../system/text.js";
import { repeated, wholeNumber } from "./options.js";
import { withProgress } from "./progress.js";

export function addTrain(program: Command): void {
  program
    .command("train")
    .description("fit a pack from pairs of vulnerable and patched functions")
    .argument("<data...>", "JSONL files of pairs, gzipped or not, or folders from dataset split and moulds")
    .requiredOption("--out <pack>", "the folder to write")
    .option("--extend <pack>", "add the pairs to this pack, whose own data is not needed")
    .option("--encoder <model>", '"lexical" (the default), a folder, or a hub id with an optional @revision')
    .option("--layer <n>", "the model's layer to read (default: 3)", wholeNumber)
    .addOption(
      new Option("--pooling <how>", "the first token (the default), or the mean of all").choices(["first", "mean"]),
    )
    .addOption(new Option("--precision <type>", "the model's arithmetic (default: int8)").choices(["int8", "fp32"]))
    .option("--classifier <dir>", "a model from finetune, to judge in place of a linear classifier")
    .option("--no-cache", "neither read nor write cached vectors")
    .option("--cwe <list>", 'fit the learned parts on these classes only: "memory", or CWE-119,CWE-125', parseCweList)
    .option("--ordinary <dir>", "a tree of ordinary code, to measure the classifier's precision on", repeated)
    .option("--lock <file>", "a lock file, whose releases calibrate confidence, and whose applications calibrate zones")
    .option("--clones <dir>", "where the lock's repositories are, or are to be, cloned (default: the cache)")
    .option("--seed <n>", "chooses what is held out", wholeNumber, 0)
    .action(async (data: string[], options: TrainOptions) => {
      const { train } = await import("../lab/train/train.js");
      const card = await withProgress((progress) => train(data, { ...options, progress }), true);
      const { pairs, cves, projects } = card.data;
      const contents = [count(pairs, "pair"), count(cves, "CVE"), count(projects, "project")].join(", ");
      const injection = card.injection ? `; for injection, ${count(card.injection.pairs, "pair")}` : "";
      console.log(
        `Wrote ${options.out}: ${contents}${injection}. Its card.json has the figures, and what was dropped.`,
      );
    });
}
