import { z } from "zod";
import { seeded, shuffled } from "../../../math/random.js";
import { exchange } from "../../../system/command.js";
import { KenscanError } from "../../../system/errors.js";
import { validate } from "../../../system/json.js";
import type { Progress } from "../../../system/progress.js";
import { type Answers, answerSchema, type Detector } from "./detector.js";

/** The samples come shuffled and under new ids, so that nothing but the code tells a flaw from its fix. */
export function commandDetector(command: string, seed: number, progress: Progress): Detector {
  return {
    name: "command",
    role: "audited",
    runnable: true,
    async answer(samples) {
      const open = new Map(shuffled(samples.keys(), seeded(seed)).map((index, turn) => [String(turn), index]));
      const requests = [...open].map(([id, index]) => {
        const { of, side } = samples[index];
        return { id, language: of.pair.language ?? "c", code: of.pair[side] };
      });
      const answers: Answers = samples.map(() => undefined);
      for await (const { reply, where } of exchange(command, requests)) {
        const { id } = validate(reply, z.object({ id: z.union([z.string(), z.number().transform(String)]) }), where);
        const index = open.get(id);
        if (index === undefined)
          throw new KenscanError(`${where}: the id ${id} was not asked for, or has an answer already`);
        answers[index] = validate(reply, answerSchema, where);
        open.delete(id);
        progress("Running the command", samples.length - open.size, samples.length);
      }
      return answers;
    },
  };
}
