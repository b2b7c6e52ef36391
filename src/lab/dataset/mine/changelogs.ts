import { cvesIn, yearOf } from "../../../detectors/identifiers.js";
import { groupBy } from "../../../system/collections.js";
import { git, listTree, readBlobs } from "../../../system/git.js";
import { decodeText } from "../../../system/text.js";
import type { Commit, Fix } from "./log.js";
import { cvesFixedIn } from "./messages.js";

const CHANGELOG =
  /^(?:[^/]+\/){0,2}(?:change(?:s|log)|news|history|release[-_]?notes|security)(?:[-_.][\w.-]*)?$|^(?:docs?\/)?(?:changelog\.d|releases|relnotes)\/[^/]+$/i;
const NOT_ITS_OWN = /(?:^|\/)(?:deps|third[-_]?party|vendor|external|debian)\/|\.(?:c|h|cc|cpp)$/i;
const BULLET = /^\s*(?:[-*+•o] |\d+\. |#\d+ )/;
// A commit that writes more than this is writing release notes.
const MAX_LINES_OF_ONE_FIX = 15;
const MIN_TELLING_LENGTH = 25;

function entriesOf(text: string): string[][] {
  const entries: string[][] = [[]];
  let indent = 0;
  for (const line of text.split(/\r?\n/)) {
    const depth = line.search(/\S/);
    if (depth < indent || BULLET.test(line)) entries.push([]);
    if (depth >= 0) entries[entries.length - 1].push(line);
    indent = Math.max(0, depth);
  }
  return entries;
}

/** For each line of the files, the commit that first wrote it, unless that wrote many more. */
async function authorsOfLines(repository: string, paths: string[]): Promise<Map<string, string | null>> {
  const options = [
    "--reverse",
    "--format=%x00%H",
    "-U0",
    "--no-color",
    "--no-ext-diff",
    "--no-textconv",
    "--no-renames",
  ];
  const authors = new Map<string, string | null>();
  for (const patch of (
    await git(repository, ["log", ...options, "HEAD", "--", ...paths.map((path) => `:(top,literal)${path}`)])
  ).split("\0")) {
    const added = (patch.match(/^\+(?!\+\+ ).*/gm) ?? []).map((line) => line.slice(1).trim());
    for (const line of added)
      if (!authors.has(line))
        authors.set(line, added.length <= MAX_LINES_OF_ONE_FIX ? patch.slice(0, patch.indexOf("\n")) : null);
  }
  return authors;
}

function pullRequestOf({ subject }: Commit): string | undefined {
  return (/^Merge pull request #(\d+) /.exec(subject) ?? /\(#(\d+)\)$/.exec(subject))?.[1];
}

/**
 * Fixes whose CVE stands only in a changelog or release note. An entry leads to its commit by naming it or its pull
 * request, by repeating its subject, or by having been written in it.
 */
export async function fixesInChangelogs(repository: string, history: readonly Commit[]): Promise<Fix[]> {
  const files = (await listTree(repository, "HEAD")).filter(
    ({ path }) => CHANGELOG.test(path) && !NOT_ITS_OWN.test(path),
  );
  const texts = (
    await readBlobs(
      repository,
      files.map(({ blob }) => blob),
    )
  ).map((bytes) => (bytes ? decodeText(bytes) : ""));
  const telling = files.filter((_, index) => cvesIn(texts[index]).length);
  if (!telling.length) return [];

  const authors = await authorsOfLines(
    repository,
    telling.map(({ path }) => path),
  );
  const mainLine = history.filter(({ onMainLine }) => onMainLine);
  const byPrefix = groupBy(history, ({ id }) => id.slice(0, 7));
  const byPullRequest = groupBy(mainLine, pullRequestOf);
  const bySubject = groupBy(mainLine, ({ subject }) => subject);
  const withId = (name: string) => byPrefix.get(name.slice(0, 7))?.filter(({ id }) => id.startsWith(name)) ?? [];

  return texts.flatMap(entriesOf).flatMap((lines) => {
    const text = lines.join("\n");
    const cves = cvesFixedIn(text.replace(/\bex CVE/g, "after CVE"));
    if (!cves.length) return [];
    const own = text.split(/\b(?:introduced|regression|since)\b/i)[0];
    const subject = text
      .replace(BULLET, "")
      .replace(/[[(]?CVE-\d+-\d+[\])]?[,:]?|\([^()]*\)\s*$/g, "")
      .replace(/\s+/g, " ")
      .trim();
    const written = lines
      .map((line) => line.trim())
      .filter((line) => line.length >= MIN_TELLING_LENGTH && (BULLET.test(lines[0]) || cvesIn(line).length));
    const leads = [
      (own.match(/\b[0-9a-f]{7,40}\b/g) ?? []).flatMap(withId),
      [...own.matchAll(/(?<![\w/])#(\d+)\b|\/pull\/(\d+)/g)].flatMap(
        ([, short, linked]) => byPullRequest.get(short ?? linked) ?? [],
      ),
      subject.length >= MIN_TELLING_LENGTH && bySubject.get(subject)?.length === 1
        ? (bySubject.get(subject) as Commit[])
        : [],
      [...new Set(written.flatMap((line) => authors.get(line) ?? []))]
        .flatMap(withId)
        .filter(({ year }) => year <= (yearOf(cves[0]) as number) + 1),
    ];
    const commits = leads.find(({ length }) => length) ?? [];
    // With several of each, nothing says which commit fixes which CVE.
    return cves.length > 1 && commits.length > 1 ? [] : commits.map((commit) => ({ commit, cves }));
  });
}
