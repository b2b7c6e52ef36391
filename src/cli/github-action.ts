// The step that action.yml runs.
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { FAIL_ON } from "../detectors/policy.js";
import { formatReport } from "../report/formats.js";
import { MARKER, markdownWithin } from "../report/markdown.js";
import { COMMENT_ROOM, code, codeList } from "../report/markdown-parts.js";
import { plain } from "../report/plain.js";
import { formatTriage, triageMarkdown } from "../report/triage/formats.js";
import type { ScanResult } from "../scan/result.js";
import { scan } from "../scan/scan.js";
import { writeAtomically } from "../system/atomic.js";
import { describeError } from "../system/errors.js";
import { readJson, validate } from "../system/json.js";
import { Checkout } from "./github-checkout.js";
import { updateComment } from "./github-comment.js";
import { type Subject, subjectOf } from "./github-event.js";
import { type Plan, planOf } from "./github-plan.js";
import { pullsOf } from "./github-pulls.js";
import { tryTriage } from "./github-triage.js";
import { statusOf } from "./outputs.js";

// A job summary holds 1 MiB, and a character takes up to three bytes.
const SUMMARY_ROOM = 340_000;

const optional = z
  .string()
  .optional()
  .transform((text) => text || undefined);
const environmentSchema = z.object({
  GITHUB_EVENT_NAME: optional,
  GITHUB_EVENT_PATH: z.string(),
  GITHUB_API_URL: z.string(),
  GITHUB_SERVER_URL: optional,
  GITHUB_REPOSITORY: z.string(),
  GITHUB_STEP_SUMMARY: z.string(),
  GITHUB_OUTPUT: z.string(),
  RUNNER_TEMP: z.string(),
  KENSCAN_CHECKOUT: optional.transform((path = ".") => resolve(path)),
  KENSCAN_TOKEN: optional,
  KENSCAN_TRIAGE: optional,
  KENSCAN_CONFIRM: optional,
  KENSCAN_KEY: optional,
  KENSCAN_FAIL_ON: optional.pipe(z.enum(FAIL_ON).optional()),
});
type Environment = z.infer<typeof environmentSchema>;
type Triage = Awaited<ReturnType<typeof tryTriage>>;

function annotate(level: "notice" | "warning" | "error", text: string): void {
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

function apiOf(env: Environment) {
  return { api: env.GITHUB_API_URL, token: env.KENSCAN_TOKEN ?? "", repository: env.GITHUB_REPOSITORY };
}

async function comment(env: Environment, subject: Subject, body: string, isWorthSaying: boolean): Promise<void> {
  if (subject.kind !== "pull" || subject.number === undefined || !env.KENSCAN_TOKEN) return;
  await updateComment({ ...apiOf(env), number: subject.number }, body, isWorthSaying).catch((error) =>
    annotate("notice", `kenscan could not comment (${describeError(error)}). The job summary has the report.`),
  );
}

function markdownOf(result: ScanResult, { triaged, problems }: Triage, room: number): string {
  const parts = [triaged && triageMarkdown(triaged, room / 3), problems.length && `${codeList(problems)}\n`];
  const second = parts.map((part) => (part ? `\n${part}` : "")).join("");
  return markdownWithin(result, room - second.length) + second;
}

/** Writes the SARIF files, and sets the step's outputs. */
async function publish(env: Environment, plan: Plan, result: ScanResult, { triaged }: Triage): Promise<void> {
  const setOutput = (name: string, value: string) => appendFileSync(env.GITHUB_OUTPUT, `${name}=${value}\n`);
  // A job may run the Action twice.
  const folder = mkdtempSync(join(env.RUNNER_TEMP, "kenscan-"));
  const save = async (name: string, sarif: string) => {
    const path = join(folder, `kenscan-${name}.sarif`);
    await writeAtomically(path, sarif);
    setOutput(name, path);
  };
  if (triaged) await save("triaged", formatTriage(triaged, "sarif"));

  const wholeTree = () =>
    scan([], { cwd: env.KENSCAN_CHECKOUT }).catch((error) =>
      annotate("warning", `kenscan wrote no SARIF of the whole tree: ${describeError(error)}`),
    );
  const reported = plan.change && plan.needsWholeSarif ? await wholeTree() : result;
  if (!reported) return;
  await save("sarif", formatReport(reported, "sarif"));
  if (!plan.upload) return;
  setOutput("uploadable", "true");
  for (const [name, value] of Object.entries(plan.upload)) setOutput(name, value);
}

async function judge(env: Environment, subject: Subject): Promise<number> {
  const cwd = env.KENSCAN_CHECKOUT;
  const plan = await planOf(subject, new Checkout(cwd, { server: env.GITHUB_SERVER_URL, token: env.KENSCAN_TOKEN }));
  const confirm = secondStage(env);
  const result = await scan([], { ...plan.change, cwd, failOn: env.KENSCAN_FAIL_ON, confirm });
  // The report quotes scanned code, which must not be read as workflow commands.
  const resume = randomUUID();
  console.log(`::stop-commands::${resume}\n${formatReport(result, "text")}::${resume}::`);

  const reports = env.KENSCAN_TRIAGE?.split("\n").flatMap((line) => line.trim() || []) ?? [];
  const others = await tryTriage(reports, plan, { root: cwd, confirm });
  for (const problem of others.problems) annotate("warning", problem);

  await publish(env, plan, result, others);
  appendFileSync(env.GITHUB_STEP_SUMMARY, markdownOf(result, others, SUMMARY_ROOM));
  // A limit of work would start a comment on every change to a large project.
  const blindSpots = result.blindSpots.filter(({ kind }) => kind !== "limit");
  const lists = [result.findings, result.review, blindSpots, result.change?.newSuppressions, others.triaged?.results];
  const isWorthSaying = !result.complete || lists.some((list) => list?.length);
  await comment(env, subject, markdownOf(result, others, COMMENT_ROOM), isWorthSaying);
  return statusOf(result);
}

async function run(): Promise<number> {
  const env = validate(process.env, environmentSchema, "the environment");
  const payload = await readJson(env.GITHUB_EVENT_PATH, z.unknown());
  const subject = await subjectOf(env.GITHUB_EVENT_NAME, payload, pullsOf(apiOf(env)));
  if (subject.kind === "deletion") {
    annotate("notice", "This push deletes a branch or a tag, so kenscan has nothing to judge.");
    return 0;
  }
  return judge(env, subject).catch(async (error) => {
    const report = `${MARKER}\n## kenscan could not run\n\n${code(describeError(error))}\n`;
    appendFileSync(env.GITHUB_STEP_SUMMARY, report);
    // An earlier comment must not go on speaking for this commit. The log hides secrets and a comment does not.
    await comment(env, subject, `${MARKER}\n## kenscan could not run\n\nThe job's log has the cause.\n`, false);
    throw error;
  });
}

process.exitCode = await run().catch((error) => {
  annotate("error", `kenscan: ${describeError(error)}`);
  return 2;
});
