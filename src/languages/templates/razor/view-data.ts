import { type Code, type CodeOf, type FileCode, givenName } from "../../../flow/ir/code.js";
import type { Scope } from "../../../flow/ir/scope.js";
import { walk } from "../../../flow/ir/walk.js";
import { block, constant } from "../../common/build.js";
import { include } from "../page.js";
import { isFree, namesIn } from "../search.js";

// What a controller leaves in ViewBag, ViewData or TempData is read as a variable of the template.

/** Statements that stand for what must come first and last in the page. */
export const [FIRST, LAST] = ["__first", "__last"];

/** The variable that the code stands for, if it is `Model` or an entry of the view's data. */
function variableOf(code: Code): CodeOf<"name"> | undefined {
  if (isFree(code, /^Model$/)) return { ...code, name: "$Model" };
  if (code.kind === "member" && isFree(code.object, /^ViewBag$/)) return { ...code.object, name: `$${code.name}` };
  if (code.kind === "index" && code.key.kind === "constant" && isFree(code.object, /^(?:View|Temp)Data$/))
    return { ...code.object, name: `$${code.key.value}` };
  return undefined;
}

function declareAll(scope: Scope, targets: readonly CodeOf<"name">[]): Code[] {
  const names = [...new Set(targets.map(({ name }) => name))];
  for (const name of names) scope.declare(name).assignments++;
  for (const target of targets) {
    const variable = scope.declare(target.name);
    variable.assignments++;
    variable.isShared ||= target.scope.functionScope !== scope.functionScope;
  }
  // Until the page sets one, it has what the page was given.
  return names.map((name) => ({
    kind: "assign",
    target: { kind: "name", name, scope, line: 1 },
    value: { kind: "global", name, line: 1 },
    line: 1,
  }));
}

/** Makes variables of the view's data, and passes those that the page sets on to its layout. */
export function linkViewData({ body }: FileCode, layout: { code: string; line: number } | undefined): void {
  const targets: CodeOf<"name">[] = [];
  walk(body, (code) => {
    const target = code.kind === "assign" ? variableOf(code.target) : undefined;
    if (target) targets.push(target);
    Object.assign(code, variableOf(code));
  });
  const [first] = namesIn(body, new RegExp(`^${FIRST}$`));
  const [last] = namesIn(body, new RegExp(`^${LAST}$`));
  if (!first || !last) return;
  const { scope } = first;
  Object.assign(first, block(first, declareAll(scope, targets)));
  const names = [...new Set(targets.map(({ name }) => name))];
  const set = names.map((name) => ({ name: givenName(name), value: { ...last, name } }));
  Object.assign(last, layout ? include(layout, constant(layout.code), set) : block(last, []));
}
