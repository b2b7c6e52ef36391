import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { sha256 } from "../../math/hash.js";
import { BUNDLE_FILES, isBundleCurrent } from "../../system/bundle.js";
import { once } from "../../system/collections.js";
import { packagePath } from "../../system/package.js";

// What the cache of C and C++ shares with that of summaries.

const DIGEST_LENGTH = 64;
const ANALYSING_CODE = ["system", "math", "source", "flow", "languages", "embedding", "detectors", "pack", "scan"];

export function digestOfAnalysingCode(): string {
  const files = ANALYSING_CODE.flatMap((folder) =>
    readdirSync(packagePath(`dist/${folder}`), { recursive: true, encoding: "utf8" }).flatMap((name) =>
      name.endsWith(".js") ? packagePath(`dist/${folder}/${name}`) : [],
    ),
  );
  return sha256(Buffer.concat(files.map((file) => readFileSync(file))));
}

/** A version number does not change with every commit, so the code that analyses speaks for itself. */
export const buildDigest = once(() => {
  const code = isBundleCurrent() ? readFileSync(BUNDLE_FILES.digest, "utf8") : digestOfAnalysingCode();
  const grammars = createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm/package.json");
  return sha256(code + readFileSync(grammars, "utf8"));
});

/** A file of the cache starts with the digest of the rest. */
export function sealed(body: Buffer): Buffer {
  return Buffer.concat([Buffer.from(sha256(body)), body]);
}

/** Undefined for a damaged file. */
export function readSealed(file: string): Buffer | undefined {
  const bytes = readFileSync(file);
  const body = bytes.subarray(DIGEST_LENGTH);
  return bytes.toString("latin1", 0, DIGEST_LENGTH) === sha256(body) ? body : undefined;
}

/** Removes all but the most recently written of these entries of a folder. */
export function keepNewest(folder: string, amount: number, names = readdirSync(folder)): void {
  if (names.length <= amount) return;
  const dated = names.map((name) => ({ path: join(folder, name), time: statSync(join(folder, name)).mtimeMs }));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(amount))
    rmSync(path, { recursive: true, force: true });
}
