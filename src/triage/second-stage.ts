import { type ConfirmTally, type SecondStage, withOpinion } from "../confirm/confirm.js";
import { questioner } from "../confirm/questioner.js";
import { type Doubtful, inAskingOrder } from "../confirm/worth.js";
import type { Assessed } from "./assess.js";
import { readingOrder, speaksFor, suspicionIn } from "./order.js";
import type { Site } from "./sites.js";

const MAX_MESSAGE = 400;

function doubtsOf(one: Assessed): Doubtful {
  const { evidence, history, confidence, zone, isGuess } = one;
  const stake = (Number(speaksFor(evidence)) + suspicionIn(one)) / 2;
  return { stake, confidence: history?.confidence ?? confidence ?? null, zone, isGuess };
}

/** Unsure results are asked about, first those whose answers are worth most. All come back in their order. */
export async function confirmUnsure(
  stage: SecondStage,
  assessed: readonly Assessed[],
  root: string,
): Promise<{ assessed: Assessed[]; tally: ConfirmTally }> {
  const unsure = readingOrder(assessed).flatMap((at) => (assessed[at].verdict === "unsure" ? assessed[at] : []));
  const asked = inAskingOrder(unsure, doubtsOf);
  const questionOn = questioner({ cwd: root });
  const { opinions, tally } = await stage(
    asked.map(({ site, trace, basis, precedent }) => () => {
      const { alert, file, unit, span, unitsIn } = site as Site;
      const message = `${alert.tool} ${alert.rule}: ${alert.message}`.slice(0, MAX_MESSAGE);
      const subject = { ...file, ...span, message, cwe: alert.cwe, trace, basis };
      return questionOn({ ...subject, precedents: precedent && [precedent] }, unit, unitsIn);
    }),
  );
  const opinionOn = new Map(asked.map((one, at) => [one, opinions[at]]));
  return { assessed: assessed.map((one) => withOpinion(one, opinionOn.get(one))), tally };
}
