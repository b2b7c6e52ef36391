import type { FileAnalysis } from "../../detectors/analysis.js";
import type { DecidedItem } from "../../detectors/detector.js";
import { traceInContext } from "../../detectors/injection/trace.js";
import type { Place } from "../../flow/trace/results.js";
import type { LinesOf } from "../../source/sources.js";
import { holds } from "../../source/unit.js";
import { suppressionsOf } from "../filter/suppressions.js";
import { compare, isSure, knownOf, type Revisions, sinkKeyOf } from "../sameness/compare.js";
import type { Sides } from "./sides.js";

export interface Novelty {
  /** The items that are new, and the old ones that have lost their suppression. */
  fresh: DecidedItem[];
  kept: DecidedItem[];
  /** The items of either list that were there before, and under a comment then. */
  wereSuppressed: Set<DecidedItem>;
}

export interface Setting extends Revisions {
  lines: Sides<LinesOf>;
  /** The changed files, as they are now. */
  changed: readonly FileAnalysis[];
}

function known(decided: DecidedItem) {
  const { detector, precedents } = decided.item;
  const fixes = precedents.map(({ cve, commit }) => cve[0] ?? `${commit}`);
  return knownOf(decided, detector === "known-fix" ? fixes : []);
}

/** Whether the place lies in a unit that the change has touched. */
export function touches(changed: readonly FileAnalysis[], { path, line }: Place): boolean {
  const unit = changed.find((file) => file.path === path)?.units.find((one) => holds(one, line));
  return unit !== undefined && !unit.untouched;
}

function passesThrough({ flows = [] }: DecidedItem, changed: readonly FileAnalysis[]): boolean {
  const isTouched = (place: Place) => touches(changed, place);
  return flows.some(({ routes, steps }) => routes.some(isTouched) || steps.some(isTouched));
}

/** Sorts the items after a change into the new and the old. */
export function noveltyOf(items: Sides<readonly DecidedItem[]>, setting: Setting): Novelty {
  const { lines, changed } = setting;
  const before = items.before.map(known);
  const flaggedSinks = new Map(before.filter(({ identity }) => identity).map((old) => [sinkKeyOf(old), old]));
  const novelty: Novelty = { fresh: [], kept: [], wereSuppressed: new Set() };

  for (const [one, comparison] of compare(items.after.map(known), before, setting)) {
    const { decided } = one;
    // Of a sink's doubtful flows only the worst is traced. When that is mended, one that was always there takes its place.
    const atSink = flaggedSinks.get(sinkKeyOf(one));
    const mayStandIn = comparison.isNew && !isSure(one) && atSink;
    const standsIn = mayStandIn && (isSure(atSink) || !passesThrough(decided, changed));
    const twins = standsIn ? [atSink] : comparison.twins;
    const isOld = standsIn || !comparison.isNew;
    if (isOld && twins.every((twin) => suppressionsOf(twin.decided, lines.before).length))
      novelty.wereSuppressed.add(decided);
    const isUncovered = novelty.wereSuppressed.has(decided) && !suppressionsOf(decided, lines.after).length;
    novelty[isOld && !isUncovered ? "kept" : "fresh"].push(decided);

    // The reader wants the way that this change opened.
    const opened = comparison.twins.length ? decided.flows?.[comparison.newEntries[0]] : undefined;
    if (opened) Object.assign(decided.item, traceInContext(opened, lines.after));
  }
  return novelty;
}
