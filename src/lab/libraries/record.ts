import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { LibraryAdvisory } from "../../detectors/components/advisory.js";
import type { LibraryRecord } from "../../detectors/components/library.js";
import { sha256 } from "../../math/hash.js";
import { writeAtomically } from "../../system/atomic.js";
import { attempt, cacheDirectory } from "../../system/cache.js";
import { once, unique } from "../../system/collections.js";
import { packagePath } from "../../system/package.js";
import { daysOfReleases } from "../advisories/release-days.js";
import type { CatalogueEntry } from "./catalogue.js";
import { type Source, statedVersions } from "./contents.js";
import { cvesOf } from "./cves.js";
import type { Patch } from "./patch.js";
import { draftsOf, windowsOfDrafts } from "./signatures.js";
import { fingerprintReleases, windowsInReleases } from "./survey.js";

/** The code that reads releases. A change to it makes what it read stale. */
const readingCode = once(() => {
  const inC = readdirSync(packagePath("dist/languages/c")).filter((name) => name.endsWith(".js"));
  const own = ["detectors/components/hashes.js", "lab/libraries/contents.js", "lab/libraries/survey.js"];
  const files = [...inC.map((name) => `languages/c/${name}`), ...own];
  return sha256(Buffer.concat(files.map((file) => readFileSync(packagePath(`dist/${file}`)))));
});

/** Reading every release of a large library takes minutes, so a stopped build resumes, and the next reads only what is new. */
async function remembered<T>(name: string, inputs: unknown, make: () => Promise<T>): Promise<T> {
  const folder = cacheDirectory("libraries");
  const [file, key] = [join(folder, `${name}.json`), sha256(JSON.stringify([readingCode(), inputs]))];
  const earlier = attempt(() => JSON.parse(readFileSync(file, "utf8")));
  if (earlier?.key === key) return earlier.value;
  const value = await make();
  mkdirSync(folder, { recursive: true });
  await writeAtomically(file, JSON.stringify({ key, value }));
  return value;
}

function purlOf({ name, purl, repositories }: CatalogueEntry): string {
  const onGitHub = /^https:\/\/github\.com\/(.*)/.exec(repositories[0]?.url ?? "")?.[1];
  return purl ?? (onGitHub ? `pkg:github/${onGitHub.toLowerCase()}` : `pkg:generic/${name}`);
}

export function fingerprintsOf(source: Source) {
  const { entry, releases } = source;
  const inputs = [releases, entry.repositories, entry.exclude];
  return remembered(`${entry.name}.functions`, inputs, () => fingerprintReleases(source));
}

/** All that a pack is to know of one library, and its fingerprints. */
export async function recordOf(
  source: Source,
  advisories: readonly LibraryAdvisory[],
  patches: readonly Patch[],
): Promise<{ record: LibraryRecord; triples: Int32Array }> {
  const { entry, releases } = source;
  const { triples, sizes, ...fingerprints } = await fingerprintsOf(source);
  // Without releases, no signature can be checked.
  const drafts = releases.length ? draftsOf(patches) : [];
  const wanted = unique(windowsOfDrafts(drafts)).sort((a, b) => a - b);
  const inputs = [releases, entry.repositories, entry.exclude, wanted];
  const windows = new Map(await remembered(`${entry.name}.windows`, inputs, () => windowsInReleases(source, wanted)));
  const files = new Set(fingerprints.files.map((path) => posix.basename(path)));
  const history = { versions: releases.map(({ version }) => version), files, windows };

  const cves = cvesOf(advisories, drafts, history);
  const stated = await statedVersions(source);
  const days = await daysOfReleases(releases, source.clones);
  const dated = releases.map(({ version }, at) => ({
    version,
    day: days[version],
    stated: stated[at],
    size: sizes[at],
  }));
  const { name, products, aliases, forkOf, version: markers, repositories } = entry;
  const names = { name, purl: purlOf(entry), urls: repositories.map(({ url }) => url), products, aliases, forkOf };
  return { record: { ...names, markers, releases: dated, ...fingerprints, cves }, triples: Int32Array.from(triples) };
}
