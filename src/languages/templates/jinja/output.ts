import type { Code, Entry } from "../../../flow/ir/code.js";
import { type At, block, choice } from "../../common/build.js";
import type { Dialect } from "../expressions/dialect.js";
import { engineCallOf } from "../expressions/reader.js";
import type { Escaping, Page } from "../page.js";
import type { TemplateState } from "../state.js";

/** What an output needs of the template that it lies in. */
interface Printer extends Pick<TemplateState, "include"> {
  page: Page;
  readonly escaping: Escaping | null;
  readonly dialect: Dialect;
  readonly hasTags: boolean;
}

/** Django's filters that escape only where the output would be escaped anyway. */
const FOLLOWS_ESCAPING = /^(?:linebreaks|linebreaksbr|linenumbers|urlize|urlizetrunc|unordered_list)$/;
const LIKELY_NUMBER = /(?:^|[$_])(?:id|pk|count|index|num|number|size|width|height|min|max|page|cols|rows)$|Id$|span$/;

function withSubject(filter: Code, subject: Code): Code {
  return filter.kind === "call" ? { ...filter, args: [{ value: subject }, ...filter.args.slice(1)] } : filter;
}

/** A chain of filters without `safe`, and without those that escape nothing after it. Undefined if it has no `safe`. */
function unmarked(value: Code): Code | undefined {
  const { name = "", args: [subject] = [] } = engineCallOf(value) ?? {};
  if (!subject) return undefined;
  if (name === "safe" || name === "safeseq") return unmarked(subject.value) ?? subject.value;
  const inner = unmarked(subject.value);
  if (!inner) return undefined;
  return FOLLOWS_ESCAPING.test(name) || /^(?:e|escape|format)$/.test(name) ? inner : withSubject(value, inner);
}

/** In Twig, `raw` counts only as the last filter. */
function rawPartOf(value: Code): Code | undefined {
  const filter = engineCallOf(value);
  return filter?.name === "raw" ? filter.args[0]?.value : unmarked(value);
}

function withoutEscapers(value: Code): Code {
  const filter = engineCallOf(value);
  return filter?.args.length && FOLLOWS_ESCAPING.test(filter.name) ? withoutEscapers(filter.args[0].value) : value;
}

/** PHP's JSON has its slashes escaped, so it cannot end a script. Anywhere else it is markup. */
function isData(value: Code, { page, dialect }: Printer): boolean {
  return dialect.library === "twig" && page.place === "script" && engineCallOf(value)?.name === "json_encode";
}

/** The request's own URL, which cannot choose a link's scheme. */
function isOwnAddress(value: Code): boolean {
  const read = value.kind === "call" ? value.callee : value;
  if (read.kind !== "member") return false;
  return read.object.kind === "name" && read.object.name === "$request" && /path|ur[li]/.test(read.name);
}

/** Such a value is still judged, but only if it has a known source. */
function isLikelyNumber(value: Code): boolean {
  return (value.kind === "name" || value.kind === "member") && LIKELY_NUMBER.test(value.name);
}

/** Twig's `include(name, variables, with_context = false)`. */
function includeCall(document: Printer, at: At, [name, ...rest]: Entry[]): Code {
  const isApart = rest.some(({ value }) => value.kind === "constant" && value.value === false);
  const maps = rest.filter(({ value }) => value.kind !== "constant").map(({ value }) => ({ value, isSpread: true }));
  return document.include(at, name.value, maps, isApart);
}

/** What `{{ value }}` does. */
export function printed(document: Printer, at: At, value: Code): Code {
  const { page, escaping } = document;
  if (value.kind === "constant") {
    page.add(String(value.value ?? ""));
    return value;
  }
  if (value.kind === "text" && escaping !== "raw" && value.parts[0].kind === "constant")
    return block(
      at,
      value.parts.map((part) => printed(document, at, part)),
    );
  if (value.kind === "if") {
    // Each branch is escaped or not by itself.
    document.page = page.copy();
    const no = printed(document, at, value.no);
    document.page = page;
    return choice(at, value.test, printed(document, at, value.yes), no);
  }
  if (page.place === "link" && isOwnAddress(value)) page.add("/");
  const called = engineCallOf(value);
  if (called?.name === "include" && called.args.length) return includeCall(document, at, called.args);
  const raw = rawPartOf(value);
  if (raw && engineCallOf(raw)?.name === "include") return printed(document, at, raw);
  if (isData(raw ?? value, document)) return raw ?? value;
  if (raw) return page.print(at, raw, "raw");
  if (!escaping) return value;
  // To leave out an attribute's quotes is to turn escaping off. A page without tags may be filled in through the DOM.
  if (page.isUnquotedValue && document.hasTags && !isLikelyNumber(value)) return page.print(at, value, "raw");
  return page.print(at, escaping === "raw" ? withoutEscapers(value) : value, escaping);
}
