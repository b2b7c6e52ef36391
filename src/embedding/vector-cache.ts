import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sha256 } from "../math/hash.js";
import { attempt, cacheDirectory } from "../system/cache.js";
import { KenscanError } from "../system/errors.js";

const SHARDS = 256;
const DEFAULT_MEGABYTES = 2_048;
const DISK_BLOCK = 4_096;

function limitInBytes(): number {
  const megabytes = Number(process.env.KENSCAN_CACHE_MB || DEFAULT_MEGABYTES);
  if (!(megabytes >= 0)) throw new KenscanError("KENSCAN_CACHE_MB is no size; set it to a number of megabytes");
  return megabytes * 2 ** 20;
}

/**
 * Vectors by model and input, one file each. Files appear by renaming, so processes can share the cache without locks.
 * Each of its folders keeps to an equal part of the limit by dropping what was used longest ago.
 */
export class VectorCache {
  readonly #written = new Set<string>();

  /** `model` names everything besides the input that decides a vector. */
  constructor(
    private readonly model: string,
    private readonly dimensions: number,
    private readonly directory = cacheDirectory("vectors"),
    private readonly limit = limitInBytes(),
  ) {}

  #pathOf(input: Int32Array): string {
    const key = sha256(`${this.model}\n${input.join()}`);
    return join(this.directory, key.slice(0, 2), key.slice(2, 34));
  }

  get(input: Int32Array): Float32Array | undefined {
    const path = this.#pathOf(input);
    const bytes = attempt(() => readFileSync(path));
    // A power cut can leave a file short, or full of zeros.
    if (bytes?.length !== 4 * this.dimensions || !bytes.some(Boolean)) return undefined;
    attempt(() => utimesSync(path, new Date(), new Date()));
    return new Float32Array(new Uint8Array(bytes).buffer);
  }

  set(input: Int32Array, vector: Float32Array): void {
    const path = this.#pathOf(input);
    const temporary = `${path}.${randomUUID()}`;
    attempt(() => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      this.#written.add(dirname(path));
      writeFileSync(temporary, vector);
      renameSync(temporary, path);
    });
  }

  /** Brings the folders that have been written to back within the limit. */
  trim(): void {
    for (const shard of this.#written) {
      const files = (attempt(() => readdirSync(shard)) ?? []).flatMap((name) => {
        const stats = attempt(() => statSync(join(shard, name)));
        return stats
          ? { path: join(shard, name), size: Math.ceil(stats.size / DISK_BLOCK) * DISK_BLOCK, used: stats.mtimeMs }
          : [];
      });
      let total = 0;
      for (const { path, size } of files.sort((a, b) => b.used - a.used)) {
        total += size;
        if (total > this.limit / SHARDS) attempt(() => rmSync(path));
      }
    }
    this.#written.clear();
  }
}
