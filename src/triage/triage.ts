import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type ConfirmOptions, leftUnjudged, openSecondStage } from "../confirm/confirm.js";
import { assertThresholds, DEFAULT_INJECTION_THRESHOLD, DEFAULT_THRESHOLD } from "../detectors/policy.js";
import type { EncoderOptions } from "../embedding/open.js";
import { rounded } from "../math/statistics.js";
import { openPack, packDirectory } from "../pack/store.js";
import { withModels } from "../pack/tuned.js";
import { trustedReader } from "../scan/change/trusted.js";
import { readModels } from "../scan/models.js";
import { readSettings } from "../scan/settings.js";
import { describePack } from "../scan/summarise.js";
import { changeSince } from "../source/diff/from-git.js";
import { KenscanError } from "../system/errors.js";
import { silent } from "../system/progress.js";
import { alertsOf } from "./alerts.js";
import { assess } from "./assess.js";
import { History, readHistory } from "./history.js";
import { readingOrder } from "./order.js";
import { type Assessment, type TriageResult, VERDICTS } from "./result.js";
import { joinLogs, readSarif, type SarifLog } from "./sarif.js";
import { confirmUnsure } from "./second-stage.js";

export interface TriageOptions extends EncoderOptions, ConfirmOptions {
  /** The tree that the reports are about. Default: the working directory. */
  root?: string;
  pack?: string;
  /** Take the models that kenscan.json names from the merge base with this revision, as a scan of a change does. */
  base?: string;
  /** The confidence that "likely" needs in C and C++, or from the history. Default: 0.8. */
  threshold?: number;
  /** The confidence that "likely" needs in the web languages. Default: that of kenscan.json, or 0.1. */
  injectionThreshold?: number;
  /** A CSV file of past alerts, with the columns rule, path, line and label. */
  history?: string;
  /** "confirmed" blocks likely results too. Default: "never". */
  failOn?: "likely" | "confirmed" | "never";
}

function annotated(log: SarifLog, assessments: readonly Assessment[]): SarifLog {
  let next = 0;
  const runs = log.runs.map((run) => ({
    ...run,
    ...(run.results && {
      results: run.results.map((result) => ({
        ...result,
        properties: { ...result.properties, kenscan: assessments[next++] },
      })),
    }),
  }));
  return { ...log, runs };
}

/** Ranks the results of other scanners' SARIF reports by what kenscan can see of their code. It drops none. */
export async function triage(reports: readonly string[], options: TriageOptions = {}): Promise<TriageResult> {
  const { pack: packName = "default", threshold = DEFAULT_THRESHOLD, failOn = "never", progress = silent } = options;
  const root = resolve(options.root ?? ".");
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new KenscanError(`${options.root} is no folder; give --root the tree that the reports are about`);
  if (!reports.length) throw new KenscanError("name a SARIF report");
  const stage = await openSecondStage(options);
  const log = joinLogs(await Promise.all(reports.map(readSarif)));
  const { alerts, failedTools } = await alertsOf(log, root);
  const past = options.history === undefined ? [] : await readHistory(options.history, alerts, root);

  const change = options.base === undefined ? null : await changeSince(options.base, root);
  const settings = await readSettings(change?.root ?? root, trustedReader(change, root));
  const models = await readModels(settings, change, root);
  const stored = await openPack(packName);
  const { injectionThreshold = settings.injectionThreshold ?? DEFAULT_INJECTION_THRESHOLD } = options;
  assertThresholds([threshold, injectionThreshold]);
  const judging = { ...options, cwd: root, models, threshold, injectionThreshold, progress };
  const all = await withModels(stored, options, (pack) =>
    assess([...alerts, ...past], pack, packDirectory(packName), judging),
  );
  const history = past.length ? new History(past, all.slice(alerts.length)) : undefined;
  const weighed = alerts.map((alert, at) => history?.revised(alert, all[at], threshold) ?? all[at]);
  const heard = stage && (await confirmUnsure(stage, weighed, root));
  const [assessed, confirm] = [heard?.assessed ?? weighed, heard?.tally];

  const order = readingOrder(assessed);
  const ranks = new Map(order.map((index, at) => [index, at + 1]));
  const assessments = assessed.map(({ site, isGuess, suspicion, ...one }, index) => ({
    rank: ranks.get(index) as number,
    ...one,
    suspicion: suspicion && rounded(suspicion),
  }));
  const results = order.map((index) => {
    const { tool, rule, message, cwe, place } = alerts[index];
    const line = assessed[index].site?.span.startLine ?? place.region.startLine ?? null;
    return { index, tool, rule, message, cwe, path: place.path, line, ...assessments[index] };
  });
  const amountOf = (wanted: string) => results.filter(({ verdict }) => verdict === wanted).length;
  const blocks = ({ verdict, confirmedBy }: Assessment) =>
    verdict === "likely" || (failOn === "confirmed" && confirmedBy);
  return {
    version: 1,
    complete: !leftUnjudged(confirm, failOn) && !failedTools.length,
    blocked: failOn !== "never" && results.some(blocks),
    results,
    summary: {
      verdicts: Object.fromEntries(
        VERDICTS.map((verdict) => [verdict, amountOf(verdict)]),
      ) as TriageResult["summary"]["verdicts"],
      failedTools,
      pack: describePack(stored),
      history: history?.summary(),
    },
    confirm,
    sarif: annotated(log, assessments),
  };
}
