import { type Code, KEYS } from "../../../flow/ir/code.js";
import { block, choice, constant, element, index, member, operation, UNKNOWN } from "../../common/build.js";
import { operatorsOf } from "../expressions/dialect.js";
import type { ExpressionReader } from "../expressions/reader.js";
import type { Document, TagRule } from "./document.js";
import type { Token } from "./tokens.js";

// The tags that branch, loop and set variables.

/** The output of a block, which has been judged where it stands. */
export function markup(at: Token): Code {
  return operation(at, "markup");
}

export function namesAt(reader: ExpressionReader): string[] {
  const names: string[] = [];
  do {
    reader.accept("(");
    names.push(reader.accept(reader.dialect.name) ?? "_");
    reader.accept(")");
  } while (reader.accept(","));
  return names;
}

export function valueAt(reader: ExpressionReader): Code {
  return reader.tolerantly(() => reader.expression());
}

/** The test of each branch in turn, once the branch before it has been read. */
function* testsOf(first: Code, document: Document): Generator<Code> {
  yield first;
  for (let branch = document.branch(); branch; branch = document.branch())
    yield branch.text.trim() ? document.readerOf(branch).whole() : constant(true);
}

function conditional(first: Code, document: Document, tag: Token): Code {
  const cases = document.eachBranch(testsOf(first, document), (test) => ({ test, body: document.section(tag) }));
  document.close(tag);
  return cases.reduceRight((no, one) => choice(one.test.line ? one.test : tag, one.test, one.body, no), UNKNOWN);
}

const comparison =
  (operator: string): TagRule =>
  (reader, document, tag) =>
    conditional(operation(tag, operator, valueAt(reader), valueAt(reader)), document, tag);

/** The collection that `x.items()`, `x.values` or `x.all` is a view of. */
function viewOf(code: Code): { name: string; of: Code } | undefined {
  const read = code.kind === "call" && !code.args.length ? code.callee : code;
  const isView = read.kind === "member" && /^(?:(?:iter)?(?:items|values)|all)$/.test(read.name);
  return isView ? { name: read.name, of: read.object } : undefined;
}

function loopValues(tag: Token, collection: Code, count: number, isTwig: boolean): Code[] {
  const view = viewOf(collection);
  const entriesOf = (map: Code) => [member(tag, map, KEYS), index(tag, map, UNKNOWN)];
  if (count === 2 && isTwig) return entriesOf(collection);
  if (count === 2 && view?.name.endsWith("items")) return entriesOf(view.of);
  // A field may be named `items` too.
  const each = element(view && view.name !== "items" ? view.of : collection);
  if (count === 1) return [view?.name.endsWith("values") || isTwig ? index(tag, each, UNKNOWN) : each];
  return Array.from({ length: count }, (_, at) => index(tag, each, constant(at)));
}

const loop: TagRule = (reader, document, tag) => {
  const { lowering } = document;
  const names = namesAt(reader);
  reader.accept("in");
  const collection = reader.tolerantly(() => reader.operand());
  const body = lowering.scoped(() => {
    const values = loopValues(tag, collection, names.length, document.dialect.library === "twig");
    const bindings = names.map((name, at) => document.declare(tag, name, values[at]));
    // These hold only counters.
    for (const name of ["loop", "forloop"]) bindings.push(document.declare(tag, name, operation(tag, "number")));
    const test = reader.accept("if") ? valueAt(reader) : constant(true);
    return block(tag, [...bindings, choice(tag, test, document.section(tag), UNKNOWN)]);
  });
  return document.endLoop(tag, body);
};

const assignment: TagRule = (reader, document, tag) => {
  const names = namesAt(reader);
  const field = reader.accept(".") && reader.accept(reader.dialect.name);
  if (reader.isAtEnd || reader.peek("|")) {
    const body = document.apart(() => document.body(tag));
    return block(tag, [body, document.set(tag, names[0], markup(tag))]);
  }
  reader.accept(/[^=]*=/y);
  const values = [valueAt(reader)];
  while (reader.accept(",")) values.push(valueAt(reader));
  if (field) return document.lowering.assign(tag, member(tag, reader.variable(names[0]), field), values[0]);
  const valueFor = (at: number) => (values.length === names.length ? values[at] : index(tag, values[0], constant(at)));
  return block(
    tag,
    names.map((name, at) => document.set(tag, name, valueFor(at))),
  );
};

/** Reads `a=b`, `b as a` and `{a: b}`, past any other words. */
export function bindingsAt(reader: ExpressionReader): { name: string; value: Code }[] {
  const bindings: { name: string; value: Code }[] = [];
  // In `a as b and c as d`, the `and` is no operator.
  const level = reader.text.includes(" as ") ? operatorsOf(reader.dialect).aboveAnd : 0;
  while (!reader.isAtEnd && !reader.peek(/(?:only|asvar)\b/y)) {
    if (reader.accept(",", /(?:with|and|count|trimmed|context)\b(?!\s*=)/y)) continue;
    const written = reader.nameBefore(["="]);
    const value = reader.tolerantly(() => reader.operand(level));
    const name = written ?? (reader.accept("as") && reader.accept(reader.dialect.name));
    if (name) bindings.push({ name, value });
    else if (value.kind === "object")
      for (const entry of value.entries) if (entry.name) bindings.push({ name: entry.name, value: entry.value });
  }
  return bindings;
}

const scope: TagRule = (reader, document, tag) => {
  const bindings = bindingsAt(reader);
  const result = reader.accept("asvar") && reader.accept(reader.dialect.name);
  const code = document.lowering.scoped(() =>
    block(tag, [...bindings.map(({ name, value }) => document.declare(tag, name, value)), document.body(tag)]),
  );
  return result ? block(tag, [code, document.set(tag, result, markup(tag))]) : code;
};

export const CONTROL_TAGS: Record<string, TagRule> = {
  if: (reader, document, tag) => conditional(reader.whole(), document, tag),
  ifequal: comparison("=="),
  ifnotequal: comparison("!="),
  for: loop,
  asyncEach: loop,
  asyncAll: loop,
  set: assignment,
  with: scope,
  blocktrans: scope,
  blocktranslate: scope,
};
