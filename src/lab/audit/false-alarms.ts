import { PROXIMITY_MEASURES, type Proximity } from "../../embedding/geometry/proximity.js";
import { welch } from "../../math/inference.js";
import { auroc, mean } from "../../math/statistics.js";
import { accuracyOf, deciles, type Judged } from "./judged.js";

export interface Contrast extends ReturnType<typeof welch> {
  falsePositives: number;
  trueNegatives: number;
  /** Above one half, false alarms lie nearer to vulnerable code. */
  auroc: number;
  /** The false-alarm rate by decile, from farthest from vulnerable code to nearest. */
  deciles: number[];
}

/** Whether the patched sides that a detector flags lie nearer to vulnerable training code than those that it clears. */
export function falseAlarmContrasts(exam: readonly Judged[]): Record<keyof Proximity, Contrast> {
  const patched = exam.filter(({ side }) => side === "patched");
  const contrasts = PROXIMITY_MEASURES.map((name) => {
    const [alarms, cleared] = [true, false].map((flagged) =>
      patched.filter(({ wrong }) => wrong === flagged).map(({ proximity }) => proximity[name]),
    );
    const sign = name === "distanceRatio" ? -1 : 1;
    const contrast: Contrast = {
      falsePositives: mean(alarms),
      trueNegatives: mean(cleared),
      ...welch(alarms, cleared),
      auroc: sign > 0 ? auroc(alarms, cleared) : auroc(cleared, alarms),
      deciles: deciles(patched, ({ proximity }) => sign * proximity[name]).map((bin) => 1 - accuracyOf(bin)),
    };
    return [name, contrast];
  });
  return Object.fromEntries(contrasts);
}
