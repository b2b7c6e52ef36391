import { type FeatureSet, toFeatureSet } from "../../embedding/encoder.js";
import { featuresOfName } from "../../embedding/lexical.js";
import type { Slice } from "../../languages/slicer/slice/slices.js";
import type { Flow } from "../../languages/slicer/slice/value.js";
import type { Injection } from "../../languages/slicer/web/dialect.js";
import { hashText, mix } from "../../math/hash.js";
import { fitLogistic, type LogisticWeights, logitOf, sigmoid } from "../../math/logistic.js";

const DIMENSIONS = 2 ** 15;
const COST = 30;
const MAX_NAMED_CALLS = 3;
// Calls are joined by name, and each one is a chance to be wrong.
const MAX_DIRECT_CALLS = 4;
const NAMED_CALL = /^(through) (.*)/;
const MAY_PROTECT = /^(?:through|check|cleans|replaces|keeps|doubles|named)\b/;
const HARMLESS_USE = ["plain argument", "restricted", "structured", "not html"];
const ADMITS_LITTLE = ["cleans number", "check listed", "check pattern", "keeps listed characters"];
const PROTECTS: Record<Injection, string[]> = {
  sql: ["doubles quotes", "check lacks quotes"],
  xss: ["replaces brackets", "check lacks brackets"],
  command: [],
  path: ["check resolved prefix", "check lacks dots"],
  deserialization: [],
};

/** Kinds of evidence. Calibration gives each its confidence. */
export const INJECTION_STRENGTHS = {
  direct: "from the request, with nothing on the way that makes it safe",
  indirect: "from the request, past checks or functions that may or may not make it safe",
  stored: "that was read from a database, a file or the environment",
  open: "whose source is not in the scanned code",
};
export type InjectionStrength = keyof typeof INJECTION_STRENGTHS;

/** A flow that training has seen, with how much it counts. */
export interface TrainingExample {
  features: FeatureSet;
  dangerous: boolean;
  weight: number;
}

/** Where the data came from and what was done to it. The code around the slice has no part in it. */
export function flowFeatures(injection: Injection, { origin, marks, steps }: Flow): FeatureSet {
  const facts = new Set([`from ${origin.kind === "free" ? "parameter" : origin.index === -1 ? "field" : origin.kind}`]);
  const words: number[] = [];
  let calls = 0;
  for (const mark of marks.filter((one) => one !== "part" && one !== "appended")) {
    const [, how, name] = NAMED_CALL.exec(mark) ?? [];
    if (how && calls++ < MAX_NAMED_CALLS) words.push(...featuresOfName(name).map((word) => mix(hashText(how), word)));
    const isOtherCleaner = mark.startsWith("cleans ") && mark !== "cleans number" && mark !== `cleans ${injection}`;
    facts.add(how ?? (mark === `cleans ${injection}` ? "cleans this" : isOtherCleaner ? "cleans another" : mark));
  }
  if (facts.delete("listed argument") && facts.has("direct") && !facts.has("in a shell")) facts.add("plain argument");
  if (origin.kind === "input" && ![...facts].some((fact) => MAY_PROTECT.test(fact) || HARMLESS_USE.includes(fact)))
    facts.add("unprotected");
  const sink = steps.at(-1)?.name.split(".").at(-1) ?? "";
  const kind = hashText(injection);
  const features = [...facts].flatMap((fact) => [hashText(fact), mix(kind, hashText(fact))]);
  return toFeatureSet(
    [...features, ...words, mix(kind, hashText(`sink ${sink}`))].map((feature) => feature & (DIMENSIONS - 1)),
  );
}

/** The slice as the geometry sees it: the words of its names and marks. */
export function flowWords({ steps, marks }: Flow): FeatureSet {
  return toFeatureSet([...steps.map(({ name }) => name), ...marks].flatMap(featuresOfName));
}

export function fitInjectionClassifier(examples: readonly TrainingExample[]): LogisticWeights {
  return fitLogistic(
    examples.map(({ features }) => features),
    examples.map(({ dangerous }) => dangerous),
    DIMENSIONS,
    examples.map(({ weight }) => COST * weight),
  );
}

export function strengthOf({ origin, marks, steps }: Flow): InjectionStrength {
  if (origin.kind !== "input") return origin.kind === "stored" ? "stored" : "open";
  const isFar = steps.filter(({ role }) => role === "passed").length > MAX_DIRECT_CALLS;
  return isFar || marks.some((mark) => MAY_PROTECT.test(mark)) ? "indirect" : "direct";
}

/** A number injects nothing. And a routine that opens the path which its caller names, under no base, is meant to. */
function isHarmless(injection: Injection, { origin, marks }: Flow): boolean {
  return (
    marks.includes("cleans number") ||
    (injection === "path" && origin.kind === "parameter" && !marks.includes("appended"))
  );
}

/** Whether something on the way is a reason to think the data safe. An unknown function, or a weak check, is none. */
export function isSanitised(injection: Injection, { marks }: Flow): boolean {
  const isPlainArgument = marks.includes("listed argument") && !marks.includes("in a shell");
  const protects = (mark: string) =>
    [`cleans ${injection}`, ...ADMITS_LITTLE, ...PROTECTS[injection], ...HARMLESS_USE].includes(mark);
  return isPlainArgument || marks.some(protects);
}

export interface SliceOpinion {
  flow: Flow;
  score: number;
  /** Null when the slice is not flagged. */
  strength: InjectionStrength | null;
}

/** The flagged flow with the strongest evidence, or else the most suspicious. Null when no outside data reaches the sink. */
export function scoreSlice(weights: LogisticWeights, { sink, flows }: Slice): SliceOpinion | null {
  const opinions = flows.map((flow): SliceOpinion => {
    const score = isHarmless(sink.injection, flow) ? 0 : sigmoid(logitOf(weights, flowFeatures(sink.injection, flow)));
    return { flow, score, strength: score > 0.5 ? strengthOf(flow) : null };
  });
  const order = [...Object.keys(INJECTION_STRENGTHS), null];
  return opinions.sort((a, b) => order.indexOf(a.strength) - order.indexOf(b.strength) || b.score - a.score)[0] ?? null;
}
