import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { sha256 } from "../math/hash.js";
import { writeAtomically } from "../system/atomic.js";
import { cacheDirectory } from "../system/cache.js";
import { range } from "../system/collections.js";
import { describeError, KenscanError } from "../system/errors.js";
import { type Progress, silent } from "../system/progress.js";
import { type Provider, providerNamed } from "./providers.js";
import { INSTRUCTIONS, parseReply, promptOf, type Question, type Reply } from "./question.js";

export interface ConfirmOptions {
  /** `anthropic:MODEL` or `openai:MODEL`. Without it, no code leaves the machine. */
  confirm?: string;
  /** How many items to send, at most. Cached replies are free. Default: 20. */
  confirmBudget?: number;
  /** Seconds for one attempt. Default: 120. */
  confirmTimeout?: number;
  /** Send nothing, and list what would be sent. */
  dryRun?: boolean;
  cache?: boolean;
  progress?: Progress;
}

/** What the second stage made of an item, or why it made nothing of it. */
export type SecondOpinion = { model: string } & (Reply | { verdict: "failed"; reason: string });

export interface ConfirmTally {
  model: string;
  /** Items sent, items answered from the cache, items left for lack of budget, and items that got no verdict. */
  calls: number;
  cached: number;
  unasked: number;
  failed: number;
  tokens: { input: number; output: number };
  /** With `dryRun`: what would be sent. */
  requests?: { system: string; prompts: string[] };
}

/** Takes the most valuable question first. An answer is undefined where nothing was asked. */
export type SecondStage = (
  questions: readonly (() => Promise<Question>)[],
) => Promise<{ opinions: (SecondOpinion | undefined)[]; tally: ConfirmTally }>;

const CALLS_AT_ONCE = 4;
const MAX_TEXT = 600;
const SECRETS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"];
const MIN_SECRET_LENGTH = 8;

/** A server may quote the key back, and the scanned code may hold it. */
function withoutKeys(text: string): string {
  const keys = SECRETS.map((name) => process.env[name]?.trim() ?? "").filter(
    ({ length }) => length >= MIN_SECRET_LENGTH,
  );
  return keys.reduce((so, key) => so.replaceAll(key, "[key]"), text).replace(/(?<=\/\/)[^/\s@]+@/g, "");
}

/** `isFinal` says that the next call would fail alike. */
function failureOf(error: unknown): { reason: string; isFinal: boolean } {
  const { status } = error as { status?: number };
  // These replies quote a part of the key.
  if (status === 401 || status === 403) return { reason: `the key was refused (status ${status})`, isFinal: true };
  const reason = status === 404 ? "the server has no such model; it may be retired" : describeError(error);
  return { reason: withoutKeys(reason).slice(0, MAX_TEXT), isFinal: status === 404 };
}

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
  const [reason, fix] = [reply.reason, reply.fix].map((said) => withoutKeys(said).slice(0, MAX_TEXT));
  return { ...reply, reason, fix };
}

/** Null unless asked for. A wrong name or a missing key is refused here, before the long work. */
export async function openSecondStage(options: ConfirmOptions): Promise<SecondStage | null> {
  const { confirm: model, confirmBudget = 20, confirmTimeout = 120, dryRun, progress = silent } = options;
  if (model === undefined && dryRun) throw new KenscanError("--dry-run shows what --confirm would send; give that too");
  if (model === undefined) return null;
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

    let final: ReturnType<typeof failureOf> | undefined;
    const queue = due.values();
    const drain = async () => {
      for (const { at, prompt, question } of queue) {
        const outcome = final ?? (await ask(provider, prompt, question, tally).catch(failureOf));
        if ("verdict" in outcome) {
          opinions[at] = { model, ...outcome };
          await cache.set(prompt, outcome);
        } else {
          opinions[at] = { model, verdict: "failed", reason: outcome.reason };
          tally.failed++;
          if (outcome.isFinal) final = outcome;
        }
        progress("Asking the model", opinions.filter(Boolean).length - tally.cached, due.length);
      }
    };
    await Promise.all(range(CALLS_AT_ONCE).map(drain));
    return { opinions, tally };
  };
}

/** Confirmed items come first, and rejected ones last. */
export function standingOf(opinion: SecondOpinion | undefined): number {
  return opinion?.verdict === "confirmed" ? -1 : opinion?.verdict === "rejected" ? 1 : 0;
}
