import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { cvesIn, cvesOf } from "../../../detectors/identifiers.js";
import { streamAtomically } from "../../../system/atomic.js";
import { cacheDirectory } from "../../../system/cache.js";
import { unique } from "../../../system/collections.js";
import { describeError, KenscanError } from "../../../system/errors.js";
import { git, resolveCommits } from "../../../system/git.js";
import { jsonLines } from "../../../system/json.js";
import { readLines } from "../../../system/lines.js";
import { type Progress, silent } from "../../../system/progress.js";
import { assertNotInput } from "../../../system/replaceable.js";
import { describeCounts } from "../../../system/text.js";
import { Advisories } from "../../advisories/of-pairs.js";
import { addressOf, cloneOf, currentCloneOf } from "../clones.js";
import { assertLockWritable, type LockedRepository, readLock, saveFixes } from "../lock.js";
import { type Origin, originOf } from "../origin.js";
import { PAIR_LANGUAGES, type PairLanguage, pairLanguagesOf } from "../pair-languages.js";
import { assertPairsWritable, type Pair } from "../pairs.js";
import { type ChangedFunction, changedFunctions, currentSources } from "./changed-functions.js";
import { findFixes, type Listed } from "./find-fixes.js";
import { type Commit, type Fix, readCommits } from "./log.js";
import { isPossibleAt } from "./messages.js";
import { type MinedFix, pairsOfFixes, withNamedClass } from "./pairs-of-fixes.js";

export interface MineOptions {
  out: string;
  /** A file with a commit on each line, and after it the CVEs that it fixes, if any. */
  commits?: string;
  /** A regular expression. Commits whose message matches are fixes, whether or not they name a CVE. */
  pattern?: string;
  /** Files or folders of OSV or NVD records, or of notes and patches named for their CVE. */
  advisories?: readonly string[];
  /** Mine these languages only, such as "c" or "php". Default: all that a scan reads. */
  language?: readonly string[];
  /** Mine exactly the fixes that this lock file lists. */
  lock?: string;
  /** Record the fixes that were found in this lock file. */
  saveLock?: string;
  /** Where repositories given by address are, or are to be, cloned. */
  clones?: string;
  progress?: Progress;
}

export interface MineSummary {
  pairs: number;
  cves: number;
  fixes: number;
  /** Commits that gave no pair, by reason. */
  dropped: Record<string, number>;
}

interface Source extends Origin {
  directory: string;
  locked?: LockedRepository["fixes"];
  /** Those that its lock was made with. */
  languages?: readonly PairLanguage[];
}

async function sourceOf(name: string, clones: string): Promise<Source> {
  const remote = name.startsWith("https://") && originOf(name);
  if (remote) return { ...remote, directory: await currentCloneOf({ project: remote.project, url: name }, clones) };
  if (!existsSync(name))
    throw new KenscanError(`cannot read ${name}: no such folder; name a git repository, or its https address`);
  if ((await git(name, ["rev-parse", "--is-shallow-repository"])).trim() === "true") {
    throw new KenscanError(`${name} is a shallow clone, which lacks its history; run "git fetch --unshallow" there`);
  }
  const address = await addressOf(name);
  return { ...(originOf(address) ?? { project: basename(resolve(name), ".git").toLowerCase() }), directory: name };
}

async function readList(path: string, sources: readonly Source[]): Promise<Listed[]> {
  const listed: (Listed & { line: number })[] = [];
  for await (const { text, line } of readLines(path)) {
    const commit = /\b[0-9a-f]{7,64}\b/i.exec(text.replace(/CVE-\d+-\d+/gi, ""))?.[0];
    if (text.trimStart().startsWith("#")) continue;
    if (!commit)
      throw new KenscanError(`${path}:${line}: no commit id; give one on each line, or start the line with #`);
    listed.push({ commit, cves: cvesIn(text), line });
  }
  const resolved = await Promise.all(
    sources.map(({ directory }) =>
      resolveCommits(
        directory,
        listed.map(({ commit }) => commit),
      ),
    ),
  );
  const missing = listed.find((_, at) => resolved.every((ids) => !ids[at]));
  if (missing)
    throw new KenscanError(
      `${path}:${missing.line}: no repository has the commit ${missing.commit}; fetch it, or remove the line`,
    );
  return listed;
}

function compile(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "im");
  } catch (error) {
    throw new KenscanError(`cannot use the pattern: ${describeError(error)}`);
  }
}

/** Turns the fixes in git histories into a file of pairs. A repository is a folder or an https address. */
export async function mineDataset(repositories: readonly string[], options: MineOptions): Promise<MineSummary> {
  const { out, clones = cacheDirectory("clones"), progress = silent } = options;
  await assertNotInput(
    out,
    [options.commits, options.lock].flatMap((path) => path ?? []),
  );
  await assertPairsWritable(out);
  if (options.saveLock) {
    if (resolve(options.saveLock) === resolve(out))
      throw new KenscanError("--out and --save-lock name one file; give each its own");
    await assertLockWritable(options.saveLock);
  }
  const pattern = options.pattern === undefined ? undefined : compile(options.pattern);
  const wanted = options.language ? pairLanguagesOf(options.language) : PAIR_LANGUAGES;
  const sources: Source[] = [];
  for (const name of repositories) sources.push(await sourceOf(name, clones));
  for (const entry of options.lock ? (await readLock(options.lock)).repositories : []) {
    const commits = Object.keys(entry.fixes);
    progress(`Opening ${entry.project}`, 0);
    if (commits.length)
      sources.push({
        project: entry.project,
        repository: entry.url,
        directory: await cloneOf(entry, clones, commits),
        locked: entry.fixes,
        languages: entry.languages ?? ["c"],
      });
  }
  if (!sources.length) throw new KenscanError("nothing to mine; name a repository, or a lock file that lists fixes");
  const homeless = options.saveLock && sources.find(({ repository }) => !repository);
  if (homeless)
    throw new KenscanError(`${homeless.directory} has no address for the lock file; give it a remote named origin`);
  const listed = options.commits ? await readList(options.commits, sources) : [];
  const advisories = await Advisories.read(options.advisories, progress);
  const advised = advisories.withCommits.flatMap(({ commits, cves }) => commits.map((commit) => ({ commit, cves })));
  const isCve = (cve: string) => !advisories.rejected.has(cve) && isPossibleAt(cve, Date.now() / 1000);

  const pairs = new Map<string, Pair>();
  const found = new Map<Source, { fixes: Fix[]; languages?: PairLanguage[] }>();
  const dropped: MineSummary["dropped"] = {};
  for (const source of sources) {
    const { directory, locked } = source;
    const languages = wanted.filter((language) => source.languages?.includes(language) ?? true);
    const read = new Map<Commit, Awaited<ReturnType<typeof changedFunctions>>>();
    const isUsable = async (commit: Commit) => {
      if (!read.has(commit)) read.set(commit, await changedFunctions(directory, commit, languages));
      progress(`Mining ${source.project}`, read.size);
      return typeof read.get(commit) !== "string";
    };
    const isOwn = (cve: string) => advisories.isOfProject(cve, source.project);
    const { fixes, reasons } = locked
      ? {
          fixes: (await readCommits(directory, Object.keys(locked))).map((commit) => ({
            commit,
            cves: locked[commit.id],
          })),
          reasons: [] as string[],
        }
      : await findFixes(directory, { listed, advised, pattern, isOwn }, isUsable);
    const mined: MinedFix[] = [];
    for (const { commit, cves: named } of fixes) {
      const cves = named.filter(isCve);
      if (named.length && !cves.length) reasons.push("rejected or impossible CVE");
      else if (await isUsable(commit)) mined.push({ commit, cves, functions: read.get(commit) as ChangedFunction[] });
    }
    // What a lock gives must not depend on where HEAD is.
    for (const pair of await pairsOfFixes(mined, source, locked ? undefined : currentSources(directory)))
      if (!pairs.has(pair.id)) pairs.set(pair.id, withNamedClass(advisories.complete(pair), mined));
    for (const reason of [...read.values(), ...reasons])
      if (typeof reason === "string") dropped[reason] = (dropped[reason] ?? 0) + 1;
    const isOnlyC = mined.every(({ functions }) => functions.every(({ language }) => language === "c"));
    found.set(source, {
      fixes: mined.map(({ commit, cves }) => ({ commit, cves })),
      languages: isOnlyC ? undefined : languages,
    });
  }
  if (!pairs.size) {
    throw new KenscanError(
      `no fixes to functions found (${describeCounts(dropped) || "no commit names a CVE"}); mark them with --pattern, --commits or --advisories`,
    );
  }

  await streamAtomically(out, jsonLines(pairs.values()));
  if (options.saveLock) {
    await saveFixes(
      options.saveLock,
      [...found].map(([{ project, repository }, { fixes, languages }]) => ({
        project,
        url: repository as string,
        languages,
        fixes: Object.fromEntries(fixes.map(({ commit, cves }) => [commit.id, cves])),
      })),
    );
  }
  return {
    pairs: pairs.size,
    cves: unique([...pairs.values()].flatMap(cvesOf)).length,
    fixes: [...found.values()].flatMap(({ fixes }) => fixes).length,
    dropped,
  };
}
