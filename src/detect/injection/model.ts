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

/** A path that is checked for, then opened, is one flaw: of the sinks that a routine's statement feeds, the first is kept flagged. */
export function judgeSlices(weights: LogisticWeights, slices: readonly Slice[]): JudgedSlice[] {
  const flagged = new Set<string>();
  return slices.map((slice) => {
    const opinion = judgeSlice(weights, slice);
    if (!opinion?.strength || slice.sink.injection !== "path") return { slice, opinion };
    const key = JSON.stringify(opinion.flow.steps.slice(0, -1).filter(({ role }) => role !== "checked"));
    const isRepeat = flagged.has(key) && opinion.flow.steps.length > 2;
    flagged.add(key);
    return { slice, opinion: isRepeat ? { ...opinion, strength: null } : opinion };
  });
}
