import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { sha256 } from "../math/hash.js";
import { writeAtomically } from "../system/atomic.js";
import { cacheDirectory } from "../system/cache.js";
import { range } from "../system/collections.js";
import { KenscanError } from "../system/errors.js";
import { silent } from "../system/progress.js";
import { type Failure, failureOf, quotable, withoutKeys } from "./failure.js";
import { type Provider, providerNamed } from "./providers.js";
import { INSTRUCTIONS, parseReply, promptOf, type Question, type Reply } from "./question.js";
import type { ConfirmOptions, ConfirmTally, SecondOpinion, SecondStage } from "./types.js";

const CALLS_AT_ONCE = 4;
// A server that is down would otherwise cost three time-outs for each item.
const MAX_UNANSWERED = 4;

/** A cache only saves calls, so any trouble with it is a miss. */
function replyCache(identity: string, isOn: boolean) {
  const folder = cacheDirectory("replies");
  const pathOf = (prompt: string) => join(folder, sha256(JSON.stringify([identity, INSTRUCTIONS, prompt])));
  return {
    get: async (prompt: string, question: Question) =>
      isOn
        ? readFile(pathOf(prompt), "utf8")
            .then((text) => parseReply(text, question))
            .catch(() => undefined)
        : undefined,
    set: async (prompt: string, reply: Reply) =>
      isOn &&
      mkdir(folder, { recursive: true, mode: 0o700 })
        .then(() => writeAtomically(pathOf(prompt), JSON.stringify(reply)))
        .catch(() => {}),
  };
}

async function ask(provider: Provider, prompt: string, question: Question, tally: ConfirmTally): Promise<Reply> {
  tally.calls++;
  const { text, problem, tokens } = await provider.complete(prompt);
  tally.tokens.input += tokens.input;
  tally.tokens.output += tokens.output;
  if (problem) throw new Error(problem);
  const reply = parseReply(text, question);
  return { ...reply, reason: quotable(reply.reason), fix: quotable(reply.fix) };
}

/** Asks `model` within the budget, a few calls at a time, and keeps its verdicts. */
export async function stageWith(model: string, options: ConfirmOptions): Promise<SecondStage> {
  const { confirmBudget = 20, confirmTimeout = 120, dryRun, progress = silent } = options;
  if (!(confirmTimeout > 0)) throw new KenscanError("--confirm-timeout takes a number of seconds above 0");
  const connect = providerNamed(model);
  const provider = dryRun ? null : await connect(confirmTimeout);
  const cache = replyCache(`${provider?.address} ${model}`, Boolean(provider) && options.cache !== false);

  return async (questions) => {
    const tally: ConfirmTally = { model, calls: 0, cached: 0, unasked: 0, failed: 0, tokens: { input: 0, output: 0 } };
    const opinions: (SecondOpinion | undefined)[] = questions.map(() => undefined);
    const due: { at: number; prompt: string; question: Question }[] = [];
    for (const [at, make] of questions.entries()) {
      const question = await make();
      const prompt = withoutKeys(promptOf(question));
      const known = await cache.get(prompt, question);
      if (known) opinions[at] = { model, ...known };
      else if (due.length < confirmBudget) due.push({ at, prompt, question });
      else tally.unasked++;
    }
    tally.cached = opinions.filter(Boolean).length;
    if (!provider)
      return {
        opinions,
        tally: { ...tally, requests: { system: INSTRUCTIONS, prompts: due.map(({ prompt }) => prompt) } },
      };

    let final: Failure | undefined;
    let unansweredInARow = 0;
    const queue = due.values();
    const drain = async () => {
      for (const { at, prompt, question } of queue) {
        const outcome =
          final ?? (await ask(provider, prompt, question, tally).catch((error) => failureOf(error, confirmTimeout)));
        unansweredInARow = "isUnanswered" in outcome && outcome.isUnanswered ? unansweredInARow + 1 : 0;
        if ("verdict" in outcome) {
          opinions[at] = { model, ...outcome };
          await cache.set(prompt, outcome);
        } else {
          opinions[at] = { model, verdict: "failed", reason: outcome.reason };
          tally.failed++;
          if (outcome.isFinal || unansweredInARow >= MAX_UNANSWERED) final = outcome;
        }
        progress("Asking the model", opinions.filter(Boolean).length - tally.cached, due.length);
      }
    };
    await Promise.all(range(CALLS_AT_ONCE).map(drain));
    return { opinions, tally };
  };
}
