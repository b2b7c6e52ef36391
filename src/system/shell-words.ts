// A user's command runs in a folder that kenscan makes. The files that it names from the user's own must still be found.

import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";

/** The variable that holds the folder in which kenscan was started. */
export const CALLER = "KENSCAN_CALLER_DIR";
const isWindows = process.platform === "win32";
export const CALLER_IN_SHELL = isWindows ? `"%${CALLER}%"` : `"$${CALLER}"`;

/** A shell's word, or its part on one side of "=". */
const WORD = isWindows ? /(?:"[^"]*"|[^\s";&|<>()=])+/g : /(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s"'\\;&|<>()=`])+/g;
const QUOTING = isWindows ? /"([^"]*)"/g : /"([^"]*)"|'([^']*)'|\\(.)/g;

function unquoted(word: string): string {
  return word.replace(QUOTING, isWindows ? "$1" : "$1$2$3");
}

export function wordsOf(command: string): string[] {
  return (command.match(WORD) ?? []).map(unquoted);
}

/** Puts the caller's folder before each word that is plainly a path from there, such as detect.py or ../models. */
export function anchored(command: string, caller: string, isThere: (path: string) => boolean = existsSync): string {
  let hasMoved = false;
  return command.replace(WORD, (word, offset: number) => {
    const path = unquoted(word);
    // First in a command, "." is the shell's own, which reads a script.
    const isBuiltIn = path === "." && /(?:^|[;&|(\n])\s*$/.test(command.slice(0, offset));
    const isPath = !hasMoved && !isBuiltIn && /[./\\]/.test(path) && !isAbsolute(path) && isThere(join(caller, path));
    hasMoved ||= /(?:^|[\s;&|(])(?:cd|pushd)\s+$/.test(command.slice(0, offset));
    return isPath ? `${CALLER_IN_SHELL}${isWindows ? "\\" : "/"}${word}` : word;
  });
}
