import { readFileSync, statSync } from "node:fs";
import { describeError } from "../system/errors.js";
import { decodeText } from "../system/text.js";
import { MAX_FILE_BYTES } from "./limits.js";
import { Unjudgeable } from "./unit.js";

const SAMPLE_LENGTH = 8_000;

function assertWithinLimit(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Unjudgeable(`larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
}

/** A stray NUL does not make a binary, or one byte in a comment would hide a file from the scan. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!sample.includes("\0")) return false;
  if (/^(?:[ -~\s]\0){8}|^(?:\0[ -~\s]){8}/.test(sample)) {
    throw new Unjudgeable("UTF-16 without a byte order mark; save it with one, or as UTF-8");
  }
  if (/^\s*(?:\/\*|\/\/|#)/.test(sample)) return false;
  return sample.replace(/[ -~\s]/g, "").length > sample.length / 10;
}

/** Null for a binary. Throws `Unjudgeable` for a file past a limit. */
export function textOfSource(bytes: Buffer): string | null {
  assertWithinLimit(bytes.length);
  const text = decodeText(bytes);
  return isBinary(text) ? null : text;
}

export function readSourceBytes(path: string): Buffer {
  try {
    assertWithinLimit(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof Unjudgeable ? error : new Unjudgeable(`unreadable: ${describeError(error)}`);
  }
}
