import { KenscanError } from "../system/errors.js";
import type { ConfirmOptions, ConfirmTally, SecondOpinion, SecondStage } from "./types.js";

export type { ConfirmOptions, ConfirmTally, SecondOpinion, SecondStage } from "./types.js";

/** Null unless asked for. A wrong name or a missing key is refused here, before the long work. */
export async function openSecondStage(options: ConfirmOptions): Promise<SecondStage | null> {
  const { confirm: model, dryRun } = options;
  if (model === undefined && dryRun) throw new KenscanError("--dry-run shows what --confirm would send; give that too");
  if (model === undefined) return null;
  const { stageWith } = await import("./stage.js");
  return stageWith(model, options);
}

/** An item or a result, with what the model made of it. */
export function withOpinion<T extends object>(subject: T, secondOpinion: SecondOpinion | undefined): T {
  if (!secondOpinion) return subject;
  const isConfirmed = secondOpinion.verdict === "confirmed";
  return { ...subject, ...(isConfirmed && { confirmedBy: secondOpinion.model }), secondOpinion };
}

/** Confirmed items come first, and rejected ones last. */
export function standingOf(opinion: SecondOpinion | undefined): number {
  return opinion?.verdict === "confirmed" ? -1 : opinion?.verdict === "rejected" ? 1 : 0;
}

/** Whether the second stage left something unjudged. An item that the budget left out matters only if it could block. */
export function leftUnjudged(tally: ConfirmTally | undefined, failOn: string): boolean {
  return Boolean(tally?.failed || (failOn === "confirmed" && tally?.unasked));
}
