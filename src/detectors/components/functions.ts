import { posix } from "node:path";
import { groupBy } from "../../system/collections.js";
import type { FileAnalysis, UnitAnalysis } from "../analysis.js";
import { cvesOf } from "../identifiers.js";
import type { Match } from "../known-fix/matcher.js";
import type { Precedent } from "../precedent.js";
import { bareAdvisory } from "./advisory.js";
import type { Copy } from "./copies.js";
import { isInSet, type KnownCve, releasesIn } from "./library.js";
import { type Standing, standingOf } from "./ranges.js";
import type { FunctionReading } from "./status.js";

export interface PlacedMatch {
  file: FileAnalysis;
  unit: UnitAnalysis;
  match: Match;
}

/** Where the flawed files are not known, one function from an old release says too little. */
const MIN_STALE_ANYWHERE = 3;

/** A function from another release than the copy's, and the library's own names for its file. */
interface Stray {
  unit: UnitAnalysis;
  names: string[];
}

/** Only in files that the copy's release has too: a tool that the project has put aside is not a part of it. */
function straysOf({ members, record, nearest }: Copy): Stray[] {
  const isCurrent = (set: number) => isInSet(record.sets[set], nearest);
  const current = new Set(
    record.files.filter((_, at) => isCurrent(record.fileSets[at])).map((path) => posix.basename(path)),
  );
  const others = members.flatMap(({ known }) => [...known].filter(([, [{ set }]]) => !isCurrent(set)));
  return others
    .map(([unit, occurrences]) => ({ unit, names: occurrences.map(({ file }) => posix.basename(record.files[file])) }))
    .filter(({ names }) => names.some((name) => current.has(name)));
}

/** The matches of recorded functions in one copy, read beside the library's releases. */
export class FunctionEvidence {
  readonly #unfixed: Map<string, PlacedMatch[]>;
  readonly #fixed: Map<string, { unit: UnitAnalysis; precedent: number }[]>;
  readonly #setOf: Map<UnitAnalysis, number>;
  readonly #byName: Map<string | null, UnitAnalysis[]>;
  readonly #strays: Stray[];

  constructor(
    private readonly copy: Copy,
    private readonly precedents: readonly Precedent[],
    private readonly isSure: (match: Match) => boolean,
  ) {
    const units = copy.files.flatMap((file) => file.units.map((unit) => ({ file, unit })));
    const byCve = <T>(items: T[], precedentOf: (item: T) => number) => {
      const pairs = items.flatMap((item) => cvesOf(precedents[precedentOf(item)]).map((id) => ({ ...item, id })));
      return groupBy(pairs, ({ id }) => id);
    };
    const unfixed = units.flatMap((one) => one.unit.unfixed.map((match) => ({ ...one, match })));
    const fixed = units.flatMap(({ unit }) => unit.fixed.map((precedent) => ({ unit, precedent })));
    this.#unfixed = byCve(unfixed, ({ match }) => match.precedent);
    this.#fixed = byCve(fixed, ({ precedent }) => precedent);
    this.#setOf = new Map(copy.members.flatMap(({ known }) => [...known].map(([unit, [{ set }]]) => [unit, set])));
    this.#byName = groupBy(this.#setOf.keys(), ({ name }) => name);
    this.#strays = straysOf(copy);
  }

  /** Whether the library itself has released this very function. */
  isStock(unit: UnitAnalysis): boolean {
    return this.#setOf.has(unit);
  }

  isOfThisRelease(unit: UnitAnalysis): boolean {
    const { record, nearest } = this.copy;
    return this.isStock(unit) && isInSet(record.sets[this.#setOf.get(unit) as number], nearest);
  }

  #isReleased(unit: UnitAnalysis, standing: Standing, { ranges }: KnownCve): boolean {
    const { releases, sets } = this.copy.record;
    if (!ranges.length || !this.isStock(unit)) return false;
    const own = [...releasesIn(sets[this.#setOf.get(unit) as number])];
    return own.some((release) => standingOf(releases[release].version, ranges) === standing);
  }

  /** A function that a fixed release has too shows nothing, whatever it resembles. */
  lacking(cve: KnownCve): PlacedMatch[] {
    const all = this.#unfixed.get(cve.id) ?? [];
    return all.filter(({ unit, match }) => this.isSure(match) && !this.#isReleased(unit, "after", cve));
  }

  /** The CVEs of the library's own recorded functions that the copy lacks, where no advisory has them. */
  unlisted(): KnownCve[] {
    const { name, aliases, cves } = this.copy.record;
    const isOwn = ({ match }: PlacedMatch) =>
      this.isSure(match) && [name, ...aliases].includes(this.precedents[match.precedent].project ?? "");
    return [...this.#unfixed].flatMap(([id, matches]) => {
      const own = cves.some((cve) => cve.id === id) ? undefined : matches.find(isOwn);
      return own ? { ...bareAdvisory(id), cwe: this.precedents[own.match.precedent].cwe } : [];
    });
  }

  #isOnlyFlawed(unit: UnitAnalysis, cve: KnownCve): boolean {
    return this.#isReleased(unit, "in", cve) && !this.#isReleased(unit, "after", cve);
  }

  #isStale(cve: KnownCve): boolean {
    const inFlawedFiles = this.#strays.filter(({ names }) => cve.files?.some((name) => names.includes(name)) ?? true);
    const stale = inFlawedFiles.filter(({ unit }) => this.#isOnlyFlawed(unit, cve));
    return stale.length >= (cve.files ? 1 : MIN_STALE_ANYWHERE);
  }

  /** `withHunks` are the units that are seen to have the fix. */
  read(cve: KnownCve, lacking: readonly PlacedMatch[], withHunks: readonly UnitAnalysis[]): FunctionReading {
    const fixed = (this.#fixed.get(cve.id) ?? []).filter(({ unit }) => !this.#isReleased(unit, "in", cve));
    const seen = new Set(fixed.map(({ precedent }) => precedent));
    const isWanted = (precedent: Precedent) => !precedent.doubted && cvesOf(precedent).includes(cve.id);
    return {
      lacks: lacking.length > 0,
      isIdentical: lacking.some(({ match, unit }) => match.identical && unit.fingerprint),
      isStale: this.#isStale(cve),
      hasOldTwin: withHunks.some(({ name }) =>
        this.#byName.get(name ?? "")?.some((twin) => !withHunks.includes(twin) && this.#isOnlyFlawed(twin, cve)),
      ),
      hasAll:
        !cve.fixes?.length &&
        seen.size > 0 &&
        !this.#unfixed.has(cve.id) &&
        this.precedents.every((precedent, at) => seen.has(at) || !isWanted(precedent)),
    };
  }
}
