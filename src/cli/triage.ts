import { type Command, Option } from "commander";
import { TRIAGE_FORMATS, type TriageFormat } from "../report/triage/format-names.js";
import type { TriageOptions } from "../triage/triage.js";
import { addConfirmOptions, addJudgingOptions } from "./options.js";
import { addOutputOptions, deliver, type OutputFlags, outputsOf } from "./outputs.js";
import { withProgress } from "./progress.js";

export function addTriage(program: Command): void {
  const command = program
    .command("triage")
    .description("rank another scanner's alerts as likely, unsure or unlikely")
    .argument("<report...>", "SARIF 2.1.0 files, gzipped or not")
    .option("--root <dir>", "the tree that the reports are about (default: the working directory)")
    .option("--history <csv>", "past alerts to calibrate on: rule,path,line,label")
    .addOption(
      new Option("--fail-on <what>", "what gives status 1 (default: never)").choices(["likely", "confirmed", "never"]),
    );
  addOutputOptions(addConfirmOptions(addJudgingOptions(command)), TRIAGE_FORMATS).action(
    async (reports: string[], flags: TriageOptions & OutputFlags<TriageFormat>) => {
      const outputs = await outputsOf(flags, TRIAGE_FORMATS, [...reports, flags.history ?? ""]);
      const { triage } = await import("../triage/triage.js");
      const result = await withProgress((progress) => triage(reports, { ...flags, progress }));
      const { formatTriage } = await import("../report/triage/formats.js");
      await deliver(result, outputs, (format, { color }) => formatTriage(result, format, { color }));
    },
  );
}
