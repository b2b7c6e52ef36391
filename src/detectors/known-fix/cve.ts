import { posix } from "node:path";
import { holds } from "../../source/unit.js";
import { groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import type { FileAnalysis, UnitAnalysis } from "../analysis.js";
import type { Component, ComponentCve, CveStatus } from "../components/component.js";
import { cvesIn, cvesOf } from "../identifiers.js";
import type { DetectedItem, Library } from "../item.js";
import type { Precedent } from "../precedent.js";
import type { Copies } from "./copies.js";
import { UNMEASURABLE } from "./matcher.js";
import { baseName } from "./outline.js";

// Names this short, such as "main" or "parse", say nothing by themselves.
const TELLING_NAME = 12;
// One function may look patched by chance. Of a wide fix, one may have changed again by the next release.
const MIN_SHARE_OF_FIX = 0.8;

export function parseCve(text: string): string {
  const [id] = /^\s*CVE[-_]\d{4}[-_]\d+\s*$/i.test(text) ? cvesIn(text) : [];
  if (!id) throw new KenscanError(`${text} is no CVE id; give one in the form CVE-YYYY-NNNN`);
  return id;
}

function precedentsOfCve(id: string, precedents: readonly Precedent[]): Set<number> {
  return new Set([...precedents.keys()].filter((index) => cvesOf(precedents[index]).includes(id)));
}

/** Drops every match that is not of this CVE. */
export function keepOnlyCve(id: string, files: readonly FileAnalysis[], precedents: readonly Precedent[]): void {
  const own = precedentsOfCve(id, precedents);
  for (const unit of files.flatMap(({ units }) => units)) {
    unit.unfixed = unit.unfixed.filter(({ precedent, cves }) => cves?.includes(id) ?? own.has(precedent));
    const hunks = unit.missingHunks?.filter(({ fix }) => fix.cve === id);
    unit.missingHunks = hunks?.length ? hunks : undefined;
  }
}

/**
 * Answers from recorded functions alone, for copies that have no version. Null if the pack has none for this CVE.
 * "unclear" never reads as safe: a function that has changed too much may or may not have the flaw.
 */
export function answerByFunctions(
  id: string,
  {
    files,
    findings,
    copies,
    precedents,
  }: {
    files: readonly FileAnalysis[];
    findings: readonly DetectedItem[];
    copies: Copies;
    precedents: readonly Precedent[];
  },
): CopyAnswer[] | null {
  const own = precedentsOfCve(id, precedents);
  if (!own.size) return null;
  const fix = [...own].map((index) => precedents[index]);
  const projects = new Set(fix.map(({ project }) => project));
  const names = new Set(fix.map((one) => baseName(one.function)));
  const isOwn = (index: number) => own.has(index);

  const lacksFix = ({ unfixed }: UnitAnalysis) =>
    unfixed.some(
      ({ precedent, strength }) => isOwn(precedent) && strength !== "lookalike" && !UNMEASURABLE.includes(strength),
    );

  const stateOf = (path: string, unit: UnitAnalysis): CopyState | null => {
    const matches = unit.unfixed.filter(({ precedent }) => isOwn(precedent));
    const isHere = (item: DetectedItem) =>
      item.path === path && item.function === unit.name && holds(unit, item.startLine);
    if (findings.some(isHere)) return "vulnerable";
    if (lacksFix(unit)) return "unclear";
    if (unit.fixed.some(isOwn)) return "patched";
    const name = baseName(unit.name);
    const isNamesake =
      name !== null && names.has(name) && (name.length >= TELLING_NAME || projects.has(copies.of(path)?.name ?? ""));
    return matches.length || unit.unclear.some(isOwn) || isNamesake ? "unclear" : null;
  };

  const sighted = files.flatMap(({ path, units }) =>
    units.flatMap((unit) => {
      const state = stateOf(path, unit);
      const library = copies.of(path) ?? {
        name: [...projects].find(Boolean) ?? "unnamed library",
        directory: posix.dirname(path),
      };
      return state ? { state, library, unit, path } : [];
    }),
  );
  const worst = (states: CopyAnswer["status"][]) =>
    (["vulnerable", "unclear", "patched"] as const).find((state) => states.includes(state));
  const essential = [...own].filter((index) => !precedents[index].doubted);
  const statusOf = (functions: typeof sighted): CopyState => {
    const status = worst(functions.map(({ state }) => state)) as CopyState;
    if (status === "vulnerable" || functions.some(({ unit }) => lacksFix(unit))) return status;
    const seen = new Set(functions.flatMap(({ unit }) => unit.fixed));
    const wanted = essential.length ? essential : [...own];
    return wanted.filter((index) => seen.has(index)).length >= MIN_SHARE_OF_FIX * wanted.length ? "patched" : "unclear";
  };
  const answers: CveAnswer["copies"] = [...groupBy(sighted, ({ library }) => JSON.stringify(library)).values()].map(
    (functions) => ({
      ...functions[0].library,
      status: statusOf(functions),
      functions: functions.map(({ state, path, unit }) => ({ state, path, line: unit.startLine, function: unit.name })),
    }),
  );
  // In a copy with none of the fix's functions, the flaw may lie in code of another name.
  const isAnswered = (library: Library) =>
    answers.some(({ name, directory }) => name === library.name && directory === library.directory);
  for (const library of copies.attested.filter((one) => projects.has(one.name) && !isAnswered(one)))
    answers.push({ ...library, status: "unclear", functions: [] });
  return answers;
}

export type CopyState = "vulnerable" | "patched" | "unclear";

/** Only a copy of a library that the pack has releases of has a version, and what follows from one. */
export interface CopyAnswer
  extends Library,
    Partial<Pick<Component, "version" | "between">>,
    Partial<Pick<ComponentCve, "fixedIn" | "evidence" | "notApplicable">> {
  /** "unclear" is for a copy of any other project. */
  status: CveStatus | "unclear";
  functions: { path: string; line: number; function: string | null; state: CopyState }[];
}

export interface CveAnswer {
  id: string;
  /** Of the worst copy. "unknown": the pack knows nothing of this CVE. */
  status: CopyAnswer["status"] | "unknown";
  copies: CopyAnswer[];
}
