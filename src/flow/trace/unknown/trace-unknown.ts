import { groupBy } from "../../../system/collections.js";
import type { Linker } from "../../link/linker.js";
import { WHOLE } from "../../link/site.js";
import type { Classes } from "../../models/schema.js";
import { FLAW_CLASSES, type FlawClass, isOutside } from "../../models/vocabulary.js";
import type { Value } from "../../summarise/summary.js";
import { byLine } from "../arrivals.js";
import { ALL_CLASSES, type ClassSet, classSetOf, hasClass } from "../class-sets.js";
import { FlowSet } from "../network.js";
import type { BlindPlace, Place, TracedSink } from "../results.js";
import type { Sink } from "../sinks.js";
import type { Tracer } from "../tracer.js";
import type { Reached } from "../wrappers.js";
import { blindCall, blindHandler, blindResults, isOpen, isSuspect, mayBeSource, placeOf } from "./blind-places.js";
import { type UnknownValue, unknownArguments, unknownResults } from "./calls.js";
import { joinedSinks, onGuesses } from "./guessed-flows.js";
import { type Guess, type GuessedRole, type Guesser, type RoleQuestion, withGuesses } from "./guesses.js";
import { UnknownHandlers } from "./handlers.js";
import { LibraryNames } from "./library-names.js";

// What no model describes is traced last, on a budget of its own. It shares the earlier work, and changes none of it.

const BUDGET_FOR_ANY_PROJECT = 200_000;
const BUDGET_FOR_A_VALUE = 0.5;
/** To ask only whether outside data gets somewhere, any of these will do: few defences hold for them alone. */
const PLAIN_CLASSES: readonly FlawClass[] = ["code", "deserialization", "command", "sql", "path"];

/** The modelled sinks have been traced. */
export interface Traced {
  linker: Linker;
  classes: Classes;
  tracer: Tracer;
  /** Makes a tracer for the classes that the first one has left out. */
  tracerFor: (classes: ClassSet) => Tracer;
  reached: readonly Reached[];
  sinks: readonly TracedSink[];
}

type Guessed<T> = T & { guess: Guess };

function lineKeyOf({ path, line }: Place): string {
  return `${line} ${path}`;
}

function guessedRole({ question, guess }: Guessed<{ question: RoleQuestion }>): GuessedRole {
  return { symbol: question.symbol, ...guess };
}

function sinkAt(flawClass: FlawClass, unknown: Guessed<UnknownValue>): Sink {
  const { site, value, question } = unknown;
  const operands = [{ value, path: WHOLE }];
  const guesses = [guessedRole(unknown)];
  return {
    flawClass,
    value: site.value,
    name: question.symbol,
    operands,
    context: site.context,
    kind: "modelled",
    guesses,
  };
}

/** The tracers of the later stages, which share one budget. */
class LaterTracers {
  readonly all: Tracer[];
  #workLeft: number;
  isUnfinished = false;

  constructor(private readonly traced: Traced) {
    this.all = [traced.tracer];
    this.#workLeft = BUDGET_FOR_ANY_PROJECT + BUDGET_FOR_A_VALUE * traced.linker.graph.size;
  }

  follow(sink: Sink): Reached {
    const [first] = this.all;
    const isTraced = hasClass(first.classes, sink.flawClass);
    if (!isTraced) this.all[1] ??= this.traced.tracerFor(ALL_CLASSES & ~first.classes);
    const tracer = this.all[isTraced ? 0 : 1];
    const set = new FlowSet();
    tracer.collect(set, sink.operands[0], tracer.wayOf(undefined, classSetOf([sink.flawClass])), sink.context);
    return { sink, set };
  }

  /** Takes the values for remote data, and gives the modelled sinks that this adds flows to. */
  addSources(values: Iterable<Value>, share: number): Reached[] {
    const { reached } = this.traced;
    const counts = reached.map(({ set }) => set.flows.length);
    for (const value of values) for (const tracer of this.all) tracer.addSource(value, "remote");
    this.settle(share, 0);
    return reached.filter(({ set }, at) => set.flows.length > counts[at]);
  }

  /** Takes at most this share of the work that is left. */
  settle(share: number, doubtfulSteps: number): void {
    for (const tracer of this.all) {
      const before = tracer.work;
      if (!tracer.settle(before + share * this.#workLeft, doubtfulSteps)) this.isUnfinished = true;
      this.#workLeft -= tracer.work - before;
    }
  }
}

/** Traces the guessed sinks and sources, and finds where outside data meets what cannot be guessed. */
export async function traceUnknown(
  traced: Traced,
  guesser: Guesser,
): Promise<{ sinks: TracedSink[]; blind: BlindPlace[] }> {
  const { linker, classes, tracer } = traced;
  const names = new LibraryNames(linker);
  const tracers = new LaterTracers(traced);
  const given = await withGuesses(unknownArguments(linker, names), guesser);
  const unknownHandlers = new UnknownHandlers(linker, names);
  const handlers = await withGuesses(unknownHandlers.all(), guesser);

  const guessedSinks = given.flatMap((one) => {
    const flawClass = FLAW_CLASSES.find((name) => name === one.guess.role);
    return flawClass ? tracers.follow(sinkAt(flawClass, one)) : [];
  });
  const plainClass = PLAIN_CLASSES.find((one) => hasClass(tracer.classes, one)) ?? PLAIN_CLASSES[0];
  const withOutsideData = traced.sinks.filter(({ flows }) => flows.some(({ trust }) => isOutside(trust)));
  const reported = new Set(withOutsideData.map(lineKeyOf));
  const abstained = given.filter((one) => isOpen(one) && !reported.has(lineKeyOf(placeOf(linker, one.site.value))));
  const probe = (one: Guessed<UnknownValue>) => ({ one, reached: tracers.follow(sinkAt(plainClass, one)) });
  const suspects = abstained.filter(({ guess }) => isSuspect(guess)).map(probe);
  tracers.settle(0.5, 1);
  const others = abstained.filter(({ guess }) => !isSuspect(guess)).map(probe);
  tracers.settle(0.6, 0);
  const blind = [
    ...[...suspects, ...others].flatMap(({ one, reached }) => blindCall(linker, one, reached)),
    ...handlers.flatMap((one) => blindHandler(linker, one, unknownHandlers.knowsNone)),
  ];

  // Only what some sink has asked about is worth a guess as a source.
  const asked = new Set(tracers.all.flatMap((one) => [...one.valuesAsked]));
  const results = await withGuesses(unknownResults(linker, names, asked), guesser);
  const sources = new Map<Value, GuessedRole>();
  for (const one of results) if (one.guess.role === "source") sources.set(one.value, guessedRole(one));
  for (const one of handlers)
    if (one.guess.role === "source") for (const input of one.inputs) sources.set(input, guessedRole(one));
  const grown = tracers.addSources(sources.keys(), 0.7);
  const parts = [...grown, ...guessedSinks].flatMap((one) => onGuesses(one, sources));
  const guessed = [...groupBy(parts, ({ sink }) => sink.flawClass).values()].flatMap((some) =>
    byLine(linker, some, classes),
  );
  const open = results.filter((one) => mayBeSource(linker, one));
  const values = open.map(({ value }) => value);
  blind.push(...blindResults(linker, open, tracers.addSources(values, 1), classes));

  const [first] = given.length ? given : results;
  if (tracers.isUnfinished && first)
    blind.push({ kind: "limit", ...placeOf(linker, first.value), limit: "unknown calls" });
  return { sinks: joinedSinks(traced.sinks, guessed), blind };
}
