import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { sum } from "../../math/statistics.js";
import { KenscanError } from "../../system/errors.js";
import { resolveCommits } from "../../system/git.js";
import { readText, wholeText } from "../../system/lines.js";
import { decodeText, decodingStream } from "../../system/text.js";
import { discover } from "../discover.js";
import { repositoryAround } from "../repository.js";
import { type Change, type ChangedFile, onDisk, shownPath } from "./change.js";
import { repositoryAt, trackedFiles } from "./listings.js";
import { type FilePatch, type Hunk, parseDiff } from "./parse.js";

type Side = keyof Hunk;

/** A diff and its file may be in different encodings, and mailers change the space at the ends of lines. */
function essenceOf(line: string): string {
  return line.replace(/[^ -~\t]/g, "").trimEnd();
}

/** The lines on the other side of the hunks, or null unless they are on side `from`. A hunk may have moved. */
function patched(lines: readonly string[], hunks: readonly Hunk[], from: Side): string[] | null {
  const pieces: string[][] = [];
  let [done, shift] = [0, 0];
  for (const hunk of hunks) {
    const { start, lines: wanted } = hunk[from];
    const isSame = (a: string, b?: string) => a === b || (b !== undefined && essenceOf(a) === essenceOf(b));
    const fits = (at: number) =>
      at >= done && at <= lines.length && wanted.every((line, step) => isSame(line, lines[at + step]));
    let at: number | undefined;
    const expected = Math.max(0, Math.min(start - 1 + shift, lines.length));
    for (let away = 0; at === undefined && away <= lines.length; away++)
      at = [expected - away, expected + away].find(fits);
    if (at === undefined) return null;
    pieces.push(lines.slice(done, at), hunk[from === "before" ? "after" : "before"].lines);
    [done, shift] = [at + wanted.length, at - start + 1];
  }
  return [...pieces, lines.slice(done)].flat();
}

function linesIn(bytes: Buffer | null): string[] | null {
  return bytes && decodeText(bytes).split(/\r*\n/);
}

function hasId(bytes: Buffer | null, id: string | undefined): boolean {
  if (!bytes || !id) return false;
  const idBy = (algorithm: string) =>
    createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
  return idBy("sha1").startsWith(id) || idBy("sha256").startsWith(id);
}

/** Hunks with little context may fit a file as it was before them, and also as it is after. */
function likelySide(series: readonly FilePatch[], found: Record<Side, Buffer | null>): Side {
  if (hasId(found.after, series[series.length - 1].ids?.after)) return "after";
  if (hasId(found.before, series[0].ids?.before)) return "before";
  // Lines that a diff only adds can be added twice, and those that it only removes put back twice.
  const hunks = series.flatMap((patch) => patch.hunks);
  return sum(hunks.map(({ before, after }) => after.lines.length - before.lines.length)) >= 0 ? "after" : "before";
}

/** Each hunk's lines at their own numbers, with nothing between. */
function hunksAlone(hunks: readonly Hunk[], side: Side): string[] {
  const lines: string[] = [];
  for (const { start, lines: own } of hunks.map((hunk) => hunk[side]))
    for (const [step, line] of own.entries()) lines[Math.min(start, 2 ** 22) - 1 + step] = line;
  return Array.from(lines, (line) => line ?? "");
}

/** The patches of each file, in order, across renames. */
function seriesOf(patches: readonly FilePatch[]): FilePatch[][] {
  const byEnd = new Map<string | null, FilePatch[]>();
  const all: FilePatch[][] = [];
  for (const patch of patches) {
    const continues = patch.isCopy ? null : patch.from;
    const series = (continues && byEnd.get(continues)) || all[all.push([]) - 1];
    series.push(patch);
    byEnd.delete(continues);
    byEnd.set(patch.to, series);
  }
  return all;
}

function isOfSubmodule({ hunks: [hunk, second] }: FilePatch): boolean {
  const lines = hunk && !second ? [...hunk.before.lines, ...hunk.after.lines] : [];
  return lines.length > 0 && lines.every((line) => /^Subproject commit [\da-f]{40}/.test(line));
}

/** What a sparse checkout lacks. */
async function notCheckedOut(root: string, cwd: string, isWanted: (path: string) => boolean) {
  if (!existsSync(join(root, ".git"))) return [];
  const commits = (await resolveCommits(root, ["HEAD"])).filter((commit) => commit !== null);
  return (await trackedFiles(repositoryAt(root, cwd, commits), false, isWanted)).elsewhere;
}

/** The files may be as they were before the diff or after it. With none of them here, the hunks stand alone. */
export async function changeInDiff(source: string, cwd: string): Promise<Change> {
  const where = source === "-" ? "standard input" : source;
  const pieces = source === "-" ? process.stdin.pipe(decodingStream()) : readText(resolve(cwd, source));
  const all = parseDiff(await wholeText(pieces, where), where);
  const patches = all.filter((patch) => !isOfSubmodule(patch));
  const names = patches.flatMap(({ from, to }) => [from, to].filter((name) => name !== null));
  const root = repositoryAround(resolve(cwd)) ?? cwd;
  const home = [root, cwd].find((folder) => names.some((name) => existsSync(resolve(folder, name))));
  // Git's paths start at the root, which matters for a diff whose files are all new.
  const start = home ?? (patches.every(({ from }) => !from) ? root : cwd);
  const bytesOf = async (name: string | null) => {
    const path = resolve(start, name ?? "");
    const isInside = name && existsSync(path) && realpathSync(path).startsWith(realpathSync(root) + sep);
    return isInside ? onDisk(path)() : null;
  };

  const files: ChangedFile[] = [];
  for (const series of seriesOf(patches)) {
    const [from, to] = [series[0].from, series[series.length - 1].to];
    const through = (start: string[] | null, side: Side) =>
      (side === "after" ? series.toReversed() : series).reduce(
        (lines, { hunks }) => lines && patched(lines, hunks, side),
        start,
      );
    const found = { before: await bytesOf(from), after: await bytesOf(to) };
    const [old, current] = [from ? linesIn(found.before) : [], to ? linesIn(found.after) : []];
    const readings = [
      [through(current, "after"), current],
      [old, through(old, "before")],
    ];
    const [before, after] =
      home || !from || !to
        ? ((likelySide(series, found) === "after" ? readings : readings.toReversed()).find((sides) =>
            sides.every(Boolean),
          ) ?? [])
        : [hunksAlone(series[0].hunks, "before"), hunksAlone(series[series.length - 1].hunks, "after")];
    const isOpaque = series.some(({ opaque }) => opaque);
    if (!(before && after) && !isOpaque)
      throw new KenscanError(
        `${where} does not match ${to ?? from}; check out the commit that the diff starts or ends at`,
      );
    const contents = (lines?: string[] | null) => async () =>
      lines && !isOpaque ? Buffer.from(lines.join("\n")) : null;
    const shown = (name: string | null) => name && shownPath(cwd, start, name);
    const oldPath = series[0].isCopy ? null : shown(from);
    files.push({ path: shown(to), oldPath, before: contents(before), after: contents(after) });
  }

  const hunksOnly = !home && patches.some(({ from, to }) => from && to);
  const others: Change["others"] = async (isWanted) => {
    if (hunksOnly) return { onDisk: [], elsewhere: [], includes: () => false };
    const found = (await discover([root], { cwd })).files.filter(isWanted);
    const known = new Set(found);
    const elsewhere = await notCheckedOut(root, cwd, (path) => isWanted(path) && !known.has(path));
    return { onDisk: found, elsewhere, includes: isWanted };
  };
  return {
    files,
    submodules: all.filter(isOfSubmodule).flatMap(({ to }) => to ?? []),
    links: [],
    root,
    description: `the diff in ${where}`,
    hunksOnly,
    others,
  };
}
