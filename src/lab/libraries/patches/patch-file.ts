import { basename, dirname, posix } from "node:path";
import { cvesIn } from "../../../detectors/identifiers.js";
import { type FilePatch, parseDiff } from "../../../source/diff/parse.js";
import { unique } from "../../../system/collections.js";
import { cvesFixedIn } from "../../dataset/mine/messages.js";
import type { Patch } from "../patch.js";
import { codeLinesOfHunk } from "./code-lines.js";
import { type Edit, hunksOfSeries } from "./hunks.js";
import { kindOf } from "./paths.js";

export interface PatchFile {
  path: string;
  text: string;
}

export const PATCH_NAME = /\.(?:patch|diff)$/i;

/** A name may list several, as CVE-2099-1001_1002 does. In CVE-2099-1001_0002 the last number counts the files. */
function cvesInName(name: string): string[] {
  return cvesIn(
    name.replace(/(CVE-\d{4}-)\d{4,}(?:_(?!00)\d{4,})+/gi, (list, year) => list.replaceAll("_", ` ${year}`)),
  );
}

/** Those of its name and its `CVE:` lines. Without any, those of its folder's name, or that its message says it fixes. */
export function cvesOfFile({ path, text }: PatchFile): string[] {
  const stated = cvesIn((text.match(/^[ \t]*CVE:.*(?:\r?\n[ \t]+CVE-.*)*/gim) ?? []).join("\n"));
  // Git cuts a long name short, even within a number.
  const named = cvesInName(basename(path)).filter((cve) => !stated.some((whole) => whole.startsWith(cve)));
  const [message] = text.split(/^(?:diff -|--- |Index: )/m, 1);
  const choices = [[...stated, ...named], cvesInName(basename(dirname(path))), cvesFixedIn(message)];
  return unique(choices.find(({ length }) => length) ?? []).sort();
}

/** By its name, whether it only prepares for the fix. */
export function isGroundwork({ path }: PatchFile): boolean {
  return /(?<![a-z])(?:pre(?:req\w*|p\w*)?|dep(?:end\w*|s)?|support)(?![a-z])/i.test(basename(path));
}

/** The files of each CVE, in the order given. */
export function filesByCve(files: readonly PatchFile[]): Map<string, PatchFile[]> {
  const byCve = new Map<string, PatchFile[]>();
  for (const file of files) for (const cve of cvesOfFile(file)) byCve.set(cve, [...(byCve.get(cve) ?? []), file]);
  return byCve;
}

/** A packager's patch may only add another patch to the tree. */
function diffsIn(text: string, where: string): FilePatch[] {
  return parseDiff(text, where).flatMap((diff) => {
    if (!diff.to || !PATCH_NAME.test(diff.to) || diff.hunks.some(({ before }) => before.lines.length)) return diff;
    return diffsIn(diff.hunks.flatMap(({ after }) => after.lines).join("\n"), `${diff.to} in ${where}`);
  });
}

/**
 * The patch that the files make, applied in this order. `ownPath` gives a path in the library's tree, or null for what
 * is not the library's. Throws if any of them cannot be read whole.
 */
export async function patchOfSeries(
  cve: string,
  files: readonly PatchFile[],
  ownPath: (path: string) => string | null = (path) => path,
): Promise<Patch> {
  const steps: Edit[][] = [];
  let changesOtherFiles = false;
  for (const diff of files.flatMap(({ text, path }) => diffsIn(text, path))) {
    const path = ownPath(posix.normalize(diff.to ?? diff.from ?? "").replace(/\.(?:new|orig)$/, ""));
    if (!path || kindOf(path) === "idle") continue;
    if (diff.opaque || kindOf(path) === "other") {
      changesOtherFiles = true;
      continue;
    }
    const edits: Edit[] = [];
    for (const hunk of diff.hunks) {
      const [before, after] = await codeLinesOfHunk([hunk.before.lines, hunk.after.lines], hunk.before.start <= 1);
      edits.push({ path, before, after });
    }
    steps.push(edits);
  }
  return { cve, commits: [], hunks: hunksOfSeries(steps), changesOtherFiles };
}
