import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { digestOfBuild } from "../../system/build.js";
import { KenscanError } from "../../system/errors.js";
import { packagePath } from "../../system/package.js";
import { anchored, CALLER } from "../../system/shell-words.js";

export interface ScannerOptions {
  name: string;
  /** A shell command that scans its working folder, and writes SARIF to `$KENSCAN_SARIF` or to standard output. */
  command?: string;
  /** It is examined only on the CVEs of these languages. By default, on all. */
  languages?: string[];
}

export interface Scanner extends ScannerOptions {
  command: string;
  /** Whether it is this very build of kenscan. */
  isOwn: boolean;
  /** The folder of its stored scans. Another command, or another build of kenscan, has another. */
  folder: string;
}

const NAME = /^[a-z][\w.-]*$/;

/** Reads `kenscan`, `NAME=COMMAND`, `NAME:LANGUAGE,LANGUAGE=COMMAND`, or a command alone. */
export function parseScanner(text: string): ScannerOptions {
  const [, name, languages, command] = /^([a-z][\w.-]*)(?::([\w#+,]+))?=(.*)$/s.exec(text) ?? [];
  if (name) return { name, command, languages: languages?.toLowerCase().split(",") };
  return text === "kenscan"
    ? { name: text }
    : { name: /^([a-z][\w.-]*)\s/.exec(text)?.[1] ?? "command", command: text };
}

function scannerOf({ name, command, languages }: ScannerOptions): Scanner {
  if (!NAME.test(name))
    throw new KenscanError(`"${name}" is no name for a scanner; start with a small letter, and use no spaces`);
  const isOwn = name === "kenscan" && command === undefined;
  if (!isOwn && !command?.trim()) throw new KenscanError(`the scanner ${name} has no command; give ${name}=COMMAND`);
  const key = createHash("sha256").update(command ?? digestOfBuild());
  return {
    name,
    languages,
    isOwn,
    command: command ?? `"${process.execPath}" "${packagePath("dist/cli/main.js")}" scan --format sarif --no-cache`,
    folder: `${name}-${key.digest("hex").slice(0, 12)}`,
  };
}

export function scannersOf(options: readonly ScannerOptions[]): Scanner[] {
  const twice = options.find(({ name }, at) => options.findIndex((other) => other.name === name) < at);
  if (twice) throw new KenscanError(`two scanners are called ${twice.name}; name each, as in NAME=COMMAND`);
  return options.map(scannerOf);
}

/** Python that is started with -m or -c imports from its working folder first, and that is a stranger's tree. */
const PYTHON_IMPORTS_FROM_TREE = /\bpy(?:thon)?[\d.]*(?:\.exe)?["']?\s+(?:-[XW]\s*\S+\s+|-\w+\s+)*-\w*[mc]/;

/** The command as it is run in a tree. Only files are taken for the caller's: "." and "src/" mean the tree's. */
export function invocationOf({ command }: Scanner): { command: string; env: Record<string, string> } {
  const caller = process.cwd();
  return {
    command: anchored(command, caller, (path) => existsSync(path) && statSync(path).isFile()),
    env: { [CALLER]: caller, ...(PYTHON_IMPORTS_FROM_TREE.test(command) && { PYTHONSAFEPATH: "1" }) },
  };
}
