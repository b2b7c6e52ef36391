import type { Linker } from "../link/linker.js";
import type { Path } from "../link/site.js";
import { Op, ParameterSlot, type Value } from "../summarise/summary.js";
import { CHECKED, type Facts, NO_FACTS } from "./facts.js";

/** The annotations of a field, and its first value, which in some frameworks is a marker that does their job. */
function marksOfField({ graph, heap }: Linker, write: Value): Value[] {
  const declaration = heap.valueOf(write);
  const annotations = graph.op(declaration) === Op.Annotated ? graph.inputs(graph.input(declaration, 1)) : [];
  return [...annotations, graph.original(declaration)];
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
  const validates = (mark: Value) =>
    linker.rowsOf(linker.siteOf(mark), "guards").some(({ test }) => test === "validates");
  return marks.some(validates) ? CHECKED : NO_FACTS;
}
