// Every library of the pack, on its own releases: one drawn by seed, and the newest. Nothing here is unseen.
import { posix } from "node:path";
import { compareVersions } from "../../dist/detectors/components/versions.js";
import { readLock } from "../../dist/lab/dataset/lock.js";
import { readCatalogue } from "../../dist/lab/libraries/catalogue.js";
import { cloneOfUrl } from "../../dist/lab/libraries/clone.js";
import { listingsOf } from "../../dist/lab/libraries/contents.js";
import { lot } from "../../dist/math/random.js";
import { readBlobs } from "../../dist/system/git.js";
import { clones, isChosen, root, scanTree, scratch, share, writeFileIn } from "../support.js";
import { blockingIn, describeComponent, miss, sumOf } from "./answers.js";

/** The library's own sources and the files that state its version, in a folder of another name. */
async function vendored(entry, release) {
  const [{ blobs }] = await listingsOf({ entry, releases: [release], clones });
  const folder = entry.repositories.find(({ url }) => url === release.url).root ?? "";
  for (const { file } of entry.version) blobs.set(file, `${release.commit}:${posix.join(folder, file)}`);
  const contents = await readBlobs(await cloneOfUrl(release.url, clones), [...blobs.values()]);
  const tree = scratch("catalogue");
  for (const [at, path] of [...blobs.keys()].entries())
    if (contents[at]) writeFileIn(tree, `third_party/copy/${path}`, contents[at]);
  return tree;
}

async function grade(entry, release, isNewest) {
  const result = await scanTree(await vendored(entry, release), { cache: false });
  const label = `${entry.name} ${release.version}`;
  const own = result.components.find(({ name }) => name === entry.name);
  const order = (end) => compareVersions(end ?? release.version, release.version);
  const isExact = Boolean(own?.version) && order(own.version) === 0;
  const isOpen = Boolean(own?.between) && !isExact && order(own.between[0]) <= 0 && order(own.between[1]) >= 0;
  const others = result.components.filter((component) => component !== own);
  const blocking = isNewest ? blockingIn(result) : [];
  if (!isExact || others.length)
    miss(`${label} is ${result.components.map(describeComponent).join(", ") || "nothing"}`);
  if (blocking.length) miss(`${label} blocks for ${blocking.join(", ")}`);
  return {
    all: 1,
    named: +Boolean(own),
    exact: +isExact,
    open: +isOpen,
    others: others.length,
    blocked: +(blocking.length > 0),
  };
}

export async function catalogue() {
  const entries = readCatalogue();
  const graded = { drawn: [], newest: [] };
  for (const { name, releases } of (await readLock(posix.join(root, "packs/lock.json"))).libraries) {
    if (!releases.length || !isChosen(name)) continue;
    const entry = entries.find((one) => one.name === name);
    graded.drawn.push(await grade(entry, releases[Math.floor(lot(name, 3) * releases.length)], false));
    graded.newest.push(await grade(entry, releases.at(-1), true));
  }
  const shown = ({ all, named, exact, open, others, blocked }) => ({
    named: share(named, all),
    "with the right version": share(exact, all),
    "between, and right": open,
    "other components": others,
    blocked,
  });
  console.log("The catalogue's own releases");
  console.table({ drawn: shown(sumOf(graded.drawn)), newest: shown(sumOf(graded.newest)) });
}
