import { Geometry } from "../../embedding/geometry/geometry.js";
import { slicesOf } from "../../languages/slicer/slice/slices.js";
import { INJECTIONS } from "../../languages/slicer/web/dialect.js";
import { type Program, qualifiedName } from "../../languages/slicer/web/program.js";
import { sha256 } from "../../math/hash.js";
import { rounded } from "../../math/statistics.js";
import { lineReader, type Sources } from "../../source/sources.js";
import { holds } from "../../source/unit.js";
import { compareText } from "../../system/text.js";
import type { FileAnalysis } from "../analysis.js";
import type { TunedModel } from "../classifier/tuned.js";
import { circumstancesOf } from "../confidence.js";
import type { DecidedItem } from "../detector.js";
import { excerptOf, shortened } from "../excerpt.js";
import { referenceTo } from "../item.js";
import { decide } from "../policy.js";
import { ADVICE } from "./advice.js";
import { flowWords, INJECTION_STRENGTHS } from "./classifier.js";
import { type InjectionModel, type ScoredSlice, scoreSlices } from "./model.js";
import { rescored } from "./tuned.js";

export interface InjectionOutcome {
  decided: DecidedItem[];
  /** Flagged or not. */
  slices: ScoredSlice[];
  /** Files whose code could not be followed. */
  tooDeep: string[];
}

/** Follows data across the files, and gives each unit with a slice the score and place of its most suspicious one. */
export async function findInjections(
  files: readonly FileAnalysis[],
  model: InjectionModel,
  { threshold, tuned, ...sources }: Sources & { threshold: number; tuned?: TunedModel },
): Promise<InjectionOutcome> {
  const outcome: InjectionOutcome = { decided: [], slices: [], tooDeep: [] };
  const byPath = new Map(files.map((file) => [file.path, file]));
  const slices = slicesOf(
    files.flatMap(({ program }) => program ?? []),
    ({ path }) => outcome.tooDeep.push(path),
  );
  slices.sort(({ sink: { step: a } }, { sink: { step: b } }) => compareText(a.path, b.path) || a.line - b.line);
  const linesOf = lineReader(sources);
  const linear = scoreSlices(model.classifier.weights, slices);
  outcome.slices = tuned ? await rescored(linear, tuned, linesOf) : linear;
  const scored = outcome.slices.flatMap(({ slice, opinion }) => (opinion ? { sink: slice.sink, ...opinion } : []));
  const surroundings = await new Geometry(model.geometry).surroundingsOf(scored.map(({ flow }) => [flowWords(flow)]));

  const ordinals = new Map<string, number>();

  for (const [at, { sink, flow, score, strength }] of scored.entries()) {
    const { path, line } = sink.step;
    const file = byPath.get(path) as FileAnalysis;
    const unit = file.units.find((one) => holds(one, line)) ?? file.units[file.units.length - 1];
    const { zone, distance, neighbours } = surroundings[at];
    if (score >= (unit.opinion?.score ?? 0))
      Object.assign(unit, {
        opinion: { score, suspicion: score, startLine: line, endLine: line },
        placement: { zone, distance },
      });
    if (!strength) continue;

    const routine = (file.program as Program).routines.findLast(
      (candidate) => candidate.name && holds(candidate, line),
    );
    const name = routine ? qualifiedName(routine) : unit.name;
    const place = JSON.stringify([path, name, sink.injection, linesOf(path)[line - 1]?.replace(/\s/g, "")]);
    ordinals.set(place, (ordinals.get(place) ?? 0) + 1);
    const decision = decide(
      { detector: "injection", strength, circumstances: circumstancesOf(surroundings[at]) },
      model.calibration,
      threshold,
    );
    const { title, fix } = ADVICE[sink.injection];
    const steps = flow.steps.filter(
      (step, index) =>
        step.path !== flow.steps[index + 1]?.path || step.line !== flow.steps[index + 1].line || index === 0,
    );
    const item = {
      path,
      startLine: line,
      endLine: line,
      function: name,
      language: file.language,
      detector: "injection" as const,
      strength,
      cwe: [INJECTIONS[sink.injection]],
      cve: [],
      message: `${title}: ${sink.step.name} gets data ${INJECTION_STRENGTHS[strength]}`,
      confidence: decision.confidence === null ? null : rounded(decision.confidence),
      basis: decision.basis,
      zone,
      distance: rounded(distance),
      fingerprint: sha256(`${place} ${ordinals.get(place)}`).slice(0, 16),
      library: null,
      precedents: [referenceTo(model.precedents[neighbours[0].precedent])],
      excerpt: excerptOf(linesOf(path), [line]),
      trace: steps
        .filter(
          (step, index) =>
            index !== 1 || index === steps.length - 1 || step.path !== steps[0].path || step.line !== steps[0].line,
        )
        .map((step) => ({
          path: step.path,
          line: step.line,
          role: step.role,
          text: shortened(linesOf(step.path)[step.line - 1]?.trim() ?? ""),
        })),
      advice: fix,
    };
    outcome.decided.push({ outcome: decision.outcome, item, unit });
  }
  return outcome;
}
