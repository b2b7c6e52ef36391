import { type Command, Option } from "commander";
import { FAIL_ON } from "../detectors/policy.js";
import { FORMATS, type Format, loadAndFormat } from "../report/load-format.js";
import type { ScanOptions } from "../scan/scan.js";
import { KenscanError } from "../system/errors.js";
import { addConfirmOptions, addJudgingOptions, classifierOption, repeated, revision, wholeNumber } from "./options.js";
import { addOutputOptions, deliver, type OutputFlags, outputsOf } from "./outputs.js";
import { note, withProgress } from "./progress.js";

type ScanFlags = ScanOptions & OutputFlags<Format> & { preCommit?: boolean };

async function run(named: string[], { preCommit, ...flags }: ScanFlags): Promise<void> {
  const outputs = await outputsOf(flags, FORMATS, [...named, flags.diff ?? ""]);
  const isPartial = flags.base || flags.staged || flags.diff || flags.cve || flags.shard || preCommit;
  if (isPartial && outputs.some(({ format }) => format === "baseline"))
    throw new KenscanError(
      "a baseline is of a whole tree; leave out --base, --staged, --diff, --cve, --shard and --pre-commit",
    );
  const asked = preCommit
    ? await (await import("./pre-commit.js")).hookScan(named, process.cwd(), process.env, flags)
    : { paths: named, options: {} };
  if (!asked) return note("Nothing was judged: none of these files is source that kenscan reads.");

  const { scan } = await import("../scan/scan.js");
  const result = await withProgress((progress) => scan(asked.paths, { ...flags, ...asked.options, progress }));
  const reviewShown = 10 + (flags.review ?? 0);
  await deliver(result, outputs, (format, terminal) => loadAndFormat(result, format, { ...terminal, reviewShown }));
}

export function addScan(program: Command): void {
  const command = program
    .command("scan")
    .description("find flaws in source code, each with its evidence and a zone")
    .argument("[path...]", "files and folders (default: the working directory)")
    .option("--base <ref>", "report only what is new since the merge base with this revision", revision)
    .option("--head <ref>", "with --base: judge this revision, which need not be checked out", revision)
    .option("--staged", "report only what is new in the index")
    .option("--diff <file|->", "report only what is new in this diff")
    .addOption(
      new Option("--pre-commit", "judge the files and refs that pre-commit passes").conflicts([
        "base",
        "head",
        "staged",
        "diff",
        "cve",
        "shard",
      ]),
    )
    .addOption(classifierOption())
    .option("--review <n>", "also list the n functions that the classifier suspects most", wholeNumber)
    .option("--cve <id>", "say for each copy in the tree whether this CVE applies")
    .option("--all", "list every unit with its score, zone and distance, and every CVE of a copied library")
    .option("--exclude <pattern>", "leave out paths that match, in .gitignore syntax", repeated)
    .option("--shard <i/n>", "scan one of n parts of the tree, for kenscan merge to join")
    .option("--baseline <file>", "do not report the items that this file accepts")
    .option("--no-baseline", "ignore the baseline that the settings name")
    .addOption(new Option("--fail-on <what>", "what gives status 1 (default: finding)").choices(FAIL_ON));
  addOutputOptions(addConfirmOptions(addJudgingOptions(command)), FORMATS).action(run);
}
