import { basename } from "node:path";
import { readingOf, type TunedModel, tunedOpinions } from "../../../detectors/classifier/tuned.js";
import type { Progress } from "../../../system/progress.js";
import { keysOf } from "../../dataset/families.js";
import { isWebPair } from "../../dataset/web-pairs.js";
import type { Case, Sample } from "../cases.js";
import { unitOf } from "./classifier.js";
import { type Answers, type Detector, type Verdict, verdictOf } from "./detector.js";

function knownToModel({ record }: TunedModel, cases: readonly Case[]): Case[] {
  const known = new Set(record.trainedOn);
  return cases.filter((one) => keysOf(one).some((key) => known.has(key)));
}

/** An injection classifier reads the code as it is, as in its training. */
async function verdictOn(sample: Sample, model: TunedModel): Promise<Verdict | undefined> {
  const { pair } = sample.of;
  if (model.record.task === "pairs") {
    const unit = await unitOf(sample);
    return unit ? verdictOf((await tunedOpinions(model, [unit]))[0].score) : undefined;
  }
  if (!isWebPair(pair)) return undefined;
  const { top, score } = readingOf((await model.logits([pair[sample.side]]))[0]);
  return { vulnerable: top > 0, score, cwe: top ? model.record.classes[top] : undefined };
}

export function tunedDetector(model: TunedModel, asked: readonly Case[], progress: Progress): Detector {
  return {
    name: basename(model.folder),
    role: "audited",
    runnable: true,
    trainedOnExam: knownToModel(model, asked).length,
    async answer(samples) {
      const answers: Answers = [];
      for (const sample of samples)
        progress("Classifying", answers.push(await verdictOn(sample, model)), samples.length);
      return answers;
    },
  };
}
