import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { Libraries, type LibraryParts } from "../detectors/components/libraries.js";
import { sha256 } from "../math/hash.js";
import { WEB_EXTENSIONS } from "../source/languages.js";
import { replaceDirectory } from "../system/atomic.js";
import { once } from "../system/collections.js";
import { describeError, KenscanError } from "../system/errors.js";
import { parseJson, validate } from "../system/json.js";
import { packagePath } from "../system/package.js";
import { assertFolderReplaceable } from "../system/replaceable.js";
import { decodeText } from "../system/text.js";
import {
  CODECS,
  type Codec,
  type Decoder,
  INJECTION_CODECS,
  LIBRARY_CODECS,
  OLD_INJECTION_CLASSIFIER,
  TUNED_CODECS,
} from "./codecs.js";
import { migrateInjection, type OldInjectionModel } from "./old-sanitisers.js";
import type { Pack } from "./pack.js";

const FORMAT_VERSION = 2;
const MANIFEST = "manifest.json";
// A pack of kenscan 0.1 may be trained over.
const OLD_FILES = [OLD_INJECTION_CLASSIFIER.file, "injection-calibration.json"];

/** The components of one task, by name. */
interface Task {
  task: string;
  languages: string[];
  codecs: Record<string, Codec<unknown>>;
}
const MEMORY: Task = { task: "vulnerable-or-patched", languages: ["c", "cpp"], codecs: CODECS };
const INJECTION: Task = { task: "injection", languages: Object.keys(WEB_EXTENSIONS), codecs: INJECTION_CODECS };
const LIBRARIES: Task = { task: "libraries", languages: ["c", "cpp"], codecs: LIBRARY_CODECS };
const TUNED: Task = { task: "fine-tuned", languages: [], codecs: TUNED_CODECS };

const manifestSchema = z.object({
  components: z.array(
    z.object({
      name: z.string(),
      version: z.number(),
      task: z.string(),
      languages: z.array(z.string()),
      file: z.string().regex(/^\w[\w.-]*$/, "expected a file in the pack's folder"),
      sha256: z.string(),
    }),
  ),
});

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

/** The files of a pack's folder, each checked against the manifest as it is read. */
class Folder {
  readonly #components: z.infer<typeof manifestSchema>["components"];
  readonly isShipped: boolean;

  constructor(
    private readonly directory: string,
    private readonly name: string,
  ) {
    const path = join(directory, MANIFEST);
    const manifest = validate(
      parseJson(decodeText(this.#bytesOf(path)), path),
      z.looseObject({ version: z.number() }),
      path,
    );
    this.#assertKnown(manifest.version, FORMAT_VERSION);
    this.#components = validate(manifest, manifestSchema, path).components;
    this.isShipped = directory.startsWith(packagePath("packs/"));
  }

  #assertKnown(version: number, newest: number): void {
    if (version > newest) throw new KenscanError(`the pack ${this.name} was made by a newer kenscan; upgrade kenscan`);
  }

  #bytesOf(path: string): Buffer {
    try {
      return readFileSync(path);
    } catch (error) {
      throw new KenscanError(`cannot read ${path}: ${describeError(error)}; restore the pack, or train it again`);
    }
  }

  has({ task }: Task, name?: string): boolean {
    return this.#components.some((entry) => entry.task === task && (name ?? entry.name) === entry.name);
  }

  read({ task }: Task, name: string, codec: Decoder<unknown>): unknown {
    const component = this.#components.find((entry) => entry.name === name && entry.task === task);
    if (!component) throw new KenscanError(`${join(this.directory, MANIFEST)} lists no ${name}; train the pack again`);
    this.#assertKnown(component.version, codec.version);
    const path = join(this.directory, component.file);
    const bytes = this.#bytesOf(path);
    // A shipped pack is part of the program, and the tests check it.
    if (!this.isShipped && checksumOf(component.file, bytes) !== component.sha256)
      throw new KenscanError(`${path} does not match its checksum; restore the pack, or train it again`);
    return codec.decode(bytes, path, this.isShipped);
  }

  readAll(task: Task, codecs: Record<string, Decoder<unknown>> = task.codecs): object {
    return Object.fromEntries(Object.entries(codecs).map(([name, codec]) => [name, this.read(task, name, codec)]));
  }
}

function readInjection(folder: Folder): object {
  if (!folder.has(INJECTION, "classifier")) return folder.readAll(INJECTION);
  const { sanitisers, ...kept } = INJECTION_CODECS;
  const old = folder.readAll(INJECTION, { ...kept, classifier: OLD_INJECTION_CLASSIFIER });
  return migrateInjection(old as OldInjectionModel);
}

function readLibraries(folder: Folder): Libraries {
  const parts = Object.entries(LIBRARIES.codecs).map(
    ([name, codec]) => [name, once(() => folder.read(LIBRARIES, name, codec))] as const,
  );
  // Any other pack may be damaged, or gone by the time that a part is wanted.
  if (!folder.isShipped) for (const [, read] of parts) read();
  return new Libraries(Object.fromEntries(parts) as unknown as LibraryParts, folder.isShipped);
}

export async function openPack(nameOrPath: string, cwd?: string): Promise<Pack> {
  const folder = new Folder(packDirectory(nameOrPath, cwd), nameOrPath);
  return {
    ...folder.readAll(MEMORY),
    ...(folder.has(INJECTION) && { injection: readInjection(folder) }),
    ...(folder.has(LIBRARIES) && { libraries: readLibraries(folder) }),
    ...(folder.has(TUNED) && folder.readAll(TUNED)),
  } as Pack;
}

const shippedLibraries = once(() => readLibraries(new Folder(packDirectory("default"), "default")));

/** A pack without libraries of its own has those of the installed kenscan, and so gets newer ones with each upgrade. */
export function librariesIn({ libraries }: Pick<Pack, "libraries">): Libraries {
  return libraries ?? shippedLibraries();
}

/** Git on Windows rewrites the line ends of text files, which changes nothing that they say. */
function checksumOf(file: string, bytes: Buffer): string {
  return sha256(/\.jsonl?$/.test(file) && bytes.includes("\r") ? bytes.toString().replaceAll("\r\n", "\n") : bytes);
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
  const libraries = pack.libraries && !pack.libraries.isShipped && Object.entries(pack.libraries.parts);
  const components = [
    ...write(MEMORY, pack),
    ...(pack.injection ? write(INJECTION, pack.injection) : []),
    ...(libraries ? write(LIBRARIES, Object.fromEntries(libraries.map(([name, read]) => [name, read()]))) : []),
    ...(pack.tuned ? write(TUNED, pack) : []),
  ];
  files.set(MANIFEST, `${JSON.stringify({ version: FORMAT_VERSION, components }, null, 2)}\n`);
  await replaceDirectory(directory, files);
}
