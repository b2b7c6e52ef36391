import { NONE, Op, type Value } from "../summarise/summary.js";
import type { Project } from "./project.js";
import { BUILT_IN, codeIn, FOREIGN, NO_SHAPES, SCALAR, type Shape, symbolsIn, union } from "./shape.js";
import { orByName } from "./shapes-of-objects.js";

const MAX_IMPLEMENTERS = 2;

export function isFunctionType(project: Project, type: Value): boolean {
  const { graph, heap, conventions } = project;
  const outer = graph.op(type) === Op.List ? graph.input(type, 0) : type;
  const classes = codeIn(project.shapesOf(outer));
  if (!classes.length) return conventions.types?.function.test(graph.text(graph.original(outer))) ?? false;
  if (graph.classes.get(classes[0])?.isFunction) return true;
  return graph.functions.get(heap.onlyMemberOf(classes[0]))?.isAbstract === true;
}

/** The instances of a type. Those of a library's generic type stand for its elements too. */
export function shapesOfType(project: Project, type: Value): readonly Shape[] {
  const { graph, conventions } = project;
  if (type === NONE) return NO_SHAPES;
  if (graph.op(type) === Op.List) {
    const [outer, ...args] = graph.inputs(type).map((one) => shapesOfType(project, one));
    if (!conventions.types) return union([outer, ...args]);
    if (args.length === 1 && args[0][0] === SCALAR && !codeIn(outer).length) return args[0];
    return codeIn(outer).length ? outer : union([outer.filter((shape) => shape !== FOREIGN), args.at(-1) ?? NO_SHAPES]);
  }
  if (project.shapesOf(type).includes(SCALAR)) return [SCALAR];
  const isQualifiedScalar = graph.op(type) === Op.Field && conventions.types?.scalar.test(graph.text(type));
  if (isQualifiedScalar && !codeIn(project.shapesOf(type)).length) return [SCALAR];
  const shapes = project
    .shapesOf(type)
    .map((shape) => (typeof shape === "number" && graph.classes.has(shape) ? -shape : shape));
  const isVariable = /^[A-Z]\d?$/.test(graph.text(type));
  if (shapes.length || !conventions.types || isVariable) return shapes;
  // An interface that is generated, or lies outside the scan, is known by the classes that name it as a base.
  const implementers = project.names.implementersOf(graph.text(type));
  return implementers.length && implementers.length <= MAX_IMPLEMENTERS ? implementers : BUILT_IN;
}

export function shapesOfTyped(project: Project, value: Value): readonly Shape[] {
  const { graph, conventions } = project;
  const declared = shapesOfType(project, graph.input(value, 1));
  if (declared[0] === SCALAR && declared.length === 1) return declared;
  const actual = project.shapesOf(graph.input(value, 0));
  if (!conventions.types || !declared.length) return orByName(project, union([actual, declared]), graph.text(value));
  // What was made here is known better than its declared type says.
  const isExact = actual.some((shape) => typeof shape === "number" && shape > 0);
  const others = actual.filter((shape) => shape !== SCALAR && (typeof shape !== "number" || !codeIn(declared).length));
  return isExact ? union([actual, symbolsIn(declared)]) : union([declared, others]);
}
