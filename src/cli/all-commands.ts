import { addAudit } from "./audit.js";
import { addAuditScanner } from "./audit-scanner.js";
import { addDataset } from "./dataset.js";
import { addExplain } from "./explain.js";
import { addFinetune } from "./finetune.js";
import { addInit } from "./init.js";
import { addMerge } from "./merge.js";
import { addPack } from "./pack.js";
import { runCommand } from "./program.js";
import { addPropose } from "./propose.js";
import { addScan } from "./scan.js";
import { addTrain } from "./train.js";
import { addTriage } from "./triage.js";

const COMMANDS = [
  addScan,
  addInit,
  addMerge,
  addExplain,
  addTriage,
  addPropose,
  addDataset,
  addTrain,
  addPack,
  addFinetune,
  addAudit,
  addAuditScanner,
];

export function run(argv: string[]): Promise<void> {
  return runCommand(COMMANDS, argv);
}
