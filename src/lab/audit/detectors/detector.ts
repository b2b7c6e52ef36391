import { z } from "zod";
import type { Sample } from "../cases.js";

export interface Verdict {
  vulnerable: boolean;
  /** The detector's own chance that the code is vulnerable. */
  score?: number;
  /** The class that it names, such as "CWE-89". */
  cwe?: string;
}

/** Undefined where the detector gave no answer. */
export type Answers = (Verdict | undefined)[];

export interface Detector {
  name: string;
  /** A "shortcut" and a "probe" are fitted by the audit, for comparison. A "leak" sees what a detector should not. */
  role: "audited" | "shortcut" | "probe" | "leak";
  answer(samples: readonly Sample[]): Promise<Answers>;
  /** Whether it can be asked about code that is not in the data. */
  runnable: boolean;
  /** How many of the exam's pairs it was made from, where that is known. */
  trainedOnExam?: number;
}

export function verdictOf(score: number): Verdict {
  return { vulnerable: score > 0.5, score };
}

const YES = /^(?:1(?:[.,]0*)?|true|yes|vulnerable)$/i;
const NO = /^(?:0(?:[.,]0*)?|false|no|patched|safe)$/i;
const BLANK = /^(?:|nan|n\/?a|#n\/a|none|null)$/i;
const cell = z
  .unknown()
  .optional()
  .transform((value) => String(value ?? "").trim());

function chanceIn(text: string): number {
  return Number(text.replace(",", ".").replace(/\s*%$/, "e-2"));
}

/** `prediction`, `score` and `cwe`, from a row of CSV or a line of JSON. A blank prediction is no answer. */
export const answerSchema = z
  .object({
    prediction: cell.refine(
      (text) => [YES, NO, BLANK].some((form) => form.test(text)),
      "expected 1 for vulnerable, 0, or nothing",
    ),
    score: cell.refine(
      (text) => BLANK.test(text) || (chanceIn(text) >= 0 && chanceIn(text) <= 1),
      "expected a number from 0 to 1",
    ),
    cwe: cell.refine((text) => BLANK.test(text) || /^(?:cwe-)?\d+$/i.test(text), "expected a class such as CWE-89"),
  })
  .transform(({ prediction, score, cwe }): Verdict | undefined =>
    BLANK.test(prediction)
      ? undefined
      : {
          vulnerable: YES.test(prediction),
          score: BLANK.test(score) ? undefined : chanceIn(score),
          cwe: BLANK.test(cwe) ? undefined : `CWE-${Number(cwe.replace(/\D/g, ""))}`,
        },
  );
