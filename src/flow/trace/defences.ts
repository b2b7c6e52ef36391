import { HOLE } from "../link/contents.js";
import type { Linker } from "../link/linker.js";
import type { Site } from "../link/site.js";
import type { ReplacerRow } from "../models/schema.js";
import type { FlawClass } from "../models/vocabulary.js";
import { Op, type Value } from "../summarise/summary.js";
import { type ClassSet, classSetOf, hasClass } from "./class-sets.js";
import {
  ARGUMENT,
  BUILT,
  CHECKED,
  DECODED,
  type Facts,
  IN_LANGUAGE,
  IN_QUOTES,
  IN_SHELL,
  lacking,
  NO_DOUBLE_QUOTE,
  NO_FACTS,
  NO_OPTION,
  NO_QUOTE,
  NO_ROOT,
  NO_SLASH,
  ONE_WORD,
  ROOTED,
} from "./facts.js";
import type { GivenFacts } from "./facts-by-class.js";
import { factsAfterMarkup } from "./markup.js";
import { Pattern } from "./patterns.js";
import { factsAfter, isOfUrls } from "./urls.js";

// What joining and replacing text do to the data in it.

const SHELL =
  /(?:^|[\s/\\])(?:(?:ba|z|da|k|a)?sh|cmd|powershell|pwsh)(?:\.exe)?(?:\s|$)|(?:^|\s)\/[cC](?:\s|$)|^\$\{\} -c(?:\s|$)/i;
const END_OF_OPTIONS = /(?:^|\s)--(?:end-of-options)?\s/;

function isInsideQuotes(before: string): boolean {
  return ["'", '"'].some((quote) => before.split(quote).length % 2 === 0);
}

/** For data that follows `before` in a text of these languages. */
export function joinedFacts(before: string, languages: ClassSet): (flawClass: FlawClass) => Facts {
  const isGlued = /[^\s'"]['"]?$/.test(before.slice(-2)) && !before.endsWith(HOLE);
  const inText =
    BUILT |
    (before ? NO_ROOT : NO_FACTS) |
    (before === "/" ? ROOTED : NO_FACTS) |
    (isGlued || END_OF_OPTIONS.test(before) ? NO_OPTION : NO_FACTS) |
    (isInsideQuotes(before) ? IN_QUOTES : NO_FACTS);
  return (flawClass) => {
    const language = hasClass(languages, flawClass) ? IN_LANGUAGE : NO_FACTS;
    if (isOfUrls(flawClass)) return factsAfter(before) | language;
    // The folder that a path starts with is not what an attacker is meant to stay inside of.
    if (flawClass === "path" && !before) return NO_FACTS;
    return inText | language | (flawClass === "xss" ? factsAfterMarkup(before) : NO_FACTS);
  };
}

/** For data that replaces a placeholder somewhere in `text`. Where no shell runs that, it is part of one argument. */
export function insertedFacts(text: string, languages: ClassSet): (flawClass: FlawClass) => Facts {
  const joined = joinedFacts("", languages);
  const inCommand = argumentFacts(text) & ~NO_OPTION;
  return (flawClass) => joined(flawClass) | (flawClass === "command" ? inCommand : NO_FACTS);
}

/** Whether a list is a command line matters to one class alone. */
export function forCommands(facts: Facts): GivenFacts {
  return facts && ((flawClass) => (flawClass === "command" ? facts : NO_FACTS));
}

/** For an item of a list that may be a command line, after the items whose text is `before`. */
export function argumentFacts(before: string): Facts {
  return (
    ARGUMENT | (SHELL.test(before) ? IN_SHELL : NO_FACTS) | (END_OF_OPTIONS.test(`${before} `) ? NO_OPTION : NO_FACTS)
  );
}

/** The classes for which a model makes the call a sanitiser. */
export function classesSanitisedAt(linker: Linker, site: Site): ClassSet {
  return classSetOf(linker.rowsOf(site, "sanitisers").flatMap(({ classes }) => classes));
}

export function compilesPattern(site: Site): boolean {
  return site.isCall && /(?:^|\.)(?:compile|(?:Must)?Compile|RegExp|Regex)$/.test(site.name);
}

/** The regular expression that a value is, or was compiled from. With `readsText`, a string is one too. */
export function patternOf(linker: Linker, value: Value, readsText: boolean): Pattern | undefined {
  const { graph, contents } = linker;
  const definitions = contents.definitionsOf(value).filter((one) => graph.text(one) !== "null");
  if (definitions.length !== 1) return undefined;
  const [definition] = definitions;
  if (graph.op(definition) === Op.Pattern) {
    const text = graph.text(definition);
    return Pattern.parse(text.slice(text.indexOf("/") + 1), text.slice(0, text.indexOf("/")));
  }
  const maker = linker.siteOf(definition);
  const isCompiled = compilesPattern(maker);
  const source = contents.constantOf(isCompiled ? (maker.positional[0] ?? definition) : definition);
  if (source === undefined || !(isCompiled || readsText)) return undefined;
  const delimited = linker.conventions.patternIn?.(source);
  if (delimited) return Pattern.parse(delimited.source, delimited.flags);
  return Pattern.parse(
    source,
    isCompiled && maker.name === "RegExp" ? contents.constantOf(maker.positional[1] ?? 0) : "g",
  );
}

/** How the description of a value ends if that is a separator of paths. */
export const SEPARATOR = /(?:[/\\]"|sep(?:arator(?:char)?)?)$/i;

/** The system's separator is no constant, but it is one of the two slashes. */
function replacementText({ contents, descriptions }: Linker, value: Value): string {
  const text = contents.textOf(value);
  const isSeparator = (one: Value) => SEPARATOR.test(descriptions.of(one));
  return text === HOLE && contents.definitionsOf(value).some(isSeparator) ? "/\\" : text;
}

export function replacedFacts(linker: Linker, site: Site, row: ReplacerRow): Facts {
  const [[sought], [replacement]] = [row.pattern, row.replacement].map((place) => linker.operandsAt(site, place));
  if (!sought) return NO_FACTS;
  const pattern = patternOf(linker, sought.value, Boolean(row.regex));
  const text = pattern ? undefined : linker.contents.constantOf(sought.value);
  if (!pattern && text === undefined) return CHECKED;
  if (pattern ? row.once && !pattern.isGlobal : row.once)
    return pattern?.mentionsDots && pattern.isAnchoredAt("start") ? CHECKED : NO_FACTS;

  const put = replacement ? replacementText(linker, replacement.value) : "";
  const removed = pattern?.ifRemoved ?? lacking((character) => character === text);
  if (!removed) {
    // Taking out every ".." leaves none, but is easily undone by a later step. Taking out "../" is no defence at all.
    if (
      text === ".." ||
      (pattern?.mentionsDots && (pattern.isAnchoredAt("start") || pattern.ifWholeMatches & NO_SLASH))
    )
      return CHECKED;
    return /^&\w+;$|^%[\da-f]{2}$/i.test(text ?? "") && /^[<"'./]$/.test(put) ? DECODED : NO_FACTS;
  }
  // A character that is put back behind a backslash, or a quote that is doubled, is escaped.
  const isEscape = /^(?:\\|''$|""$)/.test(put);
  const restored = isEscape
    ? NO_FACTS
    : lacking((character) =>
        put
          .replaceAll(HOLE, "")
          .replace(/&#?\w+;/g, "")
          .includes(character),
      );
  const closesQuotes = removed & NO_QUOTE && /^'(?:\\+'|"'")'$/.test(put);
  const escapesMarkup = put.startsWith("&") ? removed & (NO_QUOTE | NO_DOUBLE_QUOTE) : NO_FACTS;
  return (removed & ~restored) | escapesMarkup | (closesQuotes ? ONE_WORD : NO_FACTS);
}
