import { fitWhitening, whiten } from "../../../embedding/geometry/whitening.js";
import { sigmoid } from "../../../math/logistic.js";
import { dot, meanVector } from "../../../math/vectors.js";
import type { Measured, Stage } from "../grid.js";
import { type Detector, verdictOf } from "./detector.js";

/** Linear discriminant analysis on an encoder's own vectors: the case where one model gives both verdict and distance. */
export async function probeOf({ cell, train, queries }: Measured, stage: Stage): Promise<Detector> {
  const whitening = await fitWhitening(train as Float32Array[]);
  const means = [0, 1].map((side) => meanVector(train.filter((_, at) => at % 2 === side) as Float32Array[]));
  const [vulnerable, patched, ...asked] = await whiten([...means, ...(queries as Float32Array[])], whitening);
  const verdicts = new Map(
    stage.queries.map((sample, at) => [
      sample,
      verdictOf(sigmoid(dot(asked[at], vulnerable) - dot(asked[at], patched))),
    ]),
  );
  return {
    name: `probe/${cell.encoder}`,
    role: "probe",
    runnable: false,
    answer: async (samples) => samples.map((sample) => verdicts.get(sample)),
  };
}
