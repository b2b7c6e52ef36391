import { addExplain } from "./explain.js";
import { addMerge } from "./merge.js";
import { runCommand } from "./program.js";
import { addScan } from "./scan.js";
import { addTriage } from "./triage.js";

export function run(argv: string[]): Promise<void> {
  return runCommand([addScan, addMerge, addExplain, addTriage], argv);
}
