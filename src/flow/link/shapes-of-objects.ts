import { ANY_KEY } from "../ir/code.js";
import { Op, type Value } from "../summarise/summary.js";
import type { Project } from "./project.js";
import { FOREIGN, functionsIn, type Shape, union } from "./shape.js";
import type { Operand } from "./site.js";

export function shapesOfAll(project: Project, values: readonly Value[]): readonly Shape[] {
  return values.length === 1 ? project.shapesOf(values[0]) : union(values.map((value) => project.shapesOf(value)));
}

export function shapesOfOperands(project: Project, operands: readonly Operand[]): readonly Shape[] {
  const shapesAt = ({ value, path }: Operand) =>
    path.reduce((shapes, field) => project.memberOf(shapes, field), project.shapesOf(value));
  return union(operands.map(shapesAt));
}

/** Where nothing is known of a value, a model may know its name. */
export function orByName(project: Project, shapes: readonly Shape[], name: string): readonly Shape[] {
  // A short name is given to all sorts of things there, so only a name that nothing declares is a hint.
  if (project.conventions.composesTypes) return shapes;
  const isKnown = project.conventions.types ? shapes.length : shapes.some((shape) => shape !== FOREIGN);
  return isKnown ? shapes : union([project.library.typesOfVariable(name), shapes]);
}

export function isObject(project: Project, shape: Shape): boolean {
  return typeof shape === "number" && [Op.Object, Op.Module].includes(project.graph.op(Math.abs(shape)));
}

export function entriesOf(project: Project, bases: readonly Shape[]): readonly Shape[] {
  return project.memberOf(
    bases.filter((base) => isObject(project, base)),
    ANY_KEY,
  );
}

export function instancesOf(project: Project, shapes: readonly Shape[]): readonly Shape[] {
  const functions = functionsIn(project.graph, shapes);
  return shapes.map((shape) => (functions.includes(shape as Value) ? -shape : shape));
}
