import { posix } from "node:path";
import { statedIn } from "../../detectors/components/stated.js";
import { compareVersions, versionIn } from "../../detectors/components/versions.js";
import { KenscanError } from "../../system/errors.js";
import { git, readBlobs, resolveCommits } from "../../system/git.js";
import { decodeText } from "../../system/text.js";
import type { CatalogueEntry, CatalogueRepository } from "./catalogue.js";
import { cloneOfUrl } from "./clone.js";

export interface Release {
  version: string;
  url: string;
  commit: string;
}

type Found = Omit<Release, "url">;

/** Folders that by their names hold no part of a library. An entry takes one back with `!name/` in `exclude`. */
export const NOT_THE_LIBRARY = [
  ...["example", "examples", "sample", "samples", "demo", "demos", "tutorial", "tutorials"],
  ...["doc", "docs", "documentation", "bench", "benchmark", "benchmarks"],
  ...["third?party", "thirdparty", "3rd?party", "3rdparty", "vendor", "vendored", "deps", "dependencies"],
  ...["extern", "external", "externals", "subprojects", "cmake", ".*"],
].map((name) => `${name}/`);

/** How many commits' files are read at once. */
const BATCH = 100;

export function repositoryOf(entry: CatalogueEntry, release: Release): CatalogueRepository {
  const repository = entry.repositories.find(({ url }) => url === release.url);
  if (!repository) throw new KenscanError(`${release.url} is not a repository of ${entry.name} in the catalogue`);
  return repository;
}

function markerPaths(entry: CatalogueEntry, { root = "" }: CatalogueRepository): string[] {
  return [...new Set(entry.version.map(({ file }) => posix.join(root, file)))];
}

/** The version that each commit states, by the first marker that gives one. */
export async function statedAt(
  entry: CatalogueEntry,
  repository: CatalogueRepository,
  clone: string,
  commits: string[],
) {
  const paths = markerPaths(entry, repository);
  const names = commits.flatMap((commit) => paths.map((path) => `${commit}:${path}`));
  const blobs = await readBlobs(clone, names);
  return commits.map((_, at) => {
    for (const marker of entry.version) {
      const blob = blobs[at * paths.length + paths.indexOf(posix.join(repository.root ?? "", marker.file))];
      const version = blob && statedIn(decodeText(blob), marker);
      if (version) return version;
    }
    return null;
  });
}

async function taggedReleases(clone: string, pattern: string): Promise<Found[]> {
  const tags = (await git(clone, ["for-each-ref", "--format=%(refname)", "refs/tags"])).split("\n").filter(Boolean);
  const commits = await resolveCommits(clone, tags);
  return tags.flatMap((tag, at) => {
    const groups = new RegExp(pattern).exec(tag.slice("refs/tags/".length))?.slice(1);
    const [version, commit] = [groups && versionIn(groups.filter(Boolean).join(".")), commits[at]];
    return version && commit ? [{ version, commit }] : [];
  });
}

/** Every commit of the branch that changes a marker's file and states a version, oldest first. */
async function statedReleases(entry: CatalogueEntry, repository: CatalogueRepository, clone: string): Promise<Found[]> {
  const paths = markerPaths(entry, repository);
  if (paths.length === 0) throw new KenscanError(`${entry.name} needs \`tags\` or \`version\` to have releases`);
  const tip = repository.branch ? `refs/heads/${repository.branch}` : "HEAD";
  const history = await git(clone, ["rev-list", "--first-parent", "--reverse", tip, "--", ...paths]);
  const commits = history.split("\n").filter(Boolean);
  const found: Found[] = [];
  for (let start = 0; start < commits.length; start += BATCH) {
    const batch = commits.slice(start, start + BATCH);
    for (const [at, version] of (await statedAt(entry, repository, clone, batch)).entries())
      if (version) found.push({ version, commit: batch[at] });
  }
  return found;
}

/** One release for each version, oldest first. Where several repositories have a version, the earliest listed gives it. */
export async function listReleases(entry: CatalogueEntry, clones: string): Promise<Release[]> {
  const releases: Release[] = [];
  for (const repository of entry.repositories) {
    const { url, tags } = repository;
    const clone = await cloneOfUrl(url, clones);
    const found = await (tags ? taggedReleases(clone, tags) : statedReleases(entry, repository, clone));
    for (const { version, commit } of found)
      if (releases.every((other) => compareVersions(other.version, version) !== 0))
        releases.push({ version, url, commit });
  }
  return releases.sort((a, b) => compareVersions(a.version, b.version));
}
