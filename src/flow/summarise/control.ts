import { type Code, type CodeOf, THIS } from "../ir/code.js";
import type { Variable } from "../ir/scope.js";
import { walk } from "../ir/walk.js";
import type { GraphBuilder } from "./builder.js";
import type { Frame, JumpTarget, Outcome, State } from "./frame.js";
import { NONE, Op, type Value } from "./summary.js";

/** What control flow needs of the evaluator. `isStatement` says that the value is not used. */
export interface Evaluation {
  graph: GraphBuilder;
  frame: Frame;
  evaluate(code: Code, isStatement?: boolean): Value;
}

function branch(run: Evaluation, state: State, code: Code | undefined, isStatement = true): Outcome {
  run.frame.state = state;
  const value = code && !state.isDead ? run.evaluate(code, isStatement) : NONE;
  return { state: run.frame.state, value: isStatement ? NONE : value };
}

function isDeclaration(code: Code): boolean {
  return code.kind === "assign" && (code.value.kind === "function" || code.value.kind === "class");
}

export function evaluateBlock(run: Evaluation, { body }: CodeOf<"block">, isStatement: boolean): Value {
  let value = NONE;
  for (const [at, code] of body.entries()) {
    // A function may be declared after the last `return`, and called before it.
    if (!run.frame.state.isDead || isDeclaration(code)) value = run.evaluate(code, isStatement || at < body.length - 1);
  }
  return value;
}

export function evaluateIf(run: Evaluation, code: CodeOf<"if">, isStatement: boolean): Value {
  const { frame } = run;
  const condition = run.evaluate(code.test);
  const [yes, no] = [true, false].map((holds) => frame.assuming(condition, holds, code.line));
  return frame.join([branch(run, yes, code.yes, isStatement), branch(run, no, code.no, isStatement)]);
}

export function evaluateLogical(run: Evaluation, code: CodeOf<"logical">, isStatement: boolean): Value {
  const { frame, graph } = run;
  const left = run.evaluate(code.left);
  const condition = code.operator === "??" ? NONE : left;
  const goesOn = code.operator === "&&";
  const short = frame.assuming(condition, !goesOn, code.line);
  const long = branch(run, frame.assuming(condition, goesOn, code.line), code.right, isStatement);
  const right = frame.chosen(long.value, long.state.context);
  const isDecided = short.isDead || long.state.isDead;
  frame.join([
    { state: short, value: NONE },
    { state: long.state, value: NONE },
  ]);
  if (isDecided) return short.isDead ? long.value : left;
  return graph.add(Op.Logical, code.line, [left, right], code.operator);
}

function withTarget(frame: Frame, kind: JumpTarget["kind"], label: string | undefined, run: () => void): JumpTarget {
  const target = { kind, label, breaks: [], continues: [] };
  frame.targets.push(target);
  run();
  frame.targets.pop();
  return target;
}

/** Gives each variable that the loop may change a merge, to which its later values are added. */
function openLoopMerges({ frame, graph }: Evaluation, loop: Code): Map<Variable, Value> {
  const merges = new Map<Variable, Value>();
  const open = (variable: Variable | undefined) => {
    if (!variable || merges.has(variable)) return;
    if (frame.state.values.has(variable)) merges.set(variable, graph.add(Op.Phi, 0, [frame.read(variable)]));
  };
  const openRoot = (code: Code): void => {
    if (code.kind === "name") {
      const variable = code.scope.lookup(code.name);
      open(variable && !variable.isField ? variable : code.scope.lookup(THIS));
    } else if (code.kind === "member" || code.kind === "index") openRoot(code.object);
  };
  walk(loop, (code) => {
    if (code.kind === "assign") openRoot(code.target);
    if (code.kind !== "call") return;
    if (code.callee.kind === "member") openRoot(code.callee.object);
    for (const { value } of code.args) openRoot(value);
  });
  for (const [variable, merge] of merges) frame.state.values.set(variable, merge);
  return merges;
}

/** Whether a loop goes on until its items run out, as in `while (row = next())` or `while (line != null)`. */
function testsNextItem(test: Code): boolean {
  let assigns = false;
  walk(test, (code) => {
    assigns ||= code.kind === "assign";
  });
  const isPlain = ({ kind }: Code) => kind === "name" || kind === "constant";
  return assigns || (test.kind === "operation" && test.operator === "!=" && test.operands.every(isPlain));
}

export function evaluateLoop(run: Evaluation, code: CodeOf<"loop">): Value {
  const { frame, graph } = run;
  const merges = openLoopMerges(run, code);
  const test = (): State => {
    const condition = code.test ? run.evaluate(code.test) : NONE;
    // One value stands for the item of every round. That the last is empty says nothing of those that were kept.
    const isOfLast = code.test && graph.constantOf(condition) === undefined && testsNextItem(code.test);
    const leaving = frame.assuming(isOfLast ? NONE : condition, false, code.line);
    frame.state = frame.assuming(condition, true, code.line);
    return leaving;
  };
  let leaving = code.testsLast ? undefined : test();
  const target = withTarget(frame, "loop", code.label, () => branch(run, frame.state, code.body));
  frame.join([{ state: frame.state, value: NONE }, ...target.continues]);
  branch(run, frame.state, code.step);
  leaving ??= test();

  const end = frame.state;
  if (!end.isDead) {
    for (const [variable, merge] of merges) graph.inputs[merge].push(frame.chosen(frame.read(variable), end.context));
    // Python's variables outlive the loop that first assigns them.
    for (const [variable, value] of end.values)
      if (frame.owns(variable) && !leaving.values.has(variable)) leaving.values.set(variable, value);
    // A check that every round has passed holds of all the elements.
    if (!code.test) leaving.context = end.context;
  }
  frame.join([branch(run, leaving, code.otherwise), ...target.breaks]);
  return NONE;
}

export function evaluateSwitch(run: Evaluation, code: CodeOf<"switch">): Value {
  const { frame } = run;
  const entries = code.cases.map(({ test }) => {
    if (!test) return undefined;
    const condition = run.evaluate(test);
    const entry = frame.assuming(condition, true, test.line);
    frame.state = frame.assuming(condition, false, test.line);
    return entry;
  });
  const unmatched = frame.state;
  const ends: Outcome[] = entries.includes(undefined) ? [] : [{ state: unmatched, value: NONE }];
  const target = withTarget(frame, "switch", undefined, () => {
    let falling: Outcome[] = [];
    for (const [at, { body }] of code.cases.entries()) {
      frame.join([{ state: entries[at] ?? frame.copy(unmatched), value: NONE }, ...falling]);
      const end = branch(run, frame.state, body);
      if (code.fallsThrough) falling = [end];
      else ends.push(end);
    }
    ends.push(...falling);
  });
  return frame.join([...ends, ...target.breaks]);
}

export function evaluateLabelled(run: Evaluation, code: CodeOf<"labelled">): Value {
  const { frame } = run;
  const target = withTarget(frame, "labelled", code.label, () => run.evaluate(code.body, true));
  return frame.join([{ state: frame.state, value: NONE }, ...target.breaks]);
}

/** An exception may come at any point, so a variable may hold any value that it has had since `before`. */
function interrupted({ frame, graph }: Evaluation, before: State, attempt: Map<Variable, Value[]>): State {
  const state = frame.copy(before);
  for (const [variable, values] of attempt) {
    const first = frame.owns(variable) ? before.values.get(variable) : frame.read(variable, before);
    state.values.set(variable, graph.add(Op.Phi, 0, first === undefined ? [...values] : [first, ...values]));
  }
  return state;
}

export function evaluateTry(run: Evaluation, code: CodeOf<"try">): Value {
  const { frame } = run;
  const before = frame.copy();
  const attempt = new Map<Variable, Value[]>();
  frame.attempts.push(attempt);
  const { state: done } = branch(run, frame.state, code.body);
  const caught = code.handlers.map(() => interrupted(run, before, attempt));
  const ends = [branch(run, done, code.otherwise), ...code.handlers.map((one, at) => branch(run, caught[at], one))];
  frame.attempts.pop();
  frame.join(ends);
  if (!code.cleanup) return NONE;

  // The cleanup sees every way out, but only the ordinary way goes on after it.
  const ordinary = frame.state;
  const cleaned = new Map<Variable, Value[]>();
  frame.attempts.push(cleaned);
  const { state: after } = branch(run, interrupted(run, before, attempt), code.cleanup);
  frame.attempts.pop();
  for (const variable of cleaned.keys()) ordinary.values.set(variable, frame.read(variable, after));
  frame.state = { ...ordinary, isDead: ordinary.isDead || after.isDead };
  return NONE;
}

export function evaluateJump(run: Evaluation, { to, label, line, value: given }: CodeOf<"jump">): Value {
  const { frame } = run;
  const value = given ? run.evaluate(given) : NONE;
  if (to === "yield") {
    frame.yields.push(frame.chosen(value, frame.state.context));
    return NONE;
  }
  const outcome = { state: frame.state, value };
  const isMeant = (target: JumpTarget) => {
    if (label) return target.label === label;
    if (to === "continue") return target.kind === "loop";
    return given ? target.kind === "switch" : target.kind !== "labelled";
  };
  if (to === "return") frame.returns.push({ ...outcome, line });
  if (to === "break") frame.targets.findLast(isMeant)?.breaks.push(outcome);
  if (to === "continue") frame.targets.findLast(isMeant)?.continues.push(outcome);
  frame.state = { ...frame.copy(), isDead: true };
  return NONE;
}
