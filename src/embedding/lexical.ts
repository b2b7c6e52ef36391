import { hashText, mix } from "../math/hash.js";
import { detached } from "../system/text.js";
import { wordsOf } from "../system/words.js";
import { type Encoder, type FeatureSet, toFeatureSet } from "./encoder.js";
import { CHARACTER_WINDOWS } from "./windows.js";

const NAMES_REMEMBERED = 200_000;
/** By the name's hash, which a token has already. A string would be hashed again at each look-up. */
const remembered = new Map<number, { name: string; features: number[] }>();

/** A name's words. The first of several counts once more as a prefix, which is how C code tells its library. */
export function featuresOfName(name: string, hash = hashText(name)): number[] {
  // V8 keeps 30-bit keys out of the heap.
  const key = hash >> 2;
  const known = remembered.get(key);
  if (known?.name === name) return known.features;
  const features = wordsOf(name).map((word) => hashText(word));
  if (features.length > 1) features.push(mix(features[0], 1));
  if (remembered.size >= NAMES_REMEMBERED) remembered.clear();
  remembered.set(key, { name: detached(name), features });
  return features;
}

/** The words of code in any language, those in its strings too: PHP and Python write names there. It must hold no comments. */
export function wordsOfText(code: string): FeatureSet {
  return toFeatureSet((code.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? []).flatMap((name) => featuresOfName(name)));
}

/** A window is the set of the words in its names. */
export const lexicalEncoder: Encoder = {
  spec: { kind: "lexical" },
  windowRule: CHARACTER_WINDOWS,
  prepare(window) {
    const features: number[] = [];
    for (const statement of window) {
      for (const { kind, text, hash } of statement)
        if (kind === "name") for (const feature of featuresOfName(text, hash)) features.push(feature);
    }
    return toFeatureSet(features);
  },
  embed: async (inputs) => [...inputs],
};
