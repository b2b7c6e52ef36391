// The truth: each project's own advisories, as `{ id, appliesTo(version), fixOf(version) }`.
// Nothing here is shared with the readers that build a pack, so that a mistake in those shows.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { cloneOfUrl } from "../../dist/lab/libraries/clone.js";
import { listTree, readBlobs } from "../../dist/system/git.js";
import { github } from "../projects.js";
import { clones } from "../support.js";

const curlSite = github("curl/curl-www", { current: "8aff96ae759daa3bd7298c4f62233ad0056aeb3d" });
const opensslMetadata = github("openssl/release-metadata", { current: "e91fdcf64bb7e9d06d768e3805350b9c3e6867ab" });

/** Enough for these three projects: 7.9 is before 7.10, and 1.0.2z before 1.0.2za. */
export const compareVersions = (a, b) => a.localeCompare(b, "en", { numeric: true });
const isFrom = (version, first) => compareVersions(version, first) >= 0;

/** The text of each file of a pinned repository whose path matches. */
export async function filesOf({ url, current }, pattern) {
  const clone = await cloneOfUrl(url, clones, [current]);
  const files = (await listTree(clone, current)).filter(({ path }) => pattern.test(path));
  const blobs = await readBlobs(
    clone,
    files.map(({ blob }) => blob),
  );
  return new Map(files.map(({ path }, at) => [path, blobs[at].toString("latin1")]));
}

export async function curlAdvisories() {
  const files = await filesOf(curlSite, /^docs\/(vuln\.pm|CVE-[\d-]+\.md)$/);
  const rows = files.get("docs/vuln.pm").matchAll(/^\s*"[^|]+\|([\d.]+)\|([\d.]+)\|[^|]*\|(CVE-[\d-]+)\|/gm);
  return [...rows].map(([, first, last, id]) => {
    const page = files.get(`docs/${id}.md`) ?? "";
    const links = page.matchAll(/^- (?:Fixed-in|Also-apply): https:\/\/github.com\/curl\/curl\/commit\/(\w+)/gm);
    const commits = [...links].map(([, commit]) => commit);
    return { id, appliesTo: (version) => isFrom(version, first) && isFrom(last, version), fixOf: () => commits };
  });
}

export async function opensslAdvisories() {
  const files = await filesOf(opensslMetadata, /^secjson\/CVE-.*\.json$/);
  return [...files.values()].map((text) => {
    const { cveMetadata, containers } = JSON.parse(text);
    const { affected, references } = containers.cna;
    const ranges = affected.flatMap(({ versions }) => versions).filter(({ status }) => status === "affected");
    const rangeOf = (release) =>
      ranges.find(
        ({ version, lessThan, lessThanOrEqual }) =>
          isFrom(release, version) && (lessThan ? !isFrom(release, lessThan) : isFrom(lessThanOrEqual, release)),
      );
    const fixOf = (release) =>
      references
        .filter(({ name }) => name === `${rangeOf(release).lessThan} git commit`)
        .flatMap(({ url }) => url.match(/[0-9a-f]{40}$/) ?? []);
    return { id: cveMetadata.cveId, appliesTo: (release) => Boolean(rangeOf(release)), fixOf };
  });
}

export function mbedtlsAdvisories() {
  const table = parse(readFileSync(new URL("mbedtls.yaml", import.meta.url), "utf8"));
  return Object.entries(table).map(([id, { from = "0", fixed }]) => ({
    id,
    appliesTo: (version) => isFrom(version, from) && !(fixed && isFrom(version, fixed)),
  }));
}
