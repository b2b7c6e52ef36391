import { z } from "zod";
import { SIDES } from "../../dataset/pairs.js";
import { columnKey, readCsv } from "../../system/csv.js";
import { KenscanError } from "../../system/errors.js";
import { validate } from "../../system/json.js";
import { compareText } from "../../system/text.js";
import { answerSchema, type Detector, type Verdict } from "./detector.js";

const COLUMNS = ["detector", "id", "side", "prediction"];
const name = z.string().trim().min(1, "expected a value");
const rowSchema = z.object({ detector: name, id: name, side: z.string().trim().toLowerCase().pipe(z.enum(SIDES)) });

export interface Predictions {
  detectors: Detector[];
  /** The pairs that any row is about. */
  ids: Set<string>;
}

export async function readPredictions(path: string): Promise<Predictions> {
  const verdicts = new Map<string, Map<string, Verdict>>();
  const ids = new Set<string>();
  const isHeader = (columns: string[]) => COLUMNS.every((column) => columns.map(columnKey).includes(column));
  for await (const row of readCsv(path, isHeader)) {
    if ("problem" in row)
      throw new KenscanError(
        `${row.where}: ${row.problem}; the columns are ${COLUMNS.join()} and, if you have it, score`,
      );
    if (!isHeader(Object.keys(row.cells)))
      throw new KenscanError(`${path} needs the columns ${COLUMNS.join()} in its header`);
    const cells = Object.fromEntries(Object.entries(row.cells).map(([column, value]) => [columnKey(column), value]));
    const { detector, id, side } = validate(cells, rowSchema, row.where);
    const verdict = validate(cells, answerSchema, row.where);
    const own = verdicts.get(detector) ?? new Map<string, Verdict>();
    verdicts.set(detector, own);
    ids.add(id);
    const earlier = own.get(`${side} ${id}`);
    if (earlier && verdict && (earlier.vulnerable !== verdict.vulnerable || earlier.score !== verdict.score)) {
      throw new KenscanError(
        `${row.where}: ${detector} has already given another answer for the ${side} side of ${id}; keep one`,
      );
    }
    if (verdict) own.set(`${side} ${id}`, verdict);
  }
  if (!ids.size) throw new KenscanError(`${path} has no rows; the columns are ${COLUMNS.join()}`);
  const detectors = [...verdicts]
    .sort(([a], [b]) => compareText(a, b))
    .map(
      ([name, own]): Detector => ({
        name,
        role: "audited",
        runnable: false,
        answer: async (samples) => samples.map(({ of, side }) => own.get(`${side} ${of.pair.id}`)),
      }),
    );
  return { detectors, ids };
}
