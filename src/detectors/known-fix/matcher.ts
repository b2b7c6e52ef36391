import type { Unit } from "../../source/unit.js";
import { yearOf } from "../identifiers.js";
import { fixNames, type Precedent } from "../precedent.js";
import { type Comparison, compare, Subject } from "./compare.js";
import { linesToFix } from "./locate.js";
import { baseName, outlineOf } from "./outline.js";
import { candidatesFor, SIGNATURE_INDEX, type SignatureIndex } from "./signature-index.js";
import { MIN_OVERLAP, type Signature } from "./signatures.js";

/** Kinds of match, strongest first. Calibration gives each its confidence. */
export const STRENGTHS = {
  identical: "is the function from before the fix, but for layout and names",
  edited: "has what the fix removed and lacks what it added",
  drifted: "has what the fix removed and lacks what it added, though the rest has changed",
  partial: "has most of what the fix removed and lacks most of what it added",
  short: "is the function from before the fix, but is only a few statements long",
  lookalike: "looks like another function from before its fix",
  contradicted: "looks unfixed, but other code near it has the fix, or a later one",
  superseded: "is partly like the function from before the fix, but its folder has later fixes of that project",
  outlived: "looks unfixed, but so does a release of the project from after the fix",
  undated: "looks unfixed, but this version of the library may not have the flaw",
  brushed: "lacks a fix that only changed which arguments it takes or passes",
  doubted: "lacks a change that may not have been a security fix",
};
export type Strength = keyof typeof STRENGTHS;

/** Release history can say whether a change is missing, but not whether these changes matter. */
export const UNMEASURABLE: readonly Strength[] = ["outlived", "undated", "brushed", "doubted"];

export interface Match {
  precedent: number;
  strength: Strength;
  identical: boolean;
  /** The lines that the fix would change. */
  lines: number[];
  /** In a copy of a library: those of the precedent's CVEs for which the copy's version bears the match out. */
  cves?: string[];
}

export interface UnitMatches {
  unfixed: Match[];
  /** Precedents whose fix the unit has. */
  fixed: number[];
  /** Precedents of this function, which has since changed too much to tell. */
  unclear: number[];
}

const MIN_STATEMENTS = 5;
const MIN_LOOKALIKE_STATEMENTS = 10;
const CLOSE_OVERLAP = 0.9;

interface Resemblance extends Comparison {
  index: number;
  sameName: boolean;
  size: number;
}

function strengthOf({ state, identical, overlap, coverage, sameName, size }: Resemblance): Strength | null {
  if (state !== "vulnerable" && state !== "partly") return null;
  if (size < MIN_STATEMENTS) return identical && sameName ? "short" : null;
  if (identical) return "identical";
  if (coverage < MIN_OVERLAP) return sameName ? "partial" : null;
  if (!sameName) return state === "vulnerable" && size >= MIN_LOOKALIKE_STATEMENTS ? "lookalike" : null;
  if (state === "partly") return "partial";
  return Math.min(overlap, coverage) >= CLOSE_OVERLAP ? "edited" : "drifted";
}

function isSameFunction({ sameName, identical, size }: Resemblance): boolean {
  return sameName || (identical && size >= MIN_STATEMENTS);
}

function sharesFix(a: Precedent, b: Precedent): boolean {
  return fixNames(a).some((name) => fixNames(b).includes(name));
}

export function isLaterFix(candidate: Precedent, than: Precedent): boolean {
  return (yearOf(candidate.cve) ?? NaN) > (yearOf(than.cve) ?? NaN);
}

export class KnownFixMatcher {
  readonly #index: SignatureIndex;

  /** The two lists run in parallel. */
  constructor(
    private readonly signatures: readonly Signature[],
    private readonly precedents: readonly Precedent[],
  ) {
    this.#index = SIGNATURE_INDEX.of(signatures);
  }

  #resemblances(unit: Unit): { shapes: Int32Array; found: Resemblance[] } {
    const outline = outlineOf(unit);
    const subject = new Subject(outline);
    const found = candidatesFor(outline, this.#index).flatMap((index) => {
      const comparison = compare(subject, this.signatures[index]);
      if (!comparison) return [];
      const sameName = baseName(unit.name) === baseName(this.precedents[index].function);
      return [{ ...comparison, index, sameName, size: this.signatures[index].vulnerable.keys.length }];
    });
    return { shapes: subject.shapes, found };
  }

  /** Takes a whole file's units, because a fix seen in one function casts doubt on its absence from the next. */
  match(units: readonly Unit[]): UnitMatches[] {
    const { precedents, signatures } = this;
    const compared = units.map((unit) => this.#resemblances(unit));
    const inState = (found: Resemblance[], state: Comparison["state"]) =>
      found.filter((resemblance) => resemblance.state === state && isSameFunction(resemblance));
    const fixedInFile = compared.flatMap(({ found }) =>
      inState(found, "patched").map(({ index }) => precedents[index]),
    );

    return compared.map(({ shapes, found }, at) => {
      const unfixed = found.flatMap((resemblance): Match[] => {
        const { index, identical } = resemblance;
        const precedent = precedents[index];
        let strength = strengthOf(resemblance);
        const isPatchedSide = (other: Resemblance) =>
          other.state === "patched" && other.identical && sharesFix(precedents[other.index], precedent);
        if (!strength || found.some(isPatchedSide)) return [];

        const contradicts = (fixed: Precedent) =>
          sharesFix(fixed, precedent) || (!identical && isLaterFix(fixed, precedent));
        if (precedent.doubted) strength = "doubted";
        else if (precedent.brushed) strength = "brushed";
        else if (strength !== "lookalike") {
          if (precedent.outlived === "identical" || (precedent.outlived && !identical)) strength = "outlived";
          else if (fixedInFile.some(contradicts)) strength = "contradicted";
        }
        return [{ precedent: index, strength, identical, lines: linesToFix(units[at], shapes, signatures[index]) }];
      });
      const indices = (state: Comparison["state"]) => inState(found, state).map(({ index }) => index);
      return { unfixed, fixed: indices("patched"), unclear: indices("unclear") };
    });
  }
}
