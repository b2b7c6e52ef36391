// The step that action.yml runs.
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { formatReport } from "../report/formats.js";
import { MARKER } from "../report/markdown.js";
import { plain } from "../report/plain.js";
import { scan } from "../scan/scan.js";
import { FAIL_ON } from "../scan/settings.js";
import { writeAtomically } from "../system/atomic.js";
import { describeError } from "../system/errors.js";
import { readJson, validate } from "../system/json.js";
import { updateComment } from "./github-comment.js";
import { statusOf } from "./scan.js";

const optional = z
  .string()
  .optional()
  .transform((text) => text || undefined);
const environmentSchema = z.object({
  GITHUB_EVENT_PATH: z.string(),
  GITHUB_API_URL: z.string(),
  GITHUB_REPOSITORY: z.string(),
  GITHUB_STEP_SUMMARY: z.string(),
  GITHUB_OUTPUT: z.string(),
  RUNNER_TEMP: z.string(),
  KENSCAN_TOKEN: optional,
  KENSCAN_FAIL_ON: optional.pipe(z.enum(FAIL_ON).optional()),
});
const eventSchema = z.object({
  pull_request: z.object({ number: z.number(), base: z.object({ sha: z.string() }) }).optional(),
  merge_group: z.object({ base_sha: z.string() }).optional(),
});

function annotate(level: "notice" | "error", text: string): void {
  console.log(`::${level}::${plain(text).replaceAll("%", "%25")}`);
}

async function run(): Promise<number> {
  const env = validate(process.env, environmentSchema, "the environment");
  const { pull_request: pull, merge_group: queued } = await readJson(env.GITHUB_EVENT_PATH, eventSchema);
  const comment = async (body: string, isWorthSaying: boolean) => {
    if (!pull || !env.KENSCAN_TOKEN) return;
    const target = {
      api: env.GITHUB_API_URL,
      token: env.KENSCAN_TOKEN,
      repository: env.GITHUB_REPOSITORY,
      number: pull.number,
    };
    await updateComment(target, body, isWorthSaying).catch((error) =>
      annotate(
        "notice",
        `kenscan could not comment (${describeError(error)}), as with a fork's read-only token. The job summary has the report.`,
      ),
    );
  };

  const result = await scan([], { base: pull?.base.sha ?? queued?.base_sha, failOn: env.KENSCAN_FAIL_ON }).catch(
    async (error) => {
      // An earlier comment must not go on speaking for this commit.
      await comment(`${MARKER}\n## kenscan could not run\n\nThe job's log has the cause.\n`, false);
      throw error;
    },
  );
  const [markdown, sarifPath] = [formatReport(result, "markdown"), join(env.RUNNER_TEMP, "kenscan.sarif")];
  await writeAtomically(sarifPath, formatReport(result, "sarif"));
  appendFileSync(env.GITHUB_OUTPUT, `sarif=${sarifPath}\n`);
  appendFileSync(env.GITHUB_STEP_SUMMARY, markdown);
  // The report quotes scanned code, which must not be read as workflow commands.
  const resume = randomUUID();
  console.log(`::stop-commands::${resume}\n${formatReport(result, "text")}::${resume}::`);
  await comment(
    markdown,
    Boolean(
      result.findings.length || result.review.length || result.change?.newSuppressions.length || !result.complete,
    ),
  );
  return statusOf(result);
}

process.exitCode = await run().catch((error) => {
  annotate("error", `kenscan: ${describeError(error)}`);
  return 2;
});
