import { ZONES } from "../../embedding/geometry/zones.js";
import { count, grouped } from "../../system/text.js";
import { NOT_UNDER_ROOT, type Precision, type Triaged, type TriageResult, VERDICTS } from "../../triage/result.js";
import { standingName } from "../item/names.js";
import { describeFix } from "../item/notes.js";
import { confirmNotes, opinionNotes } from "../second-stage.js";

// The sentences that every format shares. They hold users' text, which each format must make safe.

const MAX_MESSAGE = 300;
const LIKELY_NOTE =
  "A likely result is one that kenscan has a finding for too. It may well be no flaw: its confidence is a lower bound on how often such findings are real.";

export function standing(result: Triaged): string {
  return standingName(result, result.verdict);
}

export function placeOf({ path, line }: Triaged): string {
  return `${path ?? "(no file)"}${line ? `:${line}` : ""}`;
}

function groundsOf({ basis, confidence }: Triaged): string[] {
  return basis ? [`confidence ${confidence?.toFixed(2) ?? "unknown"}: ${basis}`] : [];
}

/** Whether the word says more than was measured. */
function isOverstated({ verdict, confidence, history }: Triaged): boolean {
  return verdict === "likely" && (history?.confidence ?? confidence ?? 0) < 0.5;
}

export function detailsOf(result: Triaged): string[] {
  const { tool, message, reason, zone, distance, precedent, secondOpinion } = result;
  const said = message.replace(/\s+/g, " ").trim();
  return [
    `${tool}: ${said.length > MAX_MESSAGE ? `${said.slice(0, MAX_MESSAGE)}…` : said}`,
    reason,
    ...groundsOf(result),
    ...(zone && precedent
      ? [`zone ${zone}, at distance ${distance?.toFixed(2)}; nearest precedent: ${describeFix(precedent)}`]
      : []),
    ...opinionNotes(secondOpinion),
  ];
}

export function triageHeadline({ results, summary: { verdicts } }: TriageResult): string {
  return `${count(results.length, "result")}: ${VERDICTS.map((verdict) => `${grouped(verdicts[verdict])} ${verdict}`).join(", ")}`;
}

function describePrecision({ right, total, precision }: Precision): string {
  return precision === null ? "none" : `${right} of ${total} (${Math.round(100 * precision)}%)`;
}

export function triageNotes({ results, summary, confirm }: TriageResult): string[] {
  const lost = results.filter(({ reason }) => reason === NOT_UNDER_ROOT).length;
  const history = Object.entries(summary.history ?? {}).flatMap(([tool, record]) => [
    `True among the past alerts of ${tool}: ${describePrecision(record)}.`,
    `By zone: ${ZONES.map((zone) => `${zone} ${describePrecision(record.byZone[zone])}`).join(", ")}.`,
    `By verdict: ${VERDICTS.map((verdict) => `${verdict} ${describePrecision(record.byVerdict[verdict])}`).join(", ")}.`,
  ]);
  return [
    ...summary.failedTools.map((tool) => `Incomplete: ${tool} says that its own run failed.`),
    ...(results.some(isOverstated) ? [LIKELY_NOTE] : []),
    ...(summary.verdicts.unjudged ? ["An unjudged result keeps its place, and is no less likely for that."] : []),
    ...(lost
      ? [`The files of ${count(lost, "result")} are not under the root; --root names the tree that was scanned.`]
      : []),
    ...history,
    ...confirmNotes(confirm),
    `Pack ${summary.pack.name} of ${summary.pack.date}.`,
  ];
}
