import { sha256 } from "../../math/hash.js";

/** Code as a fingerprint sees it, whatever its layout. */
export function squeezed(line: string | undefined): string | undefined {
  return line?.replace(/\s/g, "");
}

/** Gives each description a fingerprint. Twins are told apart by the order in which they are asked for. */
export function fingerprinter(): (description: readonly unknown[]) => string {
  const ordinals = new Map<string, number>();
  return (description) => {
    const text = JSON.stringify(description);
    ordinals.set(text, (ordinals.get(text) ?? 0) + 1);
    return sha256(`${text} ${ordinals.get(text)}`).slice(0, 16);
  };
}

/** Order, repeats and spaces play no part, so neither does the way in which a long string is broken into lines. */
export function digestOfWords(texts: readonly string[]): string {
  const words = new Set(texts.flatMap((text) => text.match(/\S+/g) ?? []));
  return sha256([...words].sort().join(" ")).slice(0, 8);
}
