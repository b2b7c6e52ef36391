import { join } from "node:path";
import { type Command, Option } from "commander";
import type { AuditOptions } from "../lab/audit/audit.js";
import { plainJson } from "../report/plain.js";
import { assertAuditReplaceable } from "../report/recognise.js";
import { writeAtomically } from "../system/atomic.js";
import { assertInstalled } from "../system/optional.js";
import { amount, repeated, wholeNumber } from "./options.js";
import { note, withProgress } from "./progress.js";

interface Flags extends AuditOptions {
  out: string;
  failUnder?: string[];
}

export function addAudit(program: Command): void {
  program
    .command("audit")
    .description("find where a detector stops working, and whether its score is honest")
    .argument("<data>", "a folder from dataset split, or a file of pairs")
    .requiredOption("--out <dir>", "where to write report.html and results.json")
    .option("--predictions <csv>", "audit these answers: detector,id,side,prediction and, if you have it, score")
    .option("--command <cmd>", "audit a shell command that reads and writes JSONL; it is run several times")
    .option("--pack <name|dir>", "audit a pack's classifier")
    .option("--classifier <dir>", "audit a model from finetune")
    .option("--reference <pairs>", "for a file of pairs: the training pairs that distance is measured to")
    .option("--drop-overlap", "leave out reference pairs that overlap the exam, in place of refusing them")
    .option("--encoder <model>", "a folder or hub id for the grid, beside the lexical encoder", repeated)
    .addOption(new Option("--precision <type>", "the model's arithmetic").choices(["int8", "fp32"]).default("fp32"))
    .option("--no-cache", "neither read nor write cached vectors")
    .option("--prevalence <p>", "the share of flawed functions at which precision is given (default: 0.03)", amount)
    .option("--max-fpr <p>", "the false-positive rate at which recall is given (default: 0.005, as in VD-S)", amount)
    .option(
      "--fail-under <[metric=]p>",
      "give status 1 if a detector's accuracy, f1, pairExact, pairEdge, precision, recallAtFpr or lead is lower",
      repeated,
    )
    .option(
      "--seed <n>",
      "for the bootstrap, a command's runs, the map and what is held out of a reference set",
      wholeNumber,
      0,
    )
    .action(async (data: string, { out, failUnder: floors = [], ...options }: Flags) => {
      const { narrowPasses, parseFloor, shortfalls, suspectPasses } = await import("../lab/audit/gate.js");
      const failUnder = floors.map(parseFloor);
      const [{ audit }, { formatAuditPage }, { formatAuditText }] = await Promise.all([
        import("../lab/audit/audit.js"),
        import("../report/audit/page.js"),
        import("../report/audit/text.js"),
      ]);
      const [resultsPath, pagePath] = [join(out, "results.json"), join(out, "report.html")];
      await assertAuditReplaceable(resultsPath, pagePath);
      assertInstalled("echarts");
      const results = await withProgress((progress) => audit(data, { ...options, progress }));
      const page = formatAuditPage(results);
      await writeAtomically(resultsPath, plainJson(results));
      await writeAtomically(pagePath, page);
      process.stdout.write(formatAuditText(results, pagePath));

      const failures = shortfalls(results, failUnder);
      const unanswered = Object.keys(results.detectors).filter(
        (name) => failUnder.length && results.detectors[name].missing,
      );
      for (const doubt of [...suspectPasses(results, failUnder), ...narrowPasses(results, failUnder)])
        note(`Warning: ${doubt}.`);
      for (const failure of failures) note(`Failed: ${failure}.`);
      for (const name of unanswered)
        note(`Incomplete: ${name} did not answer everything; audit a file of only the pairs that it was asked.`);
      process.exitCode = failures.length ? 1 : unanswered.length ? 3 : 0;
    });
}
