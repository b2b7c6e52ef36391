import { type FileAnalysis, isWebAnalysis } from "../../detectors/analysis.js";
import { shortened } from "../../detectors/excerpt.js";
import { lostGuard, TouchedUnits } from "../../detectors/removed-guard/guards.js";
import { unitsOfBlob } from "../../languages/c/revisions.js";
import { linesWithoutComments } from "../../languages/comments.js";
import { languageOf } from "../../source/languages.js";
import type { LinesOf } from "../../source/sources.js";
import { isTestPath } from "../../source/test-paths.js";
import { normalisedText, type Unit } from "../../source/unit.js";
import { groupBy, tally } from "../../system/collections.js";
import { suppressionsAt } from "../filter/suppressions.js";
import type { Side, Sides } from "./sides.js";
import type { Versions } from "./versions.js";

async function unitsIn(files: ReadonlyMap<string, Buffer>): Promise<Map<string, Unit[]>> {
  const units = new Map<string, Unit[]>();
  for (const [path, bytes] of files) if (languageOf(path)) units.set(path, await unitsOfBlob(path, bytes));
  return units;
}

/** Marks the C and C++ units that the change left alone or only moved, on both sides, and the guards that the others lost. */
export async function markTouched(
  analysed: Sides<FileAnalysis[]>,
  versions: Versions,
  lines: Sides<LinesOf>,
): Promise<void> {
  const units = { before: await unitsIn(versions.before), after: await unitsIn(versions.after) };
  const all = { before: [...units.before.values()].flat(), after: [...units.after.values()].flat() };
  // A suppression that comes or goes changes what is said of its function.
  const textsOn = (side: Side) =>
    [...units[side]].flatMap(([path, some]) =>
      some.map((unit): [Unit, string] => {
        const isSuppressed = suppressionsAt(unit, path, lines[side](path)).length > 0;
        return [unit, `${isSuppressed} ${normalisedText(unit.statements)}`];
      }),
    );
  const texts = new Map([...textsOn("before"), ...textsOn("after")]);
  const touched = new Set<Unit>();
  for (const [side, other] of [
    ["before", "after"],
    ["after", "before"],
  ] as const) {
    // Counted, so that a second copy of an old function is new.
    const spare = tally(all[other].map((unit) => texts.get(unit)));
    for (const { path, units: own } of analysed[side]) {
      for (const [index, unit] of units[side].get(path)?.entries() ?? []) {
        const left = spare.get(texts.get(unit)) ?? 0;
        spare.set(texts.get(unit), left - 1);
        if (left > 0) own[index].untouched = true;
        else touched.add(unit);
      }
    }
  }

  const isTouched = (unit: Unit) => touched.has(unit);
  const whole = new TouchedUnits(all.before.filter(isTouched), all.after.filter(isTouched));
  const oldByName = groupBy(
    [...units.before].flatMap(([path, some]) =>
      some.filter((unit) => touched.has(unit)).map((unit) => ({ path, unit })),
    ),
    ({ unit }) => unit.name,
  );
  for (const { path, units: own } of analysed.after) {
    for (const [index, unit] of units.after.get(path)?.entries() ?? []) {
      const namesakes = touched.has(unit) ? (oldByName.get(unit.name) ?? []) : [];
      const inFile = namesakes.filter((candidate) => candidate.path === versions.oldPathOf.get(path));
      const candidates = inFile.length || unit.name === null ? inFile : namesakes;
      if (candidates.length !== 1 || isTestPath(path)) continue;
      const [old] = candidates;
      const lost = lostGuard(old.unit, unit, whole);
      if (!lost) continue;
      const code = await linesWithoutComments(old.path, lines.before(old.path));
      const removed = lost.removed.map((line) => ({ line, text: shortened(code[line - 1].trim()) }));
      own[index].lostGuard = { line: lost.line, removed };
    }
  }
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
