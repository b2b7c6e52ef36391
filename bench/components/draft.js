import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { applyPatch, parsePatch } from "diff";
import { isCode, isTestOrDocument } from "./forms.js";

const isNotes = (path) => /^(changes|news|release-notes)|\.md$/i.test(basename(path));

/** A release with changes that are held in memory. */
export class Draft {
  constructor(tree, root = "", changed = new Map()) {
    Object.assign(this, { tree, root, changed });
  }

  read(path) {
    const file = join(this.tree, path);
    return this.changed.get(path) ?? (existsSync(file) ? readFileSync(file, "latin1") : "");
  }

  with(path, text) {
    return new Draft(this.tree, this.root, new Map([...this.changed, [path, text]]));
  }

  /** Null unless the fix changes C, and every hunk applies. Those of tests and documents are left out. */
  withFix({ diffs }) {
    let draft = this;
    let changesCode = false;
    const patches = diffs.map(patchesIn);
    if (patches.includes(null)) return null;
    for (const patch of patches.flat()) {
      const named = (patch.newFileName === "/dev/null" ? patch.oldFileName : patch.newFileName).replace(/^[^/]*\//, "");
      const path = named.startsWith(this.root) ? named : this.root + named;
      if (isTestOrDocument(path) || isNotes(path)) continue;
      const text = applyPatch(draft.read(path), patch) || withLessContext(draft.read(path), patch);
      if (text === false) return null;
      draft = draft.with(path, text);
      changesCode ||= isCode(path);
    }
    return changesCode ? draft : null;
  }
}

/** The patch of each file, without the message and signature of the mail around them. Null if it is malformed. */
function patchesIn(mail) {
  const diff = mail.slice(mail.search(/^--- \S.*\n\+\+\+ /m)).replace(/^-- ?\n\d.*\s*$/m, "");
  try {
    return parsePatch(diff).filter(({ hunks }) => hunks.length);
  } catch {
    return null;
  }
}

/** As `patch` does with its default fuzz, but only where a hunk with one line of context has a single place. */
function withLessContext(text, { hunks }) {
  let result = text;
  for (const { lines } of hunks) {
    const isChange = (line) => /^[-+]/.test(line);
    const kept = lines.slice(Math.max(lines.findIndex(isChange) - 1, 0), lines.findLastIndex(isChange) + 2);
    const without = (sign) => kept.flatMap((line) => (line.startsWith(sign) ? [] : `\n${line.slice(1)}`)).join("");
    const around = result.split(`${without("+")}\n`);
    if (around.length !== 2 || !/\w/.test(without("+"))) return false;
    result = around.join(`${without("-")}\n`);
  }
  return result;
}
