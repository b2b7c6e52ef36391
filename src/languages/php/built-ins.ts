import { ANY_KEY, type Code, KEYS } from "../../flow/ir/code.js";
import {
  type At,
  block,
  call,
  constant,
  element,
  entries,
  exportAs,
  global,
  jump,
  list,
  logical,
  member,
  operation,
  UNKNOWN,
} from "../common/build.js";
import { callableIn } from "./arrays.js";
import { filteredArray, filterInput, filterInputArray } from "./filters.js";
import { callOf, type PhpLowering } from "./lowering.js";
import { header, printed } from "./output.js";
import { aNumber, formatted, stringIn } from "./strings.js";

// The functions that no model can describe, since they touch variables, call what they are given, or end the script.

/** Undefined leaves it an ordinary call. */
type BuiltIn = (at: At, args: Code[], lowering: PhpLowering) => Code | undefined;

const MAX_REPLACEMENTS = 24;

/** Where the function is not written out, whoever chooses its name chooses the code that runs. */
export function calleeFrom(at: At, given: Code, lowering: PhpLowering): Code {
  const named = callableIn(at, given);
  if (named || given.kind === "function") return named ?? given;
  if (given.kind === "member") return given;
  return lowering.withValue(at, given, (held) => [callOf(at, "call_user_func", held), held]);
}

function isSet(at: At, place: Code): Code {
  const isLookUp = place.kind === "index" && place.key.kind !== "constant";
  return isLookUp ? operation(at, "in", place.key, place.object) : operation(at, "!=", place, constant(null));
}

function sprintf(at: At, [format, ...values]: Code[]): Code {
  const written = stringIn(format);
  return written === undefined ? callOf(at, "sprintf", format ?? UNKNOWN, ...values) : formatted(at, written, values);
}

function replacedInTurn(at: At, name: string, pairs: Code[][], subject: Code | undefined): Code | undefined {
  if (!subject || pairs.length > MAX_REPLACEMENTS) return undefined;
  return pairs.reduce((text, pair) => callOf(at, name, ...pair, text), subject);
}

/** With a list of what is sought, it is one call for each. */
function replacing(name: string): BuiltIn {
  return (at, [sought, put, subject]) => {
    if (sought?.kind !== "list" || !put) return undefined;
    const putAt = (position: number) => (put.kind === "list" ? (put.entries[position]?.value ?? constant("")) : put);
    const pairs = sought.entries.map(({ value }, position) => [value, putAt(position)]);
    return replacedInTurn(at, name, pairs, subject);
  };
}

const strtr: BuiltIn = (at, [subject, table]) => {
  const pairs = table?.kind === "object" ? table.entries.map(({ name, value }) => [constant(name ?? ""), value]) : [];
  return pairs.length ? replacedInTurn(at, "str_replace", pairs, subject) : undefined;
};

function mapOf({ line }: At, key: Code, value: Code): Code {
  return {
    kind: "object",
    entries: [
      { name: ANY_KEY, value },
      { name: KEYS, value: key },
    ],
    line,
  };
}

const compact: BuiltIn = (at, args, { variables }) => {
  const given = args.flatMap((arg) => (arg.kind === "list" ? arg.entries.map(({ value }) => value) : arg));
  const names = given.flatMap((one) => stringIn(one) ?? []);
  return {
    kind: "object",
    entries: names.map((name) => ({ name, value: variables.name(at, `$${name}`) })),
    line: at.line,
  };
};

export const exit = (at: At, [message]: Code[], lowering: PhpLowering): Code =>
  block(at, [message ? printed(at, message, lowering) : UNKNOWN, jump(at, "throw")]);

const push: BuiltIn = (at, [array, ...items], { variables }) =>
  array &&
  variables.assign(at, array, {
    kind: "list",
    entries: [{ value: array, isSpread: true }, ...entries(items)],
    line: at.line,
  });

/** The callback changes each element in place, if it takes it by reference. */
const walk: BuiltIn = (at, [array, callback], lowering) =>
  callback && call(at, calleeFrom(at, callback, lowering), entries([element(array)]));

export const BUILT_INS = new Map<string, BuiltIn>(
  Object.entries<BuiltIn>({
    isset: (at, places) =>
      places.map((one) => isSet(at, one)).reduce((a, b) => logical(at, "&&", a, b), constant(true)),
    empty: (at, [place = UNKNOWN]) => operation(at, "!", place),
    get_magic_quotes_gpc: () => constant(false),
    die: exit,
    exit,
    define: (at, [name, value = UNKNOWN]) => {
      const written = stringIn(name);
      return written ? exportAs(at, written.replaceAll("\\", "."), value) : undefined;
    },
    compact,
    filter_input: filterInput,
    filter_input_array: filterInputArray,
    filter_var_array: filteredArray,
    extract: (at, [array = UNKNOWN], { variables }) => variables.extract(at, array),
    import_request_variables: (at, _args, { variables }) => variables.extract(at, global(at, "$_REQUEST")),
    parse_str: (at, [query, result], { variables }) =>
      result ? undefined : variables.extract(at, callOf(at, "urldecode", query ?? UNKNOWN)),
    get_defined_vars: (at, _args, { variables }) => ({
      kind: "object",
      entries: variables.asEntries(at),
      line: at.line,
    }),
    func_get_args: (at, _args, lowering) => lowering.name(at, ALL_ARGUMENTS),
    func_get_arg: (at, _args, lowering) => element(lowering.name(at, ALL_ARGUMENTS)),
    settype: (at, [place, type], { variables }) =>
      /^(?:int|bool|float|double)/i.test(stringIn(type) ?? "") ? variables.assign(at, place, aNumber(at)) : undefined,
    array_push: push,
    array_unshift: push,
    array_map: (at, [callback, ...arrays], lowering) =>
      arrays.length
        ? list(at, [call(at, calleeFrom(at, callback, lowering), entries(arrays.map(element)))])
        : undefined,
    array_walk: walk,
    array_walk_recursive: walk,
    call_user_func: (at, [callback = UNKNOWN, ...args], lowering) =>
      call(at, calleeFrom(at, callback, lowering), entries(args)),
    call_user_func_array: (at, [callback = UNKNOWN, args = UNKNOWN], lowering) =>
      call(
        at,
        calleeFrom(at, callback, lowering),
        args.kind === "list" ? args.entries : [{ value: args, isSpread: true }],
      ),
    sprintf,
    printf: (at, args, lowering) => printed(at, sprintf(at, args), lowering),
    vprintf: (at, args, lowering) => printed(at, callOf(at, "vsprintf", ...args), lowering),
    header,
    str_replace: replacing("str_replace"),
    str_ireplace: replacing("str_ireplace"),
    preg_replace: replacing("preg_replace"),
    strtr,
    array_keys: (at, [array = UNKNOWN]) => list(at, [member(at, array, KEYS)]),
    array_combine: (at, [keys = UNKNOWN, values = UNKNOWN]) => mapOf(at, element(keys), element(values)),
    key: (at, [array = UNKNOWN]) => member(at, array, KEYS),
    each: (at, [array = UNKNOWN]) => list(at, [member(at, array, KEYS), element(array)]),
  }),
);

/** The parameter that stands for `func_get_args()`. */
export const ALL_ARGUMENTS = "%arguments";

/** The arguments that PHP's own functions assign. */
export const OUTPUTS = new Map<string, number[]>(
  Object.entries({
    preg_match: [2],
    preg_match_all: [2],
    ereg: [2],
    eregi: [2],
    mb_ereg: [2],
    parse_str: [1],
    mb_parse_str: [1],
    exec: [1],
    xml_parse_into_struct: [2],
    socket_recv: [1],
  }),
);
