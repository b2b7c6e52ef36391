import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { readHeader, type TensorEntry } from "../../math/safetensors.js";
import { KenscanError } from "../../system/errors.js";

export interface Weight {
  values: Float32Array;
  shape: number[];
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 0x1f, (bits & 0x3ff) / 0x400];
  return (bits >> 15 ? -1 : 1) * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

const WIDEN: Record<string, (bytes: ArrayBuffer) => Float32Array> = {
  F32: (bytes) => new Float32Array(bytes),
  F16: (bytes) => new Float32Array(new Uint16Array(bytes)).map(fromHalf),
  BF16: (bytes) => new Float32Array(new Uint32Array(new Uint16Array(bytes)).map((bits) => bits << 16).buffer),
};

/** Checkpoints differ in the prefix of their task's wrapper, and old ones name the layer norm's parts in Greek. */
function canonicalName(name: string): string {
  return name
    .replace(/^.*?(?=(?:embeddings|encoder\.layer)\.)/, "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias");
}

/** Gives `use` a reader of the file's tensors. Only those that it asks for are read. */
export function withWeights<T>(path: string, use: (weight: (name: string) => Weight) => T): T {
  const descriptor = openSync(path, "r");
  const bytesAt = (start: number, end: number) => {
    const bytes = new ArrayBuffer(end - start);
    readSync(descriptor, new Uint8Array(bytes), 0, end - start, start);
    return bytes;
  };
  try {
    const { entries } = readHeader((start, end) => Buffer.from(bytesAt(start, end)), fstatSync(descriptor).size, path);
    const byName = new Map<string, TensorEntry>([...entries].map(([name, entry]) => [canonicalName(name), entry]));
    return use((name) => {
      const entry = byName.get(name);
      if (!entry) throw new KenscanError(`${path} lacks ${name}; it is not the model that config.json describes`);
      if (!Object.hasOwn(WIDEN, entry.dtype))
        throw new KenscanError(`${path} holds ${entry.dtype}; save it as F32, F16 or BF16`);
      return { values: WIDEN[entry.dtype](bytesAt(...entry.data_offsets)), shape: entry.shape };
    });
  } finally {
    closeSync(descriptor);
  }
}
