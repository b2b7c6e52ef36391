import type { Command } from "commander";
import { formatProposals } from "../report/proposals.js";
import type { ProposeOptions } from "../scan/propose.js";
import { addConfirmOptions, repeated } from "./options.js";
import { statusOf } from "./outputs.js";
import { withProgress } from "./progress.js";

export function addPropose(program: Command): void {
  const command = program
    .command("propose")
    .description("ask a language model about a scan's blind spots, and write a model file for you to review")
    .argument("[path...]", "files and folders (default: the working directory)")
    .option("--out <file>", "the model file to write, which must be new")
    .option("--exclude <pattern>", "leave out paths that match, in .gitignore syntax", repeated)
    .option("--pack <name|dir>", "what to judge with (default: default)")
    .option("--no-cache", "neither read nor write the cache");
  addConfirmOptions(command, "the names of libraries' symbols").action(
    async (paths: string[], flags: ProposeOptions) => {
      const { proposeModels } = await import("../scan/propose.js");
      const result = await withProgress((progress) => proposeModels(paths, { ...flags, progress }));
      process.stdout.write(formatProposals(result));
      process.exitCode = statusOf({ blocked: false, complete: result.complete });
    },
  );
}
