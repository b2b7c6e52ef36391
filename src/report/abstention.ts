import type { Task } from "../detectors/classifier/record.js";
import type { Routing } from "../detectors/classifier/routing.js";
import { isNear } from "../embedding/geometry/zones.js";
import { sum } from "../math/statistics.js";
import type { ModelTally, Summary } from "../scan/result.js";
import { count, grouped } from "../system/text.js";

// What a fine-tuned model did not judge must never read as clean.

const MODEL_NAMES: Record<Task, string> = { pairs: "the model for C and C++", injection: "the model for injection" };

/** What one model left unjudged. */
export interface Abstention extends ModelTally {
  task: Task;
  note: string;
}

function talliesOf({ byModel = {} }: Summary): [Task, ModelTally][] {
  return Object.entries(byModel) as [Task, ModelTally][];
}

function unjudgedNote(task: Task, { judged, notJudged }: ModelTally): string {
  const lead = `Not judged by ${MODEL_NAMES[task]}: ${grouped(notJudged)} of`;
  return task === "pairs"
    ? `${lead} ${count(judged + notJudged, "unit")}, far from its training code. They may have flaws; --all lists them in text and JSON.`
    : `${lead} ${count(judged + notJudged, "flow")}, unlike its training code. They keep the rank that the rules gave them.`;
}

export function abstentionsOf(summary: Summary): Abstention[] {
  return talliesOf(summary)
    .filter(([, { notJudged }]) => notJudged)
    .map(([task, tally]) => ({ ...tally, task, note: unjudgedNote(task, tally) }));
}

export function countUnjudged(summary: Summary): number {
  return sum(abstentionsOf(summary).map(({ notJudged }) => notJudged));
}

export function unjudgedNotes(summary: Summary): string[] {
  return abstentionsOf(summary).map(({ note }) => note);
}

export function noZonesNotes(summary: Summary): string[] {
  return talliesOf(summary)
    .filter(([, { hasZones }]) => !hasZones)
    .map(
      ([task]) =>
        `Verdicts were taken at any distance, since ${MODEL_NAMES[task]} has no zones. kenscan finetune --add-zones gives it some.`,
    );
}

/** For one unit or item. */
export function routingNote({ judged, zone, distance }: Routing): string {
  if (!judged && (!zone || isNear(zone))) return "not judged by the model, which was taught no flaw of this class";
  if (!zone) return "judged by the model, at an unknown distance from its training code";
  const place = `${zone}, at distance ${distance?.toFixed(2)} from its training code`;
  return `${judged ? "judged" : "not judged"} by the model: ${place}`;
}
