import { groupBy, remembered } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import type { Classes } from "../models/schema.js";
import { isOutside } from "../models/vocabulary.js";
import { Op, type Value } from "../summarise/summary.js";
import { type Endpoint, endpointOf } from "./endpoint.js";
import { BUILT, has, NO_FACTS } from "./facts.js";
import { type Arrival, type SourceFlow, stepsOf, type TrailStep } from "./flow.js";
import { withCleanUps, withDoubt, withSpreadSettings } from "./late-doubts.js";
import { lineKeyOf, placeOf } from "./places.js";
import type { Step, TracedFlow, TracedSink } from "./results.js";
import { routesTo } from "./routes.js";
import type { Sink } from "./sinks.js";
import { hasClientFilter } from "./validators.js";
import { counts, doubtsAbout, isHarmless, rankOf } from "./verdict.js";
import { doubtsAboutWay, setsGlobal } from "./way-doubts.js";
import type { Reached } from "./wrappers.js";

// Turns what has arrived at the sinks of one class into results.

type EndpointAt = (route: Value) => Endpoint;

function stepOf(linker: Linker, { value, role, isUnknown }: TrailStep): Step {
  const { graph } = linker;
  const isCall = graph.op(value) === Op.Call || graph.op(value) === Op.New;
  const name = isCall ? linker.siteOf(value).name : graph.text(value);
  const { path, first } = graph.fileOf(value);
  return {
    path,
    line: graph.line(value),
    role,
    value: value - first,
    name,
    ...(isUnknown && { isUnknown }),
    ...(setsGlobal(linker, value) && { isGlobal: true }),
  };
}

/** One test speaks of a value and of all that it was made from. It is shown once, after the last of them. */
function withoutRepeatedChecks(steps: readonly TrailStep[]): TrailStep[] {
  const lastAt = new Map(steps.map(({ value }, at) => [value, at]));
  return steps.filter(({ value, role }, at) => role !== "checked" || lastAt.get(value) === at);
}

/** Whether the flow stands for the sink itself, or for how its object is set up, and for no data. */
function isOwnFlow(sink: Sink, { entry, trust }: Arrival): boolean {
  return trust === sink.itself && entry === (sink.maker || sink.value);
}

function tracedFlow(linker: Linker, sink: Sink, flow: Arrival, endpointAt: EndpointAt): TracedFlow {
  const doubts = doubtsAbout(sink, flow);
  if (isOutside(flow.trust) && !doubts.length) doubts.push(...doubtsAboutWay(linker, sink, flow));
  const last = { ...stepOf(linker, { value: sink.value, role: "sink" }), name: sink.name };
  const { path, line } = stepOf(linker, { value: flow.entry, role: "source" });
  const isItself = isOwnFlow(sink, flow);
  const made: TrailStep[] = sink.maker && !isItself ? [{ value: sink.maker, role: "assigned" }] : [];
  const isSure = isOutside(flow.trust) && !doubts.length;
  return {
    trust: flow.trust,
    doubts,
    isJoined: has(flow.facts, BUILT),
    isSure,
    rank: rankOf(flow, doubts),
    ...(isItself && sink.note && { note: sink.note }),
    ...(sink.guesses && { guesses: sink.guesses }),
    steps: [
      ...[...withoutRepeatedChecks(stepsOf(flow.trail, sink.flawClass)), ...made].map((step) => stepOf(linker, step)),
      last,
    ],
    entry: { path, line },
    routes: (isSure ? routesTo(linker, flow.entry) : [flow.entry]).map((value) => ({
      path: linker.graph.fileOf(value).path,
      line: linker.graph.line(value),
      ...(isSure && { endpoint: endpointAt(value) }),
    })),
  };
}

function arrivalsAt({ sink, set }: Reached): Arrival[] {
  const flows = set.flows as SourceFlow[];
  const arrivals = flows.map((flow) => ({ ...flow, facts: flow.facts.of(sink.flawClass) }));
  if (!sink.itself) return arrivals;
  const entry = sink.maker || sink.value;
  return [{ trust: sink.itself, entry, facts: NO_FACTS, trail: { value: entry, role: "source" } }, ...arrivals];
}

/** For the sinks of one class on one line. */
function tracedSink(linker: Linker, reached: readonly Reached[], classes: Classes, endpointAt: EndpointAt): TracedSink {
  const all = reached.flatMap((one) => arrivalsAt(one).map((flow) => ({ sink: one.sink, flow })));
  const unsafe = all.filter(({ sink, flow }) => !isHarmless(sink, flow));
  const counted = unsafe
    .filter(({ sink, flow }) => counts(sink, flow, classes[sink.flawClass]))
    .map(({ sink, flow }) => ({
      kind: sink.kind,
      entry: flow.entry,
      traced: tracedFlow(linker, sink, flow, endpointAt),
    }))
    .sort((a, b) => b.traced.rank - a.traced.rank || a.traced.steps.length - b.traced.steps.length);
  const flows = counted.map(({ traced }) => traced);
  const top = counted.at(0);
  const first = top && { kind: top.kind, endpoint: endpointAt(routesTo(linker, top.entry)[0]) };
  const [{ sink }] = reached;
  const { path, line } = stepOf(linker, { value: sink.value, role: "sink" });
  const state = flows.length ? "reached" : unsafe.length ? "unknown" : all.length ? "sanitised" : "constant";
  const name = flows[0]?.steps.at(-1)?.name ?? sink.name;
  const formerly = reached.find((one) => one.sink.formerly)?.sink.formerly;
  return {
    flawClass: sink.flawClass,
    path,
    line,
    name,
    kind: sink.kind,
    ...first,
    flows,
    state,
    ...(formerly && { formerly }),
  };
}

/** Text is built in many steps, so a function gets one item for it. */
export function oneForEachFunction(linker: Linker, built: readonly Reached[], classes: Classes): TracedSink[] {
  const { graph } = linker;
  const byFunction = groupBy(built, ({ sink }) => graph.functionAround(sink.value) || graph.fileOf(sink.value).module);
  return [...byFunction.values()].flatMap((some) => {
    const reached = byLine(linker, some, classes).filter(({ flows }) => flows.length);
    return reached.sort((a, b) => b.flows[0].rank - a.flows[0].rank).slice(0, 1);
  });
}

export function byLine(linker: Linker, reached: readonly Reached[], classes: Classes): TracedSink[] {
  const { graph } = linker;
  const lines = groupBy(reached, ({ sink }) => `${graph.fileOf(sink.value).first} ${graph.line(sink.value)}`);
  const endpointAt = remembered((route: Value) => endpointOf(linker, route));
  return [...lines.values()].map((some) => tracedSink(linker, some, classes, endpointAt));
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

/** Each line on the path that one of the sinks is reported with, by `lineKeyOf`. */
export function linesShown(sinks: readonly TracedSink[]): Set<string> {
  return new Set(sinks.flatMap(({ flows }) => flows[0]?.steps.map(lineKeyOf) ?? []));
}

/** A check that a reported flow passes through is shown there. */
export function unseenChecks(linker: Linker, checks: readonly Sink[], sinks: readonly TracedSink[]): Sink[] {
  const passed = linesShown(sinks);
  return checks.filter(({ value }) => !passed.has(lineKeyOf(placeOf(linker, value))));
}

/** A defence that falls short is shown on the path of a flow that passes through it, and needs no item of its own. */
function withoutDefencesShown(sinks: readonly TracedSink[]): TracedSink[] {
  const isDefence = ({ flawClass, flows }: TracedSink) => flawClass !== "xxe" && Boolean(flows[0]?.note);
  const passed = linesShown(sinks.filter((sink) => !isDefence(sink)));
  return sinks.filter((sink) => !isDefence(sink) || !passed.has(lineKeyOf(sink)));
}

/** One for each line that holds modelled sinks of a class. */
export function modelledResults(linker: Linker, reached: readonly Reached[], classes: Classes): TracedSink[] {
  const lines = withoutDefencesShown(byLine(linker, reached, classes));
  const sinks = oneForEachSetup(withSpreadSettings(withCleanUps(withoutLooks(lines))));
  const sure = sinks.find(({ flows }) => flows.some(({ isSure }) => isSure));
  if (!sure || !hasClientFilter(linker, classes[sure.flawClass].clientFilter)) return sinks;
  return sinks.map((sink) => withDoubt(sink, "client", ({ isSure }) => isSure));
}
