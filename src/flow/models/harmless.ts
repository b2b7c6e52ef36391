import { expand } from "brace-expansion";

/** The symbols that models list as harmless. Each stands for all that lies under it, and `a*` for all that begin so. */
export class Harmless {
  readonly #whole: Set<string>;
  readonly #starts: string[];
  readonly #known = new Map<string, boolean>();

  constructor(listed: readonly string[]) {
    const symbols = listed.flatMap((symbol) => expand(symbol));
    this.#whole = new Set(symbols);
    this.#starts = symbols.filter((symbol) => symbol.endsWith("*")).map((symbol) => symbol.slice(0, -1));
  }

  #isListed(symbol: string): boolean {
    const holders = [...symbol.matchAll(/[./(]/g)].map(({ index }) => symbol.slice(0, index));
    const ofAnything = `*${symbol.slice(symbol.lastIndexOf("."))}`;
    const isUnder = [symbol, ofAnything, ...holders].some((one) => this.#whole.has(one));
    return isUnder || this.#starts.some((start) => symbol.startsWith(start));
  }

  has(symbol: string): boolean {
    if (!this.#known.has(symbol)) this.#known.set(symbol, this.#isListed(symbol));
    return this.#known.get(symbol) as boolean;
  }
}
