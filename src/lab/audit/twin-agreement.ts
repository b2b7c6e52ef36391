// Whether a detector's answers look like those of the twin finder with both sides in view.
//
// Plain agreement cannot tell: a good detector agrees with the twin finder wherever that is right. So the test is also
// made where the twin finder has a pair backwards, as when the fix makes the function shorter. Even there, judging each
// side by its length agrees now and then, so the bar is the quarter of pairs that a coin gets, not "any at all".

import { binomialTail } from "../../math/inference.js";
import { byFix } from "./fixes.js";
import type { Outcome } from "./metrics.js";

const COIN = 0.25;
const LEVEL = 0.01;

export interface Agreement {
  /** One pair of each fix, so that they are independent. */
  pairs: number;
  /** Those where the detector gave both sides the twin finder's verdicts. */
  agreed: number;
}

export interface TwinAgreement {
  whereRight: Agreement;
  whereBackwards: Agreement;
  /** The larger of the two exact binomial tests that it agrees more often than a coin. */
  p: number;
  suspicious: boolean;
  /** It follows the twin finder, but that is backwards too seldom to tell a good detector from one that compares. */
  undecided: boolean;
}

function chanceOf({ agreed, pairs }: Agreement): number {
  return binomialTail(agreed, pairs, COIN);
}

/** The lists run in parallel. */
export function twinAgreementOf(own: readonly Outcome[], twinFinder: readonly Outcome[]): TwinAgreement {
  const agreementWhere = (isRight: boolean): Agreement => {
    const says = ({ vulnerable, patched }: Outcome) =>
      vulnerable?.vulnerable === isRight && patched?.vulnerable === !isRight;
    const answered = own.filter(({ vulnerable, patched }, at) => vulnerable && patched && says(twinFinder[at]));
    const independent = byFix(answered).map(([first]) => first);
    return { pairs: independent.length, agreed: independent.filter(says).length };
  };
  const [whereRight, whereBackwards] = [agreementWhere(true), agreementWhere(false)];
  const p = Math.max(chanceOf(whereRight), chanceOf(whereBackwards));
  const suspicious = p < LEVEL;
  const undecided = !suspicious && chanceOf(whereRight) < LEVEL && whereBackwards.agreed === whereBackwards.pairs;
  return { whereRight, whereBackwards, p, suspicious, undecided };
}
