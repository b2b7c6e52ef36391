import type { Command } from "commander";
import type { MouldOptions } from "../lab/dataset/moulds/moulds.js";

export function addMoulds(dataset: Command): void {
  dataset
    .command("moulds")
    .description("render the injection moulds as a split, with every fourth family held out")
    .argument("[dir]", "moulds of your own, to add to the shipped ones")
    .requiredOption("--out <dir>", "the folder to write")
    .action(async (directory: string | undefined, options: MouldOptions) => {
      const { renderMoulds } = await import("../lab/dataset/moulds/moulds.js");
      const { formatSplitCard } = await import("../report/split-card.js");
      process.stdout.write(formatSplitCard(await renderMoulds(directory, options)));
    });
}
