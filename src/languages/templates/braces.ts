const STRING = String.raw`"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?`;
const COMMENT = String.raw`\/\/.*|\/\*[\s\S]*?(?:\*\/|$)`;
/** A slash begins a pattern only where no value has just ended. */
const PATTERN = String.raw`[(,=:]\s?\/(?![*/])(?:[^/\\\n]|\\.){1,200}\/`;
const IN_CODE = new RegExp(`${STRING}|${COMMENT}|${PATTERN}|[{}\`]`, "g");
const IN_TEMPLATE = /\\[\s\S]|\$\{|`/g;

/** Where the brace at `start` is closed, in JavaScript or code like it. -1 if it is not. */
export function endOfBraces(text: string, start: number): number {
  const open = ["{"];
  // The first character may be the mark of a block, such as `/` or `:`.
  for (let at = start + (/[/:]/.test(text[start + 1]) && !/[/*]/.test(text[start + 2]) ? 2 : 1); ; ) {
    const isInTemplate = open.at(-1) === "`";
    const pattern = isInTemplate ? IN_TEMPLATE : IN_CODE;
    pattern.lastIndex = at;
    const [mark] = pattern.exec(text) ?? [];
    if (mark === undefined) return -1;
    at = pattern.lastIndex;
    if (mark === "}" || (mark === "`" && isInTemplate)) open.pop();
    else if (mark === "{" || mark === "${" || mark === "`") open.push(mark);
    if (!open.length) return at - 1;
  }
}
