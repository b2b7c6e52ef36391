import { type Command, Option } from "commander";
import { formatExplanation } from "../report/explanation.js";
import { plainJson } from "../report/plain.js";
import type { ExplainOptions } from "../scan/explain.js";
import { KenscanError } from "../system/errors.js";
import { addJudgingOptions, classifierOption } from "./options.js";
import { withProgress } from "./progress.js";
import { reportColumns, wantsColor } from "./terminal.js";

export function addExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("show a unit's nearest precedents, and why it got its outcome")
    .argument("<file:line>", "any line of the function");
  addJudgingOptions(command)
    .addOption(classifierOption())
    .addOption(new Option("--format <format>", "the form of the answer").choices(["text", "json"]).default("text"))
    .action(async (place: string, flags: ExplainOptions & { format: "text" | "json" }) => {
      const [, path, line] = /^(.+?):(\d+)(?::\d+)?$/s.exec(place) ?? [];
      if (!path) throw new KenscanError(`${place} names no line; give FILE:LINE, such as src/main.c:40`);
      const { explain } = await import("../scan/explain.js");
      const explanation = await withProgress((progress) => explain(path, Number(line), { ...flags, progress }));
      process.stdout.write(
        flags.format === "json"
          ? plainJson(explanation)
          : formatExplanation(explanation, wantsColor(), reportColumns()),
      );
    });
}
