import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { streamAtomically, writeAtomically } from "../../system/atomic.js";
import { type Ending, inTemporaryFolder, runBounded } from "../../system/bounded.js";
import { remembered } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { readJson } from "../../system/json.js";
import { readLines, readText } from "../../system/lines.js";
import { type Alert, alertsOf } from "../../triage/alerts.js";
import type { Place as SarifPlace } from "../../triage/locate.js";
import { LEVELS, readSarif, runSchema } from "../../triage/sarif.js";
import { type Place, placeSchema } from "./list.js";
import { invocationOf, type Scanner } from "./scanner.js";
import { writeTree } from "./tree.js";

/** The shell's statuses for a program that it cannot run or find. */
const NOT_STARTED = [126, 127];
const MAX_REASON = 300;

const alertSchema = z.object({
  rule: z.string(),
  cwe: z.array(z.string()),
  priority: z.object({
    level: z.enum(LEVELS),
    rank: z.number().optional(),
    severity: z.number().optional(),
    precision: z.string().optional(),
  }),
  /** Its own lines, and those of each step of its paths, where the tree has their files. */
  spans: z.array(placeSchema),
});
const scanSchema = z.object({
  version: z.literal(1),
  seconds: z.number(),
  /** Why there is no report. */
  failed: z.string().optional(),
  /** The time limit that it ran into. */
  limit: z.number().optional(),
  /** Whether the report says that the scanner could not do all of its work. */
  incomplete: z.boolean(),
  /** Their names and versions. */
  tools: z.array(z.string()),
  alerts: z.array(alertSchema),
});

export type ScannerAlert = z.infer<typeof alertSchema>;
export type Scan = z.infer<typeof scanSchema>;

export interface ScanSettings {
  /** Where scans are kept, so that a run resumes. */
  store: string;
  timeout: number;
  retry: boolean;
}

function spansOf({ path, isFound, region: { startLine, endLine } }: SarifPlace): Place[] {
  return path && isFound && startLine ? [{ path, startLine, endLine: Math.max(startLine, endLine ?? 0) }] : [];
}

function reduced({ rule, cwe, priority, place, paths }: Alert): ScannerAlert {
  return { rule, cwe, priority, spans: [place, ...paths.flat()].flatMap(spansOf) };
}

function toolOf(run: unknown): string[] {
  const { name, version, semanticVersion } = runSchema.parse(run).tool?.driver ?? {};
  return name ? [`${name} ${version ?? semanticVersion ?? ""}`.trim()] : [];
}

async function lastLineOf(path: string): Promise<string> {
  let last = "";
  for await (const { text } of readLines(path)) last = text;
  return last.trim().slice(0, MAX_REASON);
}

function failure({ seconds }: Ending, failed: string): Scan {
  return { version: 1, seconds, failed, incomplete: true, tools: [], alerts: [] };
}

/** The tree's folder has the same name for every commit, and no history: nothing but the code tells if it is fixed. */
function scanTree(scanner: Scanner, clone: string, commit: string, timeout: number, copy: string): Promise<Scan> {
  return inTemporaryFolder(async (folder) => {
    const [tree, sarif, stdout, stderr] = ["tree", "report.sarif", "stdout", "stderr"].map((name) =>
      join(folder, name),
    );
    await writeTree(clone, commit, tree);
    const invocation = invocationOf(scanner);
    const env = { ...invocation.env, KENSCAN_SARIF: sarif };
    const ending = await runBounded(invocation.command, { cwd: tree, env, seconds: timeout, stdout, stderr });
    if (ending.isTimedOut) return { ...failure(ending, `stopped after ${timeout} s`), limit: timeout };

    // Scanners disagree on what a status means, so the report alone decides.
    const report = existsSync(sarif) ? sarif : stdout;
    const log = await readSarif(report).catch((error: Error) => error.message.replace(`${report}: `, ""));
    if (typeof log === "string") {
      const complaint = await lastLineOf(stderr).catch(() => "");
      if (NOT_STARTED.includes(ending.status as number))
        throw new KenscanError(`cannot run the scanner ${scanner.name}: ${complaint}`);
      const cause = (await stat(report)).size ? `no SARIF: ${log.slice(0, MAX_REASON)}` : "no SARIF";
      const status = typeof ending.status === "number" ? `status ${ending.status}` : ending.status;
      return failure(ending, [status, cause, complaint].filter(Boolean).join("; "));
    }
    await streamAtomically(copy, readText(report));
    // In SARIF, an empty list of results is a clean scan, and a missing one is none.
    if (!log.runs.some(({ results }) => results)) return failure(ending, "its SARIF has no list of results");
    const { alerts, failedTools } = await alertsOf(log, tree);
    const open = alerts.filter(({ isProblem, isSuppressed }) => isProblem && !isSuppressed);
    const [incomplete, tools] = [failedTools.length > 0, log.runs.flatMap(toolOf)];
    return { version: 1, seconds: ending.seconds, incomplete, tools, alerts: open.map(reduced) };
  });
}

/** A stored scan stands for a new one unless the time limit has moved past it, either way. */
function underLimit(stored: Scan, { timeout, retry }: ScanSettings): Scan | undefined {
  if ((retry && stored.failed) || (stored.limit ?? timeout) < timeout) return undefined;
  if (stored.limit || stored.seconds <= timeout) return stored;
  return { ...stored, failed: `took more than ${timeout} s`, incomplete: true, alerts: [] };
}

/** Gives the scanner's scan of a commit. It runs only if none is stored, and CVEs with one commit share it. */
export function storedScans(
  scanner: Scanner,
  settings: ScanSettings,
): (clone: string, commit: string) => Promise<Scan> {
  const clones = new Map<string, string>();
  const scanOf = remembered(async (commit: string) => {
    const path = join(settings.store, scanner.folder, commit);
    const stored = existsSync(`${path}.json`) && underLimit(await readJson(`${path}.json`, scanSchema), settings);
    if (stored) return stored;
    const scan = await scanTree(scanner, clones.get(commit) as string, commit, settings.timeout, `${path}.sarif.gz`);
    await writeAtomically(`${path}.json`, JSON.stringify(scan));
    return scan;
  });
  return (clone, commit) => {
    clones.set(commit, clone);
    return scanOf(commit);
  };
}
