import { type Command, Option } from "commander";
import { FAIL_ON } from "../detectors/policy.js";
import { FORMATS, type Format, loadAndFormat } from "../report/load-format.js";
import type { Settings } from "../scan/settings.js";
import { addOutputOptions, deliver, type OutputFlags, outputsOf } from "./outputs.js";

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("join the results of scan --shard into the report of the whole scan")
    .argument("<shard...>", "each shard's JSON result")
    .addOption(new Option("--fail-on <what>", "what gives status 1 (default: as in the shards)").choices(FAIL_ON));
  addOutputOptions(command, FORMATS).action(
    async (paths: string[], flags: Pick<Settings, "failOn"> & OutputFlags<Format>) => {
      const outputs = await outputsOf(flags, FORMATS, paths);
      const result = await (await import("../scan/merge.js")).merge(paths, flags);
      await deliver(result, outputs, (format, terminal) => loadAndFormat(result, format, terminal));
    },
  );
}
