import { type ConfirmTally, type SecondStage, withOpinion } from "../confirm/confirm.js";
import { questioner } from "../confirm/questioner.js";
import { inAskingOrder, restsOnGuess } from "../confirm/worth.js";
import { isUnjudged } from "../detectors/classifier/routing.js";
import type { DecidedItem } from "../detectors/detector.js";
import { inReviewOrder, worthOf } from "./order.js";
import type { Item } from "./result.js";
import type { Examined } from "./tree.js";

// Items in C have no rank. They count as a flow from a request with one doubt does.
const STAKE_IN_C = 0.4;
// The classifier's flags are right about as often as chance would be.
const STAKE_OF_CLASSIFIER = 0.01;

/** Only review items are asked about, so no reply can take a finding away. */
export async function confirmReview(
  stage: SecondStage,
  review: readonly Item[],
  { decided, linked, sources }: Examined,
): Promise<{ review: Item[]; tally: ConfirmTally }> {
  const origins = new Map<Item, DecidedItem>(decided.map((one) => [one.item, one]));
  const originOf = (item: Item) => origins.get(item) as DecidedItem;
  const stakes = worthOf(review);
  const asked = inAskingOrder(review, (item) => ({
    stake: stakes.get(item) ?? (item.suspicion === undefined ? STAKE_IN_C : STAKE_OF_CLASSIFIER * item.suspicion),
    confidence: item.confidence,
    // Where a fine-tuned model abstained, nothing else has weighed the doubt.
    zone: isUnjudged(item) ? "unfamiliar" : item.zone,
    isGuess: restsOnGuess(item),
  }));

  const units = new Map(linked.files.map((file) => [file.path, file.units]));
  const questionOn = questioner(sources);
  const { opinions, tally } = await stage(
    asked.map((item) => () => questionOn(item, originOf(item).unit, (path) => units.get(path) ?? [])),
  );
  const heard = asked.map((item, at) => withOpinion(item, opinions[at]));
  return { review: inReviewOrder(heard), tally };
}
