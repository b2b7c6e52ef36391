import { WEB_EXTENSIONS, type WebLanguage } from "../../source/languages.js";
import { unique } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";

/** Pairs do not tell C from C++. */
export type PairLanguage = "c" | WebLanguage;

export const PAIR_LANGUAGES = ["c", ...Object.keys(WEB_EXTENSIONS), "template"] as PairLanguage[];

/** Takes the names as a user gives them. */
export function pairLanguagesOf(names: readonly string[]): PairLanguage[] {
  return unique(
    names.map((given) => {
      const name = given.trim().toLowerCase();
      const language = PAIR_LANGUAGES.find((one) => one === ({ cpp: "c", "c++": "c", "c#": "csharp" }[name] ?? name));
      if (!language)
        throw new KenscanError(`kenscan does not read "${given}"; choose from ${PAIR_LANGUAGES.join(", ")}`);
      return language;
    }),
  );
}
