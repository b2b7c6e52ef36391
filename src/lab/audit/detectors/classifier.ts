import { classify } from "../../../detectors/classifier/linear.js";
import { cweOf } from "../../../detectors/injection/classes.js";
import { scoreOf } from "../../../detectors/injection/evidence.js";
import type { InjectionModel } from "../../../detectors/injection/model.js";
import { type SanitiserTest, sanitiserTest } from "../../../detectors/injection/sanitisers.js";
import { lexicalEncoder } from "../../../embedding/lexical.js";
import { readSnippet } from "../../../languages/c/units.js";
import type { Pack } from "../../../pack/pack.js";
import { type Unit, Unjudgeable } from "../../../source/unit.js";
import type { Progress } from "../../../system/progress.js";
import { isReadable } from "../../dataset/examples.js";
import { isWebPair, reachedInSnippet } from "../../dataset/web-pairs.js";
import { digestPairs } from "../../train/digest.js";
import { fitPairHead } from "../../train/fit.js";
import { learnSanitisers } from "../../train/learn-sanitisers.js";
import { tracePairs } from "../../train/traced-pairs.js";
import type { Case, Sample } from "../cases.js";
import { type Answers, type Detector, type Verdict, verdictOf } from "./detector.js";

interface Models {
  classifier?: Pack["classifier"];
  injection?: Pick<InjectionModel, "sanitisers">;
}

/** Null for code that kenscan cannot read. */
export async function unitOf({ of, side }: Sample): Promise<Unit | null> {
  try {
    return isReadable(of.pair) ? await readSnippet(of.pair[side]) : null;
  } catch (error) {
    if (error instanceof Unjudgeable) return null;
    throw error;
  }
}

async function verdictOn(
  sample: Sample,
  { classifier }: Models,
  isSanitiser?: SanitiserTest,
): Promise<Verdict | undefined> {
  const { pair } = sample.of;
  if (!isWebPair(pair)) {
    const unit = classifier && (await unitOf(sample));
    return unit ? verdictOf(classify(classifier, unit).score) : undefined;
  }
  const reached = await reachedInSnippet(pair[sample.side], pair, isSanitiser);
  if (!reached) return undefined;
  const [top] = reached.sort((a, b) => b.flows[0].rank - a.flows[0].rank);
  return top ? { ...verdictOf(scoreOf(top.flows[0].rank)), cwe: cweOf(top.flawClass) } : verdictOf(0);
}

export function classifierDetector(name: string, models: Models, progress: Progress): Detector {
  const isSanitiser = sanitiserTest(models.injection?.sanitisers);
  return {
    name,
    role: "audited",
    runnable: true,
    async answer(samples) {
      const answers: Answers = [];
      for (const sample of samples) {
        progress("Classifying", answers.push(await verdictOn(sample, models, isSanitiser)), samples.length);
      }
      return answers;
    },
  };
}

/** What `kenscan train` would learn from these pairs. */
export async function freshClassifier(train: readonly Case[], progress: Progress): Promise<Detector> {
  const pairs = train.map(({ pair }) => pair);
  const { digests } = await digestPairs(pairs, lexicalEncoder, progress);
  const moulds = await tracePairs(
    pairs.filter(({ mould }) => mould),
    progress,
  );
  const models = {
    classifier: digests.length ? { weights: fitPairHead(digests), suspicion: null } : undefined,
    injection: { sanitisers: learnSanitisers(moulds) },
  };
  return classifierDetector("kenscan", models, progress);
}
