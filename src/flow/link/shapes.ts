import { ANY_KEY } from "../ir/code.js";
import { ClassSlot, FunctionSlot, NONE, Op, ParameterSlot, type Value } from "../summarise/summary.js";
import type { Project } from "./project.js";
import { codeIn, FOREIGN, functionsIn, NO_SHAPES, SCALAR, type Shape, symbolsIn, union } from "./shape.js";
import { isPosition, isSubscript, type Operand, type Site, WHOLE } from "./site.js";

const MAX_DEPTH = 150;
// More callers than this agree on a parameter's type, or else it has none.
const MAX_CALLERS = 12;
const NO_WRITES: readonly Value[] = [];
const INDEXER = "Item";
const BUILT_IN: readonly Shape[] = [FOREIGN];

/** Works out what each value may be. It ignores the order of statements, and goes by the calls that are known so far. */
export class Shapes {
  readonly #known: (readonly Shape[] | undefined)[] = [];
  readonly #members = new Map<Value, Map<string, readonly Shape[]>>();
  readonly #writes = new Map<Value, Map<string, readonly Value[]>>();
  readonly #joinedWrites = new Map<string, readonly Value[]>();
  #depth = 0;

  constructor(private readonly project: Project) {}

  /** Whether the calls that are known now say more of a parameter than those that were. */
  isStale(parameter: Value): boolean {
    const known = this.#known[parameter];
    return known !== undefined && this.#ofParameter(parameter).some((shape) => !known.includes(shape));
  }

  forget(first: Value, end: Value): void {
    this.#known.length = this.project.graph.size;
    this.#known.fill(undefined, first, end);
    for (const known of [this.#members, this.#writes, this.#joinedWrites]) if (known.size) known.clear();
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

  #ofAll(values: readonly Value[]): readonly Shape[] {
    return values.length === 1 ? this.of(values[0]) : union(values.map(this.of));
  }

  ofOperands(operands: readonly Operand[]): readonly Shape[] {
    return union(operands.map(({ value, path }) => path.reduce(this.member, this.of(value))));
  }

  #work(value: Value): readonly Shape[] {
    const { graph, names, heap } = this.project;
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
        return this.#ofGlobal(value);
      case Op.Field:
        return this.#ofField(value);
      case Op.Element:
        return this.of(graph.input(value, 0));
      case Op.Super:
        return union(codeIn(this.of(graph.input(value, 0))).map((owner) => heap.basesOf(owner)));
      case Op.Parameter:
        return this.#ofParameter(value);
      case Op.Typed:
        return this.#ofTyped(value);
      case Op.Call:
      case Op.New:
        return this.#ofCall(this.project.siteOf(value));
      case Op.List:
      case Op.Logical:
      case Op.Named:
      case Op.Spread:
        return this.#ofAll(graph.inputs(value));
      default:
        return this.#ofAll(graph.alternatives(value).filter((other) => other !== value));
    }
  }

  #orByName(shapes: readonly Shape[], name: string): readonly Shape[] {
    const isKnown = this.project.conventions.types ? shapes.length : shapes.some((shape) => shape !== FOREIGN);
    return isKnown ? shapes : union([this.project.library.typesOfVariable(name), shapes]);
  }

  #ofGlobal(value: Value): readonly Shape[] {
    const { graph, names, library } = this.project;
    const name = graph.text(value);
    const members = this.inheritedMember(this.of(graph.input(value, 0)), name);
    if (codeIn(members).length || this.writesSeenBy(value).length) return members;
    const found = names.global(graph.fileOf(value), name);
    // A framework's base class may have a member, such as `File`, with the name of a type.
    return codeIn(found).length && !members.length ? found : union([members, found, library.typesOfVariable(name)]);
  }

  #ofField(value: Value): readonly Shape[] {
    const { graph, names, library, conventions } = this.project;
    const name = graph.text(value);
    const bases = this.of(graph.input(value, 0));
    if (name === "prototype" && conventions.hasPrototypes) return this.#instancesOf(bases);
    if (isSubscript(graph, value)) {
      // What is read by a subscript is an entry, an element, or what the library's indexer gives.
      const elements = bases.filter((base) => (isPosition(name) ? !this.#isObject(base) : typeof base !== "number"));
      const entries = isPosition(name) ? this.#entriesOf(bases) : this.member(bases, name);
      return union([entries, this.member(symbolsIn(bases), INDEXER), elements]);
    }
    const found = union([this.member(bases, name), names.dotted(value)]);
    if (codeIn(found).length || symbolsIn(found).some(({ hasRows }) => hasRows)) return found;

    if (codeIn(bases).length && this.writesSeenBy(value).some((write) => this.#isDeclaration(write))) return found;
    return union([this.#orByName(found, name), library.memberOfAnything(name)]);
  }

  #isObject(shape: Shape): boolean {
    return typeof shape === "number" && [Op.Object, Op.Module].includes(this.project.graph.op(Math.abs(shape)));
  }

  #entriesOf(bases: readonly Shape[]): readonly Shape[] {
    return this.member(
      bases.filter((base) => this.#isObject(base)),
      ANY_KEY,
    );
  }

  #isDeclaration(write: Value): boolean {
    const { graph, heap, conventions } = this.project;
    // A field's declaration is assigned to the class itself.
    const isTyped = graph.op(graph.alternatives(heap.valueOf(write))[0]) === Op.Typed;
    return Boolean(conventions.types) && isTyped && graph.op(graph.input(write, 0)) === Op.Class;
  }

  #findWrites(shape: Value, name: string): readonly Value[] {
    const { graph, heap, conventions } = this.project;
    // An overload hides nothing, so typed languages choose among methods later.
    const hides = (writes: readonly Value[]) =>
      !conventions.types && writes.some((write) => graph.op(heap.valueOf(write)) === Op.Function);
    const writes = heap.writesOf(shape, name, hides);
    const outer = conventions.types && !writes.length ? graph.input(Math.abs(shape), ClassSlot.Outer) : NONE;
    return outer !== NONE && graph.op(Math.abs(shape)) === Op.Class ? this.writesOf(-outer, name) : writes;
  }

  /** The same list for the same question, so that answers about it can be shared. */
  writesOf(shape: Value, name: string): readonly Value[] {
    const known = this.#writes.get(shape) ?? new Map<string, readonly Value[]>();
    let writes = known.get(name);
    if (!writes) {
      writes = this.#findWrites(shape, name);
      this.#writes.set(shape, known.set(name, writes.length ? writes : NO_WRITES));
    }
    return writes;
  }

  writesOfAll(shapes: readonly Shape[], name: string): readonly Value[] {
    let all = NO_WRITES;
    let key = name;
    for (const shape of shapes) {
      const writes = typeof shape === "number" ? this.writesOf(shape, name) : NO_WRITES;
      if (!writes.length) continue;
      key += ` ${shape}`;
      all = all.length ? (this.#joinedWrites.get(key) ?? [...new Set([...all, ...writes])]) : writes;
      if (all !== writes) this.#joinedWrites.set(key, all);
    }
    return all;
  }

  writesSeenBy(value: Value): readonly Value[] {
    const { graph, names } = this.project;
    if (graph.op(value) !== Op.Field && graph.op(value) !== Op.Global) return NO_WRITES;
    const name = graph.text(value);
    const writes = this.writesOfAll(this.of(graph.input(value, 0)), name);
    return writes.length || graph.op(value) !== Op.Global
      ? writes
      : this.writesOfAll(names.wildcardsOf(graph.fileOf(value)), name);
  }

  #memberOfCode(shape: Value, name: string): readonly Shape[] {
    const { graph, heap, names } = this.project;
    const known = this.#members.get(shape) ?? new Map<string, readonly Shape[]>();
    let shapes = known.get(name);
    if (shapes) return shapes;
    this.#members.set(shape, known.set(name, NO_SHAPES));
    const writes = this.writesOf(shape, name).filter((write) => graph.op(write) !== Op.Update);
    const declared = writes.filter((write) => this.#isDeclaration(write));
    const values = writes.map((write) => heap.valueOf(write));
    const methods = values.filter((one) => graph.op(one) === Op.Function);
    shapes = declared.length ? union([methods, this.#ofFieldDeclared(declared, values)]) : this.#ofMembers(values);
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
    const methods = values.filter((value) => graph.op(value) === Op.Function);
    const getters = methods.filter((fn) => graph.functionAt(fn).isGetter).map((fn) => this.#resultOf(fn));
    return [...methods, ...union([...getters, this.#ofAll(values.filter((value) => graph.op(value) !== Op.Function))])];
  }

  #ofFieldDeclared(declarations: readonly Value[], values: readonly Value[]): readonly Shape[] {
    const { graph, heap } = this.project;
    const types = declarations.map((write) => graph.input(graph.alternatives(heap.valueOf(write))[0], 1));
    const declared = union(types.map((type) => this.#ofType(type)));
    return types.some((type) => this.#isFunctionType(type))
      ? union([declared, this.#functionsIn(this.#ofAll(values))])
      : declared;
  }

  member = (shapes: readonly Shape[], name: string): readonly Shape[] => {
    const members = shapes.map((shape) =>
      typeof shape === "number" ? this.#memberOfCode(shape, name) : shape.member(name),
    );
    return members.length === 1 ? members[0] : [...new Set(members.flat())];
  };

  /** A bare name in an inner class may be a member that an outer class inherits from a library. */
  inheritedMember(shapes: readonly Shape[], name: string): readonly Shape[] {
    const members = this.member(shapes, name);
    const outers = members.length
      ? []
      : codeIn(shapes).map((owner) => this.project.graph.input(owner, ClassSlot.Outer));
    return outers.some(Boolean) ? this.inheritedMember(outers.filter(Boolean), name) : members;
  }

  #functionsIn(shapes: readonly Shape[]): Value[] {
    return functionsIn(this.project.graph, shapes);
  }

  #instancesOf(shapes: readonly Shape[]): readonly Shape[] {
    const functions = this.#functionsIn(shapes);
    return shapes.map((shape) => (functions.includes(shape as Value) ? -shape : shape));
  }

  #isFunctionType(type: Value): boolean {
    const { graph, heap, conventions } = this.project;
    const outer = graph.op(type) === Op.List ? graph.input(type, 0) : type;
    const classes = codeIn(this.of(outer));
    if (!classes.length) return conventions.types?.function.test(graph.text(graph.original(outer))) ?? false;
    const writes = heap.ownWrites(classes[0], ANY_KEY);
    return writes.length === 1 && graph.functions.get(heap.valueOf(writes[0]))?.isAbstract === true;
  }

  /** The instances of a type. Those of a library's generic type stand for its elements too. */
  #ofType(type: Value): readonly Shape[] {
    const { graph, conventions } = this.project;
    if (type === NONE) return NO_SHAPES;
    if (graph.op(type) === Op.List) {
      const [outer, ...args] = graph.inputs(type).map((one) => this.#ofType(one));
      if (!conventions.types) return union([outer, ...args]);
      return codeIn(outer).length
        ? outer
        : union([outer.filter((shape) => shape !== FOREIGN), args.at(-1) ?? NO_SHAPES]);
    }
    if (this.of(type).includes(SCALAR)) return [SCALAR];
    const shapes = this.of(type).map((shape) =>
      typeof shape === "number" && graph.classes.has(shape) ? -shape : shape,
    );
    const isVariable = /^[A-Z]\d?$/.test(graph.text(type));
    return shapes.length || !conventions.types || isVariable ? shapes : BUILT_IN;
  }

  #ofTyped(value: Value): readonly Shape[] {
    const { graph, conventions } = this.project;
    const declared = this.#ofType(graph.input(value, 1));
    if (declared[0] === SCALAR && declared.length === 1) return declared;
    const actual = this.of(graph.input(value, 0));
    if (!conventions.types || !declared.length) return this.#orByName(union([actual, declared]), graph.text(value));
    // What was made here is known better than its declared type says.
    const isExact = actual.some((shape) => typeof shape === "number" && shape > 0);
    const others = actual.filter(
      (shape) => shape !== SCALAR && (typeof shape !== "number" || !codeIn(declared).length),
    );
    return isExact ? union([actual, symbolsIn(declared)]) : union([declared, others]);
  }

  #ofReceiver(fn: Value): readonly Shape[] {
    const { graph, heap, conventions } = this.project;
    const holder = graph.input(fn, FunctionSlot.Holder);
    if (holder === NONE) return [-fn];
    if (graph.op(holder) !== Op.Class) return this.#instancesOf(this.of(holder).filter((shape) => shape !== fn));
    const parts =
      conventions.types && graph.text(holder) ? heap.classesNamed(graph.classes.get(holder)?.qualifiedName ?? "") : [];
    return parts.length > 1 && parts.length < 6 ? [-holder, ...parts.filter((part) => part !== holder)] : [-holder];
  }

  #ofParameter(parameter: Value): readonly Shape[] {
    const { graph, calls, library, conventions } = this.project;
    const fn = graph.ownerOf(parameter);
    const position = graph.positionOf(parameter);
    if (position < 0) return this.#ofReceiver(fn);
    const type = graph.input(parameter, ParameterSlot.Type);
    const declared = this.#ofType(type);
    const given = () => {
      const callers = calls.callers.get(fn)?.slice(0, MAX_CALLERS) ?? [];
      return union(callers.map((site) => this.ofOperands(site.argumentsFor(parameter, WHOLE))));
    };
    if (conventions.types?.channel.test(graph.text(graph.original(type)))) return union([declared, symbolsIn(given())]);
    if (conventions.types && type !== NONE)
      return this.#isFunctionType(type) ? union([declared, this.#functionsIn(given())]) : declared;
    const framework = this.project.entryRowsOf(fn).map(({ types }) => library.find(types?.[position] ?? ""));
    const elements = position ? [] : (calls.passedTo.get(fn) ?? []).map((site) => this.#passedOn(site, "callback"));
    const found = union([
      declared,
      ...framework,
      given(),
      ...elements,
      this.of(graph.input(parameter, ParameterSlot.Fallback)),
    ]);
    const isDescribed = codeIn(declared).length || symbolsIn(found).some(({ members }) => members.size);
    return isDescribed ? found : union([found, library.typesOfVariable(graph.text(parameter))]);
  }

  #resultOf(fn: Value): readonly Shape[] {
    const { graph, conventions } = this.project;
    const type = graph.input(fn, FunctionSlot.ReturnType);
    if (conventions.types && type !== NONE && !this.#isFunctionType(type)) return this.#ofType(type);
    return union([this.#ofType(type), this.of(graph.input(fn, FunctionSlot.Result))]);
  }

  /** What the site's propagators hand on unchanged. */
  #passedOn(site: Site, to: string): readonly Shape[] {
    const { project } = this;
    const rows = project.rowsOf(site, "propagators").filter((row) => row.as.includes("same") && row.to.includes(to));
    const shapesAt = (place: string) =>
      place === "callback"
        ? union(codeIn(this.#functionsIn(this.#ofAll(site.args))).map((fn) => this.#resultOf(fn)))
        : this.ofOperands(project.operandsAt(site, place));
    return union(rows.flatMap(({ from }) => from.map(shapesAt)));
  }

  #ofCall(site: Site): readonly Shape[] {
    const { graph, conventions } = this.project;
    if (site.constructs) {
      const made = union([this.#instancesOf(site.classes), site.symbols, ...site.symbols.map(({ result }) => result)]);
      return made.length ? made : BUILT_IN;
    }
    if (site.name === "bind" && conventions.hasPrototypes) return this.of(site.receiver);
    const modelled = site.symbols.map(({ result }) => result);
    const callees = site.targets.length ? site.targets.slice(0, MAX_CALLERS) : site.declarations;
    if (callees.length) return union([...modelled, ...callees.map((fn) => this.#resultOf(fn))]);
    const containers = this.project.rowsOf(site, "containers").map(({ does }) => {
      if (does === "list") return this.#ofAll(site.args);
      const held = this.of(site.receiver);
      return does === "get" || does === "remove"
        ? union([held.filter((shape) => typeof shape === "number" && !this.#isObject(shape)), this.#entriesOf(held)])
        : NO_SHAPES;
    });
    // An unknown function that is given a function most likely wraps it.
    const wrapped = site.hasRows || conventions.types ? NO_SHAPES : this.#functionsIn(this.#ofAll(site.args));
    const field = site.hasRows || site.args.length ? undefined : /^get([A-Z])(.*)/.exec(site.name);
    const got = field ? this.member(this.of(site.receiver), field[1].toLowerCase() + field[2]) : NO_SHAPES;
    return union([
      ...modelled,
      this.#passedOn(site, "result"),
      ...containers,
      wrapped,
      got.filter((shape) => typeof shape !== "number" || graph.op(Math.abs(shape)) !== Op.Function),
    ]);
  }
}
