import { readSnippet } from "../../code/c/units.js";
import { type Unit, Unjudgeable } from "../../code/unit.js";
import { isReadable } from "../../dataset/examples.js";
import { type Classifier, classify } from "../../detect/classifier.js";
import { lexicalEncoder } from "../../encode/lexical.js";
import { digestPairs } from "../../pack/digest.js";
import { fitPairHead } from "../../pack/fit.js";
import type { Progress } from "../../system/progress.js";
import type { Case, Sample } from "../cases.js";
import { type Answers, type Detector, verdictOf } from "./detector.js";

/** Null for code that kenscan cannot read. */
export async function unitOf({ of, side }: Sample): Promise<Unit | null> {
  try {
    return isReadable(of.pair) ? await readSnippet(of.pair[side]) : null;
  } catch (error) {
    if (error instanceof Unjudgeable) return null;
    throw error;
  }
}

export function classifierDetector(name: string, classifier: Classifier, progress: Progress): Detector {
  return {
    name,
    role: "audited",
    runnable: true,
    async answer(samples) {
      const answers: Answers = [];
      for (const sample of samples) {
        const unit = await unitOf(sample);
        progress(
          "Classifying",
          answers.push(unit ? verdictOf(classify(classifier, unit).score) : undefined),
          samples.length,
        );
      }
      return answers;
    },
  };
}

/** The classifier that `kenscan train` would fit on these pairs. */
export async function freshClassifier(train: readonly Case[], progress: Progress): Promise<Detector> {
  const { digests } = await digestPairs(
    train.map(({ pair }) => pair),
    lexicalEncoder,
    progress,
  );
  return classifierDetector("kenscan", { weights: fitPairHead(digests), suspicion: null }, progress);
}
