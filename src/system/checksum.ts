import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";

/** A hex digest of a file of any size, with `prefix` in front of its bytes. */
export async function fileDigest(path: string, algorithm = "sha256", prefix = ""): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 22 }), hash);
  return hash.digest("hex");
}
