import { git } from "./git.js";

/** The files that differ, as `{ from, to }`. An added file has no `from`, and a deleted one no `to`. */
export function changedFiles(clone, before, after) {
  const list = (renames) => git(clone, ["diff-tree", "-r", "-z", "--name-status", renames, before, after]).toString();
  let fields;
  try {
    fields = list("-M").split("\0");
  } catch {
    // Finding renames reads every added and deleted file, and a clone may lack the largest.
    fields = list("-M100%").split("\0");
  }
  const files = [];
  while (fields.length > 1) {
    const [[status], path] = fields.splice(0, 2);
    if (status === "R") files.push({ from: path, to: fields.shift() });
    else files.push({ from: status === "A" ? undefined : path, to: status === "D" ? undefined : path });
  }
  return files;
}

/** The lines that one side of a hunk covers. Where it has none, `end` is the line above the gap and `start` that below. */
function rangeOf(line, count = "1") {
  const start = Number(line) + (count === "0" ? 1 : 0);
  return { start, end: start + Number(count) - 1 };
}

/** The hunks of one file, as `{ removed, added }` ranges. Changes of white space do not count. */
export function hunksOf(clone, before, after, { from, to }) {
  const sides = to ? [`${before}:${from}`, `${after}:${to}`] : [before, after, "--", from];
  const patch = git(clone, ["diff", "-U0", "-w", "--text", "--no-color", "--no-ext-diff", ...sides]).toString("latin1");
  return [...patch.matchAll(/(?<=\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map((match) => ({
    removed: rangeOf(match[1], match[2]),
    added: rangeOf(match[3], match[4]),
  }));
}

/** Where a line went. One that the fix replaced goes to the `start` or the `end` of what replaced it. */
function lineAfter(line, hunks, edge) {
  const hunk = hunks.findLast(({ removed }) => removed.start <= line);
  if (!hunk) return line;
  return line <= hunk.removed.end ? hunk.added[edge] : line + hunk.added.end - hunk.removed.end;
}

/** A row's places in the commit after its fix, without those that the fix deleted. */
export function placesAfter(clone, { before, after, places }) {
  const files = changedFiles(clone, before, after);
  return places.flatMap((place) => {
    const file = files.find(({ from }) => from === place.path);
    if (!file) return [place];
    if (!file.to) return [];
    const hunks = hunksOf(clone, before, after, file);
    const startLine = lineAfter(place.startLine, hunks, "start");
    const endLine = lineAfter(place.endLine, hunks, "end");
    return startLine <= endLine ? [{ path: file.to, startLine, endLine }] : [];
  });
}
