import type { Linker } from "../link/linker.js";
import type { Operand } from "../link/site.js";
import { Op, type Value } from "../summarise/summary.js";
import { CHOICE } from "./choices.js";
import { identityOf, type Known, NOTHING_KNOWN } from "./knowledge.js";

const MAX_ANCESTORS = 120;
const HAVE_NO_ANCESTORS = new Set([Op.Parameter, Op.Global, Op.Function, Op.Class, Op.Import, Op.Operation]);
const CONSTANTS = new Set([Op.None, Op.Text, Op.Literal, Op.Pattern]);

/** Most tests are about other values than the one being traced. Leaving those out lets questions be shared. */
export class Relevance {
  /** The identities of what each value is made from. One that ends in a dot stands for all the parts of an object. */
  readonly #ancestors = new Map<Value, Set<string>>();

  constructor(private readonly linker: Linker) {}

  #dataInputs(value: Value): Value[] {
    const { graph } = this.linker;
    switch (graph.op(value)) {
      case Op.Call:
      case Op.New:
        return [graph.input(value, 0), ...graph.inputs(value, 2)];
      case Op.When:
      case Op.Typed:
      case Op.Field:
      case Op.Changed:
      case Op.Update:
      case Op.Store:
        // What a call or an assignment adds is judged in that statement's own context.
        return [graph.input(value, 0)];
      default:
        return HAVE_NO_ANCESTORS.has(graph.op(value)) ? [] : graph.inputs(value);
    }
  }

  #ancestorsOf(start: Value): Set<string> {
    const { graph } = this.linker;
    let identities = this.#ancestors.get(start);
    if (identities) return identities;
    identities = new Set();
    const values = new Set([start]);
    for (const value of values) {
      if (graph.original(value) === value) identities.add(identityOf(this.linker, value));
      if (values.size > MAX_ANCESTORS) continue;
      const inputs = this.#dataInputs(value).filter((input) => !CONSTANTS.has(graph.op(input)));
      for (const input of inputs) values.add(input);
      if (graph.op(value) === Op.Call)
        for (const arg of inputs.slice(1)) identities.add(`${identityOf(this.linker, arg)}.`);
    }
    this.#ancestors.set(start, identities);
    return identities;
  }

  of(known: Known, { value, path }: Operand): Known {
    if (!known.size) return known;
    const ancestors = this.#ancestorsOf(value);
    const part = path.length ? `${identityOf(this.linker, value)}.${path[0]}` : undefined;
    const bears = (identity: string) =>
      ancestors.has(identity) ||
      identity.startsWith(CHOICE) ||
      (part !== undefined && identity.startsWith(part)) ||
      ancestors.has(identity.slice(0, identity.indexOf(".") + 1));
    const kept = [...known].filter(([identity]) => bears(identity));
    return kept.length === known.size ? known : kept.length ? new Map(kept) : NOTHING_KNOWN;
  }
}
