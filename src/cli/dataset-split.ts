import { type Command, Option } from "commander";
import { parseCweList } from "../detectors/cwe.js";
import type { SplitOptions } from "../lab/dataset/split/split.js";
import { wholeNumber } from "./options.js";
import { withProgress } from "./progress.js";

export function addSplit(dataset: Command): void {
  dataset
    .command("split")
    .description("clean pairs, and divide them into train, calibration and five test groups")
    .argument("<pairs...>", "JSONL files of pairs, gzipped or not")
    .requiredOption("--out <dir>", "the folder to write")
    .option("--cwe <list>", 'keep these classes only: "memory", "injection", or CWE-119,CWE-125', parseCweList)
    .option("--language <list>", "keep these languages only, such as c or php,go; or all", (list) => list.split(","))
    .option("--cutoff-year <year>", "the first year of the temporal group (default: chosen from the data)", wholeNumber)
    .option(
      "--without <groups>",
      "leave project, temporal or both empty, and keep the pairs with no project or year",
      (list) => list.split(","),
    )
    .addOption(new Option("--group-by <unit>", "what stays in one group").choices(["cve", "pair"]).default("cve"))
    .option("--seed <n>", "chooses the clusters and what is held out", wholeNumber, 0)
    .action(async (paths: string[], options: SplitOptions) => {
      const { splitDataset } = await import("../lab/dataset/split/split.js");
      const { formatSplitCard } = await import("../report/split-card.js");
      process.stdout.write(
        formatSplitCard(await withProgress((progress) => splitDataset(paths, { ...options, progress }))),
      );
    });
  dataset
    .command("check")
    .description("check a split for leaks again, as after editing it")
    .argument("<dir>", "a folder from dataset split")
    .action(async (directory: string) => {
      const { openSplit } = await import("../lab/dataset/split/store.js");
      const { verdictLines } = await import("../report/split-card.js");
      console.log(verdictLines((await openSplit(directory)).card).join("\n"));
    });
}
