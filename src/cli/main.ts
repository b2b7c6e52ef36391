#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { plain } from "../report/plain.js";
import { KenscanError } from "../system/errors.js";
import { version } from "../system/package.js";
import { addAudit } from "./audit.js";
import { addAuditScanner } from "./audit-scanner.js";
import { addDataset } from "./dataset.js";
import { addExplain } from "./explain.js";
import { addFinetune } from "./finetune.js";
import { addInit } from "./init.js";
import { addMerge } from "./merge.js";
import { addPack } from "./pack.js";
import { addPropose } from "./propose.js";
import { addScan } from "./scan.js";
import { addTrain } from "./train.js";
import { addTriage } from "./triage.js";

const COULD_NOT_RUN = 2;

// Where memory is plentiful, V8 lets garbage grow to several times the live heap, which nearly doubles a large scan's peak.
setFlagsFromString("--heap-growing-percent=30");
// A scan runs much code for a short time. With its usual limit, V8 spends longer on compiling than the faster code saves.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");

// A reader such as `head` may leave early. The status still tells the result.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`kenscan: cannot write the output: ${error.message}`);
  process.exit(COULD_NOT_RUN);
});

const program = new Command("kenscan")
  .description("A learned vulnerability scanner that knows when to trust itself")
  .version(version)
  .exitOverride();
for (const add of [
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
])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof KenscanError) console.error(`kenscan: ${plain(error.message)}`);
  else if (!(error instanceof CommanderError)) console.error("kenscan: internal error; please report it\n", error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
}
