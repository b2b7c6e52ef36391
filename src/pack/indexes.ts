// Making the two indexes of C and C++ takes longer than a small scan, on each thread. So the build stores those of the
// default pack, under the checksum of the part that each is made from.

import { existsSync } from "node:fs";
import { SIGNATURE_INDEX } from "../detectors/known-fix/signature-index.js";
import { SET_INDEX } from "../embedding/geometry/geometry.js";
import { decodeTensors, encodeTensors, type Tensor } from "../math/safetensors.js";
import { writeAtomically } from "../system/atomic.js";
import { once } from "../system/collections.js";
import type { Derived } from "../system/lazy.js";
import { packagePath } from "../system/package.js";
import { shippedFile, wholeOf } from "./part-file.js";

export const INDEX_FOLDER = packagePath("dist/indexes");

type Index = Derived<object, Record<string, Tensor>>;

/** By the name of the part. */
export const INDEXES = { signatures: SIGNATURE_INDEX, geometry: SET_INDEX } as unknown as Record<
  "signatures" | "geometry",
  Index
>;

function pathOf(checksum: string): string {
  return `${INDEX_FOLDER}/${checksum}.safetensors`;
}

/** From now on the part's index is made once, or read if the build has stored it. */
export function keepIndex(part: object, checksum: string, index: Index): void {
  const path = pathOf(checksum);
  const read = () => (existsSync(path) ? decodeTensors(wholeOf(shippedFile(path)), path).tensors : index.make(part));
  index.give(part, once(read));
}

export function storeIndex(part: object, checksum: string, index: Index): Promise<void> {
  return writeAtomically(pathOf(checksum), encodeTensors(index.make(part), {}));
}
