import { mix } from "../../math/hash.js";
import { changesBetween } from "../../source/changes.js";
import { isSubstantive, type Statement, type Token, type Unit } from "../../source/unit.js";
import { tally, unique } from "../../system/collections.js";

const CHECKING_CALL =
  /(?:^|_)(?:t?check\d?|ttest\d?|assert|verify|validate|require|ensure|bug_on|min|min_t|clamp|saniti[sz]e|escape)(?:_|$)/i;
const BOUNDED_CALL = /^(?:strn(?:cpy|cat|len|dup)|strl(?:cpy|cat)|v?snprintf|strscpy)$/;
const PROTECTING_CALL =
  /lock|memset|[bz]zero|[ck]z?calloc|kzalloc|(?:^|_)(?:get|put|hold|ref|unref|sync|rcu|down|up)(?:_|$)/i;
const COMPARES = /^(?:[<>]=?|[!=]=|!)$/;
const BOUNDS = /^[<>]=?$/;
const LEAVES = /^(?:return|goto|break|continue|throw)$/;
const NOTHING = /^(?:NULL|nullptr|0)$/;
// In a wider change, or a larger edit of one function, checks come and go for other reasons.
const FOCUSED_UNITS = 3;
const MAX_ADDED_STATEMENTS = { focused: 12, wide: 1, tweak: 2 };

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

/** A lock, a reference, or memory or a pointer set to nothing. */
function isPrecaution(statement: Statement): boolean {
  return statement.some(
    ({ text }, at) =>
      (statement[at + 1]?.text === "(" && PROTECTING_CALL.test(text)) ||
      (text === "=" && NOTHING.test(statement[at + 1]?.text) && statement[at + 2]?.text === ";"),
  );
}

/** A bound, or a test that leaves when it fails. */
function isPlainCheck({ tokens }: Guard, next: readonly Statement[]): boolean {
  return tokens.some(({ text }) => BOUNDS.test(text)) || next.some(([first]) => LEAVES.test(first.text));
}

/** The units that a change touches, on both of its sides. */
export class TouchedUnits {
  readonly isFocused: boolean;
  readonly #keys: Map<number, number>[];

  constructor(before: readonly Unit[], after: readonly Unit[]) {
    this.isFocused = Math.max(before.length, after.length) <= FOCUSED_UNITS;
    this.#keys = [before, after].map((units) =>
      tally(units.flatMap(({ statements }) => statements.flatMap(guardsIn).map(({ key }) => key))),
    );
  }

  /** Whether the change put that guard somewhere else. */
  keeps({ key }: Guard): boolean {
    return (this.#keys[1].get(key) ?? 0) >= (this.#keys[0].get(key) ?? 0);
  }
}

export interface LostGuard {
  /** The first lines of the statements that held them, in the old file. */
  removed: number[];
  /** Where they were, in the new file. */
  line: number;
}

/**
 * The guards that an edit took out of a function which still uses what they guarded. In a focused change, a lost
 * precaution counts too.
 */
export function lostGuard(before: Unit, after: Unit, touched: TouchedUnits): LostGuard | null {
  const changes = changesBetween(before.statements, after.statements);
  const added = changes.flatMap((change) => after.statements.slice(change.after.start, change.after.end));
  if (added.filter(isSubstantive).length > MAX_ADDED_STATEMENTS[touched.isFocused ? "focused" : "wide"]) return null;
  const gone = changes.flatMap(({ before: { start, end }, after: { start: at } }) =>
    before.statements
      .slice(start, end)
      .map((statement, step) => ({ statement, at, next: before.statements.slice(start + step + 1, start + step + 4) })),
  );

  const stillUsed = new Set(after.statements.flat().map(({ text }) => text));
  const matters = (tokens: Token[]) =>
    tokens.some(
      ({ kind, text }, at) =>
        kind === "name" && /[a-z]/.test(text) && tokens[at + 1]?.text !== "(" && stillUsed.has(text),
    );
  const gained = added.flatMap(guardsIn);
  const isLost = (guard: Guard, next: Statement[]) =>
    !gained.some(({ key }) => key === guard.key) &&
    !touched.keeps(guard) &&
    matters(guard.tokens) &&
    (touched.isFocused || isPlainCheck(guard, next));
  const surplus = gone.flatMap(({ statement }) => guardsIn(statement)).length - gained.length;
  const precautions = gone.filter(({ statement }) => isPrecaution(statement));
  // A bound that is rewritten with nothing else may have been loosened.
  const isTweak = touched.isFocused && surplus === 0 && added.length <= MAX_ADDED_STATEMENTS.tweak;
  const counts = (guard: Guard) => surplus > 0 || (isTweak && isPlainCheck(guard, []));
  const lost = [
    ...gone.filter(({ statement, next }) => guardsIn(statement).some((guard) => counts(guard) && isLost(guard, next))),
    ...(touched.isFocused && surplus >= 0 && precautions.length > added.filter(isPrecaution).length
      ? precautions.filter(({ statement }) => matters(statement))
      : []),
  ];
  if (!lost.length) return null;
  return {
    removed: unique(lost.map(({ statement }) => statement[0].line)).sort((a, b) => a - b),
    line: after.statements[Math.min(lost[0].at, after.statements.length - 1)][0].line,
  };
}
