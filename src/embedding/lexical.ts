import { hashText, mix } from "../math/hash.js";
import { type Encoder, toFeatureSet } from "./encoder.js";
import { CHARACTER_WINDOWS } from "./windows.js";

const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const NAMES_REMEMBERED = 200_000;
const remembered = new Map<string, number[]>();

/** A name's words. The first of several counts once more as a prefix, which is how C code tells its library. */
export function featuresOfName(name: string): number[] {
  let features = remembered.get(name);
  if (!features) {
    features = (name.match(WORD) ?? []).map((word) => hashText(word.toLowerCase()));
    if (features.length > 1) features.push(mix(features[0], 1));
    if (remembered.size >= NAMES_REMEMBERED) remembered.clear();
    remembered.set(name, features);
  }
  return features;
}

/** A window is the set of the words in its names: "png", "read" and "row" for png_read_row or PNGReadRow. */
export const lexicalEncoder: Encoder = {
  spec: { kind: "lexical" },
  windowRule: CHARACTER_WINDOWS,
  prepare(window) {
    const features = new Set<number>();
    for (const statement of window) {
      for (const { kind, text } of statement)
        if (kind === "name") for (const feature of featuresOfName(text)) features.add(feature);
    }
    return toFeatureSet(features);
  },
  embed: async (inputs) => [...inputs],
};
