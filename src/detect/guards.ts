import { changesBetween } from "../code/changes.js";
import { isSubstantive, type Statement, type Token, type Unit } from "../code/unit.js";
import { mix } from "../math/hash.js";
import { tally } from "../system/collections.js";

const CHECKING_CALL =
  /(?:^|_)(?:t?check\d?|ttest\d?|assert|verify|validate|require|ensure|bug_on|min|min_t|clamp|saniti[sz]e|escape)(?:_|$)/i;
const BOUNDED_CALL = /^(?:strn(?:cpy|cat|len|dup)|strl(?:cpy|cat)|v?snprintf|strscpy)$/;
const COMPARES = /^(?:[<>]=?|[!=]=|!)$/;
// A larger edit is a rewrite, in which checks come and go for other reasons.
const MAX_ADDED_STATEMENTS = 4;

/** One condition of a test, or one call that checks or bounds a value. */
interface Guard {
  key: number;
  tokens: Token[];
  statement: Statement;
}

function guardsIn(statement: Statement): Guard[] {
  if (statement[0].directive) return [];
  const guard = (tokens: Token[]) => ({
    key: tokens.reduce((key, { hash, text }) => (/^[(){]$/.test(text) ? key : mix(key, hash)), 0),
    tokens,
    statement,
  });
  const start = statement.findIndex(({ text }, at) => at < 2 && /^(?:if|while|for)$/.test(text));
  if (start < 0) {
    const isCheck = ({ text }: Token, at: number) =>
      statement[at + 1]?.text === "(" && (CHECKING_CALL.test(text) || BOUNDED_CALL.test(text));
    return statement.some(isCheck) ? [guard(statement)] : [];
  }
  const conditions: Token[][] = [[]];
  for (const token of statement.slice(start + 1)) {
    if (/^(?:&&|\|\||;)$/.test(token.text)) conditions.push([]);
    else conditions[conditions.length - 1].push(token);
  }
  return conditions
    .filter((tokens) => statement[start].text === "if" || tokens.some(({ text }) => COMPARES.test(text)))
    .map(guard);
}

export function guardKeys(units: readonly Pick<Unit, "statements">[]): Map<number, number> {
  return tally(units.flatMap(({ statements }) => statements.flatMap(guardsIn).map(({ key }) => key)));
}

export interface LostGuard {
  /** The first lines of the statements that held them, in the old file. */
  removed: number[];
  /** Where they were, in the new file. */
  line: number;
}

/**
 * The guards that an edit took out of a function which still uses what they guarded. `hasMoved` says whether the
 * same change put a guard somewhere else.
 */
export function lostGuard(
  before: Unit,
  after: Unit,
  hasMoved: (key: number) => boolean = () => false,
): LostGuard | null {
  const changes = changesBetween(before.statements, after.statements);
  const added = changes.flatMap((change) => after.statements.slice(change.after.start, change.after.end));
  const gone = changes.flatMap((change) =>
    before.statements
      .slice(change.before.start, change.before.end)
      .flatMap(guardsIn)
      .map((guard) => ({ ...guard, at: change.after.start })),
  );
  const gained = added.flatMap(guardsIn);
  if (gone.length <= gained.length || added.filter(isSubstantive).length > MAX_ADDED_STATEMENTS) return null;

  const stillUsed = new Set(after.statements.flat().map(({ text }) => text));
  const variablesOf = ({ tokens }: Guard) =>
    tokens.filter(({ kind, text }, at) => kind === "name" && /[a-z]/.test(text) && tokens[at + 1]?.text !== "(");
  const lost = gone.filter(
    (guard) =>
      !gained.some(({ key }) => key === guard.key) &&
      !hasMoved(guard.key) &&
      variablesOf(guard).some(({ text }) => stillUsed.has(text)),
  );
  if (!lost.length) return null;
  return {
    removed: [...new Set(lost.map(({ statement }) => statement[0].line))],
    line: after.statements[Math.min(lost[0].at, after.statements.length - 1)][0].line,
  };
}
