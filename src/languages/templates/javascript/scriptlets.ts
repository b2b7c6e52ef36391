import type { Code, FileCode } from "../../../flow/ir/code.js";
import { walk } from "../../../flow/ir/walk.js";
import { UNKNOWN } from "../../common/build.js";
import { include, withLocals } from "../page.js";
import { isFree } from "../search.js";

/** Whether it is where a layout gets the page that it wraps, which has been judged as a template of its own. */
export function isLayoutSlot(path: string, expression: string): boolean {
  return /^\s*(?:locals\.)?(?:body|yield)\s*$/.test(expression) && /layout|base|main|default|master/i.test(path);
}

/** Code is a statement of its own, also where it could be read as going on from the last. */
export function asStatement(code: string): string {
  return /^\s*[([`]/.test(code) ? `;${code}` : code;
}

/** Gives `locals.x` and `include(name, data)` their meanings in a template whose code is JavaScript. */
export function linkedToOthers(file: FileCode): FileCode {
  const changes: [Code, Code][] = [];
  walk(file.body, (code) => {
    if (code.kind === "member" && isFree(code.object, /^locals$/))
      changes.push([code, { kind: "global", name: code.name, line: code.line }]);
    if (code.kind !== "call" || !isFree(code.callee, /^(?:include|partial|layout)$/)) return;
    const [name = UNKNOWN, data] = code.args.map(({ value }) => value);
    const given = data ? [{ value: data, isSpread: true }] : [];
    changes.push([code, include(code, name, withLocals(code, code.callee.scope, given))]);
  });
  for (const [code, other] of changes) Object.assign(code, other);
  return file;
}
