import { join } from "node:path";
import { cacheDirectory } from "../../system/cache.js";
import { groupBy, range, unique } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { type Progress, silent } from "../../system/progress.js";
import { compareText } from "../../system/text.js";
import { placesAfter } from "./diff.js";
import { breakdownOf, comparisonsOf } from "./figures.js";
import { verdictOf } from "./grade.js";
import { type Place, type Row, readCveList, rowsNamed, rowsOfPart, SHIPPED_LIST } from "./list.js";
import { notesOf } from "./notes.js";
import { type Prepared, prepare } from "./prepare.js";
import type { AfterFix, CveResult, GradedScan, ScannerAudit } from "./results.js";
import { type Scanner, type ScannerOptions, scannersOf } from "./scanner.js";
import { type Scan, storedScans } from "./scans.js";

export interface ScannerAuditOptions {
  /** Scans are kept in its folder `scans`, so that a second call resumes. */
  out: string;
  /** By default, kenscan alone. */
  scanners?: ScannerOptions[];
  /** A file of CVEs. By default, the list that comes with kenscan. */
  list?: string;
  /** A part of the list, or "all". By default, the sealed part of kenscan's list, and all of any other. */
  part?: string;
  /** CVEs, languages and classes. */
  only?: string[];
  afterFix?: AfterFix;
  /** Seconds for one scan. */
  timeout?: number;
  jobs?: number;
  /** Repeat the stored scans that failed. */
  retry?: boolean;
  /** The folder of clones, each named OWNER+NAME. */
  clones?: string;
  seed?: number;
  progress?: Progress;
}

/** A timer takes no more than 2^31 milliseconds. */
const MAX_TIMEOUT = 1_000_000;

interface Entrant extends Scanner {
  scanOf: (clone: string, commit: string) => Promise<Scan>;
  tools: Set<string>;
}

function isFor({ languages }: Scanner, { language }: Row): boolean {
  return languages?.includes(language) ?? true;
}

async function examine(row: Row, fix: Prepared, entrants: readonly Entrant[], afterFix: AfterFix): Promise<CveResult> {
  const { cve, cwe, language, repo } = row;
  const fixedPlaces = afterFix === "none" ? [] : await placesAfter(fix, fix.places);
  const scans: CveResult["scans"] = {};
  for (const entrant of entrants.filter((one) => isFor(one, row))) {
    const graded = async (commit: string, places: Place[]): Promise<GradedScan> => {
      const { alerts, seconds, failed, incomplete, tools } = await entrant.scanOf(fix.clone, commit);
      for (const tool of tools) entrant.tools.add(tool);
      const counts = { alerts: alerts.length, classified: alerts.filter((alert) => alert.cwe.length).length };
      return { commit, ...verdictOf(alerts, cwe, places), ...counts, seconds, failed, incomplete };
    };
    const before = await graded(fix.before, fix.places);
    const isWanted = afterFix === "all" || (afterFix === "flagged" && before.flagged);
    scans[entrant.name] = { before, after: isWanted ? await graded(fix.after, fixedPlaces) : undefined };
  }
  return { cve, cwe, language, repo, scans };
}

/** Each outcome is a result, or the reason why there is none. A repository stays with one job, which alone changes its clone. */
async function examineAll(
  rows: readonly Row[],
  entrants: readonly Entrant[],
  { jobs, afterFix }: ScannerAudit["settings"],
  { clones = cacheDirectory("clones"), progress = silent }: ScannerAuditOptions,
): Promise<Map<Row, CveResult | string>> {
  const outcomes = new Map<Row, CveResult | string>();
  const queue = [...groupBy(rows, ({ repo }) => repo).values()];
  const work = async () => {
    for (let next = queue.shift(); next; next = queue.shift())
      for (const row of next) {
        progress("Examining CVEs", outcomes.size, rows.length);
        const fix = await prepare(row, clones).catch((error) => {
          if (error instanceof KenscanError) return error.message;
          throw error;
        });
        outcomes.set(row, typeof fix === "string" ? fix : await examine(row, fix, entrants, afterFix));
      }
  };
  // After an error, the other jobs take no more work.
  await Promise.all(range(jobs).map(() => work().finally(() => queue.splice(0))));
  return outcomes;
}

/** Runs scanners on whole repositories, before and after the fixes of real CVEs. */
export async function auditScanners(options: ScannerAuditOptions): Promise<ScannerAudit> {
  const { out, only = [], afterFix = "all", timeout = 600, jobs = 1, retry = false, seed = 0 } = options;
  if (!(timeout > 0 && timeout <= MAX_TIMEOUT))
    throw new KenscanError(`the time limit must be above 0 and at most ${MAX_TIMEOUT} seconds`);
  if (!(jobs >= 1)) throw new KenscanError("give at least one job");
  const scanners = scannersOf(options.scanners?.length ? options.scanners : [{ name: "kenscan" }]);
  const list = await readCveList(options.list ?? SHIPPED_LIST);
  const part = options.part ?? (options.list ? "all" : "sealed");
  const chosen = rowsNamed(rowsOfPart(list.rows, part), only);
  for (const scanner of scanners) {
    if (chosen.some((row) => isFor(scanner, row))) continue;
    const languages = unique(chosen.map(({ language }) => language)).join(", ");
    throw new KenscanError(`${scanner.name} is for none of these CVEs, whose languages are ${languages}`);
  }
  const rows = chosen.filter((row) => scanners.some((scanner) => isFor(scanner, row)));

  const settings = { afterFix, timeout, jobs, seed };
  const entrants = scanners.map((scanner) => ({
    ...scanner,
    scanOf: storedScans(scanner, { store: join(out, "scans"), timeout, retry }),
    tools: new Set<string>(),
  }));
  const outcomes = await examineAll(rows, entrants, settings, options);
  const cves: CveResult[] = [];
  const leftOut: ScannerAudit["leftOut"] = [];
  for (const row of rows) {
    const outcome = outcomes.get(row) as CveResult | string;
    if (typeof outcome === "string") leftOut.push({ cve: row.cve, reason: outcome });
    else cves.push(outcome);
  }
  if (!cves.length) throw new KenscanError(`no CVE could be examined; ${leftOut[0].cve}: ${leftOut[0].reason}`);

  const resultOf = ({ name, isOwn, command, tools, languages }: Entrant) => ({
    command: isOwn ? null : command,
    tools: [...tools].sort(compareText),
    languages: languages ?? null,
    ...breakdownOf(cves, name, afterFix),
  });
  const names = scanners.map(({ name }) => name);
  const sources = list.sources.filter(({ name }) => rows.some(({ source }) => source === name));
  const results = {
    version: 1 as const,
    list: { name: list.name, part, sources },
    settings,
    scanners: Object.fromEntries(entrants.map((entrant) => [entrant.name, resultOf(entrant)])),
    comparisons: comparisonsOf(cves, names, afterFix, seed),
    cves,
    leftOut,
  };
  return { ...results, notes: notesOf(results) };
}
