import { posix } from "node:path";
import { commonFolder } from "../../source/paths.js";
import { groupBy } from "../../system/collections.js";
import type { FileAnalysis, UnitAnalysis } from "../analysis.js";
import type { Library } from "../item.js";
import type { Precedent } from "../precedent.js";
import { isLaterFix, UNMEASURABLE } from "./matcher.js";

const MIN_ATTESTING = 3;

function sightedPrecedents({ unfixed, fixed, unclear }: UnitAnalysis): number[] {
  return [
    ...unfixed.filter(({ strength }) => strength !== "lookalike").map(({ precedent }) => precedent),
    ...fixed,
    ...unclear,
  ];
}

/** Only these files bear on the rest of this module, and in a large tree they are few. */
export function resemblesFix({ units }: FileAnalysis): boolean {
  return units.some(({ unfixed, fixed, unclear }) => unfixed.length + fixed.length + unclear.length > 0);
}

export function sightingsIn(files: readonly FileAnalysis[], precedents: readonly Precedent[]): Sighting[] {
  return files.flatMap(({ path, units }) =>
    units.flatMap(sightedPrecedents).map((precedent) => ({ path, precedent, project: precedents[precedent].project })),
  );
}

/** Folders that hold mostly the same functions are separate copies. Others are parts of one. */
function separate(sightings: Sighting[]): Sighting[][] {
  const above = commonFolder(sightings.map(({ path }) => posix.dirname(path)));
  const depth = above === "." ? 0 : above.split("/").length;
  const branches = [...groupBy(sightings, ({ path }) => posix.dirname(path).split("/")[depth] ?? ".").values()];
  const repeats = (branch: Sighting[]) => {
    const elsewhere = new Set(
      branches.flatMap((other) => (other === branch ? [] : other.map(({ precedent }) => precedent))),
    );
    return branch.filter(({ precedent }) => elsewhere.has(precedent)).length >= branch.length / 2;
  };
  if (branches.length === 1) return [sightings];
  const kinds = groupBy(branches, repeats);
  if (!kinds.has(true)) return [sightings];
  const rest = kinds.get(false)?.flat();
  return [...(kinds.get(true) as Sighting[][]).flatMap(separate), ...(rest ? [rest] : [])];
}

/** The copies of known projects in a tree. */
export class Copies {
  /** By path, the best attested first. */
  readonly #holding = new Map<string, Library[]>();
  /** Those that several functions attest. One alone may have been borrowed by another project. */
  readonly attested: Library[] = [];

  constructor(sightings: readonly Sighting[]) {
    const copies = [...groupBy(sightings, ({ project }) => project)].flatMap(([name, all]) =>
      name === null ? [] : separate(all).map((seen) => ({ name, seen })),
    );
    for (const { name, seen } of copies.sort((a, b) => b.seen.length - a.seen.length)) {
      const paths = new Set(seen.map(({ path }) => path));
      const library = { name, directory: commonFolder([...paths].map((path) => posix.dirname(path))) };
      if (new Set(seen.map(({ precedent }) => precedent)).size >= MIN_ATTESTING) this.attested.push(library);
      for (const path of paths) this.#holding.set(path, [...(this.#holding.get(path) ?? []), library]);
    }
  }

  /** The copy that a file lies in. Projects copy from each other too, so the one with the most evidence wins. */
  of(path: string): Library | null {
    return this.#holding.get(path)?.[0] ?? null;
  }
}

/** A partial match is weak evidence. In a folder with later fixes of its project, the function was more likely rewritten. */
export function markSuperseded(files: readonly FileAnalysis[], precedents: readonly Precedent[]): void {
  for (const members of groupBy(files, ({ path }) => posix.dirname(path)).values()) {
    const units = members.flatMap((file) => file.units);
    const fixes = units.flatMap(({ fixed }) => fixed.map((index) => precedents[index]));
    for (const match of units.flatMap(({ unfixed }) => unfixed)) {
      const own = precedents[match.precedent];
      if (match.strength === "partial" && fixes.some((fix) => fix.project === own.project && isLaterFix(fix, own)))
        match.strength = "superseded";
    }
  }
}

/**
 * Forks fix one CVE in different ways. An edited function that lacks one commit's change proves little in a copy
 * that has all of another commit for that CVE.
 */
export function markFixedAnotherWay(
  files: readonly FileAnalysis[],
  copies: Copies,
  precedents: readonly Precedent[],
): void {
  for (const members of groupBy(files, ({ path }) => copies.of(path) ?? path).values()) {
    const units = members.flatMap((file) => file.units);
    const fixed = new Set(units.flatMap((unit) => unit.fixed).map((index) => precedents[index]));
    const isWhole = ({ commit }: Precedent) => precedents.every((one) => one.commit !== commit || fixed.has(one));
    for (const match of units.flatMap(({ unfixed }) => unfixed)) {
      const own = precedents[match.precedent];
      const others = [...fixed].filter(({ cve, commit }) => cve && cve === own.cve && commit && commit !== own.commit);
      if (!match.identical && !UNMEASURABLE.includes(match.strength) && others.some(isWhole))
        match.strength = "contradicted";
    }
  }
}

/** A function of a recorded fix, met in the tree, whether before or after the fix. */
export interface Sighting {
  path: string;
  precedent: number;
  project: string | null;
}
