// Most older records give their versions only in the description, in a few set phrases.

const VERSION = String.raw`v?\d+(?:\.\d+)+(?:-?(?:alpha|beta|pre|rc)\d*|p\d+|[a-z]{1,2})?|\d{1,2}[a-z]`;
const ONE = String.raw`(?<![\w.-])(${VERSION})(?![\w+~]|[.-]\w)`;
const WORD = "(?:(?:the )?(?:versions?|releases?) )?";

const FIXED = new RegExp(
  `(?:before|prior to|(?:earlier|older|lower|less) than|below|<|(?:fixed|patched|addressed|resolved) in|upgrading to) ?(?:[a-z][\\w-]* )?${WORD}${ONE}`,
  "gi",
);
const THROUGH = new RegExp(
  `(?:through|thru|up to(?: and including)?|<=) ?${WORD}${ONE}|${ONE},? (?:and|or) (?:earlier|prior|before|below|older)(?! (?:to )?(?:version )?\\d)`,
  "gi",
);
const ANY = new RegExp(ONE, "gi");

/** From here to the end of the sentence, the versions are another product's. */
const ANOTHER_PRODUCT =
  /\b(?:as|when) (?:used|distributed|bundled|included|shipped|packaged|demonstrated)\b|\bused (?:in|by)\b/i;
/** From here on, numbers are no versions. */
const THE_FLAW = /\b(?:allows?|allowing|via|when|because|which|due to|leads? to|related to)\b/i;

export interface Phrases {
  fixes: string[];
  /** Those said to have the flaw, with all before them. */
  through: string[];
  /** Any other that seems to have it. */
  versions: string[];
}

/** The versions that a description gives for the library that `mention` matches. */
export function phrasesIn(description: string, mention: RegExp): Phrases {
  const sentences = description.replace(/\s+/g, " ").split(/(?<=\.) (?=[A-Z])/);
  const found: Phrases = { fixes: [], through: [], versions: [] };
  let isAboutIt = false;
  for (const sentence of sentences) {
    const at = sentence.search(mention);
    // A sentence without the name goes on about the same product if it starts with its versions.
    const goesOn =
      isAboutIt &&
      /^(?:(?:In |All )?versions?|Prior to|Before|This (?:issue|vulnerability)|Upgrading)\b/i.test(sentence);
    if (at < 0 && !goesOn) continue;
    isAboutIt = true;
    const [own] = sentence.slice(Math.max(at, 0)).split(ANOTHER_PRODUCT, 1);
    const [clause] = own.split(THE_FLAW, 1)[0].split(/(?<=.) in (?=[A-Z])/, 1);
    const fixes = [...clause.matchAll(FIXED)].map(([, version]) => version);
    // In "1.4.x before 1.4.3" and "1.4.0 before 1.4.3", the first is where a range starts.
    const others = [...clause.matchAll(ANY)]
      .map(([, version]) => version)
      .filter((version) => !fixes.includes(version));
    found.fixes.push(...fixes);
    found.through.push(...[...clause.matchAll(THROUGH)].map(([, after, before]) => after ?? before));
    if (!/\b(?:not|unaffected|fix(?:es|ed)?|patch(?:es|ed)?|later|TLS ?v?1|SSL ?v?[23])\b/i.test(clause))
      found.versions.push(...others);
  }
  return found;
}
