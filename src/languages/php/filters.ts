import { ANY_KEY, type Code, type Entry } from "../../flow/ir/code.js";
import { type At, constant, global, index, UNKNOWN } from "../common/build.js";
import { callOf } from "./lowering.js";

// The functions that filter a request are written out as `filter_var`, whose models say what each filter is good for.

/** The superglobal that a constant such as `INPUT_GET` stands for. */
function inputNamed(at: At, type: Code | undefined): Code | undefined {
  const name =
    type?.kind === "global" ? /\bINPUT_(GET|POST|COOKIE|SERVER|REQUEST|ENV)$/.exec(type.name)?.[1] : undefined;
  return name ? global(at, `$_${name}`) : undefined;
}

/** A filter for markup leaves the data as it was for a path, a command or a URL. */
export function filterInput(at: At, [type, key = UNKNOWN, ...filter]: Code[]): Code | undefined {
  const input = inputNamed(at, type);
  return input && (filter.length ? callOf(at, "filter_var", index(at, input, key), ...filter) : index(at, input, key));
}

export function filterInputArray(at: At, [type, ...filters]: Code[]): Code | undefined {
  const input = inputNamed(at, type);
  return input && filteredArray(at, [input, ...filters]);
}

/** With a table of filters, each key that it names is filtered by itself. */
export function filteredArray(at: At, [array, filters]: Code[]): Code | undefined {
  if (!filters) return array;
  if (filters.kind === "global")
    return {
      kind: "object",
      entries: [{ name: ANY_KEY, value: callOf(at, "filter_var", index(at, array, UNKNOWN), filters) }],
      line: at.line,
    };
  if (filters.kind !== "object" || (array.kind !== "name" && array.kind !== "global")) return undefined;
  const filtered = ({ name, value }: Entry): Entry => ({
    name: name ?? ANY_KEY,
    value: callOf(at, "filter_var", index(at, array, name ? constant(name) : UNKNOWN), value),
  });
  return { kind: "object", entries: filters.entries.map(filtered), line: at.line };
}
