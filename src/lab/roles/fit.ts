import { type Question, questionOf, ROLES_OF } from "../../detectors/injection/roles/questions.js";
import { readerOf } from "../../detectors/injection/roles/reader.js";
import type { FittedQuestion, FittedRoles } from "../../detectors/injection/roles/stored.js";
import { lot } from "../../math/random.js";
import { range } from "../../system/collections.js";
import { calibrate, type HeldOut } from "./calibrate.js";
import type { RoleExample } from "./example.js";
import { withoutTwins } from "./families.js";
import { fitScorer } from "./fit-scorer.js";
import { referencesOf } from "./references.js";

const FOLDS = 4;

export function examplesFor(question: Question, examples: readonly RoleExample[]): RoleExample[] {
  return examples.filter(({ signature }) => questionOf(signature) === question);
}

/** Reads each fold of families with a scorer and references from the other folds. */
export async function readHeldOut(
  question: Question,
  examples: readonly RoleExample[],
  seed: number,
): Promise<HeldOut[]> {
  const foldOf = ({ family }: RoleExample) => Math.floor(FOLDS * lot(`fold ${family}`, seed));
  const folds: HeldOut[][] = [];
  for (const fold of range(FOLDS)) {
    const seen = examples.filter((example) => foldOf(example) !== fold);
    const unseen = withoutTwins(
      examples.filter((example) => foldOf(example) === fold),
      seen,
    );
    const read = readerOf(fitScorer(ROLES_OF[question], seen, seed), referencesOf(seen));
    const readings = await read(unseen.map(({ signature }) => signature));
    folds.push(unseen.map((example, at) => ({ example, reading: readings[at] })));
  }
  return folds.flat();
}

/** To leave libraries out, filter the examples by `family`. The same examples and seed give the same model. */
export async function fitRoles(all: readonly RoleExample[], seed: number): Promise<FittedRoles> {
  const fitted = async (question: Question): Promise<FittedQuestion> => {
    const examples = examplesFor(question, all);
    const calibration = calibrate(question, await readHeldOut(question, examples, seed));
    return { scorer: fitScorer(ROLES_OF[question], examples, seed), references: referencesOf(examples), calibration };
  };
  return { sink: await fitted("sink"), source: await fitted("source"), marker: await fitted("marker") };
}
