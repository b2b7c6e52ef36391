export type Rewrite = readonly [pattern: RegExp, replacement: string];

/** A repair that makes each of these replacements. None may add or remove a line break. */
export function rewriting(...rewrites: Rewrite[]): (text: string) => string {
  return (source) => rewrites.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), source);
}

/** For a word that the grammar takes for a keyword, in a file that uses it as a variable's name. */
export function renaming(word: string): Rewrite {
  return [new RegExp(`(?<![\\w$.@])${word}(?=[ \\t]*[=,;.)]| [!?|&])`, "g"), `${word}_`];
}
