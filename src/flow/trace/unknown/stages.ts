import { WHOLE } from "../../link/site.js";
import { FLAW_CLASSES, type FlawClass } from "../../models/vocabulary.js";
import { Op, type Value } from "../../summarise/summary.js";
import { hasClass } from "../class-sets.js";
import { lineKeyOf, placeOf } from "../places.js";
import type { Sink } from "../sinks.js";
import type { Tracer } from "../tracer.js";
import type { Reached } from "../wrappers.js";
import { isSuspect, mayBeSink, showsHandler } from "./blind-places.js";
import { type UnknownValue, unknownArguments, unknownAssignments, unknownReceivers, unknownResults } from "./calls.js";
import { isReported } from "./guessed-flows.js";
import { type Guessed, type Guesser, guessedRole, withGuesses } from "./guesses.js";
import { type UnknownHandler, UnknownHandlers, withRouteSign } from "./handlers.js";
import { LaterTracers, type Traced } from "./later-tracers.js";
import { LibraryNames } from "./library-names.js";
import { LooseNames } from "./loose-names.js";
import { SinkSigns } from "./sink-signs.js";
import { SourceSigns } from "./source-signs.js";

/** To ask only whether outside data gets somewhere, any of these will do: few defences hold for them alone. */
const PLAIN_CLASSES: readonly FlawClass[] = ["code", "deserialization", "command", "sql", "path"];

/** An argument that has been traced, to see whether outside data reaches it. */
export interface Probe {
  argument: Guessed<UnknownValue>;
  reached: Reached;
}

/** Where outside data may come in. */
export interface Sources {
  results: Guessed<UnknownValue>[];
  handlers: Guessed<UnknownHandler>[];
}

function sinkAt(flawClass: FlawClass, argument: Guessed<UnknownValue>): Sink {
  const { site, value, question } = argument;
  return {
    flawClass,
    value: site.value,
    name: question.symbol,
    operands: [{ value, path: WHOLE }],
    context: site.context,
    kind: "modelled",
    guesses: [guessedRole(argument)],
  };
}

/** The stages, in the order in which they are run. Each adds to the flows of those before it. */
export class Stages {
  readonly tracers: LaterTracers;
  readonly #libraryNames: LibraryNames;
  readonly #names: LooseNames;
  readonly #handlers: UnknownHandlers;
  readonly #sourceSigns: SourceSigns;
  readonly #reported: Set<string>;

  constructor(
    private readonly traced: Traced,
    private readonly guesser: Guesser,
  ) {
    const { linker } = traced;
    const names = new LibraryNames(linker);
    this.tracers = new LaterTracers(traced);
    this.#libraryNames = names;
    this.#names = new LooseNames(linker, names);
    this.#handlers = new UnknownHandlers(linker, names);
    this.#sourceSigns = new SourceSigns(linker, names);
    this.#reported = new Set(traced.sinks.filter(isReported).map(lineKeyOf));
  }

  /** The reader is sent there already. */
  isOnReportedLine(value: Value): boolean {
    return this.#reported.has(lineKeyOf(placeOf(this.traced.linker, value)));
  }

  /** Traces the arguments that are guessed to be sinks, and then those that may be, the most suspect first. */
  async followArguments(): Promise<{ guessedSinks: Reached[]; probes: Probe[] }> {
    const { linker, languagesOf, tracer } = this.traced;
    const sinkSigns = new SinkSigns(linker, languagesOf);
    const unknown = [
      ...unknownArguments(linker, this.#names),
      ...unknownReceivers(linker, this.#libraryNames),
      ...unknownAssignments(linker, this.#names),
    ];
    const given = (await withGuesses(unknown, this.guesser)).map((one) => sinkSigns.withSign(one));
    const guessedSinks = given.flatMap((one) => {
      const flawClass = FLAW_CLASSES.find((name) => name === one.guess.role);
      return flawClass ? this.tracers.follow(sinkAt(flawClass, one)) : [];
    });
    const plainClass = PLAIN_CLASSES.find((one) => hasClass(tracer.classes, one)) ?? PLAIN_CLASSES[0];
    const open = given.filter((one) => mayBeSink(one) && !this.isOnReportedLine(one.site.value));
    const probe = (argument: Probe["argument"]) => ({
      argument,
      reached: this.tracers.follow(sinkAt(plainClass, argument)),
    });
    const suspects = open.filter(({ guess }) => isSuspect(guess)).map(probe);
    this.tracers.settle(0.5, 2);
    const others = open.filter(({ guess }) => !isSuspect(guess)).map(probe);
    this.tracers.settle(0.5, 0);
    return { guessedSinks, probes: [...suspects, ...others] };
  }

  /** What some sink has asked about is worth a guess as a source, and so is whatever may read a request or an archive. */
  async guessSources(): Promise<Sources> {
    const { linker } = this.traced;
    const { graph } = linker;
    const asked = new Set(this.tracers.all.flatMap((one) => [...one.valuesAsked]));
    const named = this.#sourceSigns
      .namedAsReads(graph.valuesOf(Op.Call, Op.Field))
      .filter((value) => !asked.has(value));
    const read = [
      ...unknownResults(linker, this.#names, asked).filter(({ value }) => !this.tracers.holdsOutsideData(value)),
      ...this.#sourceSigns.havingSigns(unknownResults(linker, this.#names, named)),
    ];
    const results = (await withGuesses(read, this.guesser)).map((one) => this.#sourceSigns.withSign(one));
    const marked = this.#handlers.all();
    const handlers = await withGuesses([...marked, ...this.#handlers.withInputsAmong(asked, marked)], this.guesser);
    return { results, handlers: handlers.map(withRouteSign) };
  }

  #addResult(tracer: Tracer, { site, value, guess: { sign } }: Guessed<UnknownValue>): void {
    const filled = sign === "request" ? this.#sourceSigns.filledBy(site) : undefined;
    if (sign === "query") tracer.addStoredRead(site);
    else tracer.addSource(filled ?? value, sign === "archive" ? "archive" : "remote", value);
  }

  /** Takes these for sources, and gives those of the sinks that get more flows from it. */
  addSources({ results, handlers }: Sources, sinks: readonly Reached[]): Reached[] {
    const add = (tracer: Tracer) => {
      for (const result of results) this.#addResult(tracer, result);
      for (const input of handlers.flatMap(({ inputs }) => inputs)) tracer.addSource(input, "remote");
    };
    return this.tracers.grownBy(add, sinks, 0.7);
  }

  isShown(handler: Guessed<UnknownHandler>): boolean {
    return !handler.needsSink && showsHandler(handler, this.#handlers.knowsNone);
  }
}
