// C libraries follow no one scheme: 1.2.11, 1.1.1d, 9f, 7.64.0-DEV, 2.6.0rc1, 8.9p1 and 20190625 are all versions.

/** Words that mark a version as earlier than the one without them, earliest first. */
const BEFORE_RELEASE = ["dev", "devel", "snapshot", "git", "work", "alpha", "beta", "pre", "rc"];

const STAGE = `(?:${BEFORE_RELEASE.join("|")})(?![a-z])`;
const VERSION = new RegExp(
  [
    // Digits that end a name, as in bzip2, count only when a dot and more digits follow.
    String.raw`(?:(?<![a-z\d])[vr]?|(?<!\d)(?=\d+\.\d))`,
    String.raw`(?<numbers>\d+(?:[._]\d+)*)`,
    String.raw`(?:(?:[-._](?=p\d))?(?!${STAGE})(?<letters>[a-z]{1,2})(?![a-z])(?<patch>\d*))?`,
    String.raw`(?:[-._ ]?(?<stage>${STAGE})(?:[-.]?(?<round>\d+))?)?`,
  ].join(""),
);

/** 8.9p1-rc2 has the numbers 8.9, the letters p, the patch 1, the stage rc and the round 2. What is missing is empty. */
function partsOf(text: string) {
  const found = VERSION.exec(text.toLowerCase())?.groups ?? {};
  const { numbers = "", letters = "", patch = "", stage = "", round = "" } = found;
  return { numbers: numbers.split(/[._]/), letters, patch, stage, round };
}

/** The first version in a text, such as 1.1.1d in "OpenSSL 1.1.1d  10 Sep 2019". A prerelease is spelt 2.6.0-rc1. */
export function versionIn(text: string): string | null {
  const { numbers, letters, patch, stage, round } = partsOf(text);
  return `${numbers.join(".")}${letters}${patch}${stage && `-${stage}${round}`}` || null;
}

function rankOf(stage: string): number {
  return stage ? BEFORE_RELEASE.indexOf(stage) : BEFORE_RELEASE.length;
}

/** Negative when `a` is older. 1.2 is 1.2.0, 1.0.2z comes before 1.0.2za, and words such as "stable" do not count. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [partsOf(a), partsOf(b)];
  for (let at = 0; at < Math.max(first.numbers.length, second.numbers.length); at++) {
    const difference = Number(first.numbers[at] ?? 0) - Number(second.numbers[at] ?? 0);
    if (difference) return difference;
  }
  if (first.letters !== second.letters) return first.letters < second.letters ? -1 : 1;
  return (
    Number(first.patch) - Number(second.patch) ||
    rankOf(first.stage) - rankOf(second.stage) ||
    Number(first.round) - Number(second.round)
  );
}

export function isPrerelease(version: string): boolean {
  return partsOf(version).stage !== "";
}
