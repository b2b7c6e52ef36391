import { resultPosition } from "../ir/code.js";
import type { Linker } from "../link/linker.js";
import { type Path, type Site, WHOLE } from "../link/site.js";
import type { GuardRow } from "../models/schema.js";
import { FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import { classSetOf } from "./class-sets.js";
import { ANY_FACT, CHECKED, KNOWN } from "./facts.js";
import type { FactsTable } from "./facts-by-class.js";
import { joinedTrails, type Trail, type Way } from "./flow.js";
import { Inference } from "./inference.js";
import {
  both,
  checksAmong,
  either,
  eitherTested,
  factsKnown,
  identityOf,
  type Knowledge,
  type Known,
  NOTHING_KNOWN,
} from "./knowledge.js";
import { afterLookup } from "./lookups.js";
import { isLastSlash, searchesBehind } from "./pieces.js";
import { isOnlyFilled } from "./states.js";
import { afterVainSearch, endsInRefusal, isNamedAsValidator } from "./suspicions.js";
import { TESTED_ALIKE, Tests } from "./tests.js";

const MAX_CALL_DEPTH = 4;
const MAX_TARGETS = 3;
const MAX_VALIDATOR_SIZE = 300;
const MAX_NESTING = 60;
const FALSY = new Set(["false", "null", "0", ""]);
const POSITION_TEST = /^(?:(?:==|>)-1|(?:<|>=)0)$/;

/** Whether it is clear which of the project's functions a call runs, so that their tests can be read. */
function isReadable({ targets, isGuess }: Site): boolean {
  return targets.length > 0 && targets.length <= MAX_TARGETS && !isGuess;
}

/** Works out what is known of a function's values in each of its contexts, from the tests and calls on the way there. */
export class Guards {
  readonly #contexts = new Map<Value, Knowledge>([[NONE, NOTHING_KNOWN]]);
  /** By function and outcome: what is known after it returns at all, or returns true or false. */
  readonly #outcomes = new Map<string, Knowledge>();
  readonly #examined = new Map<Value, Knowledge>();
  readonly #inference: Inference;
  readonly #tests: Tests[];
  #callDepth = 0;
  #nesting = 0;

  constructor(
    private readonly linker: Linker,
    private readonly table: FactsTable,
  ) {
    this.#inference = new Inference(linker, table);
    const traced = TESTED_ALIKE.filter((group) => classSetOf(group) & table.classes);
    this.#tests = traced.map((group) => new Tests(linker, this.#inference, group));
  }

  /** What they say of the part of a value at `path`. Later states of an object have its identity, but not only its contents. */
  about(value: Value, path: Path, known: Known): Way | undefined {
    const { linker, table } = this;
    if (!known.size || (linker.graph.original(value) !== value && !isOnlyFilled(linker, value, path))) return undefined;
    const identity = identityOf(linker, value);
    const facts = factsKnown(known, identity, path, table.none);
    if (facts === table.none) return undefined;
    let trail: Trail;
    for (const place of this.#inference.placesOf(identity)) {
      const classes = place.classes & facts.having(ANY_FACT);
      if (classes && place.value !== NONE)
        trail = joinedTrails(trail, { value: place.value, role: "checked", classes });
    }
    return { facts, trail };
  }

  #forAll(read: (tests: Tests) => Knowledge): Knowledge {
    let known: Knowledge = NOTHING_KNOWN;
    for (const tests of this.#tests) known = both(known, read(tests));
    return known;
  }

  #tested(site: Site, row: GuardRow, holds: boolean): Knowledge {
    return this.#forAll((tests) => tests.guard(site, row, holds));
  }

  /** What is false is empty. */
  #empty(value: Value): Knowledge {
    return new Map([[identityOf(this.linker, value), this.table.of(KNOWN)]]);
  }

  /** A long function has a long chain of contexts, so they are worked out without recursion. */
  at(context: Value): Knowledge {
    const { graph } = this.linker;
    const pending = [context];
    while (pending.length) {
      const next = pending[pending.length - 1];
      if (this.#contexts.has(next)) {
        pending.pop();
        continue;
      }
      const earlier = graph.op(next) === Op.Either ? graph.inputs(next) : [graph.input(next, 0)];
      const missing = earlier.filter((one) => !this.#contexts.has(one));
      if (missing.length) pending.push(...missing);
      else
        this.#contexts.set(
          next,
          this.#after(
            next,
            earlier.map((one) => this.#contexts.get(one) as Knowledge),
          ),
        );
    }
    return this.#contexts.get(context) as Knowledge;
  }

  #after(context: Value, earlier: readonly Knowledge[]): Knowledge {
    const { graph } = this.linker;
    if (graph.op(context) === Op.Either) return this.#joined(graph.inputs(context), earlier);
    const event = graph.input(context, 1);
    const isTest = graph.op(context) === Op.Assume;
    const learned = isTest
      ? this.#given(event, graph.text(context) === "true", graph.line(context))
      : this.#afterCall(this.linker.siteOf(event));
    return both(earlier[0], learned);
  }

  /** A branch that may not come back leaves the tests of the others standing, as checks. */
  #joined(branches: readonly Value[], known: readonly Knowledge[]): Knowledge {
    const onAll = known.reduce(either, null);
    const going = known.filter((one, at) => !one || !endsInRefusal(this.linker, branches[at]));
    return going.length === known.length ? onAll : both(onAll, checksAmong([going.reduce(either, null)]));
  }

  #afterCall(site: Site): Knowledge {
    const rows = this.linker.rowsOf(site, "guards").filter(({ throws }) => throws);
    if (rows.length) return rows.map((row) => this.#guard(site, row, true)).reduce(both);
    if (!isReadable(site) && isNamedAsValidator(site)) return this.#unknownTest(site, NOTHING_KNOWN);
    return this.#fromCallees(site, "returns");
  }

  #guard(site: Site, row: GuardRow, holds: boolean): Knowledge {
    if (row.test !== "holds") return this.#tested(site, row, holds);
    const [subject] = this.linker.operandsAt(site, row.subject);
    return subject
      ? this.#given(subject.value, holds !== Boolean(row.not), this.linker.graph.line(site.value))
      : NOTHING_KNOWN;
  }

  /** What follows from a condition, written at `line`, being true or false. */
  #given(condition: Value, holds: boolean, line: number): Knowledge {
    if (this.#nesting > MAX_NESTING) return NOTHING_KNOWN;
    this.#nesting++;
    const knowledge = both(
      this.#forAll((tests) => tests.examined(condition)),
      this.#read(condition, holds, line),
    );
    this.#nesting--;
    return knowledge;
  }

  #read(condition: Value, holds: boolean, line: number): Knowledge {
    const { graph } = this.linker;
    const [first, second] = [graph.input(condition, 0), graph.input(condition, 1)];
    const given = (value: Value, answer = holds) => this.#given(value, answer, line);
    switch (graph.op(condition)) {
      case Op.Literal:
      case Op.Text:
        return FALSY.has(graph.text(condition)) === holds ? null : NOTHING_KNOWN;
      case Op.Typed:
        return given(first);
      case Op.When:
        return this.#chosen(first, second, holds, line);
      case Op.New:
        return holds ? NOTHING_KNOWN : null;
      case Op.Phi: {
        // A loop's merge is among its own inputs.
        const isLoop = graph.inputs(condition).some((input) => input > condition);
        return isLoop || this.#nesting > 4
          ? NOTHING_KNOWN
          : graph
              .inputs(condition)
              .map((input) => given(input))
              .reduce(either, null);
      }
      case Op.Logical: {
        if (graph.text(condition) === "??") return given(first);
        const needsBoth = (graph.text(condition) === "&&") === holds;
        return (needsBoth ? both : eitherTested)(given(first), given(second));
      }
      case Op.Operation:
        this.#inference.current = condition;
        return this.#compared(graph.text(condition), first, second, holds, line);
      case Op.Call: {
        const site = this.linker.siteOf(condition);
        return both(this.#called(site, holds, line), this.#found(site, holds));
      }
      default:
        if (graph.op(condition) === Op.Field && resultPosition(graph.text(condition))) {
          const site = this.linker.siteOf(graph.original(first));
          const called = this.#called(site, holds, line, resultPosition(graph.text(condition)));
          // A later result is an error, which is false where the call has succeeded.
          return both(called, this.#found(site, !holds));
        }
        return holds || condition === NONE ? NOTHING_KNOWN : this.#empty(condition);
    }
  }

  /** For a value that is chosen, or returned, in a context. */
  #chosen(value: Value, context: Value, holds: boolean, line: number): Knowledge {
    return !holds && this.#isKnownTrue(value, context) ? null : both(this.at(context), this.#given(value, holds, line));
  }

  /** Whether the value has just been found true, as an error has that is tested and then returned. */
  #isKnownTrue(value: Value, start: Value): boolean {
    const { graph } = this.linker;
    let context = start;
    while (graph.op(context) === Op.After) context = graph.input(context, 0);
    if (graph.op(context) !== Op.Assume) return false;
    let [condition, holds] = [graph.input(context, 1), graph.text(context) === "true"];
    for (; graph.op(condition) === Op.Operation && graph.text(condition) === "!"; holds = !holds)
      condition = graph.input(condition, 0);
    return holds && condition === value;
  }

  #compared(operator: string, left: Value, right: Value, holds: boolean, line: number): Knowledge {
    const { graph } = this.linker;
    if (operator === "!") return this.#given(left, !holds, line);
    if (operator === "in") return this.#forAll((tests) => tests.containment(right, left, holds));
    if (operator === "!=") return this.#compared("==", left, right, !holds, line);
    const literal = graph.op(right) === Op.Literal ? graph.text(right) : undefined;
    const site = this.linker.siteOf(graph.original(left));
    const rows = literal !== undefined && site.isCall ? this.linker.rowsOf(site, "guards") : [];
    const search = rows.find(({ test }) => test === "index");
    if (search) return this.#position(site, search, `${operator}${literal}`, holds);
    // A position that an unknown function reports, as in `findAny(name, FORBIDDEN) < 0`.
    if (site.isCall && !site.targets.length && POSITION_TEST.test(`${operator}${literal}`))
      return this.#unknownTest(site, NOTHING_KNOWN);
    if (POSITION_TEST.test(`${operator}${literal}`) && isLastSlash(this.linker, left))
      return this.#amongSearches(left, `${operator}${literal}`, holds);
    if (operator !== "==") return NOTHING_KNOWN;
    if (literal === "true" || literal === "false") return this.#given(left, holds === (literal === "true"), line);
    if (literal === "null" && rows.length) return this.#given(site.value, !holds, line);
    const equality = this.#forAll((tests) => tests.equality(left, right, holds));
    return literal === "null" ? both(equality, this.#found(site, !holds)) : equality;
  }

  /** For a position that is one of several searches', as the later of the last slash and the last backslash is. */
  #amongSearches(position: Value, comparison: string, holds: boolean): Knowledge {
    const outcomes = searchesBehind(this.linker, position).flatMap((site) => {
      const searches = this.linker.rowsOf(site, "guards").filter(({ test }) => test === "index");
      return searches.map((row) => this.#position(site, row, comparison, holds));
    });
    return checksAmong(outcomes);
  }

  #found(site: Site, hasResult: boolean): Knowledge {
    return hasResult ? afterLookup(this.linker, this.#inference, site) : NOTHING_KNOWN;
  }

  #position(site: Site, row: GuardRow, comparison: string, holds: boolean): Knowledge {
    if (comparison === "==0") return this.#tested(site, { ...row, test: "prefix" }, holds);
    if (comparison === ">-1" || comparison === ">=0") return this.#tested(site, row, holds);
    return /^(?:==-1|<0|==false)$/.test(comparison) ? this.#tested(site, row, !holds) : NOTHING_KNOWN;
  }

  /** `position` says which of the call's results is the condition. */
  #called(site: Site, holds: boolean, line: number, position = 0): Knowledge {
    const { graph } = this.linker;
    const rows = this.linker.rowsOf(site, "guards").filter(({ result }) => result === position + 1);
    if (rows.length)
      return rows
        .map((row) => (row.test === "index" ? NOTHING_KNOWN : this.#guard(site, row, holds || Boolean(row.throws))))
        .reduce(both);
    const empty = holds || position ? NOTHING_KNOWN : this.#empty(site.value);
    if (isReadable(site)) {
      const searched = holds ? NOTHING_KNOWN : afterVainSearch(this.linker, this.#inference, site);
      return [empty, searched, this.#fromCallees(site, holds ? "true" : "false", position)].reduce(both);
    }
    // A result that is kept and tested later is data, and no verdict on the arguments.
    const isVerdict = (!site.targets.length && graph.line(site.value) === line) || isNamedAsValidator(site);
    return isVerdict ? this.#unknownTest(site, empty) : empty;
  }

  #unknownTest(site: Site, known: Knowledge): Knowledge {
    if (this.linker.isModelled(site)) return known;
    this.#inference.current = site.value;
    return site.positional.map((arg) => this.#inference.about(arg, CHECKED)).reduce(both, known);
  }

  /** What is known where one `return` gives a result that is true, or false. */
  #returned(exit: Value, holds: boolean, position: number): Knowledge {
    const { graph } = this.linker;
    const all = graph.input(exit, 0);
    if (graph.op(exit) !== Op.When) return this.#given(exit, holds, graph.line(all));
    const context = graph.input(exit, 1);
    if (graph.op(all) === Op.Results) {
      const result = graph.input(all, position);
      return this.#chosen(result, context, holds, graph.line(result));
    }
    if (!position) return this.#chosen(all, context, holds, graph.line(all));
    // All the results of another call are handed on.
    return both(this.at(context), this.#called(this.linker.siteOf(all), holds, NONE, position));
  }

  #outcomeOf(fn: Value, outcome: "returns" | "true" | "false", position: number): Knowledge {
    const { graph } = this.linker;
    const key = `${fn} ${outcome} ${position}`;
    if (this.#outcomes.has(key)) return this.#outcomes.get(key) as Knowledge;
    if (this.#callDepth >= MAX_CALL_DEPTH) return NOTHING_KNOWN;
    this.#outcomes.set(key, NOTHING_KNOWN);
    const nesting = this.#nesting;
    this.#nesting = 0;
    this.#callDepth++;
    const result = graph.input(fn, FunctionSlot.Result);
    const returns = graph.returnsOf(fn);
    const knowledge =
      outcome === "returns"
        ? this.at(graph.input(fn, FunctionSlot.Exit))
        : returns.map((one) => this.#returned(one, outcome === "true", position)).reduce(either, null);
    const isValidator = outcome !== "returns" || result === NONE;
    const known = isValidator ? both(knowledge, this.#examinedBy(fn)) : knowledge;
    this.#callDepth--;
    this.#nesting = nesting;
    this.#outcomes.set(key, known);
    return known;
  }

  /** What a function searches for dangerous text anywhere. Its logic may be beyond us, but it is a check. */
  #examinedBy(fn: Value): Knowledge {
    const { graph } = this.linker;
    if (this.#examined.has(fn)) return this.#examined.get(fn) as Knowledge;
    const outcomes: Knowledge[] = [];
    for (let value = fn; value <= Math.min(graph.lastValueOf(fn), fn + MAX_VALIDATOR_SIZE); value++) {
      if (graph.op(value) !== Op.Call && graph.op(value) !== Op.Operation) continue;
      outcomes.push(this.#given(value, true, NONE), this.#given(value, false, NONE));
    }
    const examined = checksAmong(outcomes);
    this.#examined.set(fn, examined);
    return examined;
  }

  /** What the project's own function has found out about its parameters, as facts about the arguments. */
  #fromCallees(site: Site, outcome: "returns" | "true" | "false", position = 0): Knowledge {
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
              : this.#inference.aboutArgument(value, identity, facts, site.value);
          known = both(known, ofArgument);
        }
      }
      return known;
    };
    return site.targets.map(inCaller).reduce(either);
  }
}
