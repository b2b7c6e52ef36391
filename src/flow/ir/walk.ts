import type { Code } from "./code.js";

function present(...parts: (Code | null | undefined)[]): Code[] {
  return parts.filter((part) => part != null);
}

export function partsOf(code: Code): Code[] {
  switch (code.kind) {
    case "global":
    case "super":
      return present(code.self);
    case "member":
    case "element":
      return [code.object];
    case "index":
      return [code.object, code.key];
    case "call":
      return [code.callee, ...code.args.map(({ value }) => value)];
    case "text":
      return code.parts;
    case "operation":
      return code.operands;
    case "logical":
      return [code.left, code.right];
    case "list":
    case "object":
    case "results":
      return code.entries.map(({ value }) => value);
    case "function":
      return [code.code.body];
    case "class":
      return code.code.members.map(({ value }) => value);
    case "typed":
      return [code.value];
    case "assign":
      return [code.target, code.value];
    case "block":
      return code.body;
    case "if":
      return [code.test, code.yes, code.no];
    case "loop":
      return present(code.test, code.body, code.step, code.otherwise);
    case "switch":
      return code.cases.flatMap(({ test, body }) => present(test, body));
    case "labelled":
      return [code.body];
    case "try":
      return [code.body, ...code.handlers, ...present(code.otherwise, code.cleanup)];
    case "jump":
      return present(code.value);
    default:
      return [];
  }
}

/** Visits the code and all that lies in it, in no set order. */
export function walk(root: Code, visit: (code: Code) => void): void {
  const pending = [root];
  for (let code = pending.pop(); code; code = pending.pop()) {
    visit(code);
    for (const part of partsOf(code)) pending.push(part);
  }
}
