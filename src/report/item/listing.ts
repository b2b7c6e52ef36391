// An item's code, as rows: for an injection the path from source to sink, and elsewhere the excerpt.
import type { ExcerptLine, TraceStep } from "../../detectors/item.js";
import type { Item } from "../../scan/result.js";
import { count } from "../../system/text.js";
import { plain } from "../plain.js";

/** A longer path is shortened, where it need not be whole. */
const MAX_STEPS = 7;
/** How a line ends when its statement goes on in the next. */
const RUNS_ON = /[([,+.=]$/;

export interface CodeRow extends ExcerptLine {
  role?: string;
  /** Whether it is there only to show what lies around the others. */
  isContext: boolean;
}

/** Their text is safe for a terminal. */
export type Row = CodeRow | { file: string } | { gap: string };

/** Without the indentation that they share, and safe to print. */
export function dedented(lines: readonly string[]): string[] {
  const texts = lines.map((text) => plain(text.replaceAll("\t", "    ")));
  const indent = Math.min(...texts.filter((text) => text.trim()).map((text) => text.search(/\S/)));
  return texts.map((text) => text.slice(indent));
}

function excerptRows(excerpt: readonly ExcerptLine[]): CodeRow[] {
  const texts = dedented(excerpt.map(({ text }) => text));
  return excerpt.map((row, at) => ({ ...row, text: texts[at], isContext: !row.marked }));
}

/** Empty for what is unsafe as it is set up: no data was traced to that. */
export function stepsOf({ trace = [], message }: Item): TraceStep[] {
  return message.includes(" gets data ") ? trace : [];
}

/** The ends of a path, and the steps that say more than that the data passed. */
function isTelling({ role }: TraceStep, at: number, steps: readonly TraceStep[]): boolean {
  return at < 2 || at >= steps.length - 2 || (role !== "passed" && role !== "assigned");
}

/** The sink, with a line before or after it where its statement seems to run over them. */
function sinkRows(item: Item, steps: readonly TraceStep[], role: string): CodeRow[] {
  const textAt = (line: number) => item.excerpt.find((row) => row.line === line)?.text ?? "";
  const isStep = (line: number) => steps.some((step) => step.path === item.path && step.line === line);
  const isWanted = ({ line, marked }: ExcerptLine) =>
    marked || (!isStep(line) && RUNS_ON.test(textAt(Math.min(line, item.startLine))));
  return excerptRows(item.excerpt.filter(isWanted)).map((row) => (row.marked ? { ...row, role } : row));
}

function pathRows(item: Item, steps: readonly TraceStep[], isWhole: boolean): Row[] {
  const previous = steps[steps.length - 2];
  const sharesLine = previous.path === item.path && previous.line === item.startLine;
  const isShown = (at: number) => isWhole || steps.length <= MAX_STEPS || isTelling(steps[at], at, steps);
  const rows: Row[] = [];
  // A path that stays in the item's file needs no name for it.
  let file = steps.every(({ path }) => path === item.path) ? item.path : undefined;
  let skipped = 0;
  const arriveIn = (path: string) => {
    if (skipped) rows.push({ gap: count(skipped, "more step") });
    if (path !== file) rows.push({ file: plain(path) });
    [file, skipped] = [path, 0];
  };
  for (const [at, { path, line, role, text }] of steps.slice(0, sharesLine ? -2 : -1).entries()) {
    // One step takes no more room than saying that it is left out.
    if (!isShown(at) && (skipped || !isShown(at + 1))) {
      skipped++;
      continue;
    }
    arriveIn(path);
    rows.push({ line, role, text: dedented([text])[0], marked: false, isContext: false });
  }
  arriveIn(item.path);
  return [...rows, ...sinkRows(item, steps, sharesLine ? `${previous.role}+sink` : "sink")];
}

export function listingOf(item: Item, isWhole: boolean): Row[] {
  const steps = stepsOf(item);
  if (steps.length > 1) return pathRows(item, steps, isWhole);
  return excerptRows(item.excerpt).flatMap((row, at, rows) =>
    at > 0 && row.line > rows[at - 1].line + 2 ? [{ gap: "" }, row] : [row],
  );
}
