import type { CveAnswer } from "../detectors/known-fix/cve.js";
import { sum } from "../math/statistics.js";
import { unsettledCopies } from "../scan/answer.js";
import type { Item, ScanResult, Summary } from "../scan/result.js";
import { tally, unique } from "../system/collections.js";
import { count, describeCounts, grouped } from "../system/text.js";
import { countUnjudged, noZonesNotes, routingNote } from "./abstention.js";
import { blindSpotsOf } from "./blind-spots.js";
import { affectedEntries, markedItems } from "./components/selection.js";
import { byCause, type Entry } from "./repeats.js";
import { confirmNotes, opinionNotes } from "./second-stage.js";

// The sentences that every format shares. They hold users' text, which each format must make safe.

export function countFindings(findings: readonly Item[]): string {
  const cves = unique(findings.flatMap(({ cve }) => cve)).length;
  return `${count(findings.length, "finding")}${cves ? ` (${count(cves, "CVE")})` : ""}`;
}

/** What was found, and in what. */
export function headlineOf(result: ScanResult): [string, string] {
  const { findings, review, change } = result;
  const { units, files } = result.summary;
  const scope = change
    ? `new in ${change.description}, which touches ${count(units, "unit")} in ${count(files, "source file")}.`
    : `in ${count(units, "unit")} of ${count(files, "file")}.`;
  const heard = describeCounts(Object.fromEntries(tally(review.flatMap((item) => standingName(item, [])))));
  const causes = byCause(result).length;
  const folded = causes < review.length ? ` from ${count(causes, "cause")}` : "";
  const affected = affectedEntries(result).length;
  const byVersion = affected ? `, ${count(affected, "CVE")} by version` : "";
  const blindSpots = blindSpotsOf(result).length;
  const blind = blindSpots ? `, ${count(blindSpots, "blind spot")}` : "";
  const unjudged = countUnjudged(result.summary);
  const abstained = unjudged ? `, ${grouped(unjudged)} not judged by the model` : "";
  return [
    `${countFindings(findings)}, ${grouped(review.length)} to review${folded}${heard && ` (${heard})`}${byVersion}${blind}${abstained}`,
    scope,
  ];
}

export function suppressionNotes({ change }: ScanResult): string[] {
  const fate = change?.refused ? "refused by the settings" : "honoured";
  return (change?.newSuppressions ?? []).map(
    ({ path, line, reason }) => `This change adds a suppression at ${path}:${line} (${fate}): ${reason}`,
  );
}

/** What the scan did not look at. */
function gaps({ files, skipped, leftOut, generated, unsupported }: Summary): string[] {
  const lines: string[] = [];
  const unread = sum(Object.values(unsupported));
  if (unread) {
    const share = Math.round((100 * unread) / (unread + files + skipped.length));
    const languages = describeCounts(unsupported);
    lines.push(`Not read: ${share}% of the source files are in languages that kenscan cannot read (${languages}).`);
  }
  if (describeCounts(leftOut)) lines.push(`Left out: ${describeCounts(leftOut)}.`);
  if (generated)
    lines.push(
      `Not read: the functions that only copy or encode fields, in ${count(generated, "file")} marked as generated.`,
    );
  return lines;
}

/** Why an answer for one CVE is incomplete. */
function unansweredNotes(cve: CveAnswer): string[] {
  if (cve.status === "unknown") return [`Incomplete: the pack does not know ${cve.id}.`];
  const unsettled = unsettledCopies(cve).length;
  return unsettled ? [`Incomplete: the code does not settle ${cve.id} for ${count(unsettled, "copy", "copies")}.`] : [];
}

/** What a reader needs to know before taking silence for safety. */
export function scopeNotes(result: ScanResult): string[] {
  const { summary, cve, change, suppressed, accepted, confirm, shard } = result;
  const { placed, units, unflagged } = summary;
  if (cve) return [...unansweredNotes(cve), ...gaps({ ...summary, unsupported: {} })];
  const marked = markedItems(result).length;
  const hidden = describeCounts({
    "suppressed in the source": suppressed.length - marked,
    "marked as not applying": marked,
    "in the baseline": accepted.length,
  });
  return [
    shard && `This is shard ${shard.index} of ${shard.total}; kenscan merge joins their JSON results.`,
    change?.unread &&
      `Data was not followed through all of ${count(change.unread, "unchanged file")}; a scan of the whole tree says why.`,
    change?.hunksOnly && "The files were not there, so only the hunks were judged. That finds much less.",
    change?.submodules.length &&
      `Not read: what changed in ${count(change.submodules.length, "submodule")}. Scan inside each with --base.`,
    placed < units && `Placed ${grouped(placed)} of ${count(units, "unit")} in zones; --all places the rest.`,
    unflagged.unfamiliar && "Silence on unfamiliar code does not mean that it is safe.",
    ...noZonesNotes(summary),
    hidden && `Not shown: ${hidden}.`,
    summary.inTests &&
      `Not listed: ${count(summary.inTests, "item")} in tests and build scripts. Scan those alone to see them.`,
    summary.inBorrowed &&
      `Not listed: ${count(summary.inBorrowed, "lesser item")} in copied libraries, builds, examples and migrations. Scan those alone to see them.`,
    ...gaps(summary),
    ...confirmNotes(confirm),
  ].filter((note) => typeof note === "string" && note !== "") as string[];
}

/** A sentence, then a line for each path. */
export function skippedNotes({ summary: { skipped } }: ScanResult): string[] {
  const lead = `Incomplete: could not judge ${count(skipped.length, "path")}. To leave one out, pass --exclude PATH.`;
  return skipped.length ? [lead, ...skipped.map(({ path, reason }) => `${path}: ${reason}`)] : [];
}

export function packNote({ summary: { pack, engine, classifiers } }: ScanResult): string {
  const parts = [
    count(pack.cves, "CVE"),
    `encoder ${pack.encoder}`,
    engine && `on ${engine}`,
    classifiers && `classifier ${classifiers.join(" and ")}`,
  ];
  return `Pack ${pack.name} of ${pack.date}: ${parts.filter(Boolean).join(", ")}.`;
}

/** "high, from 2 entry points". Only injections have a severity. */
export function severityNote({ severity, entryPoints = [] }: Item): string | undefined {
  return severity && `${severity}, from ${count(entryPoints.length, "entry point")}`;
}

/** For an injection. */
export function confidenceNote({ confidence }: Pick<Item, "confidence">): string {
  if (confidence === null) return "confidence unknown: too few flows of this kind have been labelled";
  return `confidence ${confidence.toFixed(2)}: a lower bound on how often such flows are real flaws in ordinary applications`;
}

/** An item's severity, confidence and zone, for formats that show only a message. */
export function trustNote(item: Item): string {
  const { severity, confidence, zone, secondOpinion, byModel } = item;
  const heard = [...(byModel ? [routingNote(byModel)] : []), ...opinionNotes(secondOpinion)].map(
    (note) => ` (${note})`,
  );
  const lead = severity ? `Severity ${severityNote(item)}, confidence` : "Confidence";
  return `${lead} ${confidence?.toFixed(2) ?? "unknown"}, zone ${zone}.${heard.join("")}`;
}

/** The outcome, or what the second stage made of it. */
export function standingName<T>(
  { secondOpinion }: Pick<Item, "secondOpinion">,
  outcome: T,
): T | "confirmed" | "rejected" {
  const verdict = secondOpinion?.verdict;
  return verdict === "confirmed" || verdict === "rejected" ? verdict : outcome;
}

export function labelOf({ cve, cwe, detector }: Item): string {
  return (detector === "injection" ? cwe : cve).join(", ") || detector;
}

/** Findings first, the surest of them first. */
export function byImportance({ findings, review }: ScanResult): Entry[] {
  // Injections are in their order already.
  const surenessOf = ({ confidence, rank }: Item) => (rank === undefined ? (confidence ?? 0) : 0);
  return [
    ...findings
      .toSorted((a, b) => surenessOf(b) - surenessOf(a))
      .map((item) => ({ item, outcome: "finding" as const })),
    ...review.map((item) => ({ item, outcome: "review" as const })),
  ];
}

/** The same, with one entry for the review items of each cause. */
export function forReading(result: ScanResult): Entry[] {
  return [...byImportance({ ...result, review: [] }), ...byCause(result)];
}
