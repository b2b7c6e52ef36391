import type { GeometryModel } from "../../embedding/geometry/geometry.js";
import type { Slice } from "../../languages/slicer/slice/slices.js";
import type { LogisticWeights } from "../../math/logistic.js";
import type { Tally } from "../confidence.js";
import type { Precedent } from "../precedent.js";
import { type SliceOpinion, scoreSlice, type TrainingExample } from "./classifier.js";

/** What a pack knows of injection. */
export interface InjectionModel {
  /** The examples let `train --extend` fit the weights again. */
  classifier: { weights: LogisticWeights; examples: TrainingExample[] };
  precedents: Precedent[];
  geometry: GeometryModel;
  calibration: Tally[];
}

export interface ScoredSlice {
  slice: Slice;
  opinion: SliceOpinion | null;
}

/** A path that is looked for, then opened, is one flaw. It is reported where it is opened. */
export function scoreSlices(weights: LogisticWeights, slices: readonly Slice[]): ScoredSlice[] {
  const scored = slices.map((slice) => ({ slice, opinion: scoreSlice(weights, slice) }));
  const onlyLooks = ({ sink }: Slice) => /\.exists$/.test(sink.step.name);
  const keyOf = ({ slice: { sink }, opinion }: ScoredSlice) =>
    JSON.stringify([sink.injection, sink.step.path, opinion?.flow.steps[0]]);
  const opened = new Set(scored.filter(({ slice, opinion }) => opinion?.strength && !onlyLooks(slice)).map(keyOf));
  return scored.map((one) =>
    one.opinion && onlyLooks(one.slice) && opened.has(keyOf(one))
      ? { ...one, opinion: { ...one.opinion, strength: null } }
      : one,
  );
}
