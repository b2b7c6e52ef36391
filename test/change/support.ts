import { rmSync } from "node:fs";
import { join } from "node:path";
import { type ScanOptions, scan } from "../../src/index.js";
import { folder, repository } from "../support/files.js";

/** Null removes a file. */
export type Files = Record<string, string | null>;

/** A repository on a branch whose one commit writes and removes these files. */
export function changed(before: Files, after: Files) {
  const repo = repository();
  repo.commit("Start", before);
  repo.git("checkout", "-b", "topic");
  for (const path of Object.keys(after)) rmSync(join(repo.directory, path), { force: true });
  repo.commit("Change", Object.fromEntries(Object.entries(after).filter(([, text]) => text !== null)));
  return repo;
}

/** Scans what a repository's branch adds to main. */
export function since({ directory }: { directory: string }, options?: ScanOptions, paths: string[] = []) {
  return scan(paths, { cwd: directory, base: "main", ...options });
}

export function ofDiff(cwd: string, text: string, options?: ScanOptions) {
  return scan([], { cwd, diff: join(folder({ "x.diff": `${text}\n` }), "x.diff"), ...options });
}

/** A helper whose sink is on line 3, and a view that hands it a request. */
export const TOOLS = 'import os\ndef reach(host):\n    os.system("ping " + host)\n';
export const CALLER = 'from tools import reach\ndef view(request):\n    reach(request.GET["host"])\n';
