import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { sha256 } from "../math/hash.js";
import { writeAtomically } from "../system/atomic.js";
import { cacheDirectory } from "../system/cache.js";
import { range } from "../system/collections.js";
import { KenscanError } from "../system/errors.js";
import { silent } from "../system/progress.js";
import { type Failure, failureOf, withoutKeys } from "./failure.js";
import { modelNamed, type Provider } from "./providers.js";
import type { Task } from "./task.js";
import type { ConfirmOptions, ConfirmTally } from "./types.js";

const CALLS_AT_ONCE = 4;
// A server that is down would otherwise cost three time-outs for each item.
const MAX_UNANSWERED = 4;

/** Undefined where nothing was asked. */
export type Answer<Reply> = { reply: Reply } | Failure | undefined;

/** Takes the most valuable question first. */
export type Asker<Question, Reply> = (
  questions: readonly (() => Promise<Question>)[],
) => Promise<{ answers: Answer<Reply>[]; tally: ConfirmTally }>;

/** A cache only saves calls, so any trouble with it is a miss. */
function replyCache<Question, Reply>(identity: string, task: Task<Question, Reply>) {
  const folder = cacheDirectory("replies");
  const pathOf = (prompt: string) => join(folder, sha256(JSON.stringify([identity, task.instructions, prompt])));
  return {
    get: (prompt: string, question: Question) =>
      readFile(pathOf(prompt), "utf8")
        .then((text) => task.parse(text, question))
        .catch(() => undefined),
    set: (prompt: string, reply: Reply) =>
      mkdir(folder, { recursive: true, mode: 0o700 })
        .then(() => writeAtomically(pathOf(prompt), JSON.stringify(reply)))
        .catch(() => {}),
  };
}

async function ask<Question, Reply>(
  provider: Provider,
  task: Task<Question, Reply>,
  { prompt, question }: { prompt: string; question: Question },
  tally: ConfirmTally,
): Promise<{ reply: Reply }> {
  tally.calls++;
  const { text, problem, tokens } = await provider.complete(task, prompt);
  tally.tokens.input += tokens.input;
  tally.tokens.output += tokens.output;
  if (problem) throw new Error(problem);
  return { reply: task.parse(text, question) };
}

/** Asks `model` within the budget, a few calls at a time, and keeps its replies. */
export async function openAsker<Question, Reply>(
  model: string,
  task: Task<Question, Reply>,
  options: ConfirmOptions,
): Promise<Asker<Question, Reply>> {
  const { confirmBudget = 20, confirmTimeout = 120, dryRun, progress = silent } = options;
  if (!(confirmTimeout > 0)) throw new KenscanError("--confirm-timeout takes a number of seconds above 0");
  const { identity, connect } = modelNamed(model);
  const provider = dryRun ? null : await connect(confirmTimeout);
  // A dry run reads it too: cached replies cost no budget, so they decide which items are sent.
  const cache = options.cache === false ? null : replyCache(identity, task);

  return async (questions) => {
    const tally: ConfirmTally = { model, calls: 0, cached: 0, unasked: 0, failed: 0, tokens: { input: 0, output: 0 } };
    const answers: Answer<Reply>[] = questions.map(() => undefined);
    const due: { at: number; prompt: string; question: Question }[] = [];
    for (const [at, make] of questions.entries()) {
      // Making a question parses its files. Past the budget, only the cache could answer it.
      if (!cache && due.length >= confirmBudget) break;
      const question = await make();
      const prompt = withoutKeys(task.promptOf(question));
      const reply = await cache?.get(prompt, question);
      if (reply) answers[at] = { reply };
      else if (due.length < confirmBudget) due.push({ at, prompt, question });
    }
    tally.cached = answers.filter(Boolean).length;
    tally.unasked = questions.length - tally.cached - due.length;
    if (!provider) {
      const requests = { system: task.instructions, prompts: due.map(({ prompt }) => prompt) };
      return { answers: questions.map(() => undefined), tally: { ...tally, requests } };
    }

    let final: Failure | undefined;
    let unansweredInARow = 0;
    const queue = due.values();
    const drain = async () => {
      for (const one of queue) {
        const answer =
          final ?? (await ask(provider, task, one, tally).catch((error) => failureOf(error, confirmTimeout)));
        answers[one.at] = answer;
        unansweredInARow = "isUnanswered" in answer && answer.isUnanswered ? unansweredInARow + 1 : 0;
        if ("reply" in answer) await cache?.set(one.prompt, answer.reply);
        else {
          tally.failed++;
          if (answer.isFinal || unansweredInARow >= MAX_UNANSWERED) final = answer;
        }
        progress("Asking the model", answers.filter(Boolean).length - tally.cached, due.length);
      }
    };
    await Promise.all(range(CALLS_AT_ONCE).map(drain));
    return { answers, tally };
  };
}
