// A command runs in an empty folder, so that one run leaves nothing for the next. What it names must still be found.

import { statSync } from "node:fs";
import { copyFile, readdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { inTemporaryFolder } from "../../../system/bounded.js";
import type { Surroundings } from "../../../system/command.js";
import { anchored, CALLER, wordsOf } from "../../../system/shell-words.js";

/** A bare word may be a file, a Python module or neither, so it stays as it is, and what it could name is linked. */
async function linkNamed(command: string, caller: string, folder: string): Promise<void> {
  const stems = wordsOf(command).map((word) => word.split(".")[0]);
  const wanted = new Set(stems.flatMap((stem) => [stem, `${stem}.py`]));
  for (const name of (await readdir(caller)).filter((entry) => wanted.has(entry))) {
    const [source, link] = [join(caller, name), join(folder, name)];
    // On Windows only a link to a folder needs no privilege.
    const mustCopy = process.platform === "win32" && statSync(source).isFile();
    await (mustCopy ? copyFile(source, link) : symlink(source, link, "junction"));
  }
}

/** Gives `use` the command as it must be spelled in a new folder, which is removed afterwards. */
export function inFreshFolder(
  command: string,
  use: (command: string, surroundings: Surroundings) => Promise<void>,
): Promise<void> {
  const caller = process.cwd();
  const spelled = anchored(command, caller);
  return inTemporaryFolder(async (cwd) => {
    await linkNamed(spelled, caller, cwd);
    const temporary = { TMPDIR: cwd, TMP: cwd, TEMP: cwd };
    await use(spelled, { cwd, env: { ...process.env, ...temporary, PWD: cwd, OLDPWD: undefined, [CALLER]: caller } });
  });
}
