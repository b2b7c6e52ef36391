import { type Anchor, functionsOn } from "../confirm/code.js";
import type { ConfirmTally, SecondStage } from "../confirm/confirm.js";
import type { Question } from "../confirm/question.js";
import { inAskingOrder } from "../confirm/worth.js";
import type { UnitAnalysis } from "../detectors/analysis.js";
import type { DecidedItem } from "../detectors/detector.js";
import { linesWithoutComments } from "../languages/comments.js";
import { lineReader, type Sources } from "../source/sources.js";
import { holds } from "../source/unit.js";
import { inReviewOrder, worthOf } from "./order.js";
import type { Item } from "./result.js";
import type { Examined } from "./tree.js";

// Items in C have no rank. The classifier's flags are right about as often as chance would be.
const STAKE_IN_C = 0.4;
const STAKE_OF_CLASSIFIER = 0.01;

type Subject = Pick<Item, "path" | "startLine" | "endLine" | "language" | "message" | "cwe"> &
  Partial<Pick<Item, "trace" | "basis" | "removed" | "precedents" | "advice">>;

/** Makes questions from the files themselves, so that no excerpt can bring a comment along. */
export function questioner(
  sources: Sources,
): (subject: Subject, unit: UnitAnalysis, unitsIn: (path: string) => UnitAnalysis[]) => Promise<Question> {
  const [linesOf, stripped] = [lineReader(sources), new Map<string, Promise<string[]>>()];
  const codeOf = (path: string) => {
    if (!stripped.has(path)) stripped.set(path, linesWithoutComments(path, linesOf(path)));
    return stripped.get(path) as Promise<string[]>;
  };
  return async (subject, flaggedUnit, unitsIn) => {
    const { path, startLine, endLine, trace, removed, precedents: [nearest] = [] } = subject;
    const anchors: Anchor[] = [];
    for (const step of trace ?? []) {
      const units = unitsIn(step.path);
      const alone = { name: null, startLine: step.line, endLine: step.line };
      const unit = units.find((one) => holds(one, step.line)) ?? alone;
      anchors.push({ ...step, unit, units, code: await codeOf(step.path) });
    }
    const flagged = { path, line: startLine, role: null, unit: flaggedUnit };
    anchors.push({ ...flagged, units: unitsIn(path), code: await codeOf(path) });
    return {
      language: subject.language,
      suspicion: subject.message,
      cwe: subject.cwe,
      flagged: { path, lines: [startLine, endLine] },
      doubt: trace && subject.basis,
      removed: removed?.map(({ text }) => text),
      precedent:
        nearest && [...nearest.cve, ...nearest.cwe, nearest.project, nearest.function].filter(Boolean).join(" "),
      remedy: subject.advice,
      functions: functionsOn(anchors),
    };
  };
}

/** Only review items are asked about, so no reply can take a finding away. */
export async function confirmReview(
  stage: SecondStage,
  review: readonly Item[],
  { decided, linked, sources }: Examined,
): Promise<{ review: Item[]; tally: ConfirmTally }> {
  const origins = new Map<Item, DecidedItem>(decided.map((one) => [one.item, one]));
  const originOf = (item: Item) => origins.get(item) as DecidedItem;
  const stakes = worthOf(review);
  const asked = inAskingOrder(review, (item) => ({
    stake: stakes.get(item) ?? (item.suspicion === undefined ? STAKE_IN_C : STAKE_OF_CLASSIFIER * item.suspicion),
    confidence: item.confidence,
    zone: item.zone,
    isGuess: originOf(item).flows?.some(({ doubts }) => doubts.includes("guessed role")),
  }));

  const units = new Map(linked.files.map((file) => [file.path, file.units]));
  const questionOn = questioner(sources);
  const { opinions, tally } = await stage(
    asked.map((item) => () => questionOn(item, originOf(item).unit, (path) => units.get(path) ?? [])),
  );
  const heard = asked.map((item, at): Item => {
    const secondOpinion = opinions[at];
    if (!secondOpinion) return item;
    return { ...item, ...(secondOpinion.verdict === "confirmed" && { confirmedBy: tally.model }), secondOpinion };
  });
  return { review: inReviewOrder(heard), tally };
}
