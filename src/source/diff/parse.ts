import { stripVTControlCharacters } from "node:util";
import { KenscanError } from "../../system/errors.js";
import { isToldByText, languageOf, webLanguageOf } from "../languages.js";

export interface Hunk {
  /** The lines of each side, and the number of the first. */
  before: { start: number; lines: string[] };
  after: { start: number; lines: string[] };
}

/** A null path means that the file does not exist on that side. */
export interface FilePatch {
  from: string | null;
  to: string | null;
  hunks: Hunk[];
  /** The diff says that it differs, but not how. */
  opaque: boolean;
  /** `to` starts as a copy of `from`, which stays. */
  isCopy?: boolean;
  /** The starts of git's ids for the file's two versions. */
  ids?: { before?: string; after?: string };
}

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const MOVE = /^(rename|copy) (from|to) (.*)/;
// The empty blob, by SHA-1 and by SHA-256.
const EMPTY_ADDED = /^index 0+\.\.(?:e69de29|473a0f4)/;
const EMPTY_REMOVED = /^index (?:e69de29|473a0f4)\w*\.\.0+$/;
const UNFINISHED =
  /^(?:diff --git |index \w+\.\.|(?:new|deleted) file mode |old mode |similarity index |(?:rename|copy) from )/;
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };

/** Git quotes a name as C does, byte by byte. Plain diff puts a date after a tab. */
function nameIn(field: string): string | null {
  const quoted = /^"((?:[^"\\]|\\.)*)"/.exec(field)?.[1];
  if (quoted === undefined)
    return field.startsWith("/dev/null") || /\t1970-01-01|\t1969-12-31/.test(field)
      ? null
      : field.split("\t")[0].trimEnd();
  const bytes = Buffer.from(quoted)
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, code) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}

/** Counts its lines, so that content which looks like a header is content. */
function readHunk(lines: readonly string[], at: number, where: string): { hunk: Hunk; next: number } {
  const [, oldStart, oldCount = "1", newStart, newCount = "1"] = HUNK.exec(lines[at] ?? "") ?? [];
  const side = (start: string, size: string) => ({
    start: Number(start) + Number(size === "0"),
    lines: [] as string[],
  });
  const hunk = { before: side(oldStart, oldCount), after: side(newStart, newCount) };
  const cutOff = new KenscanError(`${where}:${at + 1}: the hunk that starts here is cut off; save the whole diff`);
  if (!oldStart) throw cutOff;
  let next = at + 1;
  for (; hunk.before.lines.length < Number(oldCount) || hunk.after.lines.length < Number(newCount); next++) {
    // Editors and mailers strip the space from an empty line of context.
    const mark = lines[next] === "" ? " " : lines[next]?.[0];
    if (mark === "\\") continue;
    if (mark !== " " && mark !== "+" && mark !== "-") throw cutOff;
    if (mark !== "+") hunk.before.lines.push(lines[next].slice(1));
    if (mark !== "-") hunk.after.lines.push(lines[next].slice(1));
  }
  return { hunk, next };
}

/** Drops "a/" and "b/", or "old/" and "new/". With `diff.noprefix` both names start alike, and stay. */
function withoutPrefixes(patch: FilePatch, header: string): FilePatch {
  const [first, second] = [patch.from, patch.to].map((path) => (path?.includes("/") ? path.split("/")[0] : undefined));
  const lone = patch.from ?? patch.to ?? "";
  const hasPrefix =
    patch.from && patch.to
      ? first && second && first !== second
      : header
        ? !header.replaceAll('"', "").endsWith(`${lone} ${lone}`)
        : Boolean(first ?? second);
  const stripped = (path: string | null) => (path && hasPrefix ? path.slice(path.indexOf("/") + 1) : path);
  return { ...patch, from: stripped(patch.from), to: stripped(patch.to) };
}

/** The file that a header such as `diff --git a/x b/x` names twice. */
function loneNameIn(header: string): string | null {
  const both = header.slice("diff --git ".length);
  const to = nameIn(both.slice((both.length + 1) / 2));
  return withoutPrefixes({ from: null, to, hunks: [], opaque: false }, header).to;
}

/** Without -N, `diff -r` only names a new file or folder, which would then pass unread. */
function assertNoneOnlyNamed(lines: readonly string[], where: string): void {
  for (const [at, line] of lines.entries()) {
    const name = /^Only in .+: ([^.].*)/.exec(line)?.[1];
    if (name && (languageOf(name) || webLanguageOf(name) || isToldByText(name)))
      throw new KenscanError(`${where}:${at + 1}: ${name} is named without its contents; make the diff with diff -ruN`);
  }
}

/** Reads what git diff, git format-patch or diff -u wrote. Patches come in the order in which they apply. */
export function parseDiff(text: string, where: string): FilePatch[] {
  const isColoured = text.includes("\x1b[1mdiff ") || text.includes("\x1b[1m--- ");
  const lines = (isColoured ? stripVTControlCharacters(text) : text).replace(/\r*\n$/, "").split(/\r*\n/);
  const isOfGit = lines.some((line) => line.startsWith("diff --git "));
  if (!isOfGit) assertNoneOnlyNamed(lines, where);
  const patches: FilePatch[] = [];
  let header = "";
  // What git's header says, which is all there is of a pure rename, a copy or an empty file.
  let stated: Partial<FilePatch> = {};
  const finish = () => {
    if (stated.from || stated.to) patches.push({ from: null, to: null, hunks: [], opaque: false, ...stated });
    stated = {};
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const binary =
      /^Binary files (.+) and (.+) differ$/.exec(line) ??
      (line === "GIT binary patch" ? /^diff --git ("?\w\/.+) ("?\w\/.+)$/.exec(header) : null);
    if (line.startsWith("diff ")) {
      finish();
      header = line.startsWith("diff --git ") ? line : "";
      if (/^diff --(?:cc|combined)/.test(line))
        throw new KenscanError(`${where}:${at + 1}: this is the diff of a merge; compare it with one parent`);
    } else if (header && MOVE.test(line)) {
      const [, verb, side, name] = MOVE.exec(line) as RegExpExecArray;
      stated = { ...stated, [side]: nameIn(name), isCopy: verb === "copy" };
    } else if (header && (EMPTY_ADDED.test(line) || EMPTY_REMOVED.test(line)))
      stated[EMPTY_ADDED.test(line) ? "to" : "from"] = loneNameIn(header);
    else if (binary)
      patches.push(
        withoutPrefixes({ from: nameIn(binary[1]), to: nameIn(binary[2]), hunks: [], opaque: true }, header),
      );
    else if (line.startsWith("--- ") && (lines[at + 1]?.startsWith("+++ ") || (header && at + 1 === lines.length))) {
      const patch: FilePatch = {
        from: nameIn(line.slice(4)),
        to: nameIn(lines[at + 1]?.slice(4) ?? ""),
        hunks: [],
        opaque: false,
        ids: /^index (?<before>\w+)\.\.(?<after>\w+)/.exec(lines[at - 1] ?? "")?.groups,
      };
      let next = at + 2;
      do {
        const read = readHunk(lines, next, where);
        patch.hunks.push(read.hunk);
        next = read.next + Number(lines[read.next]?.startsWith("\\") ?? false);
      } while (lines[next]?.startsWith("@@"));
      patches.push(stated.to ? { ...patch, ...stated } : withoutPrefixes(patch, header));
      stated = {};
      at = next - 1;
    }
  }
  finish();
  const last = lines[lines.length - 1];
  const endsInHeader = UNFINISHED.test(last) && !EMPTY_ADDED.test(last) && !EMPTY_REMOVED.test(last);
  if (endsInHeader) throw new KenscanError(`${where}:${lines.length}: the diff is cut off; save the whole of it`);
  if (!patches.length && text.trim() && !isOfGit)
    throw new KenscanError(`${where} holds no unified diff; make one with git diff or diff -u`);
  return patches;
}
