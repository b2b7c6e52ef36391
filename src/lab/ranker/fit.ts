import { logOfRule, type Ranked } from "../../detectors/injection/ranking/rank.js";
import type { Signal } from "../../detectors/injection/ranking/signals.js";
import type { Ranker } from "../../detectors/injection/ranking/stored.js";
import { type Alternative, type Choice, fitChoices } from "../../math/conditional-logit.js";
import { rounded } from "../../math/statistics.js";
import { groupBy, tally } from "../../system/collections.js";

/** A flow of an ordinary application. */
export interface LabelledFlow extends Ranked {
  repo: string;
  cwe: string;
  right: boolean;
}

/** Flows of which the flawed ones should come first: a tree with a CVE, or a flaw beside its fix or its safe twin. */
export interface FlowList {
  /** The repository or the family of moulds. */
  group: string;
  flows: (Ranked & { count: number; isFlaw: boolean })[];
}

export interface RankerExamples {
  labelled: readonly LabelledFlow[];
  lists: readonly FlowList[];
}

/** Those that helped when whole applications were held out. With all signals, the ranker learns the applications. */
export const WEIGHED: readonly Signal[] = [
  "sure",
  "doubt guessed role",
  "steps 3+",
  "steps 5+",
  "steps 9+",
  "no route",
  "through a setting",
  "purpose, whole",
  "meant as markup",
  "return address",
  "enters in set-up",
  "enters in tool",
  "lies in helper",
  "borrowed",
];

const PRECISION = 3;
/** A label is a verdict on its flow. In a list, a flow that is not the CVE may be a flaw all the same. */
const LABEL_WEIGHT = 2;
/** Alike flows of one application are right or wrong together, so n of them count as n to this power. */
const EVIDENCE_OF_REPEATS = 0.3;

/** The first feature is 1. Within a list it cancels out, so trees chosen for a CVE cannot raise the base rate. */
function featuresOf(flow: Ranked, weighed: readonly Signal[]): Float64Array {
  return Float64Array.of(1, logOfRule(flow), ...weighed.map((signal) => Number(flow.signals.includes(signal))));
}

/** How much each flow counts for. */
export function weightsOf(flows: readonly LabelledFlow[]): number[] {
  const kinds = flows.map(({ repo, cwe, signals }) => `${repo} ${cwe} ${signals.includes("sure")}`);
  const counts = tally(kinds);
  return kinds.map((kind) => (counts.get(kind) as number) ** (EVIDENCE_OF_REPEATS - 1));
}

export function labelAsChoice(features: Float64Array, right: boolean, weight: number): Choice {
  const nothing = { features: new Float64Array(features.length), count: 1, isRight: !right };
  return { alternatives: [{ features, count: 1, isRight: right }, nothing], weight };
}

function listAsChoice({ flows }: FlowList, weighed: readonly Signal[]): Choice {
  const all = flows.map(({ count, isFlaw, ...flow }) => ({
    features: featuresOf(flow, weighed),
    count,
    isRight: isFlaw,
  }));
  const alike = groupBy(all, ({ features, isRight }) => `${isRight} ${features}`);
  const merged = (a: Alternative, b: Alternative) => ({ ...a, count: a.count + b.count });
  return { alternatives: [...alike.values()].map((some) => some.reduce(merged)), weight: 1 };
}

/** The weights correct the rule's rank, so with no evidence the rule stands. */
export function fitRanker({ labelled, lists }: RankerExamples, weighed = WEIGHED): Ranker {
  const counted = weightsOf(labelled);
  const choices = [
    ...labelled.map((flow, at) => labelAsChoice(featuresOf(flow, weighed), flow.right, LABEL_WEIGHT * counted[at])),
    ...lists.map((list) => listAsChoice(list, weighed)),
  ];
  const means = Float64Array.of(0, 1, ...weighed.map(() => 0));
  const precisions = means.map((_, at) => (at === 0 ? 0.01 : PRECISION));
  const [bias, slope, ...weights] = [...fitChoices(choices, { means, precisions })].map((one) => rounded(one, 3));
  return { bias, slope, weights: Object.fromEntries(weighed.map((signal, at) => [signal, weights[at]])) };
}
