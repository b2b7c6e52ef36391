import { type Command, Option } from "commander";
import { plainJson } from "../report/plain.js";
import { formatText } from "../report/text.js";
import type { ScanResult } from "../scan/result.js";
import type { ScanOptions } from "../scan/scan.js";
import { writeAtomically } from "../system/atomic.js";
import { fraction, repeated, wholeNumber } from "./options.js";
import { withProgress } from "./progress.js";
import { wantsColor } from "./terminal.js";

interface Flags extends ScanOptions {
  format: "text" | "json";
  output?: string;
  failOn: "finding" | "review" | "never";
}

function statusOf({ findings, review, complete }: ScanResult, failOn: Flags["failOn"]): number {
  const blocking = { finding: findings.length, review: findings.length + review.length, never: 0 }[failOn];
  return blocking ? 1 : complete ? 0 : 3;
}

export function addScan(program: Command): void {
  program
    .command("scan")
    .description("find flaws in source code, each with a measured confidence and a zone")
    .argument("[path...]", "files and folders", ["."])
    .option("--pack <name|dir>", "what to scan with", "default")
    .option("--encoder <dir>", "a folder that holds the pack's model, in place of the hub")
    .option("--no-cache", "neither read nor write cached vectors")
    .option("--threshold <p>", "the confidence that a finding needs (default: 0.8)", fraction)
    .option("--review <n>", "also list the n functions that the classifier suspects most", wholeNumber)
    .option("--cve <id>", "say for each copy in the tree whether it has the fix for this CVE")
    .option("--all", "list every unit with its score, zone and distance")
    .option("--exclude <pattern>", "leave out paths that match, in .gitignore syntax", repeated)
    .addOption(
      new Option("--fail-on <what>", "what gives status 1").choices(["finding", "review", "never"]).default("finding"),
    )
    .addOption(new Option("--format <format>", "the form of the report").choices(["text", "json"]).default("text"))
    .option("--output <file>", "write the report here in place of standard output")
    .action(async (paths: string[], flags: Flags) => {
      const { scan } = await import("../scan/scan.js");
      const result = await withProgress((progress) => scan(paths, { ...flags, progress }));
      const color = !flags.output && wantsColor();
      const reviewShown = 10 + (flags.review ?? 0);
      const report = flags.format === "json" ? plainJson(result) : formatText(result, { color, reviewShown });
      if (flags.output) await writeAtomically(flags.output, report);
      else process.stdout.write(report);
      process.exitCode = statusOf(result, flags.failOn);
    });
}
