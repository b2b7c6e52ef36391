// The twin finder calls a sample vulnerable if it is shorter than the sample most like it. It knows nothing of flaws.

import { forEachOverlap } from "../../../math/overlaps.js";
import { runsOf as tokenRunsOf } from "../../dataset/near-duplicates.js";
import { type Sample, textOf } from "../cases.js";
import { runsOf } from "../runs.js";
import type { Answers, Detector, Verdict } from "./detector.js";

export const BOTH_SIDES = "leak/twin-finder";

function verdictsAmong(samples: readonly Sample[]): Verdict[] {
  const texts = samples.map(textOf);
  const twins = texts.map((_, at) => ({ at, similarity: 0 }));
  const offer = (to: number, at: number, similarity: number) => {
    if (similarity > twins[to].similarity && texts[at] !== texts[to]) twins[to] = { at, similarity };
  };
  forEachOverlap(texts.map(tokenRunsOf), (first, second, similarity) => {
    offer(first, second, similarity);
    offer(second, first, similarity);
  });
  return twins.map(({ at }, own) => ({ vulnerable: texts[own].length < texts[at].length }));
}

/** The twin finder in the runs that a command gets. If it does well, those runs leak. */
export function twinShortcut(seed: number): Detector {
  const answer = async (samples: readonly Sample[]) => {
    const answers: Answers = samples.map(() => undefined);
    for (const run of runsOf(samples, seed))
      for (const [turn, verdict] of verdictsAmong(run.map((at) => samples[at])).entries()) answers[run[turn]] = verdict;
    return answers;
  };
  return { name: "shortcut/twin-finder", role: "shortcut", runnable: false, answer };
}

/** The twin finder when it is told each sample's twin, as whoever makes a file of predictions is. */
export function bothSidesTwinFinder(): Detector {
  const answer = async (samples: readonly Sample[]) =>
    samples.map(({ of: { pair }, side }) => ({
      vulnerable: pair[side].length < Math.max(pair.vulnerable.length, pair.patched.length),
    }));
  return { name: BOTH_SIDES, role: "leak", runnable: false, answer };
}
