import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { groupBy } from "../../../system/collections.js";
import { describeError, KenscanError } from "../../../system/errors.js";
import { decodeText } from "../../../system/text.js";
import { filesUnder } from "../../advisories/read.js";
import { distinctPatches, type Patch } from "../patch.js";
import { cvesOfFile, filesByCve, isGroundwork, PATCH_NAME, type PatchFile, patchOfSeries } from "./patch-file.js";

const byNumbers = new Intl.Collator("en", { numeric: true }).compare;

function inOrderOfApplying(a: PatchFile, b: PatchFile): number {
  const [first, second] = [a, b].map(({ path }) => path.replace(PATCH_NAME, ""));
  return Number(isGroundwork(b)) - Number(isGroundwork(a)) || byNumbers(first, second);
}

function textOf(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new KenscanError(`cannot read ${path}: ${describeError(error)}`);
  }
}

/** No file is passed over: it may be a part of the fix beside it, which without it would pass for the whole. */
function read(path: string): PatchFile {
  const file = { path, text: textOf(path) };
  if (!file.text.trim()) throw new KenscanError(`${path} is empty; save the patch again, or remove the file`);
  if (!cvesOfFile(file).length)
    throw new KenscanError(`${path} names no CVE; put one in its name or on a "CVE:" line, or move the file away`);
  return file;
}

/**
 * The patches that the .patch and .diff files among these files and folders make. The files of one CVE in one folder
 * are one patch, and apply in the order of their names.
 */
export async function patchesOfFiles(paths: readonly string[]): Promise<Patch[]> {
  const names = new Set(paths.flatMap(filesUnder).filter((path) => PATCH_NAME.test(path)));
  const files = [...names].map(read).sort(inOrderOfApplying);
  const patches: Patch[] = [];
  for (const neighbours of groupBy(files, ({ path }) => dirname(path)).values())
    for (const [cve, series] of filesByCve(neighbours)) patches.push(await patchOfSeries(cve, series));
  return distinctPatches(patches);
}
