import { z } from "zod";
import { KenscanError } from "../system/errors.js";
import { parseJson, validate } from "../system/json.js";

// https://github.com/huggingface/safetensors#format

const TYPES = { I8: Int8Array, U16: Uint16Array, I32: Int32Array, F32: Float32Array };
export type Tensor = Int8Array | Uint16Array | Int32Array | Float32Array;
export type BytesAt = (start: number, end: number) => Buffer;

const offset = z.number().int().nonnegative();
const entrySchema = z.object({ dtype: z.string(), shape: z.array(offset), data_offsets: z.tuple([offset, offset]) });
const headerSchema = z.object({ __metadata__: z.record(z.string(), z.string()).optional() }).catchall(entrySchema);

export type TensorEntry = z.infer<typeof entrySchema>;

export interface Header {
  metadata: Record<string, string>;
  /** Offsets count from the start of the file. */
  entries: Map<string, TensorEntry>;
}

/** Reads through `bytesAt`, so that a large file need not be in memory. */
export function readHeader(bytesAt: BytesAt, size: number, where: string): Header {
  const damaged = new KenscanError(`${where} is cut short, or is not a safetensors file`);
  const dataStart = size < 8 ? Infinity : 8 + Number(bytesAt(0, 8).readBigUInt64LE());
  if (dataStart > size) throw damaged;
  const header = parseJson(bytesAt(8, dataStart).toString(), where);
  const { __metadata__: metadata = {}, ...described } = validate(header, headerSchema, where);
  const entries = new Map(Object.entries(described));
  for (const entry of entries.values()) {
    entry.data_offsets = [dataStart + entry.data_offsets[0], dataStart + entry.data_offsets[1]];
    if (entry.data_offsets[1] > size) throw damaged;
  }
  return { metadata, entries };
}

export interface TensorFile {
  metadata: Record<string, string>;
  names: string[];
  read(name: string): Tensor;
}

export function openTensors(bytesAt: BytesAt, size: number, where: string): TensorFile {
  const { metadata, entries } = readHeader(bytesAt, size, where);
  const read = (name: string) => {
    const { dtype, data_offsets } = entries.get(name) as TensorEntry;
    if (!Object.hasOwn(TYPES, dtype)) throw new KenscanError(`${where}: ${name} has the unknown type ${dtype}`);
    const Type = TYPES[dtype as keyof typeof TYPES];
    const own = bytesAt(...data_offsets);
    // A typed array must start at a multiple of its element's size, which older files did not see to.
    const aligned = own.byteOffset % Type.BYTES_PER_ELEMENT ? new Uint8Array(own) : own;
    return new Type(aligned.buffer as ArrayBuffer, aligned.byteOffset, own.length / Type.BYTES_PER_ELEMENT);
  };
  return { metadata, names: [...entries.keys()], read };
}

export function decodeTensors(
  bytes: Buffer,
  where: string,
): { metadata: Record<string, string>; tensors: Record<string, Tensor> } {
  const { metadata, names, read } = openTensors((start, end) => bytes.subarray(start, end), bytes.length, where);
  return { metadata, tensors: Object.fromEntries(names.map((name) => [name, read(name)])) };
}

export function encodeTensors(tensors: Record<string, Tensor>, metadata: Record<string, string>): Buffer {
  const header: Record<string, unknown> = { __metadata__: metadata };
  const parts: Uint8Array[] = [];
  let at = 0;
  for (const [name, tensor] of Object.entries(tensors)) {
    const dtype = Object.entries(TYPES).find(([, Type]) => tensor instanceof Type)?.[0];
    header[name] = { dtype, shape: [tensor.length], data_offsets: [at, at + tensor.byteLength] };
    parts.push(new Uint8Array(tensor.buffer, tensor.byteOffset, tensor.byteLength));
    at += tensor.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  // Spaces up to a multiple of eight let a reader use the tensors where they lie.
  const text = Buffer.concat([json, Buffer.alloc((8 - (json.length % 8)) % 8, " ")]);
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(text.length));
  return Buffer.concat([length, text, ...parts]);
}
