import { type FileAnalysis, isWebAnalysis, type UnitAnalysis } from "../../detectors/analysis.js";
import { shortened } from "../../detectors/excerpt.js";
import { lostGuard, TouchedUnits } from "../../detectors/removed-guard/guards.js";
import { unitsOfBlob } from "../../languages/c/revisions.js";
import { linesWithoutComments } from "../../languages/comments.js";
import type { LinesOf } from "../../source/sources.js";
import { isTestPath } from "../../source/test-paths.js";
import { normalisedText, type Unit } from "../../source/unit.js";
import { groupBy } from "../../system/collections.js";
import { suppressionsAt } from "../filter/suppressions.js";
import { twinsAmong } from "../sameness/twins.js";
import { onBothSides, type Side, type Sides } from "./sides.js";
import type { Versions } from "./versions.js";

/** A unit of C or C++ on one side of a change. */
interface Version {
  path: string;
  /** The same on both sides, though its file is renamed. */
  home: string;
  unit: Unit;
  analysis: UnitAnalysis;
}

async function versionsOn(side: Side, files: readonly FileAnalysis[], versions: Versions): Promise<Version[]> {
  const found: Version[][] = [];
  for (const { path, units: analyses } of files.filter((file) => !isWebAnalysis(file))) {
    const units = await unitsOfBlob(path, versions[side].get(path) as Buffer);
    const home = side === "after" ? (versions.oldPathOf.get(path) ?? `new ${path}`) : path;
    found.push(units.map((unit, at) => ({ path, home, unit, analysis: analyses[at] })));
  }
  return found.flat();
}

/** Each old unit is a twin only once, so a second copy of it is new. */
function markUntouched(all: Sides<Version[]>, lines: Sides<LinesOf>): void {
  // A suppression that comes or goes changes what is said of its function.
  const textsOn = (side: Side) =>
    all[side].map((one): [Version, string] => {
      const isSuppressed = suppressionsAt(one.unit, one.path, lines[side](one.path)).length > 0;
      return [one, `${isSuppressed} ${normalisedText(one.unit.statements)}`];
    });
  const texts = new Map([...textsOn("before"), ...textsOn("after")]);
  const nameOf = ({ home, unit }: Version) => `${unit.name} ${home}`;
  const names = onBothSides((side) => new Set(all[side].map(nameOf)));
  // Two copies of a function that swap their texts have not moved.
  const hasMoved = (one: Version, old: Version) =>
    one.unit.name === null || (!names.before.has(nameOf(one)) && !names.after.has(nameOf(old)));
  const textOf = (one: Version) => texts.get(one) as string;
  const twins = twinsAmong(all.after, all.before, textOf, [(one, old) => one.home === old.home, hasMoved]);
  for (const { analysis } of [...twins].flat()) analysis.untouched = true;
}

async function markLostGuards(touched: Sides<Version[]>, oldLines: LinesOf): Promise<void> {
  const units = onBothSides((side) => touched[side].map(({ unit }) => unit));
  const whole = new TouchedUnits(units.before, units.after);
  const oldByName = groupBy(touched.before, ({ unit }) => unit.name);
  for (const { path, home, unit, analysis } of touched.after) {
    const namesakes = oldByName.get(unit.name) ?? [];
    const inFile = namesakes.filter((candidate) => candidate.home === home);
    const candidates = inFile.length || unit.name === null ? inFile : namesakes;
    if (candidates.length !== 1 || isTestPath(path)) continue;
    const [old] = candidates;
    const lost = lostGuard(old.unit, unit, whole);
    if (!lost) continue;
    const code = await linesWithoutComments(old.path, oldLines(old.path));
    const removed = lost.removed.map((line) => ({ line, text: shortened(code[line - 1].trim()) }));
    analysis.lostGuard = { line: lost.line, removed };
  }
}

/** Marks the C and C++ units that the change left alone or only moved, on both sides, and the guards that the others lost. */
export async function markTouched(
  files: Sides<FileAnalysis[]>,
  versions: Versions,
  lines: Sides<LinesOf>,
): Promise<void> {
  const all = {
    before: await versionsOn("before", files.before, versions),
    after: await versionsOn("after", files.after, versions),
  };
  markUntouched(all, lines);
  const touched = onBothSides((side) => all[side].filter(({ analysis }) => !analysis.untouched));
  await markLostGuards(touched, lines.before);
}

/** Marks the units of the web languages whose text was there before. */
export function markSameText(files: Sides<FileAnalysis[]>, lines: Sides<LinesOf>): void {
  const textsOf = (side: Side, { path, units }: FileAnalysis) =>
    units.map(({ startLine, endLine }) =>
      lines[side](path)
        .slice(startLine - 1, endLine)
        .join("\n"),
    );
  const oldTexts = new Set(files.before.filter(isWebAnalysis).flatMap((file) => textsOf("before", file)));
  for (const file of files.after.filter(isWebAnalysis))
    for (const [at, text] of textsOf("after", file).entries()) file.units[at].untouched = oldTexts.has(text);
}
