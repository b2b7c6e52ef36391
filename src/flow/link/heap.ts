import { groupBy } from "../../system/collections.js";
import { ALL_EXPORTS, ANY_KEY, DEFAULT_EXPORT } from "../ir/code.js";
import { ClassSlot, FunctionSlot, NONE, Op, type Value } from "../summarise/summary.js";
import type { Graph } from "./graph.js";
import { Interfaces } from "./interfaces.js";
import { codeIn, NO_SHAPES, type Shape, type ShapesOf, union } from "./shape.js";

const NO_WRITES: readonly Value[] = [];
const OWNERS = new Set([Op.Class, Op.Module, Op.Object, Op.Function]);

/** The members of the scanned code's classes, objects and modules, whenever they were assigned. */
export class Heap {
  /** By owner and field: `Store`, `Update` and `Named` values. */
  readonly #writes = new Map<Value, Map<string, Value[]>>();
  readonly #allWrites = new Map<Value, Value[]>();
  /** Assignments whose object takes linking to find, with the owners that they are filed under. */
  readonly #indirect = new Map<Value, readonly Value[]>();
  readonly #bases = new Map<Value, readonly Shape[]>();
  readonly #subclasses = new Map<Value, Set<Value>>();
  readonly #descendantsOf = new Map<Value, readonly Value[]>();
  /** The names of all the fields that are written anywhere. */
  readonly #fields = new Set<string>([ANY_KEY]);
  readonly #namesakes: Map<string, Value[]>;
  #interfaces?: Interfaces;

  constructor(
    private readonly graph: Graph,
    private readonly shapesOf: ShapesOf,
  ) {
    this.#namesakes = groupBy(graph.classes.keys(), (value) => graph.classes.get(value)?.qualifiedName ?? "");
    for (const store of graph.valuesOf(Op.Store, Op.Update)) {
      const owner = this.#plainOwner(graph.input(store, 0));
      if (owner === NONE) this.#indirect.set(store, []);
      else this.#file(owner, store);
    }
    for (const object of graph.valuesOf(Op.Object))
      for (const entry of graph.inputs(object)) if (graph.op(entry) === Op.Named) this.#file(object, entry);
  }

  #plainOwner(object: Value): Value {
    const { graph } = this;
    const base = graph.original(object);
    if (OWNERS.has(graph.op(base))) return base;
    if (graph.op(base) === Op.Field && graph.text(base) === "prototype") return this.#plainOwner(graph.input(base, 0));
    if (graph.op(base) !== Op.Parameter || graph.positionOf(base) >= 0) return NONE;
    const holder = graph.input(graph.ownerOf(base), FunctionSlot.Holder);
    return holder === NONE ? graph.ownerOf(base) : this.#plainOwner(holder);
  }

  #file(owner: Value, write: Value): void {
    const fields = this.#writes.get(owner) ?? new Map<string, Value[]>();
    const field = this.graph.text(write);
    this.#fields.add(field);
    this.#allWrites.delete(owner);
    const writes = fields.get(field);
    if (writes) writes.push(write);
    else this.#writes.set(owner, fields.set(field, [write]));
  }

  /** Files what linking has found so far: the bases of classes, and the owners of assignments. */
  extend(): void {
    const { graph } = this;
    for (const value of graph.classes.keys()) this.#setBases(value, this.shapesOf(graph.input(value, ClassSlot.Bases)));
    for (const [store, filed] of this.#indirect) {
      const owners = codeIn(this.shapesOf(graph.input(store, 0))).filter((owner) => !filed.includes(owner));
      for (const owner of owners) this.#file(owner, store);
      if (owners.length) this.#indirect.set(store, [...filed, ...owners]);
    }
    for (const [owner, fields] of this.#writes) {
      const prototypes = fields.get("prototype")?.map((write) => this.shapesOf(this.valueOf(write)));
      if (prototypes) this.#setBases(owner, union(prototypes));
    }
  }

  #setBases(owner: Value, bases: readonly Shape[]): void {
    this.#bases.set(owner, bases);
    this.#descendantsOf.clear();
    this.#interfaces = undefined;
    for (const base of codeIn(bases)) this.#subclasses.set(base, (this.#subclasses.get(base) ?? new Set()).add(owner));
  }

  valueOf(write: Value): Value {
    return this.graph.input(write, this.graph.op(write) === Op.Named ? 0 : 1);
  }

  basesOf(owner: Value): readonly Shape[] {
    return this.#bases.get(owner) ?? NO_SHAPES;
  }

  /** The classes of one qualified name: the parts of a partial class, or copies in two modules of a build. */
  classesNamed(qualifiedName: string): readonly Value[] {
    return this.#namesakes.get(qualifiedName) ?? [];
  }

  /** The owner and all that it inherits from, nearest first. */
  ancestry(owner: Value): Shape[] {
    const found = new Set<Shape>([owner]);
    for (const shape of found)
      if (typeof shape === "number") for (const base of this.basesOf(Math.abs(shape))) found.add(base);
    return [...found];
  }

  #descendants(owner: Value): readonly Value[] {
    if (!this.#subclasses.has(owner)) return NO_WRITES;
    const known = this.#descendantsOf.get(owner);
    if (known) return known;
    const found = new Set(this.#subclasses.get(owner));
    for (const one of found) for (const subclass of this.#subclasses.get(one) ?? []) found.add(subclass);
    this.#descendantsOf.set(owner, [...found]);
    return [...found];
  }

  /** The owner's one member, if it has no other. */
  onlyMemberOf(owner: Value): Value {
    const fields = this.#writes.get(owner);
    const [writes = NO_WRITES] = fields?.size === 1 ? fields.values() : [];
    return writes.length === 1 ? this.valueOf(writes[0]) : NONE;
  }

  ownWrites(owner: Value, field: string): readonly Value[] {
    const fields = this.#writes.get(owner);
    if (field !== ANY_KEY || !fields) return fields?.get(field) ?? NO_WRITES;
    if (!this.#allWrites.has(owner)) this.#allWrites.set(owner, [...fields.values()].flat());
    return this.#allWrites.get(owner) as Value[];
  }

  /** Where an owner's other members come from: its bases, what was spread into it, or the modules that it passes on. */
  #delegatesOf(owner: Value): readonly Value[] {
    const { graph } = this;
    const op = graph.op(owner);
    if (op === Op.Class || op === Op.Function) return codeIn(this.basesOf(owner));
    const sources =
      op === Op.Object
        ? graph.inputs(owner).filter((entry) => graph.op(entry) === Op.Spread)
        : [DEFAULT_EXPORT, ALL_EXPORTS].flatMap((field) =>
            this.ownWrites(owner, field).map((one) => this.valueOf(one)),
          );
    return sources.flatMap((source) => codeIn(this.shapesOf(source)));
  }

  /** As `writesOf`, where types are composed. The nearest member hides the others, and an interface has its implementers'. */
  composedWritesOf(shape: Value, field: string): Value[] {
    const { graph } = this;
    if (!this.#fields.has(field)) return [];
    const isDeclared = (write: Value) => graph.op(graph.input(write, 0)) === Op.Class;
    const owners = new Set([Math.abs(shape)]);
    let hasImplementers = false;
    const found: Value[] = [];
    for (const owner of owners) {
      const writes = this.ownWrites(owner, field);
      for (const write of writes) found.push(write);
      if (graph.classes.get(owner)?.isImplicit && !hasImplementers && this.#hasMember(owner, field)) {
        this.#interfaces ??= new Interfaces(graph, this);
        hasImplementers = true;
        for (const implementer of this.#interfaces.implementersOf(owner)) owners.add(implementer);
      }
      if (!writes.some(isDeclared)) for (const delegate of this.#delegatesOf(owner)) owners.add(delegate);
    }
    // A field that is assigned through an outer type is the same field, unless that type has one of its own.
    const outers = this.#descendants(Math.abs(shape)).filter((outer) => !owners.has(outer));
    const lent = outers.map((outer) => this.ownWrites(outer, field)).filter((writes) => !writes.some(isDeclared));
    return [...found, ...lent.flat()];
  }

  /** A base that lies outside the scan may have any member. */
  #hasMember(owner: Value, field: string): boolean {
    return this.ancestry(owner).some((one) => typeof one !== "number" || this.ownWrites(one, field).length > 0);
  }

  /** The writes that a read of the member may see. `hides` says whether some hide those further up, as a method does. */
  writesOf(shape: Value, field: string, hides: (writes: readonly Value[]) => boolean = () => false): Value[] {
    if (!this.#fields.has(field)) return [];
    const owners = new Set([Math.abs(shape)]);
    const found: Value[] = [];
    for (const owner of owners) {
      const writes = this.ownWrites(owner, field);
      for (const write of writes) found.push(write);
      if (!writes.length || !hides(writes)) for (const delegate of this.#delegatesOf(owner)) owners.add(delegate);
    }
    if (shape < 0)
      for (const subclass of this.#descendants(-shape))
        for (const write of this.ownWrites(subclass, field)) found.push(write);
    return found;
  }
}
