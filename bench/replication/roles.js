// The scorer of roles, made to answer everywhere. The third of the families that bench/roles/exam.js examines is not read.
import { guessOf } from "../../dist/detectors/injection/roles/calibration.js";
import { calibrate } from "../../dist/lab/roles/calibrate.js";
import { isExamined, weighed } from "../../dist/lab/roles/examine.js";
import { examplesFor, readHeldOut } from "../../dist/lab/roles/fit.js";
import { BASE_RATES } from "../../dist/lab/roles/weights.js";
import { once } from "../../dist/system/collections.js";
import { allExamples, SEED } from "../roles/examples.js";

const development = once(() => allExamples().filter((example) => !isExamined(example)));
const isError = ({ forced, example }) => forced !== example.role;

export async function roleAnswers(question) {
  const heldOut = await readHeldOut(question, examplesFor(question, development()), SEED);
  const calibration = calibrate(question, heldOut);
  const answered = heldOut.map((one) => ({ ...one, guess: guessOf(one.reading, calibration) }));
  const raw = weighed(answered, BASE_RATES[question]);
  return weighed(answered, BASE_RATES[question], 0.5).map((one, at) => ({
    group: one.example.family,
    isFlaw: one.example.role !== "neither",
    isError: isError(one),
    margin: one.margin,
    distance: one.reading.distance,
    weight: one.weight,
    raw: { isError: isError(raw[at]), weight: raw[at].weight },
  }));
}
