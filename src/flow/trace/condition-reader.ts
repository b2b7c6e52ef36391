import { resultPosition } from "../ir/code.js";
import type { Linker } from "../link/linker.js";
import type { Site } from "../link/site.js";
import type { GuardRow } from "../models/schema.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { classSetOf } from "./class-sets.js";
import { CHECKED, KNOWN } from "./facts.js";
import type { FactsTable } from "./facts-by-class.js";
import { type Conditions, HelperGuards, isReadable } from "./helper-guards.js";
import type { Inference } from "./inference.js";
import { both, checksAmong, either, eitherTested, identityOf, type Knowledge, NOTHING_KNOWN } from "./knowledge.js";
import { afterLookup } from "./lookups.js";
import { isLastSlash, searchesBehind } from "./pieces.js";
import { afterVainSearch, isNamedAsValidator } from "./suspicions.js";
import { TESTED_ALIKE, Tests } from "./tests.js";

const MAX_NESTING = 60;
const MAX_NESTING_OF_MERGES = 4;
const FALSY = new Set(["false", "null", "0", ""]);
const POSITION_TEST = /^(?:(?:==|>)-1|(?:<|>=)0)$/;

/** Takes a condition apart into its tests, and says what follows from it being true or false. */
export class ConditionReader implements Conditions {
  readonly #tests: Tests[];
  readonly #helpers: HelperGuards;
  #nesting = 0;

  /** `at` gives what is known in a context. */
  constructor(
    private readonly linker: Linker,
    private readonly table: FactsTable,
    private readonly inference: Inference,
    readonly at: (context: Value) => Knowledge,
  ) {
    const traced = TESTED_ALIKE.filter((group) => classSetOf(group) & table.classes);
    this.#tests = traced.map((group) => new Tests(linker, inference, group));
    this.#helpers = new HelperGuards(linker, inference, this);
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

  /** What follows from a call having returned. */
  afterCall(site: Site): Knowledge {
    const rows = this.linker.rowsOf(site, "guards").filter(({ throws }) => throws);
    if (rows.length) return rows.map((row) => this.#guard(site, row, true)).reduce(both);
    if (!isReadable(site) && isNamedAsValidator(site)) return this.#unknownTest(site, NOTHING_KNOWN);
    return this.#helpers.after(site, "returns");
  }

  #guard(site: Site, row: GuardRow, holds: boolean): Knowledge {
    if (row.test !== "holds") return this.#tested(site, row, holds);
    const [subject] = this.linker.operandsAt(site, row.subject);
    return subject
      ? this.given(subject.value, holds !== Boolean(row.not), this.linker.graph.line(site.value))
      : NOTHING_KNOWN;
  }

  /** What follows from a condition, written at `line`, being true or false. */
  given(condition: Value, holds: boolean, line: number): Knowledge {
    if (this.#nesting > MAX_NESTING) return NOTHING_KNOWN;
    this.#nesting++;
    const knowledge = both(
      this.#forAll((tests) => tests.examined(condition)),
      this.#read(condition, holds, line),
    );
    this.#nesting--;
    return knowledge;
  }

  afresh(read: () => Knowledge): Knowledge {
    const nesting = this.#nesting;
    this.#nesting = 0;
    const knowledge = read();
    this.#nesting = nesting;
    return knowledge;
  }

  #read(condition: Value, holds: boolean, line: number): Knowledge {
    const { graph } = this.linker;
    const [first, second] = [graph.input(condition, 0), graph.input(condition, 1)];
    const given = (value: Value, answer = holds) => this.given(value, answer, line);
    switch (graph.op(condition)) {
      case Op.Literal:
      case Op.Text:
        return FALSY.has(graph.text(condition)) === holds ? null : NOTHING_KNOWN;
      case Op.Typed:
        return given(first);
      case Op.When:
        return this.chosen(first, second, holds, line);
      case Op.New:
        return holds ? NOTHING_KNOWN : null;
      case Op.Phi: {
        // A loop's merge is among its own inputs.
        const isLoop = graph.inputs(condition).some((input) => input > condition);
        return isLoop || this.#nesting > MAX_NESTING_OF_MERGES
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
        this.inference.current = condition;
        return this.#compared(graph.text(condition), first, second, holds, line);
      case Op.Call: {
        const site = this.linker.siteOf(condition);
        return both(this.called(site, holds, line), this.#found(site, holds));
      }
      default:
        if (graph.op(condition) === Op.Field && resultPosition(graph.text(condition))) {
          const site = this.linker.siteOf(graph.original(first));
          const called = this.called(site, holds, line, resultPosition(graph.text(condition)));
          // A later result is an error, which is false where the call has succeeded.
          return both(called, this.#found(site, !holds));
        }
        return holds || condition === NONE ? NOTHING_KNOWN : this.#empty(condition);
    }
  }

  /** For a value that is chosen, or returned, in a context. */
  chosen(value: Value, context: Value, holds: boolean, line: number): Knowledge {
    return !holds && this.#isKnownTrue(value, context) ? null : both(this.at(context), this.given(value, holds, line));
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
    if (operator === "!") return this.given(left, !holds, line);
    if (operator === "in") return this.#forAll((tests) => tests.containment(right, left, holds));
    if (operator === "!=") return this.#compared("==", left, right, !holds, line);
    const literal = graph.op(right) === Op.Literal ? graph.text(right) : undefined;
    const comparison = `${operator}${literal}`;
    const site = this.linker.siteOf(graph.original(left));
    const rows = literal !== undefined && site.isCall ? this.linker.rowsOf(site, "guards") : [];
    const search = rows.find(({ test }) => test === "index");
    if (search) return this.#position(site, search, comparison, holds);
    // A position that an unknown function reports, as in `findAny(name, FORBIDDEN) < 0`.
    if (site.isCall && !site.targets.length && POSITION_TEST.test(comparison))
      return this.#unknownTest(site, NOTHING_KNOWN);
    if (POSITION_TEST.test(comparison) && isLastSlash(this.linker, left))
      return this.#amongSearches(left, comparison, holds);
    if (operator !== "==") return NOTHING_KNOWN;
    if (literal === "true" || literal === "false") return this.given(left, holds === (literal === "true"), line);
    if (literal === "null" && rows.length) return this.given(site.value, !holds, line);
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
    return hasResult ? afterLookup(this.linker, this.inference, site) : NOTHING_KNOWN;
  }

  #position(site: Site, row: GuardRow, comparison: string, holds: boolean): Knowledge {
    if (comparison === "==0") return this.#tested(site, { ...row, test: "prefix" }, holds);
    if (comparison === ">-1" || comparison === ">=0") return this.#tested(site, row, holds);
    return /^(?:==-1|<0|==false)$/.test(comparison) ? this.#tested(site, row, !holds) : NOTHING_KNOWN;
  }

  /** `position` says which of the call's results is the condition. */
  called(site: Site, holds: boolean, line: number, position = 0): Knowledge {
    const { graph } = this.linker;
    const rows = this.linker.rowsOf(site, "guards").filter(({ result }) => result === position + 1);
    if (rows.length)
      return rows
        .map((row) => (row.test === "index" ? NOTHING_KNOWN : this.#guard(site, row, holds || Boolean(row.throws))))
        .reduce(both);
    const empty = holds || position ? NOTHING_KNOWN : this.#empty(site.value);
    if (isReadable(site)) {
      const searched = holds ? NOTHING_KNOWN : afterVainSearch(this.linker, this.inference, site);
      return [empty, searched, this.#helpers.after(site, holds ? "true" : "false", position)].reduce(both);
    }
    // A result that is kept and tested later is data, and no verdict on the arguments.
    const isVerdict = (!site.targets.length && graph.line(site.value) === line) || isNamedAsValidator(site);
    return isVerdict ? this.#unknownTest(site, empty) : empty;
  }

  #unknownTest(site: Site, known: Knowledge): Knowledge {
    if (this.linker.isModelled(site)) return known;
    this.inference.current = site.value;
    return site.positional.map((arg) => this.inference.about(arg, CHECKED)).reduce(both, known);
  }
}
