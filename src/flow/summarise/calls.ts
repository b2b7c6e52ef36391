import type { Code, CodeOf, Entry } from "../ir/code.js";
import type { Evaluation } from "./control.js";
import type { Place, Places } from "./places.js";
import { NONE, Op, RECEIVER, type Value } from "./summary.js";

const SETS_UP = /^(?:<init>|constructor|set|_*init)/i;

export function entryValue({ graph }: Evaluation, { name, isSpread, value: code }: Entry, value: Value): Value {
  if (isSpread) return graph.add(Op.Spread, code.line, [value]);
  return name === undefined ? value : graph.add(Op.Named, code.line, [value], name);
}

/** Summarises calls, with the changes that they may make to their receivers and arguments. */
export class Calls {
  /** The object at the start of a chain, as `sb` in `sb.append(a).append(b)`, by each call of the chain. */
  readonly #chains = new Map<Value, Place>();

  constructor(
    private readonly run: Evaluation,
    private readonly places: Places,
  ) {}

  #callee(code: Code): { value: Value; receiver?: Place } {
    const { places, run } = this;
    if (code.kind === "member") {
      const object = code.object.kind === "super" ? code.object.self : code.object;
      const receiver = places.read(object);
      const base = object === code.object ? receiver.value : run.graph.add(Op.Super, code.line, [receiver.value]);
      return { value: run.graph.add(Op.Field, code.line, [base], code.name), receiver };
    }
    const value = run.evaluate(code);
    if (run.graph.ops[value] !== Op.Global) return { value };
    if (code.kind === "global") return { value, receiver: code.self && places.read(code.self) };
    return { value, receiver: code.kind === "name" ? places.implicitReceiver(code) : undefined };
  }

  #change(read: Place, call: Value, slot: string, line: number, isSettingUp = false): void {
    // What a method does to its own object is found by the field's name. Only a call that is there to change it is followed in order.
    if (read.variable && read.variable === this.run.frame.receiver && !isSettingUp) return;
    if (!this.places.canChange(read)) return;
    const place = this.places.refreshed(read, line);
    this.places.update(place, this.run.graph.add(Op.Changed, line, [place.value, call], slot), line);
  }

  evaluate(code: CodeOf<"call">, isStatement: boolean): Value {
    const { places, run } = this;
    const { graph } = run;
    const { line } = code;
    const callee = this.#callee(code.callee);
    const args = code.args.map(({ value }) => places.read(value));
    const inputs = args.map(({ value }, at) => entryValue(run, code.args[at], value));
    const call = graph.add(code.constructs ? Op.New : Op.Call, line, [
      callee.value,
      run.frame.state.context,
      ...inputs,
    ]);

    const varying = args.filter(({ value }) => graph.constantOf(value) === undefined).length;
    const receiver = callee.receiver && (this.#chains.get(callee.receiver.value) ?? callee.receiver);
    if (receiver && !code.constructs) {
      this.#chains.set(call, receiver);
      // A call whose result is used and that is given nothing only reads.
      if (isStatement || args.length)
        this.#change(
          receiver,
          call,
          RECEIVER,
          line,
          SETS_UP.test(graph.texts[callee.value]) || (isStatement && varying > 0),
        );
    }
    const hasOtherInput = varying + Number(Boolean(callee.receiver)) > 1;
    for (const [at, { isOut, passes, value: target }] of code.args.entries()) {
      // A variable that holds a constant can only be given another value.
      if (isOut || (passes === "address" && args[at].variable && !places.canChange(args[at])))
        places.assign({ kind: "assign", target, value: target, line }, () =>
          this.#output(args[at].value, call, at, line),
        );
      else if (passes || (isStatement && hasOtherInput)) this.#change(args[at], call, String(at), line);
    }
    if (isStatement) run.frame.state.context = graph.add(Op.After, line, [run.frame.state.context, call]);
    return call;
  }

  #output(before: Value, call: Value, position: number, line: number): Value {
    const { graph } = this.run;
    return graph.add(Op.Phi, line, [before, graph.add(Op.Changed, line, [NONE, call], String(position))]);
  }
}
