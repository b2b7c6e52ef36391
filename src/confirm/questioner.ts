import type { UnitAnalysis } from "../detectors/analysis.js";
import type { DetectedItem } from "../detectors/item.js";
import { linesWithoutComments } from "../languages/comments.js";
import { lineReader, type Sources } from "../source/sources.js";
import { holds } from "../source/unit.js";
import { remembered } from "../system/collections.js";
import { type Anchor, functionsOn } from "./code.js";
import type { Question } from "./question.js";

/** An item of a scan, or a result in triage. */
type Subject = Pick<DetectedItem, "path" | "startLine" | "endLine" | "language" | "message" | "cwe"> &
  Partial<Pick<DetectedItem, "trace" | "basis" | "removed" | "precedents" | "advice">>;

/** Makes questions from the files themselves, so that no excerpt can bring a comment along. */
export function questioner(
  sources: Sources,
): (subject: Subject, unit: UnitAnalysis, unitsIn: (path: string) => UnitAnalysis[]) => Promise<Question> {
  const linesOf = lineReader(sources);
  const codeOf = remembered((path: string) => linesWithoutComments(path, linesOf(path)));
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
