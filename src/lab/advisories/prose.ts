// Most older records give their versions only in the description, in a few set phrases.

const VERSION = String.raw`(?:v\.?)?\d+(?:\.\d+)+(?:-?(?:alpha|beta|pre|rc)\d*|p\d+|[a-z]{1,2})?|\d{1,2}[a-z]`;
const ONE = String.raw`(?<![\w.-])(${VERSION})(?![\w+~]|[.-]\w)`;
const WORD = "(?:(?:the )?(?:versions?|releases?) )?";

/** One more in a list such as "before 1.8.6, 1.9.5 and 2.0.1", unless a range starts there. */
const ANOTHER_FIX = `(?:,? (?:and|or)|,) ${ONE}(?! (?:before|prior|through|to|up)\\b)`;

const FIXED = new RegExp(
  `(?:before|prior to|(?:earlier|older|lower|less) than|below|<|(?:fixed|patched|addressed|resolved) in|upgrading to) ?(?:[a-z][\\w-]* )?${WORD}${ONE}(?:${ANOTHER_FIX})*`,
  "gi",
);
const THROUGH = new RegExp(
  `(?:through|thru|up to(?: and including)?|<=) ?${WORD}${ONE}|${ONE},? (?:and|or) (?:earlier|prior|before|below|older)(?! (?:to )?(?:version )?\\d)`,
  "gi",
);
const ANY = new RegExp(ONE, "gi");

const NOT_FLAWED = /\b(?:not|unaffected|fix(?:es|ed)?|patch(?:es|ed)?|later|TLS ?v?1|SSL ?v?[23])\b/i;
const GOES_ON = /^(?:(?:In |All )?versions?|Prior to|Before|This (?:issue|vulnerability)|Upgrading)\b/i;

/** From here to the end of the sentence, the versions are another product's. */
const USED_IN =
  /\b(?:as|when) (?:used|distributed|bundled|included|shipped|packaged|demonstrated)\b|\bused (?:in|by)\b/i;
/** From here on, numbers are no versions. */
const THE_FLAW = /\b(?:allow(?:s|ed|ing)?|via|when|because|which|due to|leads? to|related to)\b/i;
/** As in "libx in Chrome before 90", and "libx before 1.2 and liby before 3.4". */
const NEXT_PRODUCT =
  /(?<=.) in (?=[A-Z])|(?:[,;]| and| or) (?=(?!(?:[Aa]ll|and|or|[Vv]ersions?|releases?|from|before|prior|through|up|possibly|in|v\.?\d\S*)\b)[A-Za-z]\S*(?: [A-Z]\S*)* (?:(?:before|through|prior to) )?v?\d)/;

/** The parts of a sentence that start at the library's name. */
function clausesOf(sentence: string, mention: RegExp, goesOn: boolean): string[] {
  const starts = [...sentence.matchAll(new RegExp(mention, "gi"))].map(({ index }) => index);
  return (starts.length || !goesOn ? starts : [0]).map((at) => {
    const clause = [USED_IN, THE_FLAW, NEXT_PRODUCT].reduce((text, end) => text.split(end, 1)[0], sentence.slice(at));
    // In "Chrome prior to 90 and libx 1.2", the one "prior to" is for both.
    const sharesBound = /(?:before|prior to) \S+ and $/.test(sentence.slice(0, at));
    return sharesBound ? clause.replace(/^(\S+) (?=v?\d\S*\s*$)/, "$1 before ") : clause;
  });
}

export interface Phrases {
  fixes: string[];
  /** Those said to have the flaw, with all before them. */
  through: string[];
  /** Any other that seems to have it. */
  versions: string[];
}

/** The versions that a description gives for the library that `mention` matches. */
export function phrasesIn(description: string, mention: RegExp): Phrases {
  const spelledOut = description.replace(/\s+/g, " ").replace(/(?<=\d\.\d+)[-~](?=\d+\.\d)/g, " through ");
  const found: Phrases = { fixes: [], through: [], versions: [] };
  let isAboutIt = false;
  for (const sentence of spelledOut.split(/(?<=\.) (?=[A-Z])/)) {
    // A sentence without the name goes on about the same product if it starts with its versions.
    const goesOn = isAboutIt && GOES_ON.test(sentence);
    for (const clause of clausesOf(sentence, mention, goesOn)) {
      isAboutIt = true;
      const versionsBy = (phrase: RegExp) => [...clause.matchAll(phrase)].map(([, first, second]) => first ?? second);
      const fixes = (clause.match(FIXED) ?? []).flatMap((phrase) => phrase.match(ANY) ?? []);
      found.fixes.push(...fixes);
      found.through.push(...versionsBy(THROUGH));
      if (!NOT_FLAWED.test(clause)) found.versions.push(...versionsBy(ANY).filter((one) => !fixes.includes(one)));
    }
  }
  return found;
}
