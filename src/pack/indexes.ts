// Making a pack's indexes takes longer than a small scan, on each thread. So the build stores those of the
// default pack, under the checksum of the part that each is made from.

import { existsSync } from "node:fs";
import { SIGNATURE_INDEX } from "../detectors/known-fix/signature-index.js";
import { SET_INDEX } from "../embedding/geometry/geometry.js";
import { decodeTensors, encodeTensors, type Tensor } from "../math/safetensors.js";
import { writeAtomically } from "../system/atomic.js";
import { once } from "../system/collections.js";
import type { Derived } from "../system/lazy.js";
import { packagePath } from "../system/package.js";
import type { Folder, Task } from "./folder.js";
import { shippedFile, wholeOf } from "./part-file.js";

export const INDEX_FOLDER = packagePath("dist/indexes");

type Index = Derived<object, Record<string, Tensor>>;

/** By the name of the part. */
export const INDEXES = { signatures: SIGNATURE_INDEX, geometry: SET_INDEX } as unknown as Record<
  "signatures" | "geometry",
  Index
>;

export interface IndexedPart {
  task: Task;
  name: string;
  index: Index;
}

function pathOf(folder: Folder, { task, name }: IndexedPart): string {
  return `${INDEX_FOLDER}/${folder.component(task, name).sha256}.safetensors`;
}

/** The part, whose index will be made only once, or read if the build has stored it. */
export function readIndexed(folder: Folder, indexed: IndexedPart): object {
  const { task, name, index } = indexed;
  const [part, path] = [folder.read(task, name) as object, pathOf(folder, indexed)];
  const read = () => (existsSync(path) ? decodeTensors(wholeOf(shippedFile(path)), path).tensors : index.make(part));
  index.give(part, once(read));
  return part;
}

export function storeIndex(folder: Folder, indexed: IndexedPart): Promise<void> {
  const { task, name, index } = indexed;
  return writeAtomically(pathOf(folder, indexed), encodeTensors(index.make(folder.read(task, name) as object), {}));
}
