import { concatenated, selected, unique } from "../../system/collections.js";
import { resultPosition } from "../ir/code.js";
import { ClassSlot, Op, type Value } from "../summarise/summary.js";
import type { Project } from "./project.js";
import { BUILT_IN, codeIn, functionsIn, NO_SHAPES, type Shape, symbolsIn, union } from "./shape.js";
import { shapesOfCall, shapesOfLaterResult, shapesOfParameter, shapesOfResult } from "./shapes-of-calls.js";
import { entriesOf, instancesOf, isObject, orByName, shapesOfAll, shapesOfOperands } from "./shapes-of-objects.js";
import { isFunctionType, shapesOfType, shapesOfTyped } from "./shapes-of-types.js";
import { isPosition, isSubscript } from "./site.js";

const MAX_DEPTH = 150;
const MAX_GIVEN = 16;
const INDEXER = "Item";

/** Works out what each value may be. It ignores the order of statements, and goes by the calls that are known so far. */
export class Shapes {
  readonly #known: (readonly Shape[] | undefined)[] = [];
  readonly #members = new Map<Value, Map<string, readonly Shape[]>>();
  #depth = 0;

  constructor(private readonly project: Project) {}

  /** Whether the calls that are known now say more of a parameter than those that were. */
  isStale(parameter: Value): boolean {
    const known = this.#known[parameter];
    return known !== undefined && shapesOfParameter(this.project, parameter).some((shape) => !known.includes(shape));
  }

  forget(first: Value, end: Value): void {
    this.#known.length = this.project.graph.size;
    this.#known.fill(undefined, first, end);
    if (this.#members.size) this.#members.clear();
  }

  of = (value: Value): readonly Shape[] => {
    const known = this.#known[value];
    if (known || this.#depth > MAX_DEPTH) return known ?? NO_SHAPES;
    // A value that depends on itself gains nothing from that.
    this.#known[value] = NO_SHAPES;
    this.#depth++;
    const shapes = this.#work(value);
    this.#depth--;
    this.#known[value] = shapes.length ? shapes : NO_SHAPES;
    return shapes;
  };

  #work(value: Value): readonly Shape[] {
    const { graph, names } = this.project;
    switch (graph.op(value)) {
      case Op.Function:
      case Op.Class:
      case Op.Object:
        return [value];
      case Op.Module:
        return names.shapesOfModule(value);
      case Op.Text:
      case Op.Concat:
      case Op.Pattern:
        return BUILT_IN;
      case Op.Import:
        return names.imported(graph.fileOf(value), graph.text(value));
      case Op.Global:
        return this.project.globals?.shapesOf(value) ?? this.#ofGlobal(value);
      case Op.Field:
        return this.#ofField(value);
      case Op.Element:
        return this.of(graph.input(value, 0));
      case Op.Super:
        return this.#ofBases(graph.input(value, 0));
      case Op.Parameter:
        return shapesOfParameter(this.project, value);
      case Op.Typed:
        return shapesOfTyped(this.project, value);
      case Op.Call:
      case Op.New:
        return shapesOfCall(this.project, this.project.siteOf(value));
      case Op.List:
      case Op.Logical:
      case Op.Named:
      case Op.Spread:
        return shapesOfAll(this.project, graph.inputs(value));
      default:
        return this.#ofAlternatives(value);
    }
  }

  #ofBases(receiver: Value): readonly Shape[] {
    return union(codeIn(this.of(receiver)).map((owner) => this.project.heap.basesOf(owner)));
  }

  #ofAlternatives(value: Value): readonly Shape[] {
    const others = selected(this.project.graph.alternatives(value), (other) => other !== value);
    return shapesOfAll(this.project, others);
  }

  #ofGlobal(value: Value): readonly Shape[] {
    const { graph, names, library } = this.project;
    const name = graph.text(value);
    const members = this.inheritedMember(this.of(graph.input(value, 0)), name);
    if (codeIn(members).length) return members;
    if (this.project.writesSeenBy(value).length)
      return union([members, this.member(names.wildcardsOf(graph.fileOf(value)), name)]);
    const given = shapesOfOperands(this.project, this.project.valuesGivenTo(value).slice(0, MAX_GIVEN));
    if (given.length) return given;
    const found = names.global(graph.fileOf(value), name);
    // A framework's base class may have a member, such as `File`, with the name of a type.
    return codeIn(found).length && !members.length ? found : union([members, found, library.typesOfVariable(name)]);
  }

  #ofField(value: Value): readonly Shape[] {
    const { graph, names, library, conventions } = this.project;
    const name = graph.text(value);
    if (resultPosition(name))
      return shapesOfLaterResult(this.project, this.project.siteOf(graph.original(graph.input(value, 0))), name);
    const bases = this.of(graph.input(value, 0));
    if (name === "prototype" && conventions.hasPrototypes) return instancesOf(this.project, bases);
    if (isSubscript(graph, value)) {
      // What is read by a subscript is an entry, an element, or what the library's indexer gives.
      const elements = bases.filter((base) =>
        isPosition(name) ? !isObject(this.project, base) : typeof base !== "number",
      );
      const entries = isPosition(name) ? entriesOf(this.project, bases) : this.member(bases, name);
      return union([entries, this.member(symbolsIn(bases), INDEXER), elements]);
    }
    const found = union([this.member(bases, name), names.dotted(value)]);
    // An interface that no scanned type implements is there for some library's type.
    const isUnimplemented = (shape: Shape) => typeof shape === "number" && graph.functions.get(shape)?.isAbstract;
    if (conventions.composesTypes && found.length && found.every(isUnimplemented))
      return union([found, library.memberOfAnything(name)]);
    if (codeIn(found).length || symbolsIn(found).some(({ hasRows }) => hasRows)) return found;

    if (codeIn(bases).length && this.project.writesSeenBy(value).some((write) => this.#isDeclaration(write)))
      return found;
    const madeUp = found.length ? NO_SHAPES : this.ofMadeUpField(value);
    return union([madeUp, orByName(this.project, found, name), library.memberOfAnything(name)]);
  }

  /** A registry or a container gives an object its collaborators, under the names of their classes. */
  ofMadeUpField(value: Value): readonly Shape[] {
    const { graph, names, conventions } = this.project;
    if (!conventions.makesUpFields || graph.op(value) !== Op.Field || isSubscript(graph, value)) return NO_SHAPES;
    const object = graph.original(graph.input(value, 0));
    const isOwn = graph.op(object) === Op.Parameter && graph.positionOf(object) < 0;
    return isOwn && !this.member(this.of(object), graph.text(value)).length ? names.classesNamedLike(value) : NO_SHAPES;
  }

  #isDeclaration(write: Value): boolean {
    const { graph, heap, conventions } = this.project;
    // A field's declaration is assigned to the class itself.
    const isTyped = graph.op(graph.alternatives(heap.valueOf(write))[0]) === Op.Typed;
    return Boolean(conventions.types) && isTyped && graph.op(graph.input(write, 0)) === Op.Class;
  }

  #memberOfCode(shape: Value, name: string): readonly Shape[] {
    return this.#members.get(shape)?.get(name) ?? this.#findMember(shape, name);
  }

  #findMember(shape: Value, name: string): readonly Shape[] {
    const { graph, heap, names } = this.project;
    const known = this.#members.get(shape) ?? new Map<string, readonly Shape[]>();
    this.#members.set(shape, known.set(name, NO_SHAPES));
    const writes = selected(this.project.writes.of(shape, name), (write) => graph.op(write) !== Op.Update);
    const declared = selected(writes, (write) => this.#isDeclaration(write));
    const values = writes.map((write) => heap.valueOf(write));
    const methods = selected(values, (one) => graph.op(one) === Op.Function);
    let shapes = declared.length ? union([methods, this.#ofFieldDeclared(declared, values)]) : this.#ofMembers(values);
    if (!writes.length) {
      const owners = heap.ancestry(Math.abs(shape));
      const symbols = [...symbolsIn(owners), ...codeIn(owners).flatMap((owner) => names.symbolsOf(owner))];
      shapes = union(symbols.map((symbol) => symbol.member(name)));
    }
    known.set(name, shapes);
    return shapes;
  }

  /** Methods are kept whole however many they are, since each override may hold a sink. */
  #ofMembers(values: readonly Value[]): readonly Shape[] {
    const { graph } = this.project;
    const methods = selected(values, (value) => graph.op(value) === Op.Function);
    const others = selected(values, (value) => graph.op(value) !== Op.Function);
    const getters = selected(methods, (fn) => graph.functionAt(fn).isGetter);
    const ofGetters = getters.map((fn) => shapesOfResult(this.project, fn));
    return concatenated(methods, union([...ofGetters, shapesOfAll(this.project, others)]));
  }

  #ofFieldDeclared(declarations: readonly Value[], values: readonly Value[]): readonly Shape[] {
    const { graph, heap } = this.project;
    const types = declarations.map((write) => graph.input(graph.alternatives(heap.valueOf(write))[0], 1));
    const declared = union(types.map((type) => shapesOfType(this.project, type)));
    return types.some((type) => isFunctionType(this.project, type))
      ? union([declared, functionsIn(graph, shapesOfAll(this.project, values))])
      : declared;
  }

  member = (shapes: readonly Shape[], name: string): readonly Shape[] => {
    let all = NO_SHAPES;
    for (const shape of shapes) {
      const members = typeof shape === "number" ? this.#memberOfCode(shape, name) : shape.member(name);
      if (members.length) all = all.length ? unique(all.concat(members)) : members;
    }
    return all;
  };

  /** A bare name in an inner class may be a member that an outer class inherits from a library. */
  inheritedMember(shapes: readonly Shape[], name: string): readonly Shape[] {
    const members = this.member(shapes, name);
    const outers = members.length
      ? []
      : codeIn(shapes).map((owner) => this.project.graph.input(owner, ClassSlot.Outer));
    return outers.some(Boolean) ? this.inheritedMember(outers.filter(Boolean), name) : members;
  }
}
