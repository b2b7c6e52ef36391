import { applyPatch, structuredPatch } from "diff";
import { shuffled } from "../../dist/math/random.js";
import { groupBy } from "../../dist/system/collections.js";

const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*|\s/g, "");

/** The head of the function around a line, or null. In these libraries only a head and a last brace start a line. */
function functionAround(lines, line) {
  const last = lines.slice(0, line - 1).findLast((text) => /^(\}|[A-Za-z_].*\(|[A-Za-z_].*[;{]$)/.test(text));
  return last?.includes("(") && !last.endsWith(";") ? last : null;
}

function withHunks(draft, changes) {
  let result = draft;
  for (const [path, own] of groupBy(changes, ({ path }) => path)) {
    result = result.with(path, applyPatch(draft.read(path), { hunks: own.map(({ hunk }) => hunk) }));
  }
  return result;
}

/** The draft with a fix's changes to one function and outside functions. Null unless it changes the code of several. */
export function withHalfOf(fix, draft, random) {
  const fixed = draft.withFix(fix);
  if (!fixed) return null;
  const changes = [...fixed.changed].flatMap(([path, after]) => {
    const before = draft.read(path);
    const lines = before.split("\n");
    const { hunks } = structuredPatch(path, path, before, after, "", "", { context: 0 });
    return hunks.map((hunk) => ({ path, hunk, head: path.endsWith(".c") && functionAround(lines, hunk.oldStart) }));
  });
  const inFunctions = changes.filter(({ head }) => head);
  const functions = [...groupBy(inFunctions, ({ path, head }) => `${path} ${head}`).values()].filter((own) => {
    const { path } = own[0];
    return withoutComments(withHunks(draft, own).read(path)) !== withoutComments(draft.read(path));
  });
  if (functions.length < 2) return null;
  const [chosen] = shuffled(functions, random);
  const kept = changes.filter((change) => !change.head || chosen.includes(change));
  return { draft: withHunks(draft, kept), applied: chosen[0].head, functions: functions.length };
}
