import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { FORMATS, type Format, formatReport } from "../report/formats.js";
import type { ScanResult } from "../scan/result.js";
import type { ScanOptions } from "../scan/scan.js";
import { FAIL_ON } from "../scan/settings.js";
import { writeAtomically } from "../system/atomic.js";
import { KenscanError } from "../system/errors.js";
import { fraction, repeated, wholeNumber } from "./options.js";
import { withProgress } from "./progress.js";
import { wantsColor } from "./terminal.js";

interface Flags extends ScanOptions {
  format: Format;
  output?: string[];
}

export function statusOf({ blocked, complete }: ScanResult): number {
  return blocked ? 1 : complete ? 0 : 3;
}

/** A file without a format takes the place of standard output, whose path is null. */
function outputsOf({ format, output = [] }: Flags): { format: Format; path: string | null }[] {
  const files = output.map((text) => {
    const [, name, path] = /^([a-z]+)=(.+)$/s.exec(text) ?? [];
    if (name && !FORMATS.includes(name as Format))
      throw new KenscanError(`there is no format ${name}; choose one of ${FORMATS.join(", ")}`);
    return { format: (name as Format) ?? format, path: path ?? text, isMain: !name };
  });
  if (new Set(files.map(({ path }) => resolve(path))).size < files.length)
    throw new KenscanError("two outputs name one file; give each its own");
  return files.some(({ isMain }) => isMain) ? files : [...files, { format, path: null }];
}

export function addScan(program: Command): void {
  program
    .command("scan")
    .description("find flaws in source code, each with a measured confidence and a zone")
    .argument("[path...]", "files and folders (default: the working directory)")
    .option("--base <ref>", "report only what is new since the merge base with this revision")
    .option("--staged", "report only what is new in the index")
    .option("--diff <file|->", "report only what is new in this diff")
    .option("--pack <name|dir>", "what to scan with (default: default)")
    .option("--encoder <dir>", "a folder that holds the pack's model, in place of the hub")
    .option("--no-cache", "neither read nor write cached vectors")
    .option("--threshold <p>", "the confidence that a finding needs (default: 0.8)", fraction)
    .option("--review <n>", "also list the n functions that the classifier suspects most", wholeNumber)
    .option("--cve <id>", "say for each copy in the tree whether it has the fix for this CVE")
    .option("--all", "list every unit with its score, zone and distance")
    .option("--exclude <pattern>", "leave out paths that match, in .gitignore syntax", repeated)
    .option("--baseline <file>", "do not report the items that this file accepts")
    .option("--no-baseline", "ignore the baseline that the settings name")
    .addOption(new Option("--fail-on <what>", "what gives status 1 (default: finding)").choices(FAIL_ON))
    .addOption(new Option("--format <format>", "the form of the report").choices(FORMATS).default("text"))
    .option("--output <[format=]file>", "write the report here; with a format, write that as well", repeated)
    .action(async (paths: string[], flags: Flags) => {
      const outputs = outputsOf(flags);
      if (
        outputs.some(({ format }) => format === "baseline") &&
        (flags.base || flags.staged || flags.diff || flags.cve)
      ) {
        throw new KenscanError("a baseline is of a whole tree; leave out --base, --staged, --diff and --cve");
      }
      const { scan } = await import("../scan/scan.js");
      const result = await withProgress((progress) => scan(paths, { ...flags, progress }));
      for (const { format, path } of outputs) {
        const report = formatReport(result, format, {
          color: path === null && wantsColor(),
          reviewShown: 10 + (flags.review ?? 0),
        });
        if (path === null) process.stdout.write(report);
        else await writeAtomically(path, report);
      }
      process.exitCode = statusOf(result);
    });
}
