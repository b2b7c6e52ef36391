import { cvesIn, yearOf } from "../../../detectors/identifiers.js";
import { groupBy, unique } from "../../../system/collections.js";
import { git, listTree, readBlobs } from "../../../system/git.js";
import { decodeText } from "../../../system/text.js";
import { Branches } from "./graph.js";
import { type Commit, type Fix, finderOf } from "./log.js";
import { cvesFixedIn, isPossibleAt } from "./messages.js";

const CHANGELOG =
  /^(?:[^/]+\/){0,2}(?:change(?:s|log)|news|history|release[-_]?notes|security)(?:[-_.][\w.-]*)?$|^(?:docs?\/)?(?:changelog\.d|releases|relnotes)\/[^/]+$/i;
const NOT_ITS_OWN = /(?:^|\/)(?:deps|third[-_]?party|vendor|external|debian)\/|\.(?:c|h|cc|cpp)$/i;
const BULLET = /^\s*(?:[-*+•o] |\d+\. |#\d+ )/;
// A commit that writes more than this is writing release notes.
const MAX_LINES_OF_ONE_FIX = 15;
const MIN_TELLING_LENGTH = 25;

export interface ChangelogFix<T extends Commit> extends Fix {
  commit: T;
  /** The commit was the first on its branch to write the entry, so the fix may be in the commits around it. */
  startedEntry: boolean;
}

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

/** The entries that name a CVE at any of the tips, and the files that they are in. */
async function readEntries(repository: string, tips: readonly string[]) {
  const files = new Map<string, string>();
  for (const tip of tips) {
    for (const { path, blob } of await listTree(repository, tip))
      if (CHANGELOG.test(path) && !NOT_ITS_OWN.test(path)) files.set(blob, path);
  }
  const blobs = await readBlobs(repository, [...files.keys()]);
  const entries = new Map<string, string[]>();
  const paths = new Set<string>();
  for (const [at, path] of [...files.values()].entries()) {
    const text = decodeText(blobs[at] ?? Buffer.alloc(0));
    if (!cvesIn(text).length) continue;
    paths.add(path);
    for (const lines of entriesOf(text))
      if (lines.some((line) => /cve/i.test(line))) entries.set(lines.join("\n"), lines);
  }
  return { entries: [...entries.values()], paths: [...paths] };
}

interface Writing {
  id: string;
  /** The commit wrote little else, and did not just reword what was there. */
  mayBeFix: boolean;
}

function isTelling(text: string): boolean {
  return text.length >= MIN_TELLING_LENGTH;
}

function linesMarked(mark: "+" | "-", hunk: string): string[] {
  const lines = hunk.split("\n").filter((line) => line[0] === mark && !line.startsWith(`${mark.repeat(3)} `));
  return lines.map((line) => line.slice(1).trim());
}

function rewordsOneEntry(removed: string[], added: string[]): boolean {
  const isOneEntry = (lines: string[]) =>
    lines.length <= MAX_LINES_OF_ONE_FIX && !lines.slice(1).some((line) => BULLET.test(line));
  if (!isOneEntry(removed) || !isOneEntry(added)) return false;
  const [before, after] = [removed, added].map((lines) => new Set(lines.join(" ").match(/\w+/g)));
  return [...before].filter((word) => after.has(word)).length > before.size / 2;
}

/** For each line of the files, and of the drafts that they are put together from, who first wrote it on each branch. */
async function writingsOfLines(repository: string, tips: readonly string[], paths: string[], branches: Branches) {
  const options = ["--reverse", "--full-history", "--no-merges", "--format=%x00%H", "-U0", "--no-renames"];
  const plain = ["--no-color", "--no-ext-diff", "--no-textconv"];
  const files = [...paths.map((path) => `:(top,literal)${path}`), ":(top,icase)changelog.d"];
  const log = await git(repository, ["log", ...options, ...plain, ...tips, "--", ...files]);
  const writings = new Map<string, Writing[]>();
  for (const patch of log.split("\0")) {
    const hunks = patch
      .split(/^@@ .*/m)
      .map((hunk) => ({ added: linesMarked("+", hunk), removed: linesMarked("-", hunk) }));
    const id = patch.slice(0, patch.indexOf("\n"));
    const isSmall = hunks.flatMap(({ added }) => added).length <= MAX_LINES_OF_ONE_FIX;
    for (const { added, removed } of hunks) {
      // Lines that only reword an entry are still the work of whoever wrote that.
      const earlier = rewordsOneEntry(removed, added) ? removed.flatMap((line) => writings.get(line) ?? []) : [];
      const writers = [...earlier, { id, mayBeFix: isSmall && !removed.some(isTelling) }];
      for (const line of added.filter(isTelling))
        writings.set(line, branches.firstOnEach([...(writings.get(line) ?? []), ...writers]));
    }
  }
  return writings;
}

function pullRequestOf({ subject }: Commit): string | undefined {
  return (/^Merge pull request #(\d+) /.exec(subject) ?? /\(#(\d+)\)$/.exec(subject))?.[1];
}

/**
 * Fixes whose CVE stands only in a changelog or release note. An entry leads to its commit by naming it or its pull
 * request, by repeating its subject, or by having been written in it.
 */
export async function fixesInChangelogs<T extends Commit>(
  repository: string,
  history: readonly T[],
  tips: readonly string[] = ["HEAD"],
): Promise<ChangelogFix<T>[]> {
  const { entries, paths } = await readEntries(repository, tips);
  if (!entries.length) return [];

  const branches = new Branches(history);
  const writings = await writingsOfLines(repository, tips, paths, branches);
  const mainLine = history.filter(({ onMainLine }) => onMainLine);
  const byPullRequest = groupBy(mainLine, pullRequestOf);
  const bySubject = groupBy(mainLine, ({ subject }) => subject);
  const withId = finderOf(history);
  const latest = history.reduce((most, { time }) => Math.max(most, time), 0);
  const authorsOf = (line: string) =>
    (writings.get(line) ?? []).flatMap(({ id, mayBeFix }) => (mayBeFix ? withId(id) : []));

  return entries.flatMap((lines) => {
    const text = lines.join("\n");
    const cves = cvesFixedIn(text.replace(/\bex CVE/g, "after CVE")).filter((cve) => isPossibleAt(cve, latest));
    if (!cves.length) return [];
    const own = text.split(/\b(?:introduced|regression|since)\b/i)[0];
    const subject = text
      .replace(BULLET, "")
      .replace(/[[(]?CVE-\d+-\d+[\])]?[,:]?|\([^()]*\)\s*$/g, "")
      .replace(/\s+/g, " ")
      .trim();
    const written = lines.map((line) => line.trim()).filter((line) => BULLET.test(lines[0]) || cvesIn(line).length);
    const authors = unique(written.flatMap(authorsOf))
      .filter(({ year }) => year <= (yearOf(cves[0]) as number) + 1)
      .sort((a, b) => a.time - b.time);
    const leads = [
      (own.match(/\b[0-9a-f]{7,40}\b/g) ?? []).flatMap(withId),
      [...own.matchAll(/(?<![\w/])#(\d+)\b|(?:\/pull\/|\bPR ?)(\d+)/g)].flatMap(
        ([, short, linked]) => byPullRequest.get(short ?? linked) ?? [],
      ),
      isTelling(subject) && bySubject.get(subject)?.length === 1 ? (bySubject.get(subject) as T[]) : [],
      authors,
    ];
    const commits = leads.find(({ length }) => length) ?? [];
    const firstAuthors = commits === authors ? branches.firstOnEach(authors) : [];
    // With several of each, nothing says which commit fixes which CVE.
    if (cves.length > 1 && branches.series(commits).some(({ length }) => length > 1)) return [];
    return commits.map((commit) => ({ commit, cves, startedEntry: firstAuthors.includes(commit) }));
  });
}
