// Which lines a model is shown: the functions on a flow's path, cut to a limit.
import { holds, type Span } from "../source/unit.js";
import { groupBy, range, unique } from "../system/collections.js";
import { withoutKeys } from "./failure.js";

// docs/second-stage.md states these.
export const MAX_CHARACTERS = 24_000;
const LINES_AROUND = 120;
const MAX_LINE_LENGTH = 300;
const MAX_DECORATOR_LINES = 12;
// A line's number and its quotes.
const COST_OF_LINE = 12;

/** Stands for code that is left out. */
export const CUT = "...";

/** A function, or with no name a file's top-level code. */
type Unit = Span & { name: string | null };

/** A line that must be shown: a step of the flow, or the flagged line. */
export interface Anchor {
  path: string;
  line: number;
  /** Null for the flagged line. */
  role: string | null;
  unit: Unit;
  /** Its file's lines without comments, and its file's units. */
  code: readonly string[];
  units: readonly Unit[];
}

export interface ShownLine {
  line: number;
  text: string;
  /** Such as "step 1, source". */
  steps: string[];
  followsCut: boolean;
}

export interface ShownFunction {
  path: string;
  name: string | null;
  lines: ShownLine[];
  endsInCut: boolean;
}

interface Candidate {
  line: number;
  text: string;
  /** How many lines lie between it and an anchor, or 0 for a line that is always shown. */
  distance: number;
}

/** In Python a function's span leaves out its decorators, which say who may call it. */
function withDecorators({ unit, code, units }: Anchor): Span {
  let { startLine } = unit;
  for (let line = startLine - 1; line >= unit.startLine - MAX_DECORATOR_LINES && code[line - 1]; line--) {
    if (units.some((other) => other.name !== null && holds(other, line))) break;
    if (code[line - 1].trimStart().startsWith("@")) startLine = line;
  }
  return { startLine, endLine: unit.endLine };
}

/** Keys go first, since one that was cut in two would no longer be known. */
function shownText(line: string): string {
  const text = withoutKeys(line).replaceAll("\t", "  ");
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH - CUT.length)}${CUT}` : text;
}

/** The lines near one function's anchors, but for blank ones. */
function candidatesOf(anchors: readonly Anchor[]): Candidate[] {
  const [{ unit, code, units }] = anchors;
  // Top-level code spans the file, but the functions in it are no part of it.
  const inner = unit.name === null ? units.filter(({ name }) => name !== null) : [];
  const near = anchors.flatMap(({ line }) => range(2 * LINES_AROUND + 1).map((step) => line - LINES_AROUND + step));
  const heading = unit.name === null ? [] : [unit.startLine];
  const kept = [...heading, ...anchors.map(({ line }) => line)];
  const span = withDecorators(anchors[0]);
  const own = unique(near).filter((line) => holds(span, line) && !inner.some((other) => holds(other, line)));
  return unique([...kept, ...own])
    .filter((line) => code[line - 1])
    .sort((a, b) => a - b)
    .map((line) => ({
      line,
      text: shownText(code[line - 1]),
      distance: kept.includes(line) ? 0 : Math.min(...anchors.map((anchor) => Math.abs(anchor.line - line))),
    }));
}

/** The order in which functions get room: the path's ends and the flagged one, those with a check, then inwards. */
function turnOf(anchors: readonly Anchor[], at: number, total: number): number {
  if (anchors.some(({ role }) => role === null || role === "source" || role === "sink")) return 0;
  return anchors.some(({ role }) => role === "checked") ? 1 : 2 + Math.min(at, total - 1 - at);
}

function withinLimit(candidates: readonly Candidate[][], turns: readonly number[]): Set<Candidate> {
  const queue = candidates.flatMap((lines, at) => lines.map((one) => ({ one, turn: one.distance ? turns[at] : -1 })));
  queue.sort((a, b) => a.turn - b.turn || a.one.distance - b.one.distance);
  const chosen = new Set<Candidate>();
  let room = MAX_CHARACTERS;
  for (const { one } of queue) {
    room -= one.text.length + COST_OF_LINE;
    if (room < 0) break;
    chosen.add(one);
  }
  return chosen;
}

/** The functions that hold the anchors, in the order in which the data first meets them. The steps come first. */
export function functionsOn(anchors: readonly Anchor[]): ShownFunction[] {
  const groups = [...groupBy(anchors, ({ unit }) => unit).values()];
  const candidates = groups.map(candidatesOf);
  const turns = groups.map((group, at) => turnOf(group, at, groups.length));
  const chosen = withinLimit(candidates, turns);
  return groups.map((group, at) => {
    const [{ path, unit, code }] = group;
    const hasCodeBetween = (after: number, before: number) =>
      code.slice(after, Math.max(after, before - 1)).some(Boolean);
    const stepsAt = (line: number) =>
      group.flatMap((one) => (one.role && one.line === line ? `step ${anchors.indexOf(one) + 1}, ${one.role}` : []));
    const shown = candidates[at].filter((one) => chosen.has(one));
    const lines = shown.map(({ line, text }, place) => ({
      line,
      text,
      steps: stepsAt(line),
      followsCut: hasCodeBetween(shown[place - 1]?.line ?? unit.startLine - 1, line),
    }));
    return { path, name: unit.name, lines, endsInCut: hasCodeBetween(shown.at(-1)?.line ?? 0, unit.endLine + 1) };
  });
}
