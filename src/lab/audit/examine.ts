import { boundaryOf } from "./boundary.js";
import { breakdown } from "./breakdown.js";
import type { Case } from "./cases.js";
import { leadOver } from "./comparisons.js";
import type { Answers, Detector } from "./detectors/detector.js";
import { falseAlarmContrasts } from "./false-alarms.js";
import type { Stage } from "./grid.js";
import { type InjectionResult, injectionResultOf } from "./injection.js";
import type { Judged } from "./judged.js";
import { nearBinOf, type Relatives } from "./leakage.js";
import { metricsOf, type Outcome } from "./metrics.js";
import { atFpr, atPrevalence, type Rarity } from "./prevalence.js";
import type { DetectorInView, DetectorResult } from "./results.js";
import { type Disguised, type Stability, stabilityOf } from "./stability.js";
import { twinAgreementOf } from "./twin-agreement.js";
import type { View } from "./views.js";

/** A detector's answers on the stage's queries. */
export interface Sitting {
  detector: Detector;
  answers: Answers;
  stability?: Stability;
  injection?: InjectionResult;
}

export interface Setting {
  /** With the pairs that no detector was asked about. */
  exam: readonly Case[];
  stage: Stage;
  views: readonly View[];
  relatives: Relatives | null;
  shortcuts: readonly Sitting[];
  /** The twin finder with both sides in view. */
  leak: Sitting;
  rarity: Rarity;
  seed: number;
}

export async function sit(
  detector: Detector,
  { queries, examStart }: Stage,
  disguised: readonly Disguised[],
): Promise<Sitting> {
  const extra = detector.runnable ? disguised : [];
  const answers = await detector.answer([...queries, ...extra]);
  const others = answers.splice(queries.length);
  return {
    detector,
    answers,
    stability: extra.length ? stabilityOf(answers, extra, others) : undefined,
    injection: await injectionResultOf(detector, queries.slice(examStart), answers.slice(examStart)),
  };
}

export function outcomesOf({ answers }: Sitting, { exam, stage }: Setting): Outcome[] {
  const outcomes = new Map(exam.map((of): [Case, Outcome] => [of, { of }]));
  for (const [at, { of, side }] of stage.queries.entries()) {
    const outcome = outcomes.get(of);
    if (outcome) outcome[side] = answers[at];
  }
  return [...outcomes.values()];
}

function inView({ detector, answers }: Sitting, view: View, { stage, relatives, seed }: Setting): DetectorInView {
  const judged = (start: number, end?: number) =>
    stage.queries.slice(start, end).flatMap((sample, step): Judged[] => {
      const verdict = answers[start + step];
      return verdict
        ? [
            {
              ...sample,
              ...view.readings[start + step],
              verdict,
              wrong: verdict.vulnerable !== (sample.side === "vulnerable"),
            },
          ]
        : [];
    });
  const exam = judged(stage.examStart);
  return {
    crossModel: detector.name !== `probe/${view.name}`,
    ...boundaryOf(exam, judged(0, stage.examStart), seed),
    falseAlarms: falseAlarmContrasts(exam),
    ...(relatives && { nearBin: nearBinOf(exam, relatives) }),
  };
}

export function examine(sitting: Sitting, setting: Setting): DetectorResult {
  const { detector, stability, injection } = sitting;
  const { seed, views, shortcuts, leak, rarity } = setting;
  const outcomes = outcomesOf(sitting, setting);
  const asked = new Set(setting.stage.queries.map(({ of }) => of));
  const rivals = detector.role === "shortcut" || sitting === leak ? [] : shortcuts;
  return {
    role: detector.role,
    ...metricsOf(outcomes, seed),
    trainedOnExam: detector.trainedOnExam,
    ...breakdown(
      outcomes.filter(({ of }) => asked.has(of)),
      (some) => metricsOf(some, seed),
    ),
    overShortcuts: Object.fromEntries(
      rivals.map((rival) => [rival.detector.name, leadOver(outcomes, outcomesOf(rival, setting), seed)]),
    ),
    twinAgreement: sitting === leak ? undefined : twinAgreementOf(outcomes, outcomesOf(leak, setting)),
    atPrevalence: atPrevalence(outcomes, rarity, seed),
    atFpr: atFpr(outcomes, rarity, seed),
    views: Object.fromEntries(views.map((view) => [view.name, inView(sitting, view, setting)])),
    stability,
    injection,
  };
}
