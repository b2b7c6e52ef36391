// The forms in which a release is scanned. A pack's ranges come from the advisories that are the truth here, so
// the release as it is mostly tests that its version is read. The other two leave only the code as evidence.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { scratch, writeFileIn } from "../support.js";
import { releaseTree } from "./libraries.js";

export const isCode = (path) => /\.[ch]$/.test(path);
export const isTestOrDocument = (path) => /(^|\/)(tests?|fuzz|docs?|demos|programs|result|examples?)\//.test(path);

/** Without the files that exist to state the version, and any but C files that mention it. */
async function unversionedFiles(library, version) {
  const tree = await releaseTree(library, version);
  return readdirSync(tree, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(tree, join(parentPath, name)))
    .sort()
    .filter((path) => !library.versionFiles.includes(path))
    .map((path) => ({ path, text: readFileSync(join(tree, path), "latin1") }))
    .filter(({ path, text }) => isCode(path) || !text.includes(version));
}

async function unversioned(library, version) {
  const folder = scratch("unversioned");
  for (const { path, text } of await unversionedFiles(library, version)) {
    writeFileIn(folder, path, Buffer.from(text, "latin1"));
  }
  return folder;
}

/** Also with a prefix on its symbols, and in one folder of another name, without tests. */
async function disguised(library, version) {
  const folder = scratch("disguised");
  const taken = new Set();
  for (const { path, text } of await unversionedFiles(library, version)) {
    if (isTestOrDocument(path) || basename(path).startsWith(".")) continue;
    const name = taken.has(basename(path)) ? path.replaceAll("/", "_") : basename(path);
    taken.add(name);
    writeFileIn(folder, `engine/net/${name}`, Buffer.from(text.replace(library.symbols, "acme_"), "latin1"));
  }
  return folder;
}

export const forms = { released: releaseTree, unversioned, disguised };
