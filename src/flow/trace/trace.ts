import { groupBy, remembered } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import type { Classes } from "../models/schema.js";
import { FLAW_CLASSES, type FlawClass } from "../models/vocabulary.js";
import { Storage } from "../storage/storage.js";
import { weakAllowlists } from "./allowlists.js";
import { byLine, modelledResults, oneForEachFunction, unseenChecks } from "./arrivals.js";
import { type ClassSet, classesWhere, classSetOf, hasClass } from "./class-sets.js";
import { Exports } from "./exports.js";
import { NO_FACTS } from "./facts.js";
import { FactsTable } from "./facts-by-class.js";
import { isFromOutside, type Way } from "./flow.js";
import { HelperCalls, unseenCalls } from "./helper-calls.js";
import type { TraceSetting } from "./inflow.js";
import { FlowSet, setsBehind } from "./network.js";
import { withOddOutputs } from "./odd-outputs.js";
import { placeOf } from "./places.js";
import type { BlindPlace, TracedProject } from "./results.js";
import { blocklists, builtSink, builtTexts, modelledSinks, type Sink, weakChecks } from "./sinks.js";
import { Tracer } from "./tracer.js";
import type { Guesser } from "./unknown/guesses.js";
import { traceUnknown } from "./unknown/trace-unknown.js";
import { weakValidators } from "./validators.js";
import { type Reached, Wrappers } from "./wrappers.js";

export interface TraceOptions {
  classes: Classes;
  /** Whether a pack has learned that a call of this name, which no model has, makes data safe. */
  isLearnedSanitiser?: (name: string, flawClass: FlawClass) => boolean;
  /** Guesses the roles of what no model describes. Without it, nothing is said of those. */
  guess?: Guesser;
  /** How many steps of work it may take. By default it grows with the project. */
  budget?: number;
}

const BUDGET_FOR_ANY_PROJECT = 4_000_000;
const BUDGET_FOR_A_VALUE = 16;

function languageTest(classes: Classes): TraceSetting["languagesOf"] {
  const written = FLAW_CLASSES.filter((one) => classes[one].looksLike);
  const patterns = new Map(written.map((one) => [one, new RegExp(classes[one].looksLike as string, "i")]));
  return remembered((text) => classesWhere((one) => patterns.get(one)?.test(text)));
}

/** The sinks of one class. */
interface Candidates {
  flawClass: FlawClass;
  modelled: Sink[];
  checks: Sink[];
  /** Text of the class's language that no model speaks of. */
  built: Sink[];
  filters: Sink[];
}

function candidatesIn(linker: Linker, classes: Classes, languagesOf: TraceSetting["languagesOf"]): Candidates[] {
  const modelled = groupBy(withOddOutputs(linker, modelledSinks(linker)), ({ flawClass }) => flawClass);
  const texts = builtTexts(linker).map((built) => ({ ...built, languages: languagesOf(built.text) }));
  return FLAW_CLASSES.map((flawClass) => {
    const { blocklist, builtText, weakAllowlist, weakValidator } = classes[flawClass];
    const inLanguage = texts.filter(({ languages }) => hasClass(languages, flawClass));
    const loose = inLanguage.filter(({ isConsumed }) => builtText.length && !isConsumed);
    return {
      flawClass,
      modelled: (modelled.get(flawClass) ?? []).filter(({ needsText }) => !needsText || inLanguage.length),
      checks: flawClass === "path" ? weakChecks(linker) : weakValidators(linker, flawClass, weakValidator),
      built: loose.map(({ value }) => builtSink(flawClass, value)),
      filters: [
        ...(blocklist ? blocklists(linker, flawClass, new RegExp(blocklist, "i")) : []),
        ...weakAllowlists(linker, flawClass, weakAllowlist),
      ],
    };
  });
}

function wayTo(tracer: Tracer, sink: Sink, { facts = NO_FACTS }: Sink["operands"][number]): Way {
  return tracer.wayOf({ facts }, classSetOf([sink.flawClass]));
}

function follow(tracer: Tracer, sink: Sink, wrappers?: Wrappers): Reached {
  const set = new FlowSet();
  for (const operand of sink.operands) {
    const way = wayTo(tracer, sink, operand);
    if (wrappers) wrappers.collect({ sink, set }, operand, way, sink.context);
    else tracer.collect(set, operand, way, sink.context);
  }
  return { sink, set };
}

/** For the sinks that outside data reaches. Their own flows are known already. */
function followHelpers(linker: Linker, tracer: Tracer, reached: readonly Reached[]): HelperCalls[] {
  const isFed = ({ sink, set }: Reached) => sink.kind === "modelled" && !sink.review && set.flows.some(isFromOutside);
  return reached.filter(isFed).map(({ sink }) => {
    const helper = new HelperCalls(linker, tracer, sink);
    for (const operand of sink.operands)
      tracer.collect(new FlowSet(), operand, wayTo(tracer, sink, operand), sink.context, (flow) => {
        helper.follow(flow);
        return true;
      });
    return helper;
  });
}

/** Text that is on its way to a sink of its class is judged there. */
function unusedTexts(tracer: Tracer, built: readonly Sink[], reached: readonly Reached[]): Sink[] {
  const used = setsBehind(built.length ? reached.map(({ set }) => set) : []);
  return built.filter(({ value }) => !tracer.setsOf(value).some((set) => used.has(set)));
}

function tracerFor(linker: Linker, traced: ClassSet, languagesOf: TraceSetting["languagesOf"], options: TraceOptions) {
  const { classes, isLearnedSanitiser } = options;
  const setting: TraceSetting = {
    linker,
    classes,
    languagesOf,
    exports: new Exports(linker),
    storage: new Storage(linker),
    throughStorage: traced & classesWhere((one) => classes[one].throughStorage),
    withFewSinks: classesWhere((one) => classes[one].sources.library === "always" && !classes[one].looksLike),
    ofLibrariesOnly: classesWhere((one) => classes[one].notFromApplications),
    learnedSanitising: remembered((name) => classesWhere((one) => isLearnedSanitiser?.(name, one))),
  };
  return new Tracer(setting, new FactsTable(traced));
}

/** Finds every sink of a linked project, and the outside data that reaches it. */
export async function trace(linker: Linker, options: TraceOptions): Promise<TracedProject> {
  const { graph } = linker;
  const { classes, budget = BUDGET_FOR_ANY_PROJECT + BUDGET_FOR_A_VALUE * graph.size } = options;
  const languagesOf = languageTest(classes);
  const all = candidatesIn(linker, classes, languagesOf);
  const withSinks = all.filter(({ modelled, checks, built }) => modelled.length + checks.length + built.length);
  const tracer = tracerFor(linker, classSetOf(withSinks.map(({ flawClass }) => flawClass)), languagesOf, options);
  const wrappers = linker.conventions.wrapsQueries ? new Wrappers(linker, tracer) : undefined;
  const unfinished = new Set<string>();
  const settle = (reached: readonly Reached[]) => {
    if (!tracer.schedule.settle(budget)) for (const { sink } of reached) unfinished.add(graph.fileOf(sink.value).path);
  };

  const first = all.map(({ flawClass, modelled }) =>
    modelled.map((sink) => follow(tracer, sink, flawClass === "sql" ? wrappers : undefined)),
  );
  settle(first.flat());

  // The other kinds of sink count only where the modelled ones do not show the same thing.
  const second = all.map(({ flawClass, checks, built, filters }, at) => {
    const isWrapped = flawClass === "sql" && wrappers;
    const reached = first[at].concat(isWrapped ? wrappers.reached : []);
    const results = modelledResults(linker, reached, classes);
    return {
      reached,
      results,
      helpers: classes[flawClass].listsCallers && !isWrapped ? followHelpers(linker, tracer, reached) : [],
      checks: unseenChecks(linker, checks, results).map((sink) => follow(tracer, sink)),
      texts: [...unusedTexts(tracer, built, reached), ...filters].map((sink) => follow(tracer, sink)),
    };
  });
  settle(
    second.flatMap(({ helpers, checks, texts }) => [...helpers.flatMap((one) => one.reached), ...checks, ...texts]),
  );

  const sinks = second.flatMap(({ results, helpers, checks, texts }) => [
    ...results,
    ...unseenCalls(linker, helpers, results, classes),
    ...byLine(linker, checks, classes).filter(({ flows }) => flows.length),
    ...oneForEachFunction(linker, texts, classes),
  ]);
  const rendered = linker.renders.templates.filter((file) => file.summary.engine && linker.renders.isRendered(file));
  const limits = tracer.limitsHit.map(
    ([limit, value]): BlindPlace => ({ kind: "limit", ...placeOf(linker, value), limit }),
  );
  const known = { sinks, unfinished: [...unfinished], blind: limits, rendered: rendered.map(({ path }) => path) };
  if (!options.guess || unfinished.size) return known;

  const reached = second.flatMap((ofClass) => ofClass.reached);
  const tracerOf = (others: ClassSet) => tracerFor(linker, others, languagesOf, options);
  const later = await traceUnknown(
    { linker, classes, languagesOf, tracer, tracerFor: tracerOf, reached, sinks },
    options.guess,
  );
  return { ...known, sinks: later.sinks, blind: [...limits, ...later.blind] };
}
