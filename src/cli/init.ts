import { type Command, Option } from "commander";
import { formatInit } from "../report/init.js";
import { CI_SERVICES } from "../scan/init/ci-file.js";
import type { InitOptions } from "../scan/init/init.js";
import { repeated } from "./options.js";
import { statusOf } from "./outputs.js";
import { withProgress } from "./progress.js";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write the settings, a baseline and a CI file for this repository, and replace nothing")
    .addOption(new Option("--ci <service>", "whose CI file to write (default: the repository's)").choices(CI_SERVICES))
    .option("--action <owner/name@ref>", "kenscan's GitHub Action (default: that of the clone it runs from)")
    .option("--exclude <pattern>", "leave out paths that match, in .gitignore syntax", repeated)
    .action(async (flags: InitOptions) => {
      const { init } = await import("../scan/init/init.js");
      const result = await withProgress((progress) => init({ ...flags, progress }));
      process.stdout.write(formatInit(result, process.stdout.columns));
      process.exitCode = statusOf({ blocked: false, complete: !result.accepted?.skipped });
    });
}
