import { CHARACTER_WINDOWS } from "../code/windows.js";
import { hashText, mix } from "../math/hash.js";
import { type Encoder, toFeatureSet } from "./encoder.js";

// The first word of a compound name: "png" in png_read_row, "xml" in xmlParseName, "TIFF" in TIFFOpen.
const PREFIX = /^_*([A-Z]+(?![a-z])|[A-Z]?[a-z]+)(?=_*[A-Z\d]|_+[a-z])/;

/** A window is the set of its names and of their prefixes, which is how C code tells its library. */
export const lexicalEncoder: Encoder = {
  spec: { kind: "lexical" },
  windowRule: CHARACTER_WINDOWS,
  prepare(window) {
    const features = new Set<number>();
    for (const statement of window) {
      for (const { kind, text, hash } of statement) {
        if (kind !== "name" || features.has(hash)) continue;
        features.add(hash);
        const prefix = PREFIX.exec(text)?.[1];
        if (!prefix) continue;
        // Two features each: a shared prefix says more about a shared origin than a shared name.
        const prefixHash = hashText(prefix.toLowerCase());
        features.add(mix(prefixHash, 1)).add(mix(prefixHash, 2));
      }
    }
    return toFeatureSet(features);
  },
  embed: async (inputs) => [...inputs],
};
