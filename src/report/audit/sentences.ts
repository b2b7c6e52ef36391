import { ZONES } from "../../embedding/geometry/zones.js";
import { stepOfScans, stepUpTo } from "../../lab/audit/abstention.js";
import { isMeasurable } from "../../lab/audit/comparisons.js";
import { BOTH_SIDES } from "../../lab/audit/detectors/twins.js";
import type { AuditResults, DetectorInView, DetectorResult } from "../../lab/audit/results.js";
import { count, grouped } from "../../system/text.js";
import { between, fixed, percent, statedPercent } from "./numbers.js";

// Accuracy that a zone must reach, at the low end of its interval, for its verdicts to need no second look.
const TRUSTWORTHY = 0.8;
const MIN_SAMPLES = 30;
const DETECTORS_SPELLED_OUT = 2;

export const LEAK_EXPLAINED = `The twin finder calls a function vulnerable if it is shorter than the one most like it. As a shortcut it gets the runs that a command gets. As ${BOTH_SIDES} it is given both sides of each pair, as the maker of a predictions file is.`;

function beatsShortcuts({ overShortcuts, intervals }: DetectorResult): boolean {
  return intervals.accuracy[0] > 0.5 && Object.values(overShortcuts).every(isMeasurable);
}

function standingOf(result: DetectorResult): string {
  // A shortcut is compared with no other.
  if (!Object.keys(result.overShortcuts).length)
    return beatsShortcuts(result) ? "better than a coin" : "not measurably better than a coin";
  return beatsShortcuts(result)
    ? "better than a coin and every shortcut"
    : "not measurably better than the best of a coin and the shortcuts";
}

function mayCompareSides({ role, twinAgreement }: DetectorResult): boolean {
  return role === "leak" || Boolean(twinAgreement?.suspicious);
}

function trustedZones(result: DetectorResult, view?: string): string[] {
  const zones = result.views[view ?? ""]?.zones;
  const holds = (samples: number, [lower]: number[]) =>
    !result.trainedOnExam && !mayCompareSides(result) && samples >= MIN_SAMPLES && lower >= TRUSTWORTHY;
  if (zones) return ZONES.filter((zone) => holds(zones[zone].samples, zones[zone].interval));
  return holds(result.answered, result.intervals.accuracy) ? ["this"] : [];
}

function hasGradient(result: DetectorResult, view?: string): boolean {
  return result.views[view ?? ""]?.errorRanking.distance.interval[0] > 0.5;
}

function whereFlawsAreRare({ atPrevalence, atFpr }: DetectorResult): string[] {
  return [
    atPrevalence.reason
      ? ""
      : `If ${statedPercent(atPrevalence.prevalence)} of functions were flawed and the rest were like the patched ones, ${percent(atPrevalence.precision)} of its alerts would be right (${between(atPrevalence.interval, percent)}).`,
    atFpr.reason
      ? ""
      : `At a false-positive rate of ${statedPercent(atFpr.maxFpr)} it finds ${percent(atFpr.recall)} of the flaws (${between(atFpr.interval, percent)}).`,
  ];
}

function ifItAbstains({ abstention }: DetectorInView): string {
  const { coverage, accuracy, samples, intervals } = stepOfScans(abstention);
  if (!(coverage > 0 && coverage < 1)) return "";
  // Resampling a handful of answers gives an interval that is too narrow.
  const withheld = stepUpTo(abstention, "unfamiliar").samples - samples;
  const gains = Math.min(samples, withheld) >= MIN_SAMPLES && intervals.gain[0] > 0;
  return `Abstaining on unfamiliar code, as a scan does, keeps ${percent(coverage)} of its answers, of which ${percent(accuracy)} are right: ${gains ? "a" : "no"} measurable gain.`;
}

/** Where one detector can be trusted, in plain words. */
export function sentencesOn(name: string, result: DetectorResult, view?: string): string[] {
  const { accuracy, intervals, answered, missing, pairExact, pairReversed, trainedOnExam, stability, injection } =
    result;
  if (!answered) return [`${name} answered none of the ${count(missing, "function")}.`];
  const trusted = trustedZones(result, view);
  const seen = result.views[view ?? ""];
  const zones = ZONES.filter((zone) => seen?.zones[zone].samples).map(
    (zone) => `${percent(seen.zones[zone].accuracy)} on ${zone} code`,
  );
  const flips = Object.entries(stability ?? {}).filter(([, { flipped }]) => flipped);
  const near = seen?.nearBin;
  return [
    trainedOnExam
      ? `${name} was trained on ${grouped(trainedOnExam)} of these pairs or on their fixes, so its figures say nothing about new code.`
      : mayCompareSides(result)
        ? `${name} answers like one that compares the two sides of a pair, so its figures may say nothing about code without a patch beside it.`
        : trusted.length
          ? `${name} can be trusted on ${new Intl.ListFormat("en-GB").format(trusted)} code: there it is right at least ${100 * TRUSTWORTHY}% of the time.`
          : `The verdicts of ${name} need checking: it is not shown to be right ${100 * TRUSTWORTHY}% of the time${seen ? " in any zone" : ""}.`,
    `It is right on ${percent(accuracy)} of ${count(answered, "function")} (${between(intervals.accuracy, percent)}), which is ${standingOf(result)}.`,
    missing ? `It gave no answer for ${grouped(missing)} more.` : "",
    Number.isNaN(pairExact)
      ? ""
      : `It tells the flaw from its fix in ${percent(pairExact)} of pairs, and has them backwards in ${percent(pairReversed)}.`,
    ...whereFlawsAreRare(result),
    seen
      ? `Distance from the training data ${hasGradient(result, view) ? "predicts" : "does not measurably predict"} its errors (AUROC ${fixed(seen.errorRanking.distance.auroc, 2)}): it scores ${zones.join(", ")}.`
      : "",
    seen ? ifItAbstains(seen) : "",
    near && near.unrelated.samples < near.all.samples / 2
      ? `In the nearest tenth, ${percent(1 - near.unrelated.samples / near.all.samples)} of the functions have the same fix or a near-duplicate in training.`
      : "",
    injection?.rowWiseAccuracy === undefined
      ? ""
      : `It names the right class for ${percent(injection.accuracy)} of the held-out moulds, where a split by row would report ${percent(injection.rowWiseAccuracy)}.`,
    injection?.neverPredicted.length ? `Warning: it never predicts ${injection.neverPredicted.join(" or ")}.` : "",
    flips.length
      ? `Its verdict flips for ${flips.map(([disguise, { rate }]) => `${percent(rate)} of ${disguise} functions`).join(" and ")}.`
      : "",
  ].filter(Boolean);
}

/** The paragraphs that a report opens with. */
export function openingOf({ detectors, geometry }: AuditResults): string[] {
  const view = geometry?.chosen;
  const entries = Object.entries(detectors);
  if (entries.length <= DETECTORS_SPELLED_OUT)
    return entries.map(([name, result]) => sentencesOn(name, result, view).join(" "));
  const ranked = entries.toSorted(([, a], [, b]) => (b.accuracy || 0) - (a.accuracy || 0));
  const howMany = (holds: (result: DetectorResult) => boolean) =>
    entries.filter(([, result]) => holds(result)).length || "none";
  const overview = [
    `Of ${count(entries.length, "detector")}, ${howMany((result) => trustedZones(result, view).length > 0)} can be trusted without checking${view ? " in some zone" : ""},`,
    `and ${howMany((result) => beatsShortcuts(result) && !mayCompareSides(result))} measurably beat a coin and the shortcuts.`,
    entries.some(([, result]) => mayCompareSides(result))
      ? `Not counted: ${howMany(mayCompareSides)} that may have compared the two sides of each pair.`
      : "",
    view
      ? `Distance from the training data predicts the errors of ${howMany((result) => hasGradient(result, view))}.`
      : "",
  ];
  return [
    overview.filter(Boolean).join(" "),
    `The most accurate is ${ranked[0][0]}. ${sentencesOn(...ranked[0], view).join(" ")}`,
  ];
}
