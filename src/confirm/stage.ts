import { type Answer, openAsker } from "./asker.js";
import { type Reply, VERDICT_TASK } from "./question.js";
import type { ConfirmOptions, SecondOpinion, SecondStage } from "./types.js";

function opinionOf(model: string, answer: Answer<Reply>): SecondOpinion | undefined {
  if (!answer) return undefined;
  if (!("reply" in answer)) return { model, verdict: "failed", reason: answer.reason };
  const { path, line, ...said } = answer.reply;
  if (path === null || line === null) return { model, ...said, line };
  return { model, ...said, line: null, elsewhere: { path, line } };
}

/** Asks `model` for its verdicts. */
export async function stageWith(model: string, options: ConfirmOptions): Promise<SecondStage> {
  const askAll = await openAsker(model, VERDICT_TASK, options);
  return async (questions) => {
    const { answers, tally } = await askAll(questions);
    return { opinions: answers.map((answer) => opinionOf(model, answer)), tally };
  };
}
