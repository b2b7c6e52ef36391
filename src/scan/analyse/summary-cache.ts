import { mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { sha256 } from "../../math/hash.js";
import { bytesOf, type Sources } from "../../source/sources.js";
import { attempt, cacheDirectory } from "../../system/cache.js";
import { buildDigest, keepNewest, readSealed, sealed } from "./cache-files.js";
import type { PackedAnalysis } from "./packed.js";

// A folder for each tree, with a file for each summary. Scans of the tree, of its changes and for triage share it.

const TREES_KEPT = 16;
// Beside those in use: for other branches, and for the parts of the tree that this scan left out.
const SPARE_ENTRIES = 20_000;

/** The whole path counts: its ending chooses the grammar, and a template's folder can say what it is for. */
export function entryNameOf(path: string, bytes: Buffer): string {
  return sha256(`${sha256(bytes)} ${path}`);
}

/** A write that is cut short leaves a damaged entry, which is passed over. */
export function storeSummary(folder: string, name: string, file: PackedAnalysis): void {
  attempt(() => writeFileSync(join(folder, name), sealed(serialize(file))));
}

export class SummaryCache {
  readonly folder: string;
  /** The entries from earlier scans, and those of them that this one has not asked for. */
  readonly #stored: Set<string>;
  readonly #unused: Set<string>;

  /** `scope` is whatever else the entries depend on. */
  constructor(cwd: string, scope: unknown) {
    this.folder = join(cacheDirectory("summaries"), sha256(JSON.stringify([buildDigest(), resolve(cwd), scope])));
    attempt(() => mkdirSync(this.folder, { recursive: true, mode: 0o700 }));
    attempt(() => utimesSync(this.folder, new Date(), new Date()));
    this.#stored = new Set(attempt(() => readdirSync(this.folder)));
    this.#unused = new Set(this.#stored);
  }

  recall(path: string, sources: Sources): PackedAnalysis | undefined {
    if (!this.#stored.size) return undefined;
    return attempt(() => {
      const name = entryNameOf(path, bytesOf(path, sources));
      this.#unused.delete(name);
      const body = this.#stored.has(name) ? readSealed(join(this.folder, name)) : undefined;
      return body && deserialize(body);
    });
  }

  prune(): void {
    attempt(() => keepNewest(this.folder, SPARE_ENTRIES, [...this.#unused]));
    attempt(() => keepNewest(dirname(this.folder), TREES_KEPT));
  }
}
