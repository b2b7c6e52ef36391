import type { Step, TracedFlow, TracedSink } from "../../../flow/trace/results.js";
import { BORROWED_WEIGHT } from "../borrowed.js";
import { decideFlow } from "./outcome.js";
import { type Ranked, rankFrom } from "./rank.js";
import { signalsOf } from "./signals.js";

/** The flow that an item shows, and that gives it its rank and outcome. */
export interface LeadingFlow extends Ranked {
  flow: TracedFlow;
  rank: number;
}

export interface Project {
  namesAt(step: Step): readonly string[];
  languageOf(path: string): string;
  isBorrowed(path: string): boolean;
  /** Without the folders above its repository, whose names say nothing of the code. */
  ownPathOf(path: string): string;
}

function rankOfFirst(sink: TracedSink, { namesAt, languageOf, ownPathOf, ...project }: Project): LeadingFlow {
  const [flow] = sink.flows;
  const isBorrowed = project.isBorrowed(sink.path);
  const ranked = {
    ruleRank: flow.rank * (isBorrowed ? BORROWED_WEIGHT : 1),
    signals: signalsOf(sink, { language: languageOf(flow.steps[0].path), isBorrowed, namesAt, ownPathOf }),
  };
  return { ...ranked, flow, rank: rankFrom(ranked) };
}

/** The sink as it would be with one sure flow and one route, for each of them. */
function* byEachRoute(sink: TracedSink): Generator<TracedSink> {
  for (const flow of sink.flows.filter(({ isSure }) => isSure))
    for (const route of flow.routes) yield { ...sink, endpoint: route.endpoint, flows: [{ ...flow, routes: [route] }] };
}

/**
 * A sink's first flow, since confidence was measured on those and the best of many would overstate it. But an installer
 * that shares a sink with a page must not keep that from being a finding, so then the page's flow leads.
 */
export function leadingFlowOf(sink: TracedSink, project: Project, threshold: number): LeadingFlow {
  const isFinding = ({ flow, rank, signals }: LeadingFlow) =>
    decideFlow(flow, rank, signals, threshold).outcome === "finding";
  const first = rankOfFirst(sink, project);
  if (isFinding(first)) return first;
  for (const narrowed of byEachRoute(sink)) {
    const other = rankOfFirst(narrowed, project);
    if (isFinding(other)) return other;
  }
  return first;
}
