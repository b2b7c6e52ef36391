import type { Code } from "../../flow/ir/code.js";
import { type At, block } from "../common/build.js";
import { callOf } from "./lowering.js";

// Code often notes that a value is bad and goes on, to ask later whether any was. The value is then in doubt.

function isPlace(code: Code): boolean {
  if (code.kind === "index") return code.key.kind === "constant" && isPlace(code.object);
  return code.kind === "name" || code.kind === "global";
}

function placesGivenTo(code: Code | undefined): Code[] {
  return code?.kind === "call" ? code.args.map(({ value }) => value).filter(isPlace) : [];
}

/** The values that a condition has found wanting, as `$id` in `!is_numeric($id)`. */
export function refusedBy(test: Code): Code[] {
  if (test.kind === "logical") return [...refusedBy(test.left), ...refusedBy(test.right)];
  return test.kind === "operation" && test.operator === "!" ? placesGivenTo(test.operands[0]) : [];
}

/** The values that the calls in a `try` may have thrown out. */
export function thrownOutOf(body: Code): Code[] {
  if (body.kind === "block") return body.body.flatMap(thrownOutOf);
  return body.kind === "if" ? thrownOutOf(body.yes) : placesGivenTo(body);
}

/** models/php/core.yaml says what the call means. */
export function afterRefusing(at: At, values: readonly Code[], body: Code): Code {
  const refusals = values.map((value) => callOf(at, "__refused", value));
  return refusals.length ? block(at, [body, ...refusals]) : body;
}
