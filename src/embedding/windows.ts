import { withText } from "../languages/c/tokens.js";
import type { Statement } from "../source/unit.js";

/** How much code a model reads at once, in its own measure. */
export interface WindowRule {
  capacity: number;
  cost(statement: Statement): number;
}

const OVERLAP = 0.2;

function halves(statement: Statement): Statement[] {
  const middle = statement.length >> 1;
  if (middle) return [statement.slice(0, middle), statement.slice(middle)];
  // One token, such as a long string, can fill a window.
  const [token] = statement;
  const cut = token.text.length >> 1;
  return [token.text.slice(0, cut), token.text.slice(cut)].map((text) => [withText(token, text)]);
}

function* piecesThatFit(statement: Statement, rule: WindowRule): Generator<[Statement, number]> {
  const cost = rule.cost(statement);
  if (cost <= rule.capacity || (statement.length === 1 && statement[0].text.length === 1)) yield [statement, cost];
  else for (const half of halves(statement)) yield* piecesThatFit(half, rule);
}

/** Covers the statements with windows that fit the rule. Each repeats up to a fifth of the one before. */
export function windowsOf(statements: readonly Statement[], rule: WindowRule): Statement[][] {
  const pieces: Statement[] = [];
  const costBefore = [0];
  for (const statement of statements) {
    for (const [piece, cost] of piecesThatFit(statement, rule)) {
      costBefore.push(costBefore[pieces.length] + cost);
      pieces.push(piece);
    }
  }
  const fits = (start: number, end: number, room = rule.capacity) => costBefore[end] - costBefore[start] <= room;

  const windows: Statement[][] = [];
  for (let start = 0, end = 0; end < pieces.length; ) {
    end++;
    while (end < pieces.length && fits(start, end + 1)) end++;
    // The last window reaches back as far as it can, so that no window is a stub of closing braces.
    if (end === pieces.length) while (start > 0 && fits(start - 1, end)) start--;
    windows.push(pieces.slice(start, end));
    start = end;
    while (start > 0 && fits(start - 1, end, rule.capacity * OVERLAP) && fits(start - 1, end + 1)) start--;
  }
  return windows;
}

/** Windows of about 1,500 characters of normalised code, the paper's threshold for a long function. */
export const CHARACTER_WINDOWS: WindowRule = {
  capacity: 1_500,
  cost: (statement) => statement.reduce((sum, token) => sum + token.text.length + 1, 0),
};
