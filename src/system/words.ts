const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;

/** In lower case: "png", "read" and "row" for png_read_row or PNGReadRow. */
export function wordsOf(name: string): string[] {
  return (name.match(WORD) ?? []).map((word) => word.toLowerCase());
}
