import { looksGenerated } from "../../source/borrowed.js";

// Generated code is often most of a project, and nearly all of it copies, compares or encodes fields.

const GETTER = /^func \([^()]{1,200}\) Get[A-Z]\w*\(\)/;
const MAY_REACH_OUTSIDE =
  /\b(?:http|os|exec|filepath|ioutil|template|templ|gin|echo|fiber|chi|mux)\.[A-Z]|\.(?:Query|QueryRow|Exec|Raw)(?:Context)?\(\w|\bBind[A-Z]/;
const OPENS_BODY = /(?<!struct|interface) \{$/;
const TABLE_OF_BYTES = /^\t0x[\da-f]{2},[ \dxa-f,]*$/;

/** Anyone can write the comment that marks a file, so a body is left out only if it calls nothing but these. */
const ROUTINE_CALLS = [
  "len|cap|append|copy|make|new|delete|panic|func|if|for|switch|return|case|var|string|byte|bool|u?int\\d*|float\\d+",
  "(?:DeepCopy|Marshal|Unmarshal|XXX_|Float\\d\\d|PutUint|Uint|Register(?:Type|Enum|Map|File))\\w*",
  "Size|Reset|String|Strings|Equal|Len64|Sprintf|Errorf|Join|Replace|ValueOf|Indirect|IsNil|TypeOf|Interface",
  "Descriptor|Enum|EnumName|EnumNumber|EnumStringOf|ProtoReflect|CompactTextString|CompressGZIP|Pointer",
  "Message(?:Of|StateOf|StringOf)|(?:Load|Store)MessageInfo|(?:Encode|SizeOf)Varint|Merge|DiscardUnknown|NewRequiredNotSetError",
  "(?:sov|soz|skip|encodeVarint|valueToString)[A-Z]\\w*|file_\\w+_proto_\\w+",
];
const ROUTINE_CALL = new RegExp(`^(?:${ROUTINE_CALLS.join("|")})$`);
/** What stands before each opening parenthesis. After a bracket, it is a function that some expression gives. */
const CALLED = /(?<![\p{L}\p{N}_])([\p{L}\p{N}_]+)\s*\(|[\]})]\s*\(/gu;
const TEXT_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** Of nil to a pointer, or of a few bits to an enum. Neither takes any text. */
const CONVERSION = /\(\*[\w.]+\)\(nil\)|(?<!\w)\w+\(b&0x7F\)/g;

function isWorthReading([head, ...rest]: readonly string[]): boolean {
  const body = rest.join("\n").replace(TEXT_OR_COMMENT, " ").replace(CONVERSION, "nil");
  // A body may begin on the line of its declaration.
  const hasCodeInHead = head.search(/\{(?!\})/) < head.length - 1;
  if (hasCodeInHead || GETTER.test(head) || MAY_REACH_OUTSIDE.test(head) || MAY_REACH_OUTSIDE.test(body)) return true;
  for (const [, name = ""] of body.matchAll(CALLED)) if (!ROUTINE_CALL.test(name)) return true;
  return false;
}

/**
 * In a generated file, leaves only the declaration of each function that does no more than copy, compare or encode.
 * A call of it is then an unknown step, and the report counts such files. Lines keep their numbers.
 */
export function withoutRoutineBodies(text: string): string {
  if (!looksGenerated(text)) return text;
  const lines = text.split("\n");
  let start: number | undefined;
  let isInString = false;
  for (const [at, line] of lines.entries()) {
    // Generators run gofmt, so only a function's first and last lines begin at the margin.
    if (!isInString && line.startsWith("func ")) start = OPENS_BODY.test(line) ? at : undefined;
    else if (!isInString && TABLE_OF_BYTES.test(line)) lines[at] = "";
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
