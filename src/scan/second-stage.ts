import type { ConfirmTally, SecondStage } from "../confirm/confirm.js";
import { codeAround, type Question } from "../confirm/question.js";
import type { UnitAnalysis } from "../detectors/analysis.js";
import { shortened } from "../detectors/excerpt.js";
import { linesWithoutComments } from "../languages/comments.js";
import { lineReader, type Sources } from "../source/sources.js";
import { inReviewOrder } from "./order.js";
import type { Item } from "./result.js";

type Subject = Pick<Item, "path" | "startLine" | "endLine" | "function" | "language" | "message" | "cwe"> &
  Partial<Pick<Item, "trace" | "removed" | "precedents" | "advice">>;

/** Makes questions from the files themselves, so that no excerpt can bring a comment along. */
export function questioner(sources: Sources): (subject: Subject, unit: UnitAnalysis) => Promise<Question> {
  const [linesOf, stripped] = [lineReader(sources), new Map<string, Promise<string[]>>()];
  const codeOf = (path: string) => {
    if (!stripped.has(path)) stripped.set(path, linesWithoutComments(path, linesOf(path)));
    return stripped.get(path) as Promise<string[]>;
  };
  return async ({ path, startLine, endLine, trace, removed, precedents: [nearest] = [], ...subject }, unit) => ({
    language: subject.language,
    function: subject.function,
    suspicion: subject.message,
    cwe: subject.cwe,
    flaggedLines: [startLine, endLine],
    slice:
      trace &&
      (await Promise.all(
        trace.map(async (step) => `${step.role}: ${shortened((await codeOf(step.path))[step.line - 1]?.trim() ?? "")}`),
      )),
    removed: removed?.map(({ text }) => text),
    precedent: nearest && [...nearest.cve, ...nearest.cwe, nearest.project, nearest.function].filter(Boolean).join(" "),
    remedy: subject.advice,
    code: codeAround(await codeOf(path), unit, startLine),
  });
}

/** Only review items are asked about, so no reply can take a finding away. */
export async function confirmReview(
  stage: SecondStage,
  review: readonly Item[],
  units: ReadonlyMap<Item, UnitAnalysis>,
  sources: Sources,
): Promise<{ review: Item[]; tally: ConfirmTally }> {
  const questionOn = questioner(sources);
  const { opinions, tally } = await stage(
    review.map((item) => () => questionOn(item, units.get(item) as UnitAnalysis)),
  );
  const heard = review.map((item, at): Item => {
    const secondOpinion = opinions[at];
    if (!secondOpinion) return item;
    return { ...item, ...(secondOpinion.verdict === "confirmed" && { confirmedBy: tally.model }), secondOpinion };
  });
  return { review: inReviewOrder(heard), tally };
}
