import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cvesOf } from "../dist/detectors/identifiers.js";
import { mineDataset, readPairs, train } from "../dist/index.js";
import { cloneOf } from "../dist/lab/dataset/clones.js";
import { cacheDirectory } from "../dist/system/cache.js";
import { git } from "../dist/system/git.js";
import { jsonLines } from "../dist/system/json.js";
import { krb5, openjpeg, tcpdump } from "./projects.js";
import { clones, publicPairs, root } from "./support.js";

export const lock = join(root, "packs/lock.json");

/** Made once and kept. Remove the folder after a change to mining or training. */
export async function kept(name, make) {
  const path = join(cacheDirectory("bench"), "made", name);
  if (!existsSync(path)) await make(path);
  return path;
}

export const minedPairs = () => kept("mined.jsonl", (out) => mineDataset([], { lock, out }));

const fixesOf = async ({ url, project }) =>
  readPairs([await kept(`${project}.jsonl`, (out) => mineDataset([url], { out }))]);

/** The functions that CVE fixes changed after the repository's old release. */
export async function laterFixes(repository) {
  const released = await git(await cloneOf(repository, clones, [repository.old]), ["rev-list", repository.old]);
  const fixes = await fixesOf(repository);
  const known = new Set(fixes.filter(({ commit }) => released.includes(commit)).flatMap(cvesOf));
  return fixes.filter(({ cve }) => !known.has(cve));
}

/** The default pack's recipe, without any pair or CVE of the three exam projects. */
export function packWithoutExams() {
  return kept("without-exams", async (out) => {
    const pairs = await readPairs([publicPairs, await minedPairs()]);
    const exams = [tcpdump, openjpeg, krb5];
    const barred = pairs.filter(({ project }) => exams.some((exam) => exam.project === project));
    for (const exam of exams) barred.push(...(await fixesOf(exam)));
    const [ids, cves] = [new Set(barred.map(({ id }) => id)), new Set(barred.flatMap(cvesOf))];
    writeFileSync(
      `${out}.jsonl`,
      [...jsonLines(pairs.filter((pair) => !ids.has(pair.id) && !cvesOf(pair).some((cve) => cves.has(cve))))].join(""),
    );
    await train([`${out}.jsonl`], { out, lock });
  });
}
