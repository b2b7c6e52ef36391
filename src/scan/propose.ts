import { resolve } from "node:path";
import type { ConfirmOptions, ConfirmTally } from "../confirm/confirm.js";
import type { Answered } from "../confirm/proposed-model.js";
import type { RoleQuestion, RoleReply } from "../confirm/role-question.js";
import type { BlindSpot } from "../detectors/injection/blind-spot.js";
import { MODEL_LANGUAGES } from "../flow/models/vocabulary.js";
import { familyOf, type WebLanguage } from "../source/languages.js";
import { writeAtomically } from "../system/atomic.js";
import { KenscanError } from "../system/errors.js";
import { assertFileReplaceable } from "../system/replaceable.js";
import { type ScanOptions, scan } from "./scan.js";

export interface ProposeOptions extends ConfirmOptions, Pick<ScanOptions, "cwd" | "pack" | "exclude"> {
  confirm: string;
  /** The model file to write. It must not be there yet. A dry run needs none. */
  out?: string;
}

/** What a language model said of one blind spot, or why it said nothing. */
export type Proposal = { symbol: string } & (RoleReply | { role: "failed"; reason: string });

export interface Proposals {
  /** False if a request failed. */
  complete: boolean;
  /** The file that was written. Null in a dry run, and where no answer makes a row. */
  out: string | null;
  proposals: Proposal[];
  confirm: ConfirmTally;
}

/**
 * Without a library, the name is the project's own, which is not to be sent. Without a stub, it has characters by
 * which a row for it could be about other symbols too. A name that was cut short names nothing.
 */
function questionsOn({ kind, name, library, language, argument, selector, stub }: BlindSpot): RoleQuestion[] {
  const family = MODEL_LANGUAGES.find((one) => one === familyOf(language as WebLanguage));
  if (!family || !library || !stub || name.endsWith("…")) return [];
  const named = { language: family, library, symbol: name };
  return [kind === "call" ? { ...named, argument } : { ...named, marks: selector }];
}

/** Not even an earlier proposal is replaced: it may have been edited, or listed for scans to use. */
function assertNew(path: string): Promise<void> {
  return assertFileReplaceable(path, "empty", async () => false);
}

/** Scans, asks a language model about the blind spots' symbols, and writes its answers as a model file to review. */
export async function proposeModels(paths: readonly string[], options: ProposeOptions): Promise<Proposals> {
  const { confirm: model, cwd = process.cwd(), pack, exclude, cache, progress, dryRun } = options;
  if (!model) throw new KenscanError("name the model to ask, with --confirm anthropic:MODEL or openai:MODEL");
  if (!options.out && !dryRun) throw new KenscanError("name the file to write, with --out");
  const target = options.out && resolve(cwd, options.out);
  if (target) await assertNew(target);
  const { openAsker } = await import("../confirm/asker.js");
  const { proposedModel } = await import("../confirm/proposed-model.js");
  const { ROLE_TASK } = await import("../confirm/role-question.js");
  const askAll = await openAsker(model, ROLE_TASK, options);

  // This scan is given no model to ask, so it sends nothing.
  const { blindSpots } = await scan(paths, { cwd, pack, exclude, cache, progress });
  const questions = blindSpots.flatMap(questionsOn);
  const { answers, tally } = await askAll(questions.map((question) => async () => question));

  const answered: Answered[] = [];
  const proposals: Proposal[] = [];
  for (const [at, answer] of answers.entries()) {
    const question = questions[at];
    if (!answer) continue;
    if ("reply" in answer) answered.push({ question, reply: answer.reply });
    const said = "reply" in answer ? answer.reply : { role: "failed" as const, reason: answer.reason };
    proposals.push({ symbol: question.symbol, ...said });
  }
  const text = proposedModel(model, answered);
  if (text && target) {
    // Asking takes minutes, in which someone may have made the file.
    await assertNew(target);
    await writeAtomically(target, text);
  }
  return { complete: !tally.failed, out: (text && options.out) || null, proposals, confirm: tally };
}
