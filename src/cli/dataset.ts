import type { Command } from "commander";
import { addImport } from "./dataset-import.js";
import { addMine } from "./dataset-mine.js";
import { addMoulds } from "./dataset-moulds.js";
import { addSplit } from "./dataset-split.js";

export function addDataset(program: Command): void {
  const dataset = program
    .command("dataset")
    .description("build leak-free datasets of vulnerable and patched functions");
  for (const add of [addImport, addMine, addMoulds, addSplit]) add(dataset);
}
