import { classify } from "../../../detectors/classifier/linear.js";
import { scoreSlice } from "../../../detectors/injection/classifier.js";
import { lexicalEncoder } from "../../../embedding/lexical.js";
import { readSnippet } from "../../../languages/c/units.js";
import { INJECTIONS } from "../../../languages/slicer/web/dialect.js";
import type { Pack } from "../../../pack/pack.js";
import { type Unit, Unjudgeable } from "../../../source/unit.js";
import type { Progress } from "../../../system/progress.js";
import { isReadable } from "../../dataset/examples.js";
import { isWebPair, slicesOfSnippet } from "../../dataset/web-pairs.js";
import { digestPairs } from "../../train/digest.js";
import { fitPairHead } from "../../train/fit.js";
import { fitInjection } from "../../train/fit-injection.js";
import type { Case, Sample } from "../cases.js";
import { type Answers, type Detector, type Verdict, verdictOf } from "./detector.js";

type Models = Partial<Pick<Pack, "classifier" | "injection">>;

/** Null for code that kenscan cannot read. */
export async function unitOf({ of, side }: Sample): Promise<Unit | null> {
  try {
    return isReadable(of.pair) ? await readSnippet(of.pair[side]) : null;
  } catch (error) {
    if (error instanceof Unjudgeable) return null;
    throw error;
  }
}

async function verdictOn(sample: Sample, { classifier, injection }: Models): Promise<Verdict | undefined> {
  const { pair } = sample.of;
  if (!isWebPair(pair)) {
    const unit = classifier && (await unitOf(sample));
    return unit ? verdictOf(classify(classifier, unit).score) : undefined;
  }
  const slices = injection && (await slicesOfSnippet(pair[sample.side], pair.language));
  if (!slices) return undefined;
  const verdicts = slices.map((slice) => ({
    ...verdictOf(scoreSlice(injection.classifier.weights, slice)?.score ?? 0),
    cwe: INJECTIONS[slice.sink.injection],
  }));
  return verdicts.reduce(
    (top: Verdict, verdict) => ((verdict.score ?? 0) > (top.score ?? 0) ? verdict : top),
    verdictOf(0),
  );
}

export function classifierDetector(name: string, models: Models, progress: Progress): Detector {
  return {
    name,
    role: "audited",
    runnable: true,
    async answer(samples) {
      const answers: Answers = [];
      for (const sample of samples) {
        progress("Classifying", answers.push(await verdictOn(sample, models)), samples.length);
      }
      return answers;
    },
  };
}

/** The classifiers that `kenscan train` would fit on these pairs. */
export async function freshClassifier(train: readonly Case[], seed: number, progress: Progress): Promise<Detector> {
  const pairs = train.map(({ pair }) => pair);
  const { digests } = await digestPairs(pairs, lexicalEncoder, progress);
  const web = pairs.filter(isWebPair);
  const models = {
    classifier: digests.length ? { weights: fitPairHead(digests), suspicion: null } : undefined,
    injection: web.length ? (await fitInjection({ pairs: web, seed, progress })).model : undefined,
  };
  return classifierDetector("kenscan", models, progress);
}
