// What to do first: the lines that a report for people opens with.
import { applies, type Component } from "../detectors/components/component.js";
import type { Item, ScanResult } from "../scan/result.js";
import { isUnder } from "../source/paths.js";
import { groupBy, unique } from "../system/collections.js";
import { count, grouped } from "../system/text.js";
import { blindSpotsOf } from "./blind-spots.js";
import type { Quote } from "./components/notes.js";
import { leadingComponents } from "./components/selection.js";
import { type Entry, inReadingOrder } from "./item/entries.js";
import { labelOf, lowerTitleOf, placeOf, titleOf } from "./item/names.js";

const MAX_LIBRARIES = 3;
const MAX_KINDS = 4;

export const FIRST_STEPS_TITLE = "What to do first";

export interface Step {
  text: string;
  /** The item to begin with, or the section of a page that has the rest. */
  target: Item | "libraries" | "items" | "not-judged" | "blind-spots";
}

function upgradeStep({ name, directory, upgradeTo, cves }: Component, quote: Quote): Step {
  const all = cves.filter(applies);
  // An upgrade is not known to help with the others.
  const open = upgradeTo && all.some(({ fixedIn }) => fixedIn) ? all.filter(({ fixedIn }) => fixedIn) : all;
  const copy = `${quote(name)} in ${quote(directory)}`;
  const action = upgradeTo ? `Upgrade ${copy} to ${quote(upgradeTo)}` : `Patch or replace ${copy}`;
  // A report's CVEs come worst first, and those that are exploited before all others.
  const [{ exploited, severity }] = open;
  const harm = exploited ? "known to be exploited" : (severity ?? "unrated");
  const why = open.length > 1 ? `${grouped(open.length)} CVEs, the worst ${harm}` : `1 CVE, ${harm}`;
  const rest = all.length > open.length ? `; ${grouped(all.length - open.length)} more with no known fix` : "";
  return { text: `${action} (${why}${rest}).`, target: "libraries" };
}

function librarySteps(components: readonly Component[], quote: Quote): Step[] {
  const steps = components.slice(0, MAX_LIBRARIES).map((component) => upgradeStep(component, quote));
  const left = components.length - steps.length;
  if (left) steps.push({ text: `Upgrade ${count(left, "more library", "more libraries")}.`, target: "libraries" });
  return steps;
}

/** For the findings of one class. */
function fixStep([{ item, severity }, ...others]: readonly Entry[], quote: Quote): Step {
  const rating = severity === "unrated" ? "" : ` (${severity})`;
  const named = item.cve.length ? ` for ${quote(labelOf(item))}` : "";
  const flaw = item.detector === "injection" ? lowerTitleOf(item) : "flaw";
  const action = item.detector === "known-fix" ? `Apply the missing fix${named}` : `Fix the ${flaw}`;
  const more = others.length ? `, then ${grouped(others.length)} more` : "";
  return { text: `${action}${rating} at ${quote(placeOf(item))}${more}.`, target: item };
}

function findingSteps(findings: readonly Entry[], quote: Quote): Step[] {
  const kinds = [...groupBy(findings, ({ item }) => titleOf(item)).values()];
  const shown = kinds.length > MAX_KINDS + 1 ? kinds.slice(0, MAX_KINDS) : kinds;
  const steps = shown.map((entries) => fixStep(entries, quote));
  const left = kinds.slice(shown.length).flat();
  const titles = unique(left.map(({ item }) => lowerTitleOf(item))).join(", ");
  if (left.length) steps.push({ text: `Fix ${count(left.length, "more finding")}: ${titles}.`, target: "items" });
  return steps;
}

/** ", starting at a.py:3", or for one alone " at a.py:3". */
function startingAt(amount: number, place: string): string {
  return `${amount > 1 ? ", starting" : ""} at ${place}.`;
}

/** What needs a reader, since the scan could not settle it. */
function readingSteps(result: ScanResult, quote: Quote): Step[] {
  const { skipped } = result.summary;
  const review = result.review.filter(({ secondOpinion }) => secondOpinion?.verdict !== "rejected");
  // A file with a syntax error is among the paths that were not judged.
  const spots = blindSpotsOf(result).filter(({ kind }) => kind !== "syntax");
  const steps: Step[] = [];
  if (skipped.length) {
    const paths = `${quote(skipped[0].path)}${skipped.length > 1 ? ` and ${count(skipped.length - 1, "more path")}` : ""}`;
    steps.push({ text: `Check ${paths}, which could not be judged in full.`, target: "not-judged" });
  }
  if (review.length) {
    const place = startingAt(review.length, quote(placeOf(review[0])));
    steps.push({ text: `Review ${count(review.length, "possible flaw")}${place}`, target: review[0] });
  }
  if (spots.length) {
    const place = startingAt(spots.length, quote(`${spots[0].path}:${spots[0].line}`));
    steps.push({ text: `Look into ${count(spots.length, "blind spot")}${place}`, target: "blind-spots" });
  }
  return steps;
}

/** The most pressing first. `quote` makes users' text safe. */
export function firstSteps(result: ScanResult, quote: Quote = String): Step[] {
  // The old CVEs of a library that a change touches are not its doing.
  const outdated = result.change ? [] : leadingComponents(result).filter(({ cves }) => cves.some(applies));
  const isPressing = ({ cves }: Component) =>
    cves.some((cve) => applies(cve) && (cve.status === "vulnerable" || cve.exploited));
  const [pressing, lesser] = [outdated.filter(isPressing), outdated.filter((one) => !isPressing(one))];
  const isInUpgrade = ({ item, advisory }: Entry) =>
    advisory && applies(advisory.cve) && outdated.some(({ directory }) => isUnder(item.path, directory));
  const findings = inReadingOrder(result).filter((entry) => entry.outcome === "finding" && !isInUpgrade(entry));
  return [
    ...librarySteps(pressing, quote),
    ...findingSteps(findings, quote),
    ...librarySteps(lesser, quote),
    ...readingSteps(result, quote),
  ];
}

/** Many injection findings are by design, so a reader must know the way out. */
export function acceptingNote({ findings }: ScanResult): string | undefined {
  if (!findings.some(({ detector }) => detector === "injection")) return undefined;
  return 'If a finding is no flaw, put "kenscan-ignore: REASON" in a comment above it.';
}
