import type { Code, CodeOf } from "../../flow/ir/code.js";
import { call, constant, entries, index, member } from "../common/build.js";
import { callOf, type PhpLowering } from "./lowering.js";
import { stringIn } from "./strings.js";

// `$request->validate(['id' => 'required|integer'])` throws unless each input obeys its rules.

function isRequest(code: Code | undefined): code is Code {
  return code?.kind === "name" && /^\$req(?:uest)?$/.test(code.name);
}

/** The rules of one input, joined as in "required|integer". Those that are objects are left out. */
function rulesIn(code: Code): string {
  const rules = code.kind === "list" ? code.entries.map(({ value }) => value) : [code];
  return rules.flatMap((rule) => stringIn(rule) ?? []).join("|");
}

/** Follows the call with a test of each input, in each way that it may be read. Models say which rules prove anything. */
export function withValidation(made: CodeOf<"call">, lowering: PhpLowering): Code {
  const { callee, args } = made;
  const table = args.find(({ value }) => value.kind === "object")?.value;
  if (callee.kind !== "member" || callee.name !== "validate" || table?.kind !== "object") return made;
  const request = [callee.object, args[0].value].find(isRequest);
  if (!request) return made;
  return lowering.withValue(made, made, (valid) => {
    const tests = table.entries.flatMap(({ name = "", value }) => {
      if (!/^\w+$/.test(name)) return [];
      // `get` and `query` prefer the query string, while it is the body's input of that name that was checked.
      const reads = [
        index(made, valid, constant(name)),
        member(made, request, name),
        call(made, member(made, request, "input"), entries([constant(name)])),
      ];
      return reads.map((read) => callOf(made, "__validated", read, constant(rulesIn(value))));
    });
    return [...tests, valid];
  });
}
