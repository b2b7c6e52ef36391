import type { Progress } from "../system/progress.js";
import type { Question, Reply } from "./question.js";

export interface ConfirmOptions {
  /** `anthropic:MODEL` or `openai:MODEL`. Without it, no code leaves the machine. */
  confirm?: string;
  /** How many items to send, at most. Cached replies are free. Default: 20. */
  confirmBudget?: number;
  /** Seconds for one attempt, and the longest wait between two. Default: 120. */
  confirmTimeout?: number;
  /** Send nothing, and list what would be sent. */
  dryRun?: boolean;
  cache?: boolean;
  progress?: Progress;
}

/** `line` is in the item's own file. Where the line at fault is in another, `elsewhere` has it. */
type Verdict = Omit<Reply, "path"> & { elsewhere?: { path: string; line: number } };

/** What the second stage made of an item, or why it made nothing of it. */
export type SecondOpinion = { model: string } & (Verdict | { verdict: "failed"; reason: string });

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
