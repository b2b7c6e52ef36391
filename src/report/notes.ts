import type { CveAnswer } from "../detectors/known-fix/cve.js";
import { sum } from "../math/statistics.js";
import { unsettledCopies } from "../scan/answer.js";
import type { Item, ScanResult, Summary } from "../scan/result.js";
import { tally, unique } from "../system/collections.js";
import { count, describeCounts, grouped } from "../system/text.js";
import { countUnjudged, noZonesNotes } from "./abstention.js";
import { blindSpotsOf } from "./blind-spots.js";
import type { Quote } from "./components/notes.js";
import { affectedEntries, markedItems } from "./components/selection.js";
import { byCause } from "./item/entries.js";
import { standingName } from "./item/names.js";
import { confirmNotes } from "./second-stage.js";

// The sentences that every format shares. They hold users' text, which each format must make safe.

const REACH = "kenscan looks for injection and recorded C/C++ flaws, and misses some.";

export function countFindings(findings: readonly Item[]): string {
  const cves = unique(findings.flatMap(({ cve }) => cve)).length;
  return `${count(findings.length, "finding")}${cves ? ` (${count(cves, "CVE")})` : ""}`;
}

/** What was found. */
export function headlineOf(result: ScanResult): string {
  const { findings, review, complete } = result;
  const heard = describeCounts(Object.fromEntries(tally(review.flatMap((item) => standingName(item, [])))));
  const causes = byCause(review.map((item) => ({ item, outcome: "review" as const }))).length;
  const folded = causes < review.length ? ` from ${count(causes, "cause")}` : "";
  const affected = affectedEntries(result).length;
  const byVersion = affected ? `, ${count(affected, "CVE")} by version` : "";
  const blindSpots = blindSpotsOf(result).length;
  const blind = blindSpots ? `, ${count(blindSpots, "blind spot")}` : "";
  const unjudged = countUnjudged(result.summary);
  const abstained = unjudged ? `, ${grouped(unjudged)} not judged by the model` : "";
  const toReview = `${grouped(review.length)} to review${folded}${heard && ` (${heard})`}`;
  return `${countFindings(findings)}, ${toReview}${byVersion}${blind}${abstained}${complete ? "" : ", incomplete"}`;
}

export function judgedNote({ change, summary: { units, files } }: ScanResult, quote: Quote = String): string {
  if (!change) return `Judged: ${count(units, "unit")} of ${count(files, "file")}.`;
  const touched = `${count(units, "unit")} in ${count(files, "source file")}`;
  return `Judged: what is new in ${quote(change.description)}, which touches ${touched}.`;
}

export function suppressionNotes({ change }: ScanResult): string[] {
  const fate = change?.refused ? "refused by the settings" : "honoured";
  return (change?.newSuppressions ?? []).map(
    ({ path, line, reason }) => `This change adds a suppression at ${path}:${line} (${fate}): ${reason}`,
  );
}

/** Why an answer for one CVE is incomplete. */
function unansweredNotes(cve: CveAnswer): string[] {
  if (cve.status === "unknown") return [`Incomplete: the pack does not know ${cve.id}.`];
  const unsettled = unsettledCopies(cve).length;
  return unsettled ? [`Incomplete: the code does not settle ${cve.id} for ${count(unsettled, "copy", "copies")}.`] : [];
}

function otherLanguageNotes({ files, skipped, unsupported }: Summary): string[] {
  const unread = sum(Object.values(unsupported));
  if (!unread) return [];
  const percent = Math.round((100 * unread) / (unread + files + skipped.length));
  const share = percent ? `${percent}%` : "under 1%";
  const languages = describeCounts(unsupported);
  return [`Not read: ${share} of the source files are in languages that kenscan cannot read (${languages}).`];
}

function written(notes: readonly unknown[]): string[] {
  return notes.filter((note): note is string => typeof note === "string" && note !== "");
}

/** The source that the scan did not read, or not in full. Beside any of these, silence is not clean. */
export function unreadNotes({ summary, cve, change, shard }: ScanResult): string[] {
  if (cve) return unansweredNotes(cve);
  return written([
    shard && `This is shard ${shard.index} of ${shard.total}; kenscan merge joins their JSON results.`,
    change?.unread &&
      `Data was not followed through all of ${count(change.unread, "unchanged file")}; a scan of the whole tree says why.`,
    change?.hunksOnly && "The files were not there, so only the hunks were judged. That finds much less.",
    change?.submodules.length &&
      `Not read: what changed in ${count(change.submodules.length, "submodule")}. Scan inside each with --base.`,
    ...otherLanguageNotes(summary),
  ]);
}

function leftOutNotes({ leftOut, generated }: Summary): string[] {
  return written([
    describeCounts(leftOut) && `Left out: ${describeCounts(leftOut)}.`,
    generated &&
      `Not read: the functions that only copy or encode fields, in ${count(generated, "file")} marked as generated.`,
  ]);
}

function unlistedNotes(result: ScanResult): string[] {
  const { summary, suppressed, accepted } = result;
  const marked = markedItems(result).length;
  const hidden = describeCounts({
    "suppressed in the source": suppressed.length - marked,
    "marked as not applying": marked,
    "in the baseline": accepted.length,
  });
  const unlisted = written([
    summary.inTests && `${count(summary.inTests, "item")} in tests and build scripts`,
    summary.inBorrowed &&
      `${count(summary.inBorrowed, "lesser item")} in copied libraries, builds, examples and migrations`,
  ]).join(", and ");
  return written([
    hidden && `Not shown: ${hidden}.`,
    unlisted && `Not listed: ${unlisted}. Scan those alone to see them.`,
  ]);
}

/** What is left out or unlisted on purpose, and what no scan finds. */
export function otherNotes(result: ScanResult): string[] {
  const { summary, cve, confirm } = result;
  if (cve) return leftOutNotes(summary);
  return [
    ...leftOutNotes(summary),
    ...unlistedNotes(result),
    ...noZonesNotes(summary),
    ...confirmNotes(confirm),
    REACH,
  ];
}

/** What a reader needs to know before taking silence for safety. They hold none of users' text. */
export function scopeNotes(result: ScanResult): string[] {
  return [...unreadNotes(result), ...otherNotes(result)];
}

export function skippedCountNotes({ summary: { skipped } }: ScanResult): string[] {
  const note = `Incomplete: could not judge ${count(skipped.length, "path")}. To leave one out, pass --exclude PATH.`;
  return skipped.length ? [note] : [];
}

/** A sentence, then a line for each path. */
export function skippedNotes(result: ScanResult): string[] {
  return [...skippedCountNotes(result), ...result.summary.skipped.map(({ path, reason }) => `${path}: ${reason}`)];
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
