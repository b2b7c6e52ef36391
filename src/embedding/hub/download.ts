import { existsSync, statSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import { fileDigest } from "../../system/checksum.js";
import { describeError, KenscanError } from "../../system/errors.js";
import type { HubSettings } from "./settings.js";

const ATTEMPTS = 3;

export interface RemoteFile {
  url: string;
  /** The SHA-256 of a large file, or the git blob id of a small one. */
  etag: string;
  size?: number;
}

export function headersFor({ token }: HubSettings): Record<string, string> {
  // Ranges and sizes count the bytes as stored. `fetch` drops the token when a redirect leaves the host.
  return { "accept-encoding": "identity", ...(token && { authorization: `Bearer ${token}` }) };
}

export function describeNetworkError(error: unknown): string {
  return describeError((error as Error).cause ?? error);
}

/** Adds to `partial` what it lacks. */
async function resume(
  file: RemoteFile,
  partial: string,
  settings: HubSettings,
  onBytes: (done: number) => void,
): Promise<void> {
  let done = statSync(partial, { throwIfNoEntry: false })?.size ?? 0;
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error("the hub stopped answering")), settings.patienceMs);
  try {
    const headers = { ...headersFor(settings), ...(done && { range: `bytes=${done}-` }) };
    const response = await fetch(file.url, { headers, signal: silence.signal });
    // Nothing lies past what is here; the checksum says whether that is the file.
    if (response.status === 416) return;
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    if (response.status !== 206) done = 0;
    const handle = await open(partial, done ? "a" : "w");
    try {
      for await (const chunk of response.body) {
        await handle.appendFile(chunk);
        done += chunk.length;
        timer.refresh();
        onBytes(done);
      }
    } finally {
      await handle.close();
    }
  } finally {
    clearTimeout(timer);
  }
}

function digestLike(etag: string, path: string): Promise<string> {
  return etag.length === 64 ? fileDigest(path) : fileDigest(path, "sha1", `blob ${statSync(path).size}\0`);
}

/** Leaves the checked file at `target`. It goes on from where an earlier run stopped, and waits for one that is running. */
export async function download(
  file: RemoteFile,
  target: string,
  settings: HubSettings,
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
    for (let attempt = 1; ; attempt++) {
      try {
        await resume(file, partial, settings, onBytes);
        break;
      } catch (error) {
        if (attempt < ATTEMPTS) continue;
        throw new KenscanError(`cannot download ${file.url}: ${describeNetworkError(error)}; run again to resume`);
      }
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
