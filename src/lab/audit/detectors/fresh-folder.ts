// A command runs in an empty folder, so that one run leaves nothing for the next. What it names must still be found.

import { existsSync, statSync } from "node:fs";
import { copyFile, mkdtemp, readdir, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Surroundings } from "../../../system/command.js";

const CALLER = "KENSCAN_CALLER_DIR";
const isWindows = process.platform === "win32";
/** The caller's folder, as the shell spells it. */
export const CALLER_IN_SHELL = isWindows ? `"%${CALLER}%"` : `"$${CALLER}"`;

/** A shell's word, or its part on one side of "=". */
const WORD = isWindows ? /(?:"[^"]*"|[^\s";&|<>()=])+/g : /(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s"'\\;&|<>()=`])+/g;
const QUOTING = isWindows ? /"([^"]*)"/g : /"([^"]*)"|'([^']*)'|\\(.)/g;

function unquoted(word: string): string {
  return word.replace(QUOTING, isWindows ? "$1" : "$1$2$3");
}

/** Puts the caller's folder before each word that is plainly a path from there, such as detect.py or ../models. */
export function anchored(command: string, caller: string): string {
  let hasMoved = false;
  return command.replace(WORD, (word, offset: number) => {
    const path = unquoted(word);
    // First in a command, "." is the shell's own, which reads a script.
    const isBuiltIn = path === "." && /(?:^|[;&|(\n])\s*$/.test(command.slice(0, offset));
    const isPath =
      !hasMoved && !isBuiltIn && /[./\\]/.test(path) && !isAbsolute(path) && existsSync(join(caller, path));
    hasMoved ||= /(?:^|[\s;&|(])(?:cd|pushd)\s+$/.test(command.slice(0, offset));
    return isPath ? `${CALLER_IN_SHELL}${isWindows ? "\\" : "/"}${word}` : word;
  });
}

/** A bare word may be a file, a Python module or neither, so it stays as it is, and what it could name is linked. */
async function linkNamed(command: string, caller: string, folder: string): Promise<void> {
  const stems = (command.match(WORD) ?? []).map((word) => unquoted(word).split(".")[0]);
  const wanted = new Set(stems.flatMap((stem) => [stem, `${stem}.py`]));
  for (const name of (await readdir(caller)).filter((entry) => wanted.has(entry))) {
    const [source, link] = [join(caller, name), join(folder, name)];
    // On Windows only a link to a folder needs no privilege.
    await (isWindows && statSync(source).isFile() ? copyFile(source, link) : symlink(source, link, "junction"));
  }
}

/** Gives `use` the command as it must be spelled in a new folder, which is removed afterwards. */
export async function inFreshFolder(
  command: string,
  use: (command: string, surroundings: Surroundings) => Promise<void>,
): Promise<void> {
  const caller = process.cwd();
  const cwd = await mkdtemp(join(tmpdir(), "kenscan-run-"));
  try {
    const spelled = anchored(command, caller);
    await linkNamed(spelled, caller, cwd);
    const temporary = { TMPDIR: cwd, TMP: cwd, TEMP: cwd };
    await use(spelled, { cwd, env: { ...process.env, ...temporary, PWD: cwd, OLDPWD: undefined, [CALLER]: caller } });
  } finally {
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}
