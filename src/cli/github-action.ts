// The step that action.yml runs.
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { FAIL_ON } from "../detectors/policy.js";
import { formatReport } from "../report/formats.js";
import { formatMarkdown, MARKER } from "../report/markdown.js";
import { COMMENT_ROOM } from "../report/markdown-parts.js";
import { plain } from "../report/plain.js";
import { formatTriage, triageMarkdown } from "../report/triage/formats.js";
import { scan } from "../scan/scan.js";
import { writeAtomically } from "../system/atomic.js";
import { describeError } from "../system/errors.js";
import { readJson, validate } from "../system/json.js";
import { triage } from "../triage/triage.js";
import { updateComment } from "./github-comment.js";
import { statusOf } from "./outputs.js";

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
  KENSCAN_TRIAGE: optional,
  KENSCAN_CONFIRM: optional,
  KENSCAN_KEY: optional,
  KENSCAN_FAIL_ON: optional.pipe(z.enum(FAIL_ON).optional()),
});
type Environment = z.infer<typeof environmentSchema>;

const eventSchema = z.object({
  pull_request: z.object({ number: z.number(), base: z.object({ sha: z.string() }) }).optional(),
  merge_group: z.object({ base_sha: z.string() }).optional(),
});

function annotate(level: "notice" | "error", text: string): void {
  console.log(`::${level}::${plain(text).replaceAll("%", "%25")}`);
}

/** A fork's pull request gets no secrets, so without a key the second stage is passed over. */
function secondStage({ KENSCAN_CONFIRM: confirm, KENSCAN_KEY: key }: Environment): string | undefined {
  const variable = confirm?.startsWith("openai:") ? "OPENAI_API_KEY" : "ANTHROPIC_API_KEY";
  if (key) process.env[variable] = key;
  if (!confirm || process.env[variable] || (variable === "OPENAI_API_KEY" && process.env.OPENAI_BASE_URL))
    return confirm;
  annotate(
    "notice",
    "kenscan has no key for the second stage, as in a fork's pull request. Review items stay unconfirmed.",
  );
}

async function examine(env: Environment, base?: string) {
  const confirm = secondStage(env);
  const result = await scan([], { base, failOn: env.KENSCAN_FAIL_ON, confirm });
  const reports = env.KENSCAN_TRIAGE?.split("\n").flatMap((line) => line.trim() || []);
  return { result, triaged: reports && (await triage(reports, { base, confirm })) };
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

  const { result, triaged } = await examine(env, pull?.base.sha ?? queued?.base_sha).catch(async (error) => {
    // An earlier comment must not go on speaking for this commit.
    await comment(`${MARKER}\n## kenscan could not run\n\nThe job's log has the cause.\n`, false);
    throw error;
  });
  const publish = async (output: string, sarif: string) => {
    const path = join(env.RUNNER_TEMP, `kenscan-${output}.sarif`);
    await writeAtomically(path, sarif);
    appendFileSync(env.GITHUB_OUTPUT, `${output}=${path}\n`);
  };
  await publish("sarif", formatReport(result, "sarif"));
  if (triaged) await publish("triaged", formatTriage(triaged, "sarif"));
  const second = triaged ? `\n${triageMarkdown(triaged, COMMENT_ROOM / 3)}` : "";
  const markdown = formatMarkdown(result, COMMENT_ROOM - second.length) + second;
  appendFileSync(env.GITHUB_STEP_SUMMARY, markdown);
  // The report quotes scanned code, which must not be read as workflow commands.
  const resume = randomUUID();
  console.log(`::stop-commands::${resume}\n${formatReport(result, "text")}::${resume}::`);
  await comment(
    markdown,
    Boolean(
      result.findings.length ||
        result.review.length ||
        result.change?.newSuppressions.length ||
        !result.complete ||
        triaged?.results.length,
    ),
  );
  return statusOf({ ...result, complete: result.complete && triaged?.complete !== false });
}

process.exitCode = await run().catch((error) => {
  annotate("error", `kenscan: ${describeError(error)}`);
  return 2;
});
