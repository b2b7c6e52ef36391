import type { Token } from "../../source/unit.js";

// Only what closes the flaw is evidence. A copy may well leave out the renames and the logging that came with it.

/** The tokens of one side of a hunk, and the run of them that an edit covers. */
interface Side {
  tokens: readonly Token[];
  start: number;
  end: number;
}

export interface Edit {
  path: string;
  before: Side;
  after: Side;
}

const LOGS = /(?:^|_)(?:log|dbg|debug|trace|info|warn|warning)(?:f|_\w+)?$|^DEBUG[A-Z]*$|^f?printf$/i;
const ENDS_STATEMENT = new Set([";", "{", "}", ")", "else", ":"]);
/** A wider or unsigned type is often the whole fix. */
const NUMBER_TYPE = /int|size|long|short|char|byte|word|^[usi]\d+$|_t$/i;

function changed({ tokens, start, end }: Side): readonly Token[] {
  return tokens.slice(start, end);
}

/** The tokens of `#include` lines and of calls that only log. */
function incidentalIn(tokens: readonly Token[]): Set<Token> {
  const includes = new Set(
    tokens
      .filter(({ text }, at) => text === "include" && tokens[at - 1]?.text === "#")
      .map(({ directive }) => directive),
  );
  const found = new Set(tokens.filter(({ directive }) => directive && includes.has(directive)));
  for (let at = 0; at < tokens.length; at++) {
    const startsStatement = at === 0 || ENDS_STATEMENT.has(tokens[at - 1].text);
    if (!startsStatement || tokens[at + 1]?.text !== "(" || !LOGS.test(tokens[at].text)) continue;
    const end = tokens.findIndex(({ text }, place) => place > at && text === ";");
    for (const token of tokens.slice(at, end + 1)) found.add(token);
  }
  return found;
}

function isIncidental({ before, after }: Edit): boolean {
  return (
    [before, after].every((side) => {
      const incidental = incidentalIn(side.tokens);
      // The diff may put the edge of an inserted statement a token or two early.
      return changed(side).every((token) => incidental.has(token) || [")", ";", "#"].includes(token.text));
    }) && [before, after].some((side) => changed(side).some(({ kind }) => kind !== "symbol"))
  );
}

/** The edit only swaps names, and each old name is gone from the whole patch while each new one is new to it. */
function isRename({ before, after }: Edit, names: Record<"before" | "after", Set<string>>): boolean {
  const [old, fresh] = [changed(before), changed(after)];
  if (old.length !== fresh.length) return false;
  return old.every(({ text, kind }, at) => {
    if (text === fresh[at].text) return true;
    const areNames = kind === "name" && fresh[at].kind === "name";
    // Another function, or another constant, is more than another name.
    const isPlain = before.tokens[before.start + at + 1]?.text !== "(" && /[a-z]/.test(text) && !NUMBER_TYPE.test(text);
    return areNames && isPlain && !names.after.has(text) && !names.before.has(fresh[at].text);
  });
}

export function essentialEdits(edits: readonly Edit[]): Edit[] {
  const namesOn = (side: "before" | "after") =>
    new Set([...new Set(edits.map((edit) => edit[side].tokens))].flatMap((tokens) => tokens.map(({ text }) => text)));
  const names = { before: namesOn("before"), after: namesOn("after") };
  const substantial = edits.filter((edit) => !isRename(edit, names));
  const essential = substantial.filter((edit) => !isIncidental(edit));
  // Where a fix changes nothing but a message, the message was the flaw.
  return essential.length ? essential : substantial;
}
