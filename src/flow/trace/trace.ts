import { groupBy, unique } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import type { Classes } from "../models/schema.js";
import { FLAW_CLASSES, type FlawClass } from "../models/vocabulary.js";
import { Op } from "../summarise/summary.js";
import { Exports } from "./exports.js";
import { NO_FACTS } from "./facts.js";
import { type SourceFlow, stepsOf, type TrailStep } from "./flow.js";
import type { TraceSetting } from "./inflow.js";
import { FlowSet } from "./network.js";
import { Relevance } from "./relevance.js";
import type { Step, TracedFlow, TracedProject, TracedSink } from "./results.js";
import { builtSink, builtTexts, modelledSinks, type Sink, weakChecks } from "./sinks.js";
import { Tracer } from "./tracer.js";
import { counts, doubtsAbout, isHarmless, rankOf, relevantFacts } from "./verdict.js";

export interface TraceOptions extends Pick<TraceSetting, "isLearnedSanitiser"> {
  classes: Classes;
  /** How many steps of work each class may take. By default it grows with the project. */
  budget?: number;
}

const BUDGET_FOR_ANY_PROJECT = 2_000_000;
const BUDGET_FOR_A_VALUE = 8;

interface Reached {
  sink: Sink;
  set: FlowSet;
}

function stepOf(linker: Linker, { value, role, isUnknown }: TrailStep): Step {
  const { graph } = linker;
  const isCall = graph.op(value) === Op.Call || graph.op(value) === Op.New;
  const name = isCall ? linker.siteOf(value).name : graph.text(value);
  return { path: graph.fileOf(value).path, line: graph.line(value), role, name, ...(isUnknown && { isUnknown }) };
}

function tracedFlow(linker: Linker, sink: Sink, flow: SourceFlow): TracedFlow {
  const doubts = doubtsAbout(sink, flow);
  const last = { ...stepOf(linker, { value: sink.value, role: "sink" }), name: sink.name };
  const { path, line } = stepOf(linker, { value: flow.entry, role: "source" });
  return {
    trust: flow.trust,
    doubts,
    isSure: (flow.trust === "remote" || flow.trust === "archive") && !doubts.length,
    rank: rankOf(flow, doubts),
    steps: [...stepsOf(flow.trail).map((step) => stepOf(linker, step)), last],
    entry: { path, line },
  };
}

/** For the sinks of one class on one line. */
function tracedSink(linker: Linker, reached: readonly Reached[], { classes }: TraceOptions): TracedSink {
  const all = reached.flatMap(({ sink, set }) => set.flows.map((flow) => ({ sink, flow: flow as SourceFlow })));
  const unsafe = all.filter(({ sink, flow }) => !isHarmless(sink, flow));
  const flows = unsafe
    .filter(({ sink, flow }) => counts(sink, flow, classes[sink.flawClass]))
    .map(({ sink, flow }) => tracedFlow(linker, sink, flow))
    .sort((a, b) => b.rank - a.rank || a.steps.length - b.steps.length);
  const [{ sink }] = reached;
  const { path, line } = stepOf(linker, { value: sink.value, role: "sink" });
  const state = flows.length ? "reached" : unsafe.length ? "unknown" : all.length ? "sanitised" : "constant";
  return { flawClass: sink.flawClass, path, line, name: flows[0]?.steps.at(-1)?.name ?? sink.name, flows, state };
}

function follow(tracer: Tracer, sink: Sink): Reached {
  const set = new FlowSet();
  for (const operand of sink.operands) tracer.collect(set, operand, { facts: operand.facts ?? NO_FACTS }, sink.context);
  if (sink.itself)
    set.flows.push({
      trust: sink.itself,
      entry: sink.value,
      facts: NO_FACTS,
      trail: { value: sink.value, role: "source" },
    });
  return { sink, set };
}

/** Text is built in many steps, so a function gets one item for it. */
function oneForEachFunction(linker: Linker, sinks: readonly TracedSink[]): TracedSink[] {
  const files = new Map(linker.graph.files.map((file) => [file.path, file]));
  const functionOf = ({ path, line }: TracedSink) => {
    const holder = files
      .get(path)
      ?.summary.functions.findLast(({ name, startLine, endLine }) => name && startLine <= line && line <= endLine);
    return `${path} ${holder?.value}`;
  };
  const reached = sinks.filter(({ flows }) => flows.length);
  return [...groupBy(reached, functionOf).values()].map((some) =>
    some.reduce((best, one) => (one.flows[0].rank > best.flows[0].rank ? one : best)),
  );
}

/** Finds every sink of a linked project, and the outside data that reaches it. */
export function trace(linker: Linker, options: TraceOptions): TracedProject {
  const { graph } = linker;
  const { classes, isLearnedSanitiser, budget = BUDGET_FOR_ANY_PROJECT + BUDGET_FOR_A_VALUE * graph.size } = options;
  const exports = new Exports(linker);
  const relevance = new Relevance(linker);
  const modelled = groupBy(modelledSinks(linker), ({ flawClass }) => flawClass);
  const texts = builtTexts(linker);
  const result: TracedProject = { sinks: [], unfinished: [] };

  const traceClass = (flawClass: FlawClass) => {
    const { looksLike: pattern, builtText, sources } = classes[flawClass];
    const looksLike = pattern ? new RegExp(pattern, "i") : undefined;
    const tracer = new Tracer(
      { linker, flawClass, looksLike, sources, countsUnknown: builtText.includes("open"), isLearnedSanitiser },
      exports,
      relevance,
      relevantFacts(flawClass),
    );
    const settle = (sinks: readonly Sink[]) => {
      const reached = sinks.map((sink) => follow(tracer, sink));
      if (!tracer.settle(budget)) result.unfinished.push(...unique(sinks.map(({ value }) => graph.fileOf(value).path)));
      const byLine = groupBy(reached, ({ sink }) => `${graph.fileOf(sink.value).first} ${graph.line(sink.value)}`);
      return [...byLine.values()].map((some) => tracedSink(linker, some, options));
    };
    const inLanguage = texts.filter(({ text }) => looksLike?.test(text));
    const sinks = settle((modelled.get(flawClass) ?? []).filter(({ needsText }) => !needsText || inLanguage.length));
    const built = inLanguage.filter(
      ({ value, isConsumed }) => builtText.length && !isConsumed && !tracer.hasVisited(value),
    );
    const passed = new Set(
      sinks.flatMap(({ flows }) => flows[0]?.steps.map(({ path, line }) => `${path}:${line}`) ?? []),
    );
    const isUnseen = ({ value }: Sink) => !passed.has(`${graph.fileOf(value).path}:${graph.line(value)}`);
    const checks =
      flawClass === "path" ? settle(weakChecks(linker).filter(isUnseen)).filter(({ flows }) => flows.length) : [];
    return [
      ...sinks,
      ...checks,
      ...oneForEachFunction(linker, settle(built.map(({ value }) => builtSink(flawClass, value)))),
    ];
  };
  result.sinks = FLAW_CLASSES.flatMap(traceClass);
  return { sinks: result.sinks, unfinished: unique(result.unfinished) };
}
