import { existsSync, statSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import { fileDigest } from "../../system/checksum.js";
import { describeError, KenscanError } from "../../system/errors.js";
import { networkError } from "../../system/http.js";
import { ServiceError } from "../../system/retry.js";
import { type HubClient, type RemoteFile, refusalIn } from "./client.js";

/** Tells a broken connection, which is tried again, from a full disk, which is not. */
async function* chunksOf({ body }: Response): AsyncGenerator<Uint8Array> {
  try {
    yield* body ?? [];
  } catch (error) {
    throw networkError(error);
  }
}

/** Adds to `partial` what it lacks. False if the connection broke after it had gained some: that is no failed try. */
async function resume(
  file: RemoteFile,
  partial: string,
  hub: HubClient,
  turn: number,
  onBytes: (done: number) => void,
): Promise<boolean> {
  const had = statSync(partial, { throwIfNoEntry: false })?.size ?? 0;
  let done = had;
  const response = await hub.request(file.url, { headers: done ? { range: `bytes=${done}-` } : {} });
  if (!response.ok) {
    await response.body?.cancel();
    // Nothing lies past what is here; the checksum says whether that is the file.
    if (response.status === 416 && done) return true;
    throw refusalIn(response, turn);
  }
  if (response.status !== 206) done = 0;
  const handle = await open(partial, done ? "a" : "w");
  try {
    for await (const chunk of chunksOf(response)) {
      await handle.appendFile(chunk);
      done += chunk.length;
      onBytes(done);
    }
    return true;
  } catch (error) {
    if (error instanceof ServiceError && response.status === 206 && done > had) return false;
    throw error;
  } finally {
    await handle.close();
  }
}

function digestLike(etag: string, path: string): Promise<string> {
  return etag.length === 64 ? fileDigest(path) : fileDigest(path, "sha1", `blob ${statSync(path).size}\0`);
}

/** Leaves the checked file at `target`. It goes on from where an earlier run stopped, and waits for one that is running. */
export async function download(
  file: RemoteFile,
  target: string,
  hub: HubClient,
  onBytes: (done: number) => void,
): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const partial = `${target}.kenscan-part`;
  const release = await lock(partial, {
    realpath: false,
    retries: { forever: true, retries: 5, minTimeout: 100, maxTimeout: 1_000 },
  });
  try {
    if (existsSync(target)) return;
    try {
      let isWhole = false;
      while (!isWhole) isWhole = await hub.persistently((turn) => resume(file, partial, hub, turn, onBytes));
    } catch (error) {
      const cause = hub.withoutSecrets(describeError(error));
      throw new KenscanError(`cannot download ${file.url}: ${cause}; run again to resume`);
    }
    if ((await digestLike(file.etag, partial)) !== file.etag) {
      await rm(partial);
      throw new KenscanError(`${file.url} does not match its checksum; run again to download it afresh`);
    }
    await rename(partial, target);
  } finally {
    await release();
  }
}
