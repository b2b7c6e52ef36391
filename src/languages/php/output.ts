import type { Code } from "../../flow/ir/code.js";
import { type At, block, UNKNOWN } from "../common/build.js";
import { include } from "../templates/page.js";
import { type Body, callOf, type PhpLowering, type PhpRule } from "./lowering.js";
import { stringIn } from "./strings.js";

const OTHER_CONTENT = /^content-type:\s*(?!.*(?:html|xml|svg))\w+\/\w|^content-disposition:\s*attachment/i;

const MAX_MARKUP_KEPT = 60;
const BEFORE_TARGET =
  /(?:\blocation(?:\.href)? ?= ?|\blocation\.(?:replace|assign)\( ?|content=["']?\d+; ?url=)["']?$/i;

function namesIn(flags: Code | undefined): string[] {
  if (flags?.kind === "global") return [flags.name];
  const parts =
    flags?.kind === "operation"
      ? flags.operands
      : flags?.kind === "list"
        ? flags.entries.map(({ value }) => value)
        : [];
  return parts.flatMap(namesIn);
}

/**
 * JSON keeps the quotes that end an attribute, and with `JSON_UNESCAPED_SLASHES` the tag that ends a script.
 * With `ENT_COMPAT`, escaping HTML keeps single quotes.
 */
function withoutFutileEncoding(value: Code, { page }: Body): Code {
  if (value.kind !== "call" || value.callee.kind !== "global") return value;
  const [data = value, flags] = value.args.map((arg) => arg.value);
  const has = (flag: string) => namesIn(flags).some((name) => name.endsWith(flag));
  if (/^html(?:specialchars|entities)$/.test(value.callee.name))
    return page.quote === "'" && has("ENT_COMPAT") && !has("ENT_QUOTES") ? data : value;
  if (value.callee.name !== "json_encode") return value;
  const endsAttribute = page.quote === '"' || (page.quote === "'" && !has("JSON_HEX_APOS"));
  const endsScript = page.place === "script" && has("JSON_UNESCAPED_SLASHES") && !has("JSON_HEX_TAG");
  return endsAttribute || endsScript ? data : value;
}

/** A page may also send the browser on to the value. models/php/core.yaml says what that call means. */
function printedValue(at: At, value: Code, lowering: PhpLowering): Code {
  const { current } = lowering;
  const isTarget = BEFORE_TARGET.test(current.lastMarkup);
  current.lastMarkup = "";
  const shown = withoutFutileEncoding(value, current);
  if (!isTarget) return current.page.print(at, shown, "plain");
  return lowering.withValue(at, shown, (held) => [
    callOf(at, "__navigates", held),
    current.page.print(at, held, "plain"),
  ]);
}

/** Writes a value to the page. The constant parts of a text say where in the markup the others stand. */
export function printed(at: At, value: Code, lowering: PhpLowering): Code {
  const { current } = lowering;
  if (!current.writesMarkup) return value;
  const body: Code[] = [];
  for (const part of value.kind === "text" ? value.parts : [value]) {
    if (part.kind === "constant") {
      current.page.add(String(part.value));
      current.lastMarkup = (current.lastMarkup + part.value).slice(-MAX_MARKUP_KEPT);
    } else body.push(printedValue(part.line ? part : at, part, lowering));
  }
  return block(at, [...body, UNKNOWN]);
}

/** Whether the file sends what it serves as a download, or forbids its scripts. */
function confinesContent(source: string): boolean {
  return /Content-Security-Policy/i.test(source) || (/attachment;/i.test(source) && !/\binline\b/i.test(source));
}

/** Whoever chooses the type of a response can make a page of an upload. models/php/core.yaml says what that call means. */
export function header(at: At, [line]: Code[], lowering: PhpLowering): Code | undefined {
  const { current, statement } = lowering;
  const [start, rest] = line?.kind === "text" ? line.parts : [line];
  if (OTHER_CONTENT.test(stringIn(start) ?? "")) current.writesMarkup = false;
  const choosesType = rest && /^content-type:\s*$/i.test(stringIn(start) ?? "");
  if (!choosesType) return undefined;
  lowering.confinesContent ??= confinesContent(statement?.source.text ?? "");
  return lowering.confinesContent ? undefined : callOf(at, "__serves", rest);
}

export const echo: PhpRule = (node, lowering) => {
  const values = [...node.children];
  while (values.at(-1)?.type === "sequence_expression") values.push(...(values.pop()?.children ?? []));
  return block(
    node,
    values.map((value) => printed(value, lowering.lower(value), lowering)),
  );
};

/** The other file runs with this one's variables, and may set them. */
export const inclusion: PhpRule = (node, lowering) => {
  const { variables } = lowering;
  return lowering.withValue(node, lowering.lower(node.last), (path) => [
    callOf(node, "include", path),
    include(node, path, variables.asEntries(node)),
    variables.afterInclude(node),
    UNKNOWN,
  ]);
};
