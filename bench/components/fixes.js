// The fixes that might be backported to a release, each as `{ cves, mentioned, diffs }`.
// A fix is for its `cves`, and may also be for the others that it has `mentioned`.
import { basename } from "node:path";
import { cloneOfUrl } from "../../dist/lab/libraries/clone.js";
import { groupBy, unique } from "../../dist/system/collections.js";
import { git, resolveCommits } from "../../dist/system/git.js";
import { github } from "../projects.js";
import { clones } from "../support.js";
import { filesOf } from "./advisories.js";

const CVE = /CVE-\d+-\d{4,}/g;

/** The commits that the project's advisories name. */
export async function upstreamFixes(library, version) {
  const clone = await cloneOfUrl(library.url, clones);
  const named = [];
  for (const { id, appliesTo, fixOf } of await library.advisories()) {
    const commits = appliesTo(version) ? await resolveCommits(clone, fixOf(version)) : [];
    if (commits.length && !commits.includes(null)) named.push({ id, commits });
  }
  const fixes = [];
  for (const sharing of groupBy(named, ({ commits }) => commits.join()).values()) {
    const diffs = sharing[0].commits.map((commit) => git(clone, ["diff-tree", "-p", `${commit}^`, commit]));
    fixes.push({ cves: sharing.map(({ id }) => id), mentioned: [], diffs: await Promise.all(diffs) });
  }
  return fixes;
}

/** The patches that OpenEmbedded's recipe for that very version applies, at a commit. */
export const openEmbeddedFixes = (current) => async (library, version) => {
  const repository = github("openembedded/openembedded-core", { current });
  const files = await filesOf(repository, new RegExp(`^${library.recipes}/`));
  const texts = new Map([...files].map(([path, text]) => [basename(path), text]));
  const names = texts.get(`${library.name}_${version}.bb`).match(/(?<=file:\/\/)\S*CVE-\S+\.patch/g);
  return [...groupBy(names, (name) => name.match(CVE)[0]).values()].map((series) => {
    const diffs = series.map((name) => texts.get(name));
    const tags = diffs.flatMap((diff) => diff.match(/^CVE:.*/gm) ?? []);
    const cves = unique(series.join().match(CVE));
    return { cves, mentioned: unique(tags.join().match(CVE) ?? []).filter((id) => !cves.includes(id)), diffs };
  });
};
