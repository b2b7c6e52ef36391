import { z } from "zod";
import { CommandFailure, exchange } from "../../../system/command.js";
import { KenscanError } from "../../../system/errors.js";
import { validate } from "../../../system/json.js";
import type { Progress } from "../../../system/progress.js";
import { CALLER_IN_SHELL } from "../../../system/shell-words.js";
import { codeOf, type Sample } from "../cases.js";
import { runsOf } from "../runs.js";
import { type Answers, answerSchema, type Detector } from "./detector.js";
import { inFreshFolder } from "./fresh-folder.js";

const idSchema = z.object({ id: z.union([z.string(), z.number().transform(String)]) });

/** One run. A sample's id is its place in the run. */
async function ask(command: string, samples: readonly Sample[], onAnswer: () => void): Promise<Answers> {
  const requests = samples.map((sample, turn) => ({
    id: String(turn),
    language: sample.of.pair.language ?? "c",
    code: codeOf(sample),
  }));
  const open = new Set(requests.map(({ id }) => id));
  const answers: Answers = [];
  await inFreshFolder(command, async (spelled, surroundings) => {
    for await (const { reply, where } of exchange(spelled, requests, surroundings)) {
      const { id } = validate(reply, idSchema, where);
      if (!open.delete(id))
        throw new KenscanError(`${where}: the id ${id} was not asked for, or has an answer already`);
      answers[Number(id)] = validate(reply, answerSchema, where);
      onAnswer();
    }
  }).catch((error) => {
    if (!(error instanceof CommandFailure)) throw error;
    throw new KenscanError(
      `the command failed (${error.ending}); run it by itself to see why. It runs in a fresh folder: if it needs the files in yours, start it with cd ${CALLER_IN_SHELL} &&`,
    );
  });
  return answers;
}

/** The command is started once for each run, so that nothing but a sample's own code tells a flaw from its fix. */
export function commandDetector(command: string, seed: number, progress: Progress): Detector {
  return {
    name: "command",
    role: "audited",
    runnable: true,
    async answer(samples) {
      const runs = runsOf(samples, seed);
      const answers: Answers = samples.map(() => undefined);
      let done = 0;
      for (const run of runs) {
        const given = await ask(
          command,
          run.map((at) => samples[at]),
          () => progress(`Running the command ${runs.length} times`, ++done, samples.length),
        );
        for (const [turn, at] of run.entries()) answers[at] = given[turn];
      }
      return answers;
    },
  };
}
