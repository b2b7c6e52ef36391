import { allFlows, extended, type Flow, mapFlows, type Origin, type Step, type Value } from "./value.js";

/** Something that is known about outside data wherever the code has got to. */
export interface Check {
  origin: Origin;
  marks: string[];
  /** The marks of data that is only a part or a product of its origin. The check says nothing of data without them. */
  needs: string[];
  step: Step;
}

/** A call or comparison that a branch depends on. `subject` is the receiver, or the left side. */
export interface Test {
  name: string;
  subject: Value;
  others: Value[];
}

const SAYS_NOTHING =
  /^(?:is_?(?:null|empty|blank|nullorempty|nullorwhitespace|present|instance|array)|hastext|len|length|size|any|exists\w*|isfile|isdir\w*|has(?:next|moreelements|value)|next|read|typeof|endswith|<=?|>=?)$/;
const CONTAINS = /^(?:includes|contains(?:key)?|has(?:own(?:property)?)?|indexof|trygetvalue|in)$/;
const PATTERN =
  /^(?:(?:full|is)?match(?:es)?|test|is(?:alnum|alpha\w*|digit|numeric|decimal|identifier|integer|finite|uuid|int|ip)|tryparse|all)$/;
const PREFIX = /^(?:startswith|is_relative_to)$/;
const SEARCH = /^(?:search|find)$/;

function lacking(text: string): string {
  return /\.\.|\\\.\\\./.test(text)
    ? "lacks dots"
    : /[;&|]/.test(text)
      ? "lacks separators"
      : /['"]/.test(text)
        ? "lacks quotes"
        : /[<>]/.test(text)
          ? "lacks brackets"
          : /[/\\]/.test(text)
            ? "lacks slashes"
            : "lacks other text";
}

/** A pattern that is anchored, or used whole, and has no wildcard admits only what it spells out. */
function isStrict(name: string, pattern: string): boolean {
  return (
    !pattern ||
    (!/(?<!\\)\.[*+]|\[\^/.test(pattern) && (/^(?:fullmatch|matches)$/.test(name) || /\$|\\[zZ]/.test(pattern)))
  );
}

/** What it says of the data in `tested` that the test came out as it did. Null for nothing. */
function meaningOf({ name, subject, others }: Test, tested: Value, holds: boolean): string | null {
  const rest = [subject, ...others].filter((value) => value !== tested);
  const text = rest.map((value) => value.text).join(" ");
  if (SAYS_NOTHING.test(name)) return null;
  if (/^(?:==|equals\w*)$/.test(name))
    return holds &&
      rest.every((value) => value.constant !== null && !allFlows(value).some(({ origin }) => origin.kind === "input"))
      ? "listed"
      : null;
  if (CONTAINS.test(name)) return tested === subject ? (holds ? null : lacking(text)) : holds ? "listed" : "not listed";
  if (name === "isnan") return holds ? null : "pattern";
  if (PATTERN.test(name))
    return holds
      ? isStrict(name, text)
        ? "pattern"
        : "loose pattern"
      : /\[\^/.test(text)
        ? "pattern"
        : text
          ? lacking(text)
          : null;
  if (SEARCH.test(name)) return holds ? null : /\[\^/.test(text) ? "pattern" : lacking(text);
  if (PREFIX.test(name)) return tested !== subject ? null : holds ? "prefix" : /\.\./.test(text) ? "lacks dots" : null;
  const approves =
    /valid|safe|allow|check|verify|ensure|assert|permit/.test(name) && !/invalid|unsafe|disallow/.test(name);
  return approves && holds ? "validator" : null;
}

export function partialMarks(marks: readonly string[]): string[] {
  return marks.filter((mark) => /^(?:part$|through |cleans )/.test(mark));
}

export function checksOf(test: Test, holds: boolean, step: Step): Check[] {
  const lowered = { ...test, name: test.name.toLowerCase() };
  return [test.subject, ...test.others].flatMap((tested) => {
    const flows = allFlows(tested);
    const meaning = flows.length ? meaningOf(lowered, tested, holds) : null;
    if (!meaning) return [];
    return flows.map(({ origin, marks }) => ({
      origin,
      // Only the prefix of a resolved path says where it leads.
      marks: [`check ${meaning === "prefix" && marks.includes("resolved") ? "resolved prefix" : meaning}`],
      needs: partialMarks(marks),
      step,
    }));
  });
}

export function checkedFlow(flow: Flow, checks: readonly Check[]): Flow {
  const { id, fields } = flow.origin;
  const own = checks.filter(
    ({ origin, marks, needs }) =>
      origin.id === id &&
      origin.fields.every((field, at) => field === fields[at]) &&
      needs.every((mark) => flow.marks.includes(mark)) &&
      marks.some((mark) => !flow.marks.includes(mark)),
  );
  return own.length
    ? extended(
        flow,
        own.flatMap(({ marks }) => marks),
        own.map(({ step }) => step),
      )
    : flow;
}

export function checked(value: Value, checks: readonly Check[]): Value {
  return checks.length ? mapFlows(value, (flow) => checkedFlow(flow, checks)) : value;
}
