import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { attempt } from "../system/cache.js";
import { decodeText } from "../system/text.js";

const MAX_MANIFEST_BYTES = 2 ** 20;

export function isGoManifest(path: string): boolean {
  return /(?:^|\/)go\.(?:mod|work)$/.test(path);
}

/** Any JSON file may be one, since a tsconfig.json can extend it. */
export function mayBeManifest(path: string): boolean {
  return path.endsWith(".json") || isGoManifest(path);
}

export function manifestText(bytes: Buffer): string | undefined {
  return bytes.length > MAX_MANIFEST_BYTES ? undefined : decodeText(bytes);
}

function liesPlainlyIn(root: string, file: string): boolean {
  const below = relative(root, file);
  const isOutside = below.split(sep)[0] === ".." || isAbsolute(below);
  return !isOutside && realpathSync(file) === join(realpathSync(root), below);
}

/** The scanned code chooses what is asked for. So this reads only small regular files under `roots`, and follows no link. */
export function smallFilesOnDisk(cwd: string, roots: readonly string[]): (path: string) => string | undefined {
  const read = (path: string) => {
    const file = resolve(cwd, path);
    const entry = lstatSync(file, { throwIfNoEntry: false });
    if (!entry?.isFile() || entry.size > MAX_MANIFEST_BYTES) return undefined;
    const isInside = roots.some((root) => liesPlainlyIn(resolve(cwd, root), file));
    return isInside ? manifestText(readFileSync(file)) : undefined;
  };
  return (path) => attempt(() => read(path));
}

export function manifestsOnDisk(cwd: string, roots: readonly string[]): (path: string) => string | undefined {
  const read = smallFilesOnDisk(cwd, roots);
  return (path) => (mayBeManifest(path) ? read(path) : undefined);
}
