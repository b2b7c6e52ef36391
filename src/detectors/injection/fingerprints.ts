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
