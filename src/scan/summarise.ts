import { basename } from "node:path";
import { type FileAnalysis, isWebAnalysis, type UnitAnalysis } from "../detectors/analysis.js";
import type { Component } from "../detectors/components/component.js";
import type { Placement } from "../embedding/geometry/geometry.js";
import { byZone } from "../embedding/geometry/zones.js";
import { rounded, sum } from "../math/statistics.js";
import { librariesIn } from "../pack/store.js";
import type { Equipped } from "../pack/tuned.js";
import type { Discovery } from "../source/discover.js";
import { groupBy } from "../system/collections.js";
import { compareText } from "../system/text.js";
import type { Summary, UnitResult } from "./result.js";
import type { Examined } from "./tree.js";

const FOLDER_DEPTH = 2;

export function folderOf(path: string): string {
  return path.split("/").slice(0, -1).slice(0, FOLDER_DEPTH).join("/") || ".";
}

function unitsOf({ units }: FileAnalysis): UnitAnalysis[] {
  return units.filter(({ untouched }) => !untouched);
}

function placedIn(files: readonly FileAnalysis[]): UnitAnalysis[] {
  return files.flatMap((file) => unitsOf(file).filter(({ placement }) => placement));
}

function inZones(units: readonly UnitAnalysis[]): Summary["zones"] {
  return byZone((zone) => units.filter(({ placement }) => placement?.zone === zone).length);
}

export function unitResults(files: readonly FileAnalysis[]): UnitResult[] {
  return files.flatMap((file) =>
    unitsOf(file).map(({ name, startLine, endLine, opinion, placement, byModel }) => {
      const { zone, distance } = placement as Placement;
      const [score, suspicion] = [rounded(opinion?.score as number), rounded(opinion?.suspicion as number)];
      return {
        path: file.path,
        startLine,
        endLine,
        function: name,
        score,
        suspicion,
        zone,
        distance: rounded(distance),
        ...(byModel && { byModel }),
      };
    }),
  );
}

export function describePack({ card }: Pick<Equipped, "card">): Summary["pack"] {
  return { name: card.name, date: card.date, encoder: card.encoder, cves: card.data.cves };
}

export function describeLibraries(pack: Equipped): Summary["libraries"] {
  const { date, libraries } = librariesIn(pack).parts.index();
  return { date, count: libraries.length, cves: new Set(libraries.flatMap(({ cves }) => cves)).size };
}

/** The copies that hold a file which is reported on. With `cve`, those of its library, with that CVE alone. */
export function componentsOf({ linked, files }: Examined, cve?: string): Component[] {
  const reported = new Set(files);
  const touched = linked.assessments.filter(({ copy }) => copy.files.some((file) => reported.has(file)));
  if (!cve) return touched.map(({ component }) => component);
  return touched
    .filter(({ verdicts }) => verdicts.has(cve))
    .map(({ component }) => ({
      ...component,
      cves: component.cves.filter(({ id }) => id === cve),
    }));
}

export function summarise(
  files: readonly FileAnalysis[],
  flagged: ReadonlySet<UnitAnalysis>,
  found: Omit<Discovery, "files">,
  pack: Equipped,
): Omit<Summary, "inTests" | "inBorrowed"> {
  const placed = placedIn(files);
  const classifiers = Object.values(pack.models).map(({ folder }) => basename(folder));
  const generated = files.filter((file) => isWebAnalysis(file) && file.language === "go" && file.isReleased).length;
  const folders = [...groupBy(files, ({ path }) => folderOf(path))].sort(([a], [b]) => compareText(a, b));
  return {
    files: files.length,
    units: sum(files.map((file) => unitsOf(file).length)),
    placed: placed.length,
    zones: inZones(placed),
    unflagged: inZones(placed.filter((unit) => !flagged.has(unit))),
    zonesByFolder: Object.fromEntries(folders.map(([folder, some]) => [folder, inZones(placedIn(some))])),
    skipped: found.skipped.sort((a, b) => compareText(a.path, b.path)),
    leftOut: found.leftOut,
    ...(generated > 0 && { generated }),
    unsupported: found.unsupported,
    pack: describePack(pack),
    ...(classifiers.length > 0 && { classifiers }),
  };
}
