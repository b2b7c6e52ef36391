import { looksGenerated } from "../../source/borrowed.js";

// Generated code is often most of a project, and nearly all of it copies, compares or encodes fields.

const GETTER = /^func \([^()]{1,200}\) Get[A-Z]\w*\(\)/;
const MAY_REACH_OUTSIDE =
  /\b(?:http|os|exec|filepath|ioutil|template|templ|gin|echo|fiber|chi|mux)\.[A-Z]|\.(?:Query|QueryRow|Exec|Raw)(?:Context)?\(\w|\bBind[A-Z]/;
const OPENS_BODY = /(?<!struct|interface) \{$/;
const TABLE_OF_BYTES = /^\t0x[\da-f]{2}, /;

function isWorthReading(lines: readonly string[]): boolean {
  return GETTER.test(lines[0]) || lines.some((line) => MAY_REACH_OUTSIDE.test(line));
}

/**
 * In a generated file, leaves only the declaration of each function that touches no request, file, program or query.
 * A call of it is then an unknown step, which loses no flow. Lines keep their numbers.
 */
export function withoutRoutineBodies(text: string): string {
  if (!looksGenerated(text)) return text;
  const lines = text.split("\n");
  let start: number | undefined;
  let isInString = false;
  for (const [at, line] of lines.entries()) {
    // Generators run gofmt, so only a function's first and last lines begin at the margin.
    if (!isInString && line.startsWith("func ")) start = OPENS_BODY.test(line) ? at : undefined;
    else if (!isInString && TABLE_OF_BYTES.test(line) && line.endsWith(",")) lines[at] = "";
    else if (!isInString && line === "}" && start !== undefined) {
      if (!isWorthReading(lines.slice(start, at))) {
        lines[start] = lines[start].slice(0, -1);
        lines.fill("", start + 1, at + 1);
      }
      start = undefined;
    }
    if (line.includes("`") && !line.trimStart().startsWith("//") && line.split("`").length % 2 === 0)
      isInString = !isInString;
  }
  return lines.join("\n");
}
