import { z } from "zod";
import { readTable, unguarded } from "../../../system/csv.js";
import { KenscanError } from "../../../system/errors.js";
import { validate } from "../../../system/json.js";
import { compareText } from "../../../system/text.js";
import { SIDES } from "../../dataset/pairs.js";
import { answerSchema, type Detector, type Verdict } from "./detector.js";

const COLUMNS = ["detector", "id", "side", "prediction"];
const name = z.string().trim().min(1, "expected a value").transform(unguarded);
const rowSchema = z.object({ detector: name, id: name, side: z.string().trim().toLowerCase().pipe(z.enum(SIDES)) });

export interface Predictions {
  detectors: Detector[];
  /** The pairs that any row is about. */
  ids: Set<string>;
  /** The rows that reverse an earlier answer. Neither answer is used. */
  contradictions: string[];
}

export async function readPredictions(path: string): Promise<Predictions> {
  const verdicts = new Map<string, Map<string, Verdict | null>>();
  const contradictions: string[] = [];
  const ids = new Set<string>();
  for await (const { where, cells } of readTable(path, COLUMNS, `${COLUMNS.join()} and, if you have it, score`)) {
    const { detector, id, side } = validate(cells, rowSchema, where);
    const verdict = validate(cells, answerSchema, where);
    const own = verdicts.get(detector) ?? new Map<string, Verdict | null>();
    verdicts.set(detector, own);
    ids.add(id);
    const key = `${side} ${id}`;
    const earlier = own.get(key);
    if (verdict && earlier === undefined) own.set(key, verdict);
    else if (verdict && earlier && earlier.vulnerable !== verdict.vulnerable) {
      own.set(key, null);
      contradictions.push(where);
    }
  }
  if (!ids.size) throw new KenscanError(`${path} has no rows; the columns are ${COLUMNS.join()}`);
  const detectors = [...verdicts]
    .sort(([a], [b]) => compareText(a, b))
    .map(
      ([name, own]): Detector => ({
        name,
        role: "audited",
        runnable: false,
        answer: async (samples) => samples.map(({ of, side }) => own.get(`${side} ${of.pair.id}`) ?? undefined),
      }),
    );
  return { detectors, ids, contradictions };
}
