import { posix } from "node:path";
import { type FileAnalysis, isWebAnalysis, type WebAnalysis } from "../../detectors/analysis.js";
import type { Gap } from "../../detectors/injection/gaps.js";
import { textOf } from "../../detectors/injection/literals.js";
import { Op } from "../../flow/summarise/summary.js";
import { MAX_ENTRY_POINTS } from "../../flow/trace/flow.js";
import type { TracedSink } from "../../flow/trace/results.js";
import { onBothSides, type Sides } from "./sides.js";
import type { Versions } from "./versions.js";

const NAMING = new Set([Op.Import, Op.Global, Op.Field]);
// Flows that are not reported take some of the room too.
const NEARLY_ALL_LISTED = 0.9 * MAX_ENTRY_POINTS;

/** What other files call this one in an import, or as a class. */
function moduleNameOf(path: string): string {
  const { dir, name } = posix.parse(path);
  return name === "index" || name === "__init__" ? posix.basename(dir) : name;
}

/** Of modules, classes and members. A path in a string, such as a template's, calls nothing. */
function namesUsedIn({ summary: { table } }: WebAnalysis): string[] {
  const uses = [...table.ops.keys()].filter((value) => NAMING.has(table.ops[value]));
  return uses.flatMap((value) => textOf(table, value).split(/[./]/));
}

/**
 * The gaps that keep a change from being judged. An old syntax error in another file is not the change's to mend, unless
 * a changed file names that file, and so may pass data to the lines that are lost.
 */
export function gapsOfChange(gaps: readonly Gap[], changed: readonly FileAnalysis[]): Gap[] {
  const paths = new Set(changed.map(({ path }) => path));
  const names = new Set(changed.filter(isWebAnalysis).flatMap(namesUsedIn));
  return gaps.filter(({ path, spans }) => !spans || paths.has(path) || names.has(moduleNameOf(path).split(".")[0]));
}

/** A sink lists only so many flows, and a new route to it may be among the rest. */
export function crowdedSinks(sinks: readonly TracedSink[]): Gap[] {
  return sinks
    .filter(({ flows }) => flows.length >= NEARLY_ALL_LISTED)
    .map(({ path, line }) => ({
      path,
      reason: `too many flows reach the sink on line ${line} to tell whether one is new`,
    }));
}

/** Source that was judged before the change, and that now passes for a binary or a minified bundle. */
export function hiddenFiles(changed: Sides<readonly FileAnalysis[]>, { oldPathOf, after, found }: Versions): Gap[] {
  const judged = onBothSides((side) => new Set(changed[side].map(({ path }) => path)));
  const isNamed = (path: string) => found.skipped.some((skipped) => skipped.path === path);
  return [...oldPathOf]
    .filter(
      ([path, oldPath]) => judged.before.has(oldPath) && after.has(path) && !judged.after.has(path) && !isNamed(path),
    )
    .map(([path]) => ({ path, reason: "the change makes it look binary or minified" }));
}
