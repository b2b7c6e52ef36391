import { createHash } from "node:crypto";

// Packs store the results of these functions: changing one needs a new version of each component that uses it.

/** 32-bit FNV-1a over UTF-16 code units. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash | 0;
}

/** Folds `value` into `hash`. Order matters, and every input bit reaches every output bit. */
export function mix(hash: number, value: number): number {
  let mixed = (Math.imul(hash, 0x9e3779b1) + value + 0x7f4a7c15) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}
