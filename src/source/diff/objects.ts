import { setImmediate } from "node:timers/promises";
import { git, readBlobs } from "../../system/git.js";
import type { Contents } from "./change.js";

/** The remote from which a partial clone gets what it lacks. */
async function promisorOf(root: string): Promise<string | undefined> {
  // Git's status is 1 where there is no such setting.
  const settings = await git(root, ["config", "--get-regexp", "^remote\\..*\\.promisor$"]).catch(() => "");
  return /^remote\.(.+)\.promisor true$/m.exec(settings)?.[1];
}

async function missingFrom(root: string, commits: readonly string[]): Promise<Set<string>> {
  const listing = await git(root, ["rev-list", "--objects", "--no-walk", "--missing=print", ...commits]);
  return new Set(listing.match(/(?<=^\?)\w+/gm));
}

/** Left to itself, git would fetch a partial clone's blobs one by one, and stop at the first failure. */
async function readOrFetch(root: string, commits: readonly string[], ids: string[]): Promise<(Buffer | null)[]> {
  const remote = await promisorOf(root);
  if (!remote) return readBlobs(root, ids);
  let missing = await missingFrom(root, commits);
  const wanted = ids.filter((id) => missing.has(id));
  if (wanted.length) {
    const fetch = "fetch --no-tags --no-write-fetch-head --recurse-submodules=no --filter=blob:none --stdin".split(" ");
    // What it fails to bring is still missing, and the scan names it.
    await git(root, ["-c", "fetch.negotiationAlgorithm=noop", ...fetch, "--", remote], wanted.join("\n")).catch(
      () => "",
    );
    missing = await missingFrom(root, commits);
  }
  const present = ids.filter((id) => !missing.has(id));
  const blobs = new Map((await readBlobs(root, present)).map((blob, at) => [present[at], blob]));
  return ids.map((id) => blobs.get(id) ?? null);
}

export type BlobReader = (id: string) => Contents;

/** Reads the blobs of these commits, and of the index. Those that are asked for together share one git process. */
export function blobReader(root: string, commits: readonly string[]): BlobReader {
  let batch: { ids: string[]; blobs: Promise<(Buffer | null)[]> } | undefined;
  const open = (ids: string[] = []) => ({
    ids,
    blobs: setImmediate().then(() => {
      batch = undefined;
      return readOrFetch(root, commits, ids);
    }),
  });
  return (id) => async () => {
    batch ??= open();
    const at = batch.ids.push(id) - 1;
    return (await batch.blobs)[at];
  };
}
