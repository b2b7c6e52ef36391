import { type ScanOptions, scan } from "../../src/index.js";

/** Scans what a repository's branch adds to main. */
export function since({ directory }: { directory: string }, options?: ScanOptions, paths: string[] = []) {
  return scan(paths, { cwd: directory, base: "main", ...options });
}

/** A helper whose sink is on line 3, and a view that hands it a request. */
export const TOOLS = 'import os\ndef reach(host):\n    os.system("ping " + host)\n';
export const CALLER = 'from tools import reach\ndef view(request):\n    reach(request.GET["host"])\n';
