import { git } from "../../system/git.js";
import type { Place } from "./list.js";

/** Two commits in a clone. */
export interface Fix {
  clone: string;
  before: string;
  after: string;
}

/** An added file has no `from`, and a deleted one no `to`. */
export interface ChangedFile {
  from?: string;
  to?: string;
}

/** Where one side of a hunk has no lines, `end` is the line above the gap and `start` that below. */
export interface Lines {
  start: number;
  end: number;
}

export interface Hunk {
  removed: Lines;
  added: Lines;
}

export async function changedFiles({ clone, before, after }: Fix): Promise<ChangedFile[]> {
  const list = (renames: string) => git(clone, ["diff-tree", "-r", "-z", "--name-status", renames, before, after]);
  // Finding renames reads every added and deleted file, and a clone may lack the largest.
  const fields = (await list("-M").catch(() => list("-M100%"))).split("\0");
  const files: ChangedFile[] = [];
  while (fields.length > 1) {
    const [[status], path] = fields.splice(0, 2);
    if (status === "R") files.push({ from: path, to: fields.shift() });
    else files.push({ from: status === "A" ? undefined : path, to: status === "D" ? undefined : path });
  }
  return files;
}

function linesOf(line: string, count = "1"): Lines {
  const start = Number(line) + (count === "0" ? 1 : 0);
  return { start, end: start + Number(count) - 1 };
}

/** The hunks of a file that was there before the fix. Changes of white space do not count. */
export async function hunksOf({ clone, before, after }: Fix, { from, to }: ChangedFile): Promise<Hunk[]> {
  const sides = to ? [`${before}:${from}`, `${after}:${to}`] : [before, after, "--", `:(top,literal)${from}`];
  const plain = ["--text", "--no-color", "--no-ext-diff", "--no-textconv", "--inter-hunk-context=0"];
  const patch = await git(clone, ["diff", "-U0", "-w", ...plain, ...sides]);
  return [...patch.matchAll(/(?<=\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map((match) => ({
    removed: linesOf(match[1], match[2]),
    added: linesOf(match[3], match[4]),
  }));
}

/** Where a line went. One that the fix replaced goes to the `start` or the `end` of what replaced it. */
function lineAfter(line: number, hunks: readonly Hunk[], edge: keyof Lines): number {
  const hunk = hunks.findLast(({ removed }) => removed.start <= line);
  if (!hunk) return line;
  return line <= hunk.removed.end ? hunk.added[edge] : line + hunk.added.end - hunk.removed.end;
}

/** Where the places lie after the fix, without those that it deleted. */
export async function placesAfter(fix: Fix, places: readonly Place[]): Promise<Place[]> {
  const files = await changedFiles(fix);
  const moved: Place[] = [];
  for (const place of places) {
    const file = files.find(({ from }) => from === place.path);
    if (!file) moved.push(place);
    if (!file?.to) continue;
    const hunks = await hunksOf(fix, file);
    const [startLine, endLine] = [lineAfter(place.startLine, hunks, "start"), lineAfter(place.endLine, hunks, "end")];
    if (startLine <= endLine) moved.push({ path: file.to, startLine, endLine });
  }
  return moved;
}
