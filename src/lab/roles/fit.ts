import { featuresOf, namesOf, questionOf } from "../../detectors/injection/roles/features.js";
import { SUSPECTS } from "../../detectors/injection/roles/guess.js";
import { canAnswer, slotsOf } from "../../detectors/injection/roles/scorer.js";
import type { FittedRoles } from "../../detectors/injection/roles/stored.js";
import { toFeatureSet } from "../../embedding/encoder.js";
import { SetSpace } from "../../embedding/geometry/set-space.js";
import { decileEdges } from "../../embedding/geometry/zones.js";
import { fitLogistic } from "../../math/logistic.js";
import { lot } from "../../math/random.js";
import { tally } from "../../system/collections.js";
import type { RoleExample } from "./example.js";

const referencesOf = (examples: readonly RoleExample[]) => [
  ...new Map(examples.map(({ signature }) => namesOf(signature)).map((names) => [names.join(), names])).values(),
];

/** To leave libraries out, filter the examples by `family`. */
export async function fitRoles(examples: readonly RoleExample[], seed: number): Promise<FittedRoles> {
  const features = examples.map(({ signature }) => featuresOf(signature));
  const counts = tally(features.flatMap((set) => [...set]));
  const vocabulary = toFeatureSet([...counts].filter(([, count]) => count > 2).map(([feature]) => feature));
  const weights = SUSPECTS.map((role) => {
    const rows = [...examples.keys()].filter((at) => canAnswer(role, questionOf(examples[at].signature)));
    return fitLogistic(
      rows.map((at) => slotsOf(vocabulary, features[at])),
      rows.map((at) => examples[at].role === role),
      vocabulary.length + 1,
      rows.map(() => 10),
    );
  });
  const isHeldOut = ({ family }: RoleExample) => lot(family, seed) < 0.2;
  const space = new SetSpace(referencesOf(examples.filter((example) => !isHeldOut(example))));
  const cosines = await space.highestCosines(referencesOf(examples.filter(isHeldOut)));
  const edges = decileEdges(cosines.map((cosine) => 1 - cosine));
  return { scorer: { vocabulary, weights }, references: referencesOf(examples), edges };
}
