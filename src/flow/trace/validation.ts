import { matches } from "../link/conditions.js";
import type { Linker } from "../link/linker.js";
import { symbolsIn } from "../link/shape.js";
import type { Path } from "../link/site.js";
import { Op, ParameterSlot, type Value } from "../summarise/summary.js";
import { CHECKED, type Facts, NO_FACTS } from "./facts.js";

/** The annotations of a field, and its first value, which in some frameworks is a marker that does their job. */
function marksOfField({ graph, heap }: Linker, write: Value): Value[] {
  const declaration = heap.valueOf(write);
  const annotations = graph.op(declaration) === Op.Annotated ? graph.inputs(graph.input(declaration, 1)) : [];
  return [...annotations, graph.original(declaration)];
}

function validates(linker: Linker, mark: Value): boolean {
  return linker.rowsOf(linker.siteOf(mark), "guards").some(({ test }) => test === "validates");
}

/**
 * What a framework has checked of the part of a handler's parameter at `path`, as annotations tell it to.
 * That is no proof, since whether it enforces them depends on how it is set up.
 */
export function validatedFacts(linker: Linker, parameter: Value, path: Path): Facts {
  const { graph } = linker;
  const writes = path.length ? linker.writes.ofAll(linker.shapesOf(parameter), path[0]) : [];
  const marks = [
    ...graph.inputs(graph.input(parameter, ParameterSlot.Annotations)),
    graph.input(parameter, ParameterSlot.Fallback),
    ...writes.flatMap((write) => marksOfField(linker, write)),
  ];
  return marks.some((mark) => validates(linker, mark)) ? CHECKED : NO_FACTS;
}

/** What the marks on a field say wherever it is read: that a binder fills it from requests, and what that checks. */
export function bindingOf(linker: Linker, writes: readonly Value[]): { declaration?: Value; facts: Facts } {
  const { graph, heap, library } = linker;
  const rows = library.boundFields.filter(({ anywhere }) => anywhere);
  const declaration = rows.length ? writes.find((write) => graph.op(heap.valueOf(write)) === Op.Annotated) : undefined;
  if (declaration === undefined) return { facts: NO_FACTS };
  const marks = marksOfField(linker, declaration);
  const symbols = marks.flatMap((mark) => linker.siteOf(mark).symbols);
  return {
    declaration: rows.some(({ annotated }) => library.selects(annotated, symbols)) ? declaration : undefined,
    facts: marks.some((mark) => validates(linker, mark)) ? CHECKED : NO_FACTS,
  };
}

/** Whether it reads a field that a library has converted, at run time, to a declared type which holds no text. */
export function isConverted(linker: Linker, read: Value): boolean {
  const { graph, heap, library } = linker;
  if (!library.convertedFields.length) return false;
  const writes = linker.writesSeenBy(read).filter((write) => graph.op(write) !== Op.Update);
  const converts = (write: Value) => {
    const [owner, declaration] = [graph.original(graph.input(write, 0)), heap.valueOf(write)];
    if (graph.op(owner) !== Op.Class || graph.op(declaration) !== Op.Annotated) return false;
    const hint = graph.inputs(graph.input(declaration, 1)).find((one) => graph.op(one) === Op.Text);
    const names = hint && graph.text(hint).match(/\w+/g);
    if (!names) return false;
    return library.convertedFields.some(
      (row) =>
        library.selects(row.extends, symbolsIn(heap.ancestry(owner))) &&
        names.every((name) => matches(row.types, name)),
    );
  };
  return writes.length > 0 && writes.every(converts);
}
