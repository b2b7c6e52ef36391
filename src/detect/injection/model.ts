import type { Slice } from "../../code/slice/slices.js";
import type { GeometryModel } from "../../geometry/geometry.js";
import type { LogisticWeights } from "../../math/logistic.js";
import type { Tally } from "../confidence.js";
import type { Precedent } from "../precedent.js";
import { judgeSlice, type Lesson, type SliceOpinion } from "./classifier.js";

/** What a pack knows of injection. */
export interface InjectionModel {
  /** The lessons let `train --extend` fit the weights again. */
  classifier: { weights: LogisticWeights; lessons: Lesson[] };
  precedents: Precedent[];
  geometry: GeometryModel;
  calibration: Tally[];
}

export interface JudgedSlice {
  slice: Slice;
  opinion: SliceOpinion | null;
}

/** A path that is looked for, then opened, is one flaw. It is reported where it is opened. */
export function judgeSlices(weights: LogisticWeights, slices: readonly Slice[]): JudgedSlice[] {
  const judged = slices.map((slice) => ({ slice, opinion: judgeSlice(weights, slice) }));
  const onlyLooks = ({ sink }: Slice) => /\.exists$/.test(sink.step.name);
  const keyOf = ({ slice: { sink }, opinion }: JudgedSlice) =>
    JSON.stringify([sink.injection, sink.step.path, opinion?.flow.steps[0]]);
  const opened = new Set(judged.filter(({ slice, opinion }) => opinion?.strength && !onlyLooks(slice)).map(keyOf));
  return judged.map((one) =>
    one.opinion && onlyLooks(one.slice) && opened.has(keyOf(one))
      ? { ...one, opinion: { ...one.opinion, strength: null } }
      : one,
  );
}
