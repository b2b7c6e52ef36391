import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A path inside the installed package. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

export const version: string = manifest.version;
export const peerVersions: Record<string, string> = manifest.peerDependencies;
