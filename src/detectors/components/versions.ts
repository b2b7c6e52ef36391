// C libraries follow no one scheme: 1.2.11, 1.1.1d, 9f, 7.64.0-DEV, 2.6.0rc1, 8.9p1 and 20190625 are all versions.

/** Words that mark a version as earlier than the one without them, earliest first. */
const BEFORE_RELEASE = ["dev", "devel", "snapshot", "git", "work", "alpha", "beta", "pre", "rc"];

const VERSION =
  /\d+(?:[._]\d+)*(?:[-._ ]?(?:devel|dev|snapshot|git|work|alpha|beta|pre|rc)[-.]?\d*|p\d+|[a-z]{1,2}\d*)?(?![a-z])/i;

/** The first version in a text, such as 1.1.1d in "OpenSSL 1.1.1d  10 Sep 2019". Digits within a name do not count. */
export function versionIn(text: string): string | null {
  const withoutNames = text.replace(/\b(?![vr]\d)[a-z]+\d[a-z\d]*(?![.\d])/gi, " ");
  return VERSION.exec(withoutNames)?.[0].toLowerCase().replaceAll("_", ".").replace(" ", "-") ?? null;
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
