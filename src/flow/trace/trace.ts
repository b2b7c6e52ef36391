import { groupBy } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import type { Classes } from "../models/schema.js";
import { FLAW_CLASSES, type FlawClass, isOutside } from "../models/vocabulary.js";
import { Storage } from "../storage/storage.js";
import { Op } from "../summarise/summary.js";
import { Exports } from "./exports.js";
import { NO_FACTS } from "./facts.js";
import { type SourceFlow, stepsOf, type TrailStep } from "./flow.js";
import type { TraceSetting } from "./inflow.js";
import { FlowSet } from "./network.js";
import { Relevance } from "./relevance.js";
import type { Step, TracedFlow, TracedProject, TracedSink } from "./results.js";
import { routesTo } from "./routes.js";
import { relevantFacts } from "./rules.js";
import { blocklists, builtSink, builtTexts, modelledSinks, type Sink, weakChecks } from "./sinks.js";
import { Tracer } from "./tracer.js";
import { weakValidators } from "./validators.js";
import { counts, doubtsAbout, isHarmless, rankOf } from "./verdict.js";
import { type Reached, Wrappers } from "./wrappers.js";

export interface TraceOptions extends Pick<TraceSetting, "isLearnedSanitiser"> {
  classes: Classes;
  /** How many steps of work each class may take. By default it grows with the project. */
  budget?: number;
}

const BUDGET_FOR_ANY_PROJECT = 2_000_000;
const BUDGET_FOR_A_VALUE = 8;

function stepOf(linker: Linker, { value, role, isUnknown }: TrailStep): Step {
  const { graph } = linker;
  const isCall = graph.op(value) === Op.Call || graph.op(value) === Op.New;
  const name = isCall ? linker.siteOf(value).name : graph.text(value);
  const { path, first } = graph.fileOf(value);
  return { path, line: graph.line(value), role, value: value - first, name, ...(isUnknown && { isUnknown }) };
}

/** One test speaks of a value and of all that it was made from. It is shown once, after the last of them. */
function withoutRepeatedChecks(steps: readonly TrailStep[]): TrailStep[] {
  const lastAt = new Map(steps.map(({ value }, at) => [value, at]));
  return steps.filter(({ value, role }, at) => role !== "checked" || lastAt.get(value) === at);
}

/** Whether the flow stands for the sink itself, or for how its object is set up, and for no data. */
function isOwnFlow(sink: Sink, { entry, trust }: SourceFlow): boolean {
  return trust === sink.itself && entry === (sink.maker || sink.value);
}

function tracedFlow(linker: Linker, sink: Sink, flow: SourceFlow): TracedFlow {
  const doubts = doubtsAbout(sink, flow);
  const last = { ...stepOf(linker, { value: sink.value, role: "sink" }), name: sink.name };
  const { path, line } = stepOf(linker, { value: flow.entry, role: "source" });
  const isItself = isOwnFlow(sink, flow);
  const made: TrailStep[] = sink.maker && !isItself ? [{ value: sink.maker, role: "assigned" }] : [];
  const isSure = isOutside(flow.trust) && !doubts.length;
  return {
    trust: flow.trust,
    doubts,
    isSure,
    rank: rankOf(flow, doubts),
    ...(isItself && sink.note && { note: sink.note }),
    steps: [...[...withoutRepeatedChecks(stepsOf(flow.trail)), ...made].map((step) => stepOf(linker, step)), last],
    entry: { path, line },
    routes: (isSure ? routesTo(linker, flow.entry) : [flow.entry]).map((value) => ({
      path: linker.graph.fileOf(value).path,
      line: linker.graph.line(value),
    })),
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
  const name = flows[0]?.steps.at(-1)?.name ?? sink.name;
  const formerly = reached.find((one) => one.sink.formerly)?.sink.formerly;
  return { flawClass: sink.flawClass, path, line, name, flows, state, ...(formerly && { formerly }) };
}

function follow(tracer: Tracer, sink: Sink, wrappers?: Wrappers): Reached {
  const set = new FlowSet();
  for (const operand of sink.operands) {
    const stretch = { facts: operand.facts ?? NO_FACTS };
    if (wrappers) wrappers.collect({ sink, set }, operand, stretch, sink.context);
    else tracer.collect(set, operand, stretch, sink.context);
  }
  const entry = sink.maker || sink.value;
  if (sink.itself)
    set.flows.push({ trust: sink.itself, entry, facts: NO_FACTS, trail: { value: entry, role: "source" } });
  return { sink, set };
}

/** Text is built in many steps, so a function gets one item for it. */
function oneForEachFunction(linker: Linker, built: readonly Reached[], options: TraceOptions): TracedSink[] {
  const { graph } = linker;
  const byFunction = groupBy(built, ({ sink }) => graph.functionAround(sink.value) || graph.fileOf(sink.value).module);
  return [...byFunction.values()].flatMap((some) => {
    const reached = byLine(linker, some, options).filter(({ flows }) => flows.length);
    return reached.sort((a, b) => b.flows[0].rank - a.flows[0].rank).slice(0, 1);
  });
}

function byLine(linker: Linker, reached: readonly Reached[], options: TraceOptions): TracedSink[] {
  const { graph } = linker;
  const lines = groupBy(reached, ({ sink }) => `${graph.fileOf(sink.value).first} ${graph.line(sink.value)}`);
  return [...lines.values()].map((some) => tracedSink(linker, some, options));
}

/** A path that is looked for and then opened is one flaw. It is reported where it is opened. */
function withoutLooks(sinks: readonly TracedSink[]): TracedSink[] {
  const isWeak = ({ flows }: TracedSink) => flows[0]?.doubts.includes("weak sink");
  const keyOf = ({ flows: [flow] }: TracedSink) => `${flow?.entry.path} ${flow?.entry.line}`;
  const opened = new Set(sinks.filter((sink) => sink.flows.length && !isWeak(sink)).map(keyOf));
  const isLook = (sink: TracedSink) => sink.flawClass === "path" && isWeak(sink) && opened.has(keyOf(sink));
  return sinks.map((sink) => (isLook(sink) ? { ...sink, flows: [], state: "unknown" } : sink));
}

/** A parser that is set up unsafely is one flaw. Where no outside data is traced to it, one of its uses stands for all. */
function oneForEachSetup(sinks: readonly TracedSink[]): TracedSink[] {
  const madeAt = ({ flows }: TracedSink) => flows.find(({ note }) => note)?.entry;
  const bySetup = groupBy(sinks.filter(madeAt), (sink) => JSON.stringify(madeAt(sink)));
  const spare = [...bySetup.values()].flatMap((uses) =>
    uses
      .sort((a, b) => b.flows[0].rank - a.flows[0].rank)
      .filter(({ flows }, at) => at > 0 && !flows.some(({ trust }) => isOutside(trust))),
  );
  return sinks.map((sink) => (spare.includes(sink) ? { ...sink, flows: [], state: "unknown" } : sink));
}

/** A check that a reported flow passes through is shown there. */
function unseenChecks(linker: Linker, checks: readonly Sink[], sinks: readonly TracedSink[]): Sink[] {
  const { graph } = linker;
  const passed = new Set(
    sinks.flatMap(({ flows }) => flows[0]?.steps.map(({ path, line }) => `${path}:${line}`) ?? []),
  );
  return checks.filter(({ value }) => !passed.has(`${graph.fileOf(value).path}:${graph.line(value)}`));
}

/** Finds every sink of a linked project, and the outside data that reaches it. */
export function trace(linker: Linker, options: TraceOptions): TracedProject {
  const { graph } = linker;
  const { classes, isLearnedSanitiser, budget = BUDGET_FOR_ANY_PROJECT + BUDGET_FOR_A_VALUE * graph.size } = options;
  const exports = new Exports(linker);
  const storage = new Storage(linker);
  const relevance = new Relevance(linker);
  const modelled = groupBy(modelledSinks(linker), ({ flawClass }) => flawClass);
  const texts = builtTexts(linker);
  const unfinished = new Set<string>();

  const traceClass = (flawClass: FlawClass) => {
    const { looksLike: pattern, blocklist, builtText, sources, unknownData, throughStorage } = classes[flawClass];
    const looksLike = pattern ? new RegExp(pattern, "i") : undefined;
    const setting = {
      linker,
      exports,
      flawClass,
      looksLike,
      sources,
      countsUnknown: Boolean(unknownData),
      storage: throughStorage ? storage : undefined,
      isLearnedSanitiser,
    };
    const tracer = new Tracer(setting, relevance, relevantFacts(flawClass));
    const settled = (sinks: readonly Sink[], wrappers?: Wrappers) => {
      const reached = sinks.map((sink) => follow(tracer, sink, wrappers));
      if (!tracer.settle(budget)) for (const { value } of sinks) unfinished.add(graph.fileOf(value).path);
      return [...reached, ...(wrappers?.reached ?? [])];
    };

    const inLanguage = texts.filter(({ text }) => looksLike?.test(text));
    const possible = (modelled.get(flawClass) ?? []).filter(({ needsText }) => !needsText || inLanguage.length);
    const wrappers = flawClass === "sql" && linker.conventions.wrapsQueries ? new Wrappers(linker, tracer) : undefined;
    const sinks = oneForEachSetup(withoutLooks(byLine(linker, settled(possible, wrappers), options)));
    const weak =
      flawClass === "path" ? weakChecks(linker) : weakValidators(linker, flawClass, classes[flawClass].weakValidator);
    const checks = byLine(linker, settled(unseenChecks(linker, weak, sinks)), options);
    const loose = inLanguage.filter(
      ({ value, isConsumed }) => builtText.length && !isConsumed && !tracer.hasVisited(value),
    );
    const built = settled(loose.map(({ value }) => builtSink(flawClass, value)));
    const filters = settled(blocklist ? blocklists(linker, flawClass, new RegExp(blocklist, "i")) : []);
    return [
      ...sinks,
      ...checks.filter(({ flows }) => flows.length),
      ...oneForEachFunction(linker, [...built, ...filters], options),
    ];
  };
  const sinks = FLAW_CLASSES.flatMap(traceClass);
  const rendered = linker.renders.templates.filter((file) => file.summary.engine && linker.renders.isRendered(file));
  return { sinks, unfinished: [...unfinished], rendered: rendered.map(({ path }) => path) };
}
