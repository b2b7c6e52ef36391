import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Libraries, type LibraryParts } from "../detectors/components/libraries.js";
import { WEB_EXTENSIONS } from "../source/languages.js";
import { replaceDirectory } from "../system/atomic.js";
import { once } from "../system/collections.js";
import { KenscanError } from "../system/errors.js";
import { packagePath } from "../system/package.js";
import { assertFolderReplaceable } from "../system/replaceable.js";
import { CODECS, INJECTION_CODECS, LIBRARY_CODECS, OLD_INJECTION_CLASSIFIER, TUNED_CODECS } from "./codecs.js";
import { checksumOf, FORMAT_VERSION, Folder, MANIFEST, manifestSchema, type Task } from "./folder.js";
import { INDEXES, type IndexedPart, readIndexed, storeIndex } from "./indexes.js";
import { migrateInjection, type OldInjectionModel } from "./old-sanitisers.js";
import type { Pack } from "./pack.js";

// A pack of kenscan 0.1 may be trained over.
const OLD_FILES = [OLD_INJECTION_CLASSIFIER.file, "injection-calibration.json"];

const MEMORY: Task = { task: "vulnerable-or-patched", languages: ["c", "cpp"], codecs: CODECS };
const INJECTION: Task = { task: "injection", languages: Object.keys(WEB_EXTENSIONS), codecs: INJECTION_CODECS };
const LIBRARIES: Task = { task: "libraries", languages: ["c", "cpp"], codecs: LIBRARY_CODECS };
const TUNED: Task = { task: "fine-tuned", languages: [], codecs: TUNED_CODECS };

export function shippedPacks(): string[] {
  return readdirSync(packagePath("packs")).filter((name) => existsSync(packagePath(`packs/${name}/${MANIFEST}`)));
}

/** A shipped pack's name wins over a folder of that name, which the scanned tree could supply. */
export function packDirectory(nameOrPath: string, cwd = process.cwd()): string {
  if (shippedPacks().includes(nameOrPath)) return packagePath(`packs/${nameOrPath}`);
  const directory = resolve(cwd, nameOrPath);
  if (existsSync(join(directory, MANIFEST))) return directory;
  throw new KenscanError(
    `no pack at ${nameOrPath}; name a folder from "kenscan train", or ${shippedPacks().join(" or ")}`,
  );
}

const INDEXED_PARTS: Record<string, IndexedPart> = {
  signatures: { task: MEMORY, name: "signatures", index: INDEXES.signatures },
  geometry: { task: MEMORY, name: "geometry", index: INDEXES.geometry },
  injection: { task: INJECTION, name: "geometry", index: INDEXES.geometry },
};

function readInjection(folder: Folder): object {
  const geometry = () => readIndexed(folder, INDEXED_PARTS.injection);
  if (!folder.has(INJECTION, "classifier")) return folder.reading.fields({ ...folder.readers(INJECTION), geometry });
  const { sanitisers, ...kept } = INJECTION_CODECS;
  const old: object = folder.reading.fields(
    folder.readers(INJECTION, { ...kept, classifier: OLD_INJECTION_CLASSIFIER }),
  );
  return migrateInjection(old as OldInjectionModel);
}

function readLibraries(folder: Folder): Libraries {
  const readers = folder.readers(LIBRARIES);
  if (!folder.isShipped) for (const read of Object.values(readers)) read();
  return new Libraries(readers as unknown as LibraryParts, folder.isShipped);
}

/** Of a shipped pack, each part is read when it is first used. Spreading the pack reads them all. */
export async function openPack(nameOrPath: string, cwd?: string): Promise<Pack> {
  const folder = new Folder(packDirectory(nameOrPath, cwd), nameOrPath);
  const parts: object = folder.reading.fields({
    ...folder.readers(MEMORY),
    signatures: () => readIndexed(folder, INDEXED_PARTS.signatures),
    geometry: () => readIndexed(folder, INDEXED_PARTS.geometry),
    ...(folder.has(INJECTION) && { injection: () => readInjection(folder) }),
    ...(folder.has(LIBRARIES) && { libraries: () => readLibraries(folder) }),
    ...(folder.has(TUNED) && folder.readers(TUNED)),
  });
  return parts as Pack;
}

/** For the build. The pack must have the lexical encoder. */
export async function storeIndexes(shipped: string): Promise<void> {
  const folder = new Folder(packDirectory(shipped), shipped);
  for (const part of Object.values(INDEXED_PARTS)) await storeIndex(folder, part);
}

const shippedLibraries = once(() => readLibraries(new Folder(packDirectory("default"), "default")));

/** A pack without libraries of its own has those of the installed kenscan, and so gets newer ones with each upgrade. */
export function librariesIn({ libraries }: Pick<Pack, "libraries">): Libraries {
  return libraries ?? shippedLibraries();
}

/** Throws now what `savePack` would throw after the training. */
export function assertPackWritable(directory: string): Promise<void> {
  const files = [MEMORY, INJECTION, LIBRARIES, TUNED].flatMap(({ codecs }) =>
    Object.values(codecs).map(({ file }) => file),
  );
  const schema = manifestSchema.refine(({ components }) => components.some(({ task }) => task === MEMORY.task));
  return assertFolderReplaceable(directory, { marker: MANIFEST, schema, files: [...files, ...OLD_FILES] });
}

export async function savePack(pack: Pack, directory: string): Promise<void> {
  await assertPackWritable(directory);
  const files = new Map<string, Buffer | string>();
  const write = ({ task, languages, codecs }: Task, parts: object) =>
    Object.entries(codecs).map(([name, { version, file, encode }]) => {
      const bytes = encode(parts[name as keyof typeof parts]);
      files.set(file, bytes);
      return { name, version, task, languages, file, sha256: checksumOf(file, bytes) };
    });
  // Other packs fall back on the default one, so it alone must hold even the shipped libraries.
  const holdsLibraries = !librariesIn(pack).isShipped || resolve(directory) === packagePath("packs/default");
  const libraries = holdsLibraries && Object.entries(librariesIn(pack).parts);
  const components = [
    ...write(MEMORY, pack),
    ...(pack.injection ? write(INJECTION, pack.injection) : []),
    ...(libraries ? write(LIBRARIES, Object.fromEntries(libraries.map(([name, read]) => [name, read()]))) : []),
    ...(pack.tuned ? write(TUNED, pack) : []),
  ];
  files.set(MANIFEST, `${JSON.stringify({ version: FORMAT_VERSION, components }, null, 2)}\n`);
  await replaceDirectory(directory, files);
}
