import type { Change } from "../../source/changes.js";
import type { Statement, Unit } from "../../source/unit.js";
import { range } from "../../system/collections.js";

const IN_PLAIN_ARGUMENT = new Set([",", "&", "*", "->", "."]);

/** Whether the longer statement is the shorter one with more plain arguments. A new format string is no plain one. */
function differInArgumentsOnly(a: Statement, b: Statement): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  let matched = 0;
  const extra: Statement = [];
  for (const token of longer) {
    if (token.text === shorter[matched]?.text) matched++;
    else extra.push(token);
  }
  return (
    matched === shorter.length &&
    extra.some(({ text }) => text === ",") &&
    extra.every(({ kind, text }) => (kind === "symbol" ? IN_PLAIN_ARGUMENT.has(text) : !text.startsWith('"')))
  );
}

/** A fix that changes a function's parameters must touch its callers too, though they were never at fault. */
export function isBrushed(vulnerable: Unit, patched: Unit, changes: readonly Change[]): boolean {
  return changes.every(
    ({ before, after }) =>
      before.end - before.start === after.end - after.start &&
      range(before.end - before.start).every((step) =>
        differInArgumentsOnly(vulnerable.statements[before.start + step], patched.statements[after.start + step]),
      ),
  );
}
