import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { Vector } from "../embedding/encoder.js";
import { type BytesAt, openTensors, type Tensor, type TensorFile } from "../math/safetensors.js";
import { restoreRows, splitRows } from "../math/vectors.js";
import { describeError, KenscanError } from "../system/errors.js";
import { CHECKED_AT_ONCE, ON_DEMAND, type Reading } from "./reading.js";

/** The file of one part of a pack. */
export interface PartFile {
  path: string;
  size: number;
  bytesAt: BytesAt;
  reading: Reading;
}

export function readingPack<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new KenscanError(`cannot read ${path}: ${describeError(error)}; restore the pack, or train it again`);
  }
}

function readInto(bytes: Buffer, path: string, start: number): Buffer {
  const descriptor = openSync(path, "r");
  try {
    for (let at = 0, read = 0; at < bytes.length; at += read) {
      read = readSync(descriptor, bytes, at, bytes.length - at, start + at);
      if (!read) throw new Error("it is cut short");
    }
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

/** Ranges of shipped files that one thread has read for all. No one may write to them. */
export type SharedReads = Map<string, SharedArrayBuffer>;

let sharing: SharedReads | undefined;

/** What `action` reads of shipped packs goes into memory that other threads can adopt. */
export function shareReads(action: () => void): SharedReads {
  const reads: SharedReads = new Map();
  sharing = reads;
  try {
    action();
    return reads;
  } finally {
    sharing = undefined;
  }
}

/** For a worker, which then holds no copy of its own. */
export function adoptReads(reads: SharedReads | undefined): void {
  sharing = reads;
}

function readRange(path: string, start: number, end: number): Buffer {
  // Outside Node's pool, a buffer starts where a typed array of any kind may.
  if (!sharing) return readInto(Buffer.allocUnsafeSlow(end - start), path, start);
  const key = `${start} ${end} ${path}`;
  const known = sharing.get(key);
  if (known) return Buffer.from(known);
  const memory = new SharedArrayBuffer(end - start);
  const bytes = readInto(Buffer.from(memory), path, start);
  sharing.set(key, memory);
  return bytes;
}

export function shippedFile(path: string): PartFile {
  const { size } = readingPack(path, () => statSync(path));
  const bytesAt: BytesAt = (start, end) => readingPack(path, () => readRange(path, start, end));
  return { path, size, bytesAt, reading: ON_DEMAND };
}

export function fileInMemory(path: string, bytes: Buffer): PartFile {
  return { path, size: bytes.length, bytesAt: (start, end) => bytes.subarray(start, end), reading: CHECKED_AT_ONCE };
}

export function wholeOf({ size, bytesAt }: PartFile): Buffer {
  return bytesAt(0, size);
}

/** The tensors of a part, each read when it is asked for. */
export class Tensors {
  readonly #tensors: TensorFile;

  constructor(readonly file: PartFile) {
    this.#tensors = openTensors(file.bytesAt, file.size, file.path);
  }

  has(name: string): boolean {
    return this.#tensors.names.includes(name);
  }

  get<T extends Tensor>(name: string, Type: new (length: number) => T): T {
    const tensor = this.has(name) && this.#tensors.read(name);
    if (tensor instanceof Type) return tensor;
    throw new KenscanError(`${this.file.path} lacks the tensor ${name}; train the pack again`);
  }

  rows(name: string): Int32Array[] {
    return splitRows({ values: this.get(name, Int32Array), starts: this.get(`${name}.starts`, Int32Array) });
  }

  vectors(name: string): Vector[] {
    if (!this.has(`${name}.scales`)) return this.rows(name);
    return restoreRows(this.get(name, Int8Array), this.get(`${name}.scales`, Float32Array));
  }
}
