import { statSync } from "node:fs";
import { resolve } from "node:path";
import {
  type ConfirmOptions,
  type ConfirmTally,
  leftUnjudged,
  openSecondStage,
  type SecondStage,
  standingOf,
} from "../confirm/confirm.js";
import { inAskingOrder } from "../confirm/worth.js";
import { scoreOf } from "../detectors/injection/evidence.js";
import { DEFAULT_THRESHOLD } from "../detectors/policy.js";
import type { EncoderOptions } from "../embedding/open.js";
import { rounded } from "../math/statistics.js";
import { openPack, packDirectory } from "../pack/store.js";
import { withModels } from "../pack/tuned.js";
import { trustedReader } from "../scan/change/trusted.js";
import { readModels } from "../scan/models.js";
import { questioner } from "../scan/second-stage.js";
import { readSettings } from "../scan/settings.js";
import { describePack } from "../scan/summarise.js";
import { changeSince } from "../source/diff/from-git.js";
import { KenscanError } from "../system/errors.js";
import { silent } from "../system/progress.js";
import { alertsOf } from "./alerts.js";
import { type Assessed, assess } from "./assess.js";
import { History, readHistory } from "./history.js";
import { type Assessment, type Evidence, type TriageResult, VERDICTS } from "./result.js";
import { joinLogs, readSarif, type SarifLog } from "./sarif.js";
import type { Site } from "./sites.js";

export interface TriageOptions extends EncoderOptions, ConfirmOptions {
  /** The tree that the reports are about. Default: the working directory. */
  root?: string;
  pack?: string;
  /** Take the models that kenscan.json names from the merge base with this revision, as a scan of a change does. */
  base?: string;
  /** The confidence that "likely" needs in C and C++, or from the history. Default: 0.8. */
  threshold?: number;
  /** A CSV file of past alerts, with the columns rule, path, line and label. */
  history?: string;
  /** "confirmed" blocks likely results too. Default: "never". */
  failOn?: "likely" | "confirmed" | "never";
}

const MAX_MESSAGE = 400;

/** Within a verdict: what speaks for a result, then no evidence, then what speaks against it. */
function leaningOf(evidence: Evidence): number {
  if (evidence === "suspected" || evidence === "path") return 0;
  return evidence === "doubtful" ? 2 : 1;
}

/** Indices in the order to read. A result that was not judged keeps its place, and the others share the rest. */
function readingOrder(assessed: readonly Assessed[]): number[] {
  const keyOf = ({ secondOpinion, verdict, evidence, history, suspicion, confidence }: Assessed) => [
    Math.min(0, standingOf(secondOpinion)),
    VERDICTS.indexOf(verdict),
    standingOf(secondOpinion),
    leaningOf(evidence),
    -(history?.confidence ?? 0),
    -(suspicion ?? 0.5),
    -(confidence ?? 0),
  ];
  const keys = assessed.map(keyOf);
  const judged = [...assessed.keys()].filter((at) => assessed[at].verdict !== "unjudged");
  judged.sort((a, b) => keys[a].map((key, level) => key - keys[b][level]).find(Boolean) ?? 0);
  let next = 0;
  return assessed.map(({ verdict }, at) => (verdict === "unjudged" ? at : judged[next++]));
}

/** Unsure results are asked about, first those whose answers are worth most. */
async function hear(stage: SecondStage, assessed: Assessed[], root: string): Promise<ConfirmTally> {
  const listed = readingOrder(assessed).flatMap((at) => (assessed[at].verdict === "unsure" ? assessed[at] : []));
  const unsure = inAskingOrder(listed, ({ evidence, suspicion = 0.5, history, confidence, zone }) => ({
    stake: leaningOf(evidence) === 0 ? scoreOf(suspicion) : suspicion / 2,
    confidence: history?.confidence ?? confidence ?? null,
    zone,
  }));
  const questionOn = questioner({ cwd: root });
  const { opinions, tally } = await stage(
    unsure.map(({ site, trace, basis, precedent }) => () => {
      const { alert, file, unit, span, unitsIn } = site as Site;
      const message = `${alert.tool} ${alert.rule}: ${alert.message}`.slice(0, MAX_MESSAGE);
      const subject = { ...file, ...span, message, cwe: alert.cwe, trace, basis };
      return questionOn({ ...subject, precedents: precedent && [precedent] }, unit, unitsIn);
    }),
  );
  for (const [at, secondOpinion] of opinions.entries())
    Object.assign(
      unsure[at],
      { secondOpinion },
      secondOpinion?.verdict === "confirmed" && { confirmedBy: tally.model },
    );
  return tally;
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
  const judging = {
    ...options,
    cwd: root,
    models,
    threshold,
    injectionThreshold: settings.injectionThreshold,
    progress,
  };
  const all = await withModels(stored, options, (pack) =>
    assess([...alerts, ...past], pack, packDirectory(packName), judging),
  );
  const history = past.length ? new History(past, all.slice(alerts.length)) : undefined;
  const assessed = alerts.map((alert, at) => history?.revised(alert, all[at], threshold) ?? all[at]);
  const confirm = stage ? await hear(stage, assessed, root) : undefined;

  const order = readingOrder(assessed);
  const ranks = new Map(order.map((index, at) => [index, at + 1]));
  const assessments = assessed.map(({ site, suspicion, ...one }, index) => ({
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
