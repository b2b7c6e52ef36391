import type { Code } from "../../flow/ir/code.js";
import { type At, constant, operation, text } from "../common/build.js";
import { isPlace } from "./lowering.js";

const VERB = /%[-+# 0]*(?:\d{1,4}|(\*))?(?:\.(?:\d{0,4}|(\*)))?(?:\[(\d{1,3})\])?([a-zA-Z%])/g;
const VERBS_OF_TEXT = "svqwc";

/** The text that `fmt` makes of a constant format, with each argument in its place. */
export function formatted(at: At, format: string, args: readonly Code[]): Code {
  const parts: Code[] = [];
  const unused = new Set(args);
  let [done, next] = [0, 0];
  for (const match of format.matchAll(VERB)) {
    const [all, width, precision, position, verb] = match;
    parts.push(constant(format.slice(done, match.index) + (verb === "%" ? "%" : "")));
    done = match.index + all.length;
    if (verb === "%") continue;
    next = position ? Number(position) - 1 : next + Number(Boolean(width)) + Number(Boolean(precision));
    const arg = args[next++];
    if (!arg) continue;
    // Copies of a nested call would multiply, and its first use already carries its data.
    if (!unused.delete(arg) && !isPlace(arg)) continue;
    const quotes = verb === "q" ? [constant('"')] : [];
    parts.push(...quotes, VERBS_OF_TEXT.includes(verb) ? arg : operation(at, "number", arg), ...quotes);
  }
  parts.push(constant(format.slice(done)), ...[...unused].map((arg) => operation(at, "number", arg)));
  return text(
    at,
    parts.filter((part) => part.kind !== "constant" || part.value !== "" || parts.length === 1),
  );
}
