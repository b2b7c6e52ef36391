import { homedir } from "node:os";
import { join } from "node:path";

export function cacheHome(): string {
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}

export function cacheDirectory(purpose: string): string {
  return join(cacheHome(), "kenscan", purpose);
}

/** A cache only saves time, so a full or read-only disk, or another process that got there first, is no error. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
