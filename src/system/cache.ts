import { homedir } from "node:os";
import { join } from "node:path";

export function cacheHome(): string {
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}

export function cacheDirectory(purpose: string): string {
  return join(cacheHome(), "kenscan", purpose);
}
