import { posix } from "node:path";
import { holds } from "../../source/unit.js";
import { groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import type { FileAnalysis, UnitAnalysis } from "../analysis.js";
import { cvesIn, cvesOf } from "../identifiers.js";
import type { DetectedItem, Library } from "../item.js";
import type { Precedent } from "../precedent.js";
import type { Copies } from "./copies.js";
import { UNMEASURABLE } from "./matcher.js";
import { baseName } from "./outline.js";

// Names this short, such as "main" or "parse", say nothing by themselves.
const TELLING_NAME = 12;

export function parseCve(text: string): string {
  const [id] = /^\s*CVE[-_]\d{4}[-_]\d+\s*$/i.test(text) ? cvesIn(text) : [];
  if (!id) throw new KenscanError(`${text} is no CVE id; give one in the form CVE-YYYY-NNNN`);
  return id;
}

export function precedentsOfCve(id: string, precedents: readonly Precedent[]): Set<number> {
  return new Set([...precedents.keys()].filter((index) => cvesOf(precedents[index]).includes(id)));
}

/** "unclear" never reads as safe: a function that has changed too much may or may not have the flaw. */
export function answerCve(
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
): CveAnswer {
  const own = precedentsOfCve(id, precedents);
  if (!own.size) return { id, status: "unknown", copies: [] };
  const projects = new Set([...own].map((index) => precedents[index].project));
  const names = new Set([...own].map((index) => baseName(precedents[index].function)));
  const isOwn = (index: number) => own.has(index);

  /** `weak` is for a function whose state counts only when no other speaks for its copy. */
  const stateOf = (path: string, unit: UnitAnalysis): { state: CopyState; weak?: true } | null => {
    const matches = unit.unfixed.filter(({ precedent }) => isOwn(precedent));
    const isHere = (item: DetectedItem) =>
      item.path === path && item.function === unit.name && holds(unit, item.startLine);
    if (findings.some(isHere)) return { state: "vulnerable" };
    if (matches.some(({ strength }) => strength !== "lookalike" && !UNMEASURABLE.includes(strength)))
      return { state: "unclear" };
    if (unit.fixed.some(isOwn)) return { state: "patched" };
    const name = baseName(unit.name);
    const isNamesake =
      name !== null && names.has(name) && (name.length >= TELLING_NAME || projects.has(copies.of(path)?.name ?? ""));
    return matches.length || unit.unclear.some(isOwn) || isNamesake ? { state: "unclear", weak: true } : null;
  };

  const sighted = files.flatMap(({ path, units }) =>
    units.flatMap((unit) => {
      const found = stateOf(path, unit);
      const library = copies.of(path) ?? {
        name: [...projects].find(Boolean) ?? "unnamed library",
        directory: posix.dirname(path),
      };
      return found ? { ...found, library, path, line: unit.startLine, function: unit.name } : [];
    }),
  );
  const worst = (states: CopyState[]) =>
    (["vulnerable", "unclear", "patched"] as const).find((state) => states.includes(state));
  const answers = [...groupBy(sighted, ({ library }) => JSON.stringify(library)).values()].map((functions) => ({
    ...functions[0].library,
    status: worst(functions.filter(({ weak }) => !weak).map(({ state }) => state)) ?? "unclear",
    functions: functions.map(({ library, weak, ...place }) => place),
  }));
  return { id, status: worst(answers.map(({ status }) => status)) ?? "absent", copies: answers };
}

export type CopyState = "vulnerable" | "patched" | "unclear";

export interface CveAnswer {
  id: string;
  /** Of the worst copy. "unknown": the pack has no fix for this CVE. */
  status: CopyState | "absent" | "unknown";
  copies: (Library & {
    status: CopyState;
    functions: { path: string; line: number; function: string | null; state: CopyState }[];
  })[];
}
