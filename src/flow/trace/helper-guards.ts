import type { Linker } from "../link/linker.js";
import { type Site, WHOLE } from "../link/site.js";
import { FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import type { Inference } from "./inference.js";
import { both, checksAmong, either, identityOf, type Knowledge, NOTHING_KNOWN } from "./knowledge.js";

const MAX_CALL_DEPTH = 4;
const MAX_TARGETS = 3;
const MAX_VALIDATOR_SIZE = 300;

/** That a function returns at all, or returns true or false. */
type Outcome = "returns" | "true" | "false";

/** Reads the conditions in a helper. `ConditionReader` does, and comes back here for the helpers that those call. */
export interface Conditions {
  at(context: Value): Knowledge;
  given(condition: Value, holds: boolean, line: number): Knowledge;
  chosen(value: Value, context: Value, holds: boolean, line: number): Knowledge;
  called(site: Site, holds: boolean, line: number, position: number): Knowledge;
  /** Reads as if inside no other condition, since all the calls of a helper share what is found. */
  afresh(read: () => Knowledge): Knowledge;
}

/** Whether it is clear which of the project's functions a call runs, so that their tests can be read. */
export function isReadable({ targets, isGuess }: Site): boolean {
  return targets.length > 0 && targets.length <= MAX_TARGETS && !isGuess;
}

/** Reads the guards in the project's own functions, such as `isSafe(name)`, on behalf of their callers. */
export class HelperGuards {
  /** By function, outcome and position of the result. */
  readonly #outcomes = new Map<string, Knowledge>();
  readonly #examined = new Map<Value, Knowledge>();
  #callDepth = 0;

  constructor(
    private readonly linker: Linker,
    private readonly inference: Inference,
    private readonly conditions: Conditions,
  ) {}

  /** What is known where one `return` gives a result that is true, or false. */
  #returned(exit: Value, holds: boolean, position: number): Knowledge {
    const { graph } = this.linker;
    const all = graph.input(exit, 0);
    if (graph.op(exit) !== Op.When) return this.conditions.given(exit, holds, graph.line(all));
    const context = graph.input(exit, 1);
    if (graph.op(all) === Op.Results) {
      const result = graph.input(all, position);
      return this.conditions.chosen(result, context, holds, graph.line(result));
    }
    if (!position) return this.conditions.chosen(all, context, holds, graph.line(all));
    // All the results of another call are handed on.
    return both(this.conditions.at(context), this.conditions.called(this.linker.siteOf(all), holds, NONE, position));
  }

  #outcomeOf(fn: Value, outcome: Outcome, position: number): Knowledge {
    const key = `${fn} ${outcome} ${position}`;
    if (this.#outcomes.has(key)) return this.#outcomes.get(key) as Knowledge;
    if (this.#callDepth >= MAX_CALL_DEPTH) return NOTHING_KNOWN;
    this.#outcomes.set(key, NOTHING_KNOWN);
    this.#callDepth++;
    const known = this.conditions.afresh(() => this.#read(fn, outcome, position));
    this.#callDepth--;
    this.#outcomes.set(key, known);
    return known;
  }

  #read(fn: Value, outcome: Outcome, position: number): Knowledge {
    const { graph } = this.linker;
    const knowledge =
      outcome === "returns"
        ? this.conditions.at(graph.input(fn, FunctionSlot.Exit))
        : graph
            .returnsOf(fn)
            .map((one) => this.#returned(one, outcome === "true", position))
            .reduce(either, null);
    const isValidator = outcome !== "returns" || graph.input(fn, FunctionSlot.Result) === NONE;
    return isValidator ? both(knowledge, this.#examinedBy(fn)) : knowledge;
  }

  /** What a function searches for dangerous text anywhere. Its logic may be beyond us, but it is a check. */
  #examinedBy(fn: Value): Knowledge {
    const { graph } = this.linker;
    if (this.#examined.has(fn)) return this.#examined.get(fn) as Knowledge;
    const outcomes: Knowledge[] = [];
    for (let value = fn; value <= Math.min(graph.lastValueOf(fn), fn + MAX_VALIDATOR_SIZE); value++) {
      if (graph.op(value) !== Op.Call && graph.op(value) !== Op.Operation) continue;
      outcomes.push(this.conditions.given(value, true, NONE), this.conditions.given(value, false, NONE));
    }
    const examined = checksAmong(outcomes);
    this.#examined.set(fn, examined);
    return examined;
  }

  /** What the project's own function has found out about its parameters, as facts about the arguments. */
  after(site: Site, outcome: Outcome, position = 0): Knowledge {
    const { graph } = this.linker;
    if (!isReadable(site)) return NOTHING_KNOWN;
    const inCaller = (fn: Value): Knowledge => {
      const inCallee = this.#outcomeOf(fn, outcome, position);
      // A method that only throws, or always gives one answer, may be a placeholder for an override outside the scan.
      if (!inCallee) return outcome !== "true" && !graph.functionAt(fn).className ? null : NOTHING_KNOWN;
      let known: Knowledge = NOTHING_KNOWN;
      for (const [identity, facts] of inCallee) {
        const [root, ...fields] = identity.split(".");
        const parameter = Number(root);
        if (graph.op(parameter) !== Op.Parameter || graph.ownerOf(parameter) !== fn) continue;
        for (const { value, path } of site.argumentsFor(parameter, WHOLE)) {
          const part = [identityOf(this.linker, value), ...path, ...fields];
          const ofArgument =
            part.length > 1
              ? new Map([[part.join("."), facts]])
              : this.inference.aboutArgument(value, identity, facts, site.value);
          known = both(known, ofArgument);
        }
      }
      return known;
    };
    return site.targets.map(inCaller).reduce(either);
  }
}
