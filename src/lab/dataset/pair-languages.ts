import {
  languageOf,
  unsupportedLanguageOf,
  WEB_EXTENSIONS,
  type WebLanguage,
  webLanguageOf,
} from "../../source/languages.js";
import { mayBeTemplate } from "../../source/templates.js";
import { tally, unique } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { describeCounts } from "../../system/text.js";

/** Pairs do not tell C from C++. */
export type PairLanguage = "c" | WebLanguage;

type Written = { language?: string; path: string | null };

export const PAIR_LANGUAGES = ["c", ...Object.keys(WEB_EXTENSIONS), "template"] as PairLanguage[];

const OTHER_NAMES = new Map([
  ["c/c++", "c"],
  ["c#", "csharp"],
  ["golang", "go"],
]);

export function isPairLanguage(name: string): name is PairLanguage {
  return PAIR_LANGUAGES.includes(name as PairLanguage);
}

/** Undefined for C and C++, and for a name that tells nothing. */
export function otherLanguageOf(path: string): string | undefined {
  return mayBeTemplate(path) ? "template" : (webLanguageOf(path) ?? unsupportedLanguageOf(path)?.toLowerCase());
}

/** kenscan's name for a language, from any usual name or a file extension. It need not be one that kenscan reads. */
export function languageNamed(given: string): string {
  const name = given.trim().toLowerCase().replace(/^\./, "");
  if (languageOf(`a.${name}`)) return "c";
  return OTHER_NAMES.get(name) ?? otherLanguageOf(`a.${name}`) ?? name;
}

/** As far as its `language` or its file's name tells. A pair with neither is in C or C++. */
export function languageOfPair({ language, path }: Written): string {
  if (language) return languageNamed(language);
  return webLanguageOf(path ?? "") ?? unsupportedLanguageOf(path ?? "")?.toLowerCase() ?? "c";
}

/** For an audit of pairs that no split has sorted. */
export function unreadLanguageNotes(pairs: readonly Written[]): string[] {
  const unread = tally(pairs.map(languageOfPair).filter((language) => !isPairLanguage(language)));
  if (!unread.size) return [];
  return [
    `Some pairs are in languages that kenscan does not read (${describeCounts(Object.fromEntries(unread))}). Its own detectors give no answer on them, and their comments stay.`,
  ];
}

/** Takes the names as a user gives them. */
export function pairLanguagesOf(names: readonly string[]): PairLanguage[] {
  return unique(
    names.flatMap((given) => {
      const name = languageNamed(given);
      if (name === "all") return PAIR_LANGUAGES;
      if (!isPairLanguage(name))
        throw new KenscanError(`kenscan does not read "${given}"; choose from ${PAIR_LANGUAGES.join(", ")}`);
      return name;
    }),
  );
}
