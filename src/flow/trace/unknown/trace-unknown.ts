import { groupBy } from "../../../system/collections.js";
import type { Value } from "../../summarise/summary.js";
import { byLine } from "../arrivals.js";
import { placeOf } from "../places.js";
import type { BlindPlace, TracedSink } from "../results.js";
import type { Reached } from "../wrappers.js";
import { blindCall, blindHandler, blindResult, mayBeSource, reachingSinks } from "./blind-places.js";
import { onGuesses, withGuessedSinks } from "./guessed-flows.js";
import { type Guessed, type Guesser, guessedRole } from "./guesses.js";
import { hiddenByDoubts } from "./hidden-by-doubts.js";
import type { Traced } from "./later-tracers.js";
import { type Probe, type Sources, Stages } from "./stages.js";

// What no model describes is traced last, on a budget of its own. It shares the earlier work, and changes none of it.

type Source = Sources["results" | "handlers"][number];

/** Each by the values that its data starts at. */
function byStart({ results, handlers }: Sources): Map<Value, Source> {
  return new Map<Value, Source>([
    ...results.map((result) => [result.value, result] as const),
    ...handlers.flatMap((handler) => handler.inputs.map((input) => [input, handler] as const)),
  ]);
}

function isSource({ guess }: Guessed<unknown>): boolean {
  return guess.role === "source";
}

function isAnswerToQuery({ guess }: Guessed<unknown>): boolean {
  return guess.sign === "query";
}

/** Those that are not guessed to give outside data, but may. A database may hold more than the project is seen to write. */
function openAmong({ linker }: Traced, { results, handlers }: Sources): Sources {
  const answers = results
    .filter(isAnswerToQuery)
    .map((one) => ({ ...one, guess: { ...one.guess, role: null, sign: undefined } }));
  const inputs = new Set(handlers.filter(isSource).flatMap((handler) => handler.inputs));
  const others = results.filter((one) => !isSource(one) && !inputs.has(linker.graph.original(one.site.receiver)));
  return {
    results: [...answers, ...others.filter((one) => mayBeSource(linker, one))],
    handlers: handlers.filter((one) => !isSource(one)),
  };
}

function sinksOnGuesses({ linker, classes }: Traced, reached: readonly Reached[], sources: Sources): TracedSink[] {
  const roles = new Map([...byStart(sources)].map(([value, source]) => [value, guessedRole(source)]));
  const parts = reached.flatMap((one) => onGuesses(one, roles));
  return [...groupBy(parts, ({ sink }) => sink.flawClass).values()].flatMap((some) => byLine(linker, some, classes));
}

/** Traces the guessed sinks and sources, and finds where outside data meets what no model describes. */
export async function traceUnknown(
  traced: Traced,
  guesser: Guesser,
): Promise<{ sinks: TracedSink[]; blind: BlindPlace[] }> {
  const { linker, classes } = traced;
  const stages = new Stages(traced, guesser);
  const { guessedSinks, probes } = await stages.followArguments();
  const all = await stages.guessSources();

  const guessed = { results: all.results.filter(isSource), handlers: all.handlers.filter(isSource) };
  const reached = [...stages.addSources(guessed, traced.reached), ...guessedSinks];
  const sinks = withGuessedSinks(traced.sinks, sinksOnGuesses(traced, reached, guessed));
  const reads = guessed.results.filter((one) => !isAnswerToQuery(one));
  const isRead = new Set(reads.map(({ value }) => value));
  const blindAt = ({ argument, reached }: Probe) =>
    isRead.has(argument.site.value) ? [] : blindCall(linker, argument, reached);
  const blind: BlindPlace[] = probes.flatMap(blindAt);
  const unreached = probes.filter((probe) => probe.argument.guess.sign && !blindAt(probe).length);

  // The other sources are supposed, to see which of them would bring data to a sink.
  const open = openAmong(traced, all);
  const grown = stages.addSources(open, traced.reached);
  const supposed = byStart({ results: [...reads, ...open.results], handlers: all.handlers });
  const unreported = [...reached, ...grown].filter(({ sink }) => !stages.isOnReportedLine(sink.value));
  const reaching = reachingSinks(supposed, unreported, classes);
  const ofSupposed = [
    ...unreached.flatMap(blindAt).map((place) => ({ ...place, isPlain: false })),
    ...[...reads, ...open.results]
      .filter((one) => one.guess.sign || reaching.has(one))
      .flatMap((one) => blindResult(linker, one, Boolean(one.guess.sign || reaching.get(one)))),
    ...all.handlers
      .filter((one) => reaching.has(one) || stages.isShown(one))
      .map((one) => blindHandler(linker, one, reaching.has(one))),
  ];

  const hidden = hiddenByDoubts(traced, stages.tracers, supposed);
  const first = probes[0]?.argument ?? all.results[0];
  if (stages.tracers.isUnfinished && first)
    blind.push({ kind: "limit", ...placeOf(linker, first.value), limit: "unknown calls" });
  return { sinks, blind: [...blind, ...ofSupposed, ...hidden] };
}
