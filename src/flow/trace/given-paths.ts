// Reads a path that another tool has found, given as lines. A line may hold more than the path's data, so what is
// seen here ranks the path and proves nothing.
import { groupBy, range, unique } from "../../system/collections.js";
import type { LinkedFile } from "../link/graph.js";
import type { Linker } from "../link/linker.js";
import { type Site, WHOLE } from "../link/site.js";
import { FLAW_CLASSES, type FlawClass, type Trust } from "../models/vocabulary.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { ALL_CLASSES } from "./class-sets.js";
import { replacedFacts } from "./defences.js";
import { Exports } from "./exports.js";
import { CHECKED, type Facts, has, NO_FACTS, SAFE } from "./facts.js";
import { FactsTable } from "./facts-by-class.js";
import { stepsOf } from "./flow.js";
import { Guards } from "./guards.js";
import type { Place, Step, TracedFlow } from "./results.js";
import { RULES } from "./rules.js";
import { sanitisedFacts } from "./through-calls.js";
import { type Doubt, rankOf } from "./verdict.js";

export interface GivenFlow extends TracedFlow {
  /** Whether some defence on the way would make the data safe, if it is applied to that data. */
  isDefended: boolean;
}

interface Defence {
  at: Value;
  facts: Facts;
}

const READS = [Op.Call, Op.New, Op.Field, Op.Global];

function isEnough(flawClass: FlawClass, facts: Facts): boolean {
  return has(facts, SAFE) || RULES[flawClass].isSafe(facts);
}

/** Its steps were not followed here, so they count as those of an unknown call do. */
function rankOfGiven(trust: Trust, doubts: readonly Doubt[] = []): number {
  return rankOf({ trust, facts: NO_FACTS, entry: NONE }, ["unknown call", ...doubts]);
}

export class GivenPaths {
  readonly #files: Map<string, LinkedFile>;
  readonly #valuesByLine = new Map<LinkedFile, Map<number, Value[]>>();
  readonly #guards: Guards;
  readonly #exports: Exports;

  constructor(private readonly linker: Linker) {
    this.#files = new Map(linker.graph.files.map((file) => [file.path, file]));
    this.#guards = new Guards(linker, new FactsTable(ALL_CLASSES));
    this.#exports = new Exports(linker);
  }

  /** Undefined if none of the places is in the linked code. */
  read(given: readonly Place[], flawClass: FlawClass): GivenFlow | undefined {
    const places = given.filter(({ path }) => this.#files.has(path));
    if (!places.length) return undefined;
    // Some paths begin at an import. A parameter further on is only handed the data.
    const trusts = places.map((place) => this.#trustsAt(place, place === given[0]));
    const start = Math.max(
      0,
      trusts.findIndex(({ length }) => length),
    );
    const [trust = "open"] = trusts[start].sort((a, b) => rankOfGiven(b) - rankOfGiven(a));
    const way = places.slice(start);
    const defences = way.map((place) => this.#defencesAt(place, flawClass));
    const doubts: Doubt[] = defences.some(({ length }) => length) ? ["check"] : [];

    const stepAt = ({ path, line }: Place, role: Step["role"]): Step => ({ path, line, role, value: NONE, name: "" });
    const between = way.flatMap((place, at) => [
      ...defences[at].map((defence) => stepAt(this.#placeOf(defence.at), "checked")),
      stepAt(place, "passed"),
    ]);
    return {
      trust,
      doubts,
      isJoined: false,
      isSure: false,
      isDefended: defences.flat().some(({ facts }) => isEnough(flawClass, facts)),
      rank: rankOfGiven(trust, doubts),
      steps: [stepAt(way[0], "source"), ...between, stepAt(way[way.length - 1], "sink")],
      entry: way[0],
      routes: [way[0]],
    };
  }

  #placeOf(value: Value): Place {
    const { graph } = this.linker;
    return { path: graph.fileOf(value).path, line: graph.line(value) };
  }

  #valuesAt({ path, line }: Place, ops: readonly Op[]): Value[] {
    const { graph } = this.linker;
    const file = this.#files.get(path) as LinkedFile;
    if (!this.#valuesByLine.has(file)) {
      const values = range(file.summary.table.ops.length).map((at) => file.first + at);
      this.#valuesByLine.set(
        file,
        groupBy(values, (value) => graph.line(value)),
      );
    }
    return (this.#valuesByLine.get(file)?.get(line) ?? []).filter((value) => ops.includes(graph.op(value)));
  }

  #trustsAt(place: Place, isFirst: boolean): Trust[] {
    const { linker } = this;
    const reads = this.#valuesAt(place, READS).flatMap((value) => linker.rowsOf(linker.siteOf(value), "sources"));
    const parameters = isFirst ? this.#valuesAt(place, [Op.Parameter]) : [];
    const inputs = parameters.flatMap((parameter) => linker.entryPoints.inputsOf(parameter));
    const modelled = unique([...reads, ...inputs].map(({ trust }) => trust));
    if (modelled.length) return modelled;
    return parameters.some((one) => this.#exports.has(linker.graph.ownerOf(one), false)) ? ["library"] : [];
  }

  /** The tests that the call's operands have passed. */
  #checksBefore(site: Site, flawClass: FlawClass): Defence[] {
    const known = this.#guards.at(site.context);
    if (!known) return [];
    return [site.receiver, ...site.args].flatMap((operand) => {
      const way = operand === NONE ? undefined : this.#guards.about(this.linker.graph.original(operand), WHOLE, known);
      return way
        ? stepsOf(way.trail, flawClass).map(({ value }) => ({ at: value, facts: way.facts.of(flawClass) }))
        : [];
    });
  }

  #defencesAt(place: Place, flawClass: FlawClass): Defence[] {
    const { linker } = this;
    const all = this.#valuesAt(place, [Op.Call, Op.New]).flatMap((at): Defence[] => {
      const site = linker.siteOf(at);
      // No tool follows data through a length or a conversion to a number, so those are of something else on the line.
      const sanitisers = linker
        .rowsOf(site, "sanitisers")
        .filter(({ classes }) => classes.includes(flawClass) && classes.length < FLAW_CLASSES.length);
      return [
        ...this.#checksBefore(site, flawClass),
        ...sanitisers.map((row) => ({ at, facts: CHECKED | sanitisedFacts(linker, site, [row], flawClass) })),
        ...linker.rowsOf(site, "replacers").map((row) => ({ at, facts: replacedFacts(linker, site, row) })),
      ];
    });
    return all.filter(({ facts }) => facts & (CHECKED | RULES[flawClass].partial) || isEnough(flawClass, facts));
  }
}
