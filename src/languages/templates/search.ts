import type { Code, CodeOf } from "../../flow/ir/code.js";
import { walk } from "../../flow/ir/walk.js";

// For the engines that are translated to their host's language, and then mend the IR that it gives.

export function everyIn<Kind extends Code["kind"]>(root: Code, kind: Kind): CodeOf<Kind>[] {
  const found: CodeOf<Kind>[] = [];
  walk(root, (code) => {
    if (code.kind === kind) found.push(code as CodeOf<Kind>);
  });
  return found;
}

/** Every use of a name that `pattern` matches. */
export function namesIn(root: Code, pattern: RegExp): CodeOf<"name">[] {
  return everyIn(root, "name").filter(({ name }) => pattern.test(name));
}

/** Whether it is a name that `pattern` matches and that nothing declares. */
export function isFree(code: Code, pattern: RegExp): code is CodeOf<"name"> {
  return code.kind === "name" && pattern.test(code.name) && !code.scope.lookup(code.name);
}
