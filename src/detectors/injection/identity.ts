import { shippedClasses } from "../../flow/models/load.js";
import type { FileSummary } from "../../flow/summarise/summary.js";
import type { TracedFlow, TracedSink } from "../../flow/trace/results.js";
import { groupBy, unique } from "../../system/collections.js";
import type { Identity } from "../item.js";
import { listedFlows, routesOf } from "./entry-points.js";
import { digestOfWords } from "./fingerprints.js";
import { holdersIn } from "./holders.js";
import { wordsAlong } from "./literals.js";

const KEY = /^[\w-]+$/;

/** Says of each sink in one revision what it and its flows can be known by in another. */
export class Identities {
  readonly #sinksByPath: Map<string, TracedSink[]>;

  /** `sinks` are all of them, reached or not, in the order of their lines. */
  constructor(
    sinks: readonly TracedSink[],
    private readonly summaryOf: (path: string) => FileSummary,
  ) {
    this.#sinksByPath = groupBy(sinks, ({ path }) => path);
  }

  #holderOf({ path, line }: { path: string; line: number }) {
    return holdersIn(this.summaryOf(path)).at(line);
  }

  /** Guessed sinks come and go with their flows, so they do not move the others. */
  sinksIn(path: string, holder: string, cwe: string, withGuesses = false): TracedSink[] {
    const ofClass = this.#sinksByPath.get(path)?.filter(({ flawClass }) => shippedClasses()[flawClass].cwe === cwe);
    return ofClass?.filter((sink) => (withGuesses || !sink.isGuess) && this.#holderOf(sink).name === holder) ?? [];
  }

  /** `flows` has one for each of the identity's entries. */
  of(sink: TracedSink): { identity: Identity; flows: TracedFlow[] } {
    const holder = this.#holderOf(sink).name;
    const fellows = this.sinksIn(sink.path, holder, shippedClasses()[sink.flawClass].cwe, sink.isGuess);
    const byHandler = [...groupBy(routesOf(sink.flows), (route) => this.#holderOf(route))];
    // Many routes may share one flow.
    const wordsOf = new Map(listedFlows(sink.flows).map((flow) => [flow, wordsAlong(flow, this.summaryOf)]));
    const entries = byHandler.map(([handler, routes]) => {
      const words = unique(routes.flatMap(({ flow }) => wordsOf.get(flow) ?? []));
      return {
        path: routes[0].path,
        holder: handler.name,
        label: handler.label(),
        keys: digestOfWords(words.filter((word) => KEY.test(word))),
        text: digestOfWords(words.filter((word) => !KEY.test(word))),
      };
    });
    return {
      identity: { holder, place: fellows.indexOf(sink) + 1, of: fellows.length, entries },
      flows: byHandler.map(([, [first]]) => first.flow),
    };
  }
}
