// C libraries follow no one scheme: 1.2.11, 1.1.1d, 9f, 7.64.0-DEV, 2.6.0rc1, 8.9p1 and 20190625 are all versions.

/** Words that mark a version as earlier than the one without them, earliest first. */
const BEFORE_RELEASE = ["dev", "devel", "snapshot", "git", "work", "alpha", "beta", "pre", "rc"];

/** Numbers that are not the end of a name such as bzip2, then a word of BEFORE_RELEASE or the letters of a patch. */
const VERSION = new RegExp(
  String.raw`(?<![a-z\d])[vr]?(?<numbers>\d+(?:[._]\d+)*)` +
    String.raw`(?:[-._ ]?(?<early>(?:${BEFORE_RELEASE.join("|")})(?![a-z])(?:[-.]?\d+)?)|(?<patch>[a-z]{1,2}\d*)(?![a-z]))?`,
  "i",
);

/** The first version in a text, such as 1.1.1d in "OpenSSL 1.1.1d  10 Sep 2019". A prerelease is spelt 2.6.0-rc1. */
export function versionIn(text: string): string | null {
  const { numbers, early, patch = "" } = VERSION.exec(text)?.groups ?? {};
  if (!numbers) return null;
  return (numbers.replaceAll("_", ".") + (early ? `-${early}` : patch)).toLowerCase();
}

interface Parts {
  numbers: number[];
  /** Negative before the release, positive for a lettered patch. */
  stage: number;
  letters: string;
  last: number;
}

function partsOf(version: string): Parts {
  const [, numbers = "", letters = "", last = ""] = /^([\d.]*\d)[-._]?([a-z]*)[-.]?(\d*)/i.exec(version) ?? [];
  const early = BEFORE_RELEASE.indexOf(letters.toLowerCase());
  return {
    numbers: numbers.split(".").map(Number),
    stage: early >= 0 ? early - BEFORE_RELEASE.length : Math.sign(letters.length),
    letters: letters.toLowerCase(),
    last: Number(last),
  };
}

/** Negative when `a` is older. 1.2 is 1.2.0, and 1.0.2z comes before 1.0.2za. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [partsOf(a), partsOf(b)];
  for (let at = 0; at < Math.max(first.numbers.length, second.numbers.length); at++) {
    const difference = (first.numbers[at] ?? 0) - (second.numbers[at] ?? 0);
    if (difference) return difference;
  }
  if (first.stage !== second.stage) return first.stage - second.stage;
  if (first.letters !== second.letters) return first.letters < second.letters ? -1 : 1;
  return first.last - second.last;
}

export function isPrerelease(version: string): boolean {
  return partsOf(version).stage < 0;
}
