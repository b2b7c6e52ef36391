import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { describeError, KenscanError } from "./errors.js";
import { decodingStream } from "./text.js";

export const MAX_ROW_CHARACTERS = 32 * 2 ** 20;
const MAX_DOCUMENT_CHARACTERS = 400 * 2 ** 20;

/** A file's text in pieces, unzipped if its name ends in `.gz`. */
export async function* readText(path: string): AsyncGenerator<string> {
  const stages = [createReadStream(path), ...(/\.gz$/i.test(path) ? [createGunzip()] : []), decodingStream()];
  try {
    // The iteration below reports any stage's error.
    yield* pipeline(stages, () => {}) as unknown as Readable;
  } catch (error) {
    throw new KenscanError(`cannot read ${path}: ${describeError(error)}`);
  }
}

/** All of some text, unless it is past the limit. */
export async function wholeText(pieces: AsyncIterable<string>, where: string): Promise<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length > MAX_DOCUMENT_CHARACTERS)
      throw new KenscanError(`${where} is larger than the limit of ${MAX_DOCUMENT_CHARACTERS / 2 ** 20} MiB; split it`);
  }
  return text;
}

/** The first character that is no white space. */
export async function firstCharacter(path: string): Promise<string | undefined> {
  for await (const piece of readText(path)) if (/\S/.test(piece)) return piece.trimStart()[0];
}

/** The lines that are not blank, numbered from 1. */
export async function* readLines(path: string): AsyncGenerator<{ text: string; line: number }> {
  let line = 0;
  let pending = "";
  for await (const piece of readText(path)) {
    const texts = piece.split("\n");
    texts[0] = pending + texts[0];
    pending = texts.pop() as string;
    if (pending.length > MAX_ROW_CHARACTERS) {
      throw new KenscanError(`${path}:${line + 1}: longer than the limit of ${MAX_ROW_CHARACTERS / 2 ** 20} MiB a row`);
    }
    for (const text of texts) if (++line && /\S/.test(text)) yield { text, line };
  }
  if (/\S/.test(pending)) yield { text: pending, line: line + 1 };
}
