import { z } from "zod";
import { toFeatureSet } from "../../embedding/encoder.js";
import { featuresOfName } from "../../embedding/lexical.js";
import { classesMadeSafe, FLAW_CLASSES, type FlawClass } from "../../flow/models/vocabulary.js";
import { hashText, mix } from "../../math/hash.js";

const flawClass = z.enum(FLAW_CLASSES);

/** A call that a team's moulds showed to make data safe. A pack of kenscan 0.1 kept only hashes of its name's words. */
export const learnedSanitiserSchema = z.union([
  z.object({ class: flawClass, name: z.string() }),
  z.object({ class: flawClass, wordHashes: z.array(z.int()) }),
]);
export type LearnedSanitiser = z.infer<typeof learnedSanitiserSchema>;

export type SanitiserTest = (name: string, flawClass: FlawClass) => boolean;

/** kenscan 0.1 kept this many bits of each hash. */
export const HASH_MASK = 2 ** 15 - 1;

/** How kenscan 0.1 stored a word in the name of an unknown call. */
export function wordHash(word: number): number {
  return mix(hashText("through"), word) & HASH_MASK;
}

export function sanitiserKey(sanitiser: LearnedSanitiser): string {
  return JSON.stringify([sanitiser.class, "name" in sanitiser ? sanitiser.name : sanitiser.wordHashes]);
}

export function distinctSanitisers(sanitisers: readonly LearnedSanitiser[]): LearnedSanitiser[] {
  return [...new Map(sanitisers.map((one) => [sanitiserKey(one), one])).values()];
}

/** Undefined where nothing was learned, which spares the engine the question at each call. */
export function sanitiserTest(sanitisers: readonly LearnedSanitiser[] = []): SanitiserTest | undefined {
  if (!sanitisers.length) return undefined;
  const keys = new Set(
    sanitisers.flatMap((one) => classesMadeSafe([one.class]).map((made) => sanitiserKey({ ...one, class: made }))),
  );
  const hasHashes = sanitisers.some((sanitiser) => "wordHashes" in sanitiser);
  return (name, flawClass) => {
    if (keys.has(sanitiserKey({ class: flawClass, name }))) return true;
    if (!hasHashes) return false;
    const wordHashes = [...toFeatureSet(featuresOfName(name).map(wordHash))];
    return keys.has(sanitiserKey({ class: flawClass, wordHashes }));
  };
}
