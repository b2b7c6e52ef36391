import { groupBy } from "../../../system/collections.js";
import type { Class, Program, Routine } from "../web/program.js";
import { type Located, Project } from "./project.js";
import type { Surroundings } from "./scope.js";
import type { Reach } from "./sinks.js";
import type { Summary } from "./summary.js";
import { Tracer } from "./tracer.js";
import { extended, type Flow, mapFlows, UNKNOWN, type Value, withNames } from "./value.js";

const MAX_CALL_DEPTH = 10;

/** A sink, with each way in which outside data reaches it. A flow's steps are the statements of the slice. */
export type Slice = Reach;

/** Sums up each routine once, when it is first called. */
class Linker implements Surroundings {
  readonly inlined = new Set<Routine>();
  readonly called = new Set<Routine>();
  readonly #summaries = new Map<Routine, Summary | null>();
  readonly #topLevels = new Map<Program, Tracer>();
  readonly #fields = new Map<object, Value>();
  #depth = 0;

  constructor(readonly project: Project) {}

  summarise(target: Located): Summary | null {
    const { routine, program } = target;
    if (routine !== program.topLevel) this.globalsOf(program);
    if (!this.#summaries.has(routine) && (this.#depth < MAX_CALL_DEPTH || routine === program.topLevel)) {
      const tracer = new Tracer(target, this);
      if (routine === program.topLevel) this.#topLevels.set(program, tracer);
      this.#summaries.set(routine, null);
      this.#depth++;
      try {
        this.#summaries.set(routine, tracer.summarise());
      } finally {
        this.#depth--;
      }
    }
    return this.#summaries.get(routine) ?? null;
  }

  summaryOf(target: Located): Summary | null {
    const summary = this.summarise(target);
    if (summary) this.called.add(target.routine);
    return summary;
  }

  globalsOf(program: Program): ReadonlyMap<string, Value> {
    if (!this.#topLevels.has(program)) this.summarise({ routine: program.topLevel, program });
    return this.#topLevels.get(program)?.variables ?? new Map();
  }

  fieldOf(owner: Class, program: Program, name: string, inherited = false): Value | undefined {
    const field = owner.fields.get(name);
    if (!field?.type && !inherited) {
      // The field may be declared in a base class, or in another part of a partial one.
      for (const holder of [owner.name, ...owner.bases].flatMap((className) =>
        this.project.classesNamed(className, program),
      )) {
        if (holder.owner.fields.get(name)?.type) return this.fieldOf(holder.owner, holder.program, name, true);
      }
    }
    if (!field) return undefined;
    if (!this.#fields.has(field)) {
      this.#fields.set(field, withNames(UNKNOWN, field.type));
      const initial = field.values[0]
        ? new Tracer({ routine: { ...program.topLevel, owner }, program }, this).compute(field.values[0])
        : UNKNOWN;
      const isFixed = field.isClosed && field.values.length === 1 && initial.constant !== null;
      this.#fields.set(
        field,
        withNames(isFixed ? mapFlows(initial, () => []) : { ...UNKNOWN, names: initial.names }, field.type),
      );
    }
    return this.#fields.get(field);
  }
}

/**
 * Every sink in the programs, once. Data that comes from a parameter is followed into the callers; it stays a
 * parameter only where the scanned code has none. `onTooDeep` gets a file that could not be followed.
 */
export function slicesOf(programs: readonly Program[], onTooDeep: (program: Program) => void = () => {}): Slice[] {
  const linker = new Linker(new Project(programs));
  const summed = programs.flatMap((program) => {
    try {
      const sum = (routine: Routine) => ({ routine, summary: linker.summarise({ routine, program }) });
      const named = [program.topLevel, ...program.routines.filter(({ name }) => name)].map(sum);
      // An anonymous function is followed where it is written, unless that is no routine, as in a field's initial value.
      return [
        ...named,
        ...program.routines.flatMap((routine) => (routine.name || linker.inlined.has(routine) ? [] : sum(routine))),
      ];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      onTooDeep(program);
      return [];
    }
  });
  const reaches = summed.flatMap(({ routine, summary }) => {
    const isComplete = ({ origin }: Flow) => origin.kind !== "parameter" || !linker.called.has(routine);
    return (summary?.reaches ?? []).map((reach) => ({ ...reach, flows: reach.flows.filter(isComplete) }));
  });
  return [...groupBy(reaches, ({ sink }) => `${sink.step.path} ${sink.step.line} ${sink.injection}`).values()].map(
    (same) => ({
      sink: same[0].sink,
      isFixed: same.every(({ isFixed }) => isFixed),
      flows: same.flatMap(({ sink, flows }) => flows.map((flow) => extended(flow, sink.marks, [sink.step]))),
    }),
  );
}
