import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { z } from "zod";
import { sha256 } from "../math/hash.js";
import { WEB_EXTENSIONS } from "../source/languages.js";
import { replaceDirectory } from "../system/atomic.js";
import { describeError, KenscanError } from "../system/errors.js";
import { readJson, validate } from "../system/json.js";
import { packagePath } from "../system/package.js";
import { assertFolderReplaceable } from "../system/replaceable.js";
import {
  CODECS,
  type Codec,
  type Decoder,
  INJECTION_CODECS,
  OLD_INJECTION_CLASSIFIER,
  TUNED_CODECS,
} from "./codecs.js";
import { migrateInjection, type OldInjectionModel } from "./old-sanitisers.js";
import type { Pack } from "./pack.js";

const FORMAT_VERSION = 1;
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

export async function openPack(nameOrPath: string, cwd?: string): Promise<Pack> {
  const directory = packDirectory(nameOrPath, cwd);
  const manifestPath = join(directory, MANIFEST);
  const tooNew = new KenscanError(`the pack ${nameOrPath} was made by a newer kenscan; upgrade kenscan`);
  const manifest = await readJson(manifestPath, z.looseObject({ version: z.number() }));
  if (manifest.version > FORMAT_VERSION) throw tooNew;
  const { components } = validate(manifest, manifestSchema, manifestPath);

  const read = async ({ task }: Task, codecs: Record<string, Decoder<unknown>>) => {
    const parts: [string, unknown][] = [];
    for (const [name, codec] of Object.entries(codecs)) {
      const component = components.find((entry) => entry.name === name && entry.task === task);
      if (!component) throw new KenscanError(`${manifestPath} lists no ${name}; train the pack again`);
      if (component.version > codec.version) throw tooNew;
      const path = join(directory, component.file);
      const bytes = await readFile(path).catch((error) => {
        throw new KenscanError(`cannot read ${path}: ${describeError(error)}; restore the pack, or train it again`);
      });
      if (checksumOf(component.file, bytes) !== component.sha256) {
        throw new KenscanError(`${path} does not match its checksum; restore the pack, or train it again`);
      }
      parts.push([name, codec.decode(bytes, path, directory.startsWith(packagePath("packs/")))]);
    }
    return Object.fromEntries(parts);
  };
  const has = (wanted: Task) => components.some(({ task }) => task === wanted.task);
  const readInjection = async () => {
    const isOld = components.some(({ task, name }) => task === INJECTION.task && name === "classifier");
    if (!isOld) return read(INJECTION, INJECTION_CODECS);
    const { sanitisers, ...kept } = INJECTION_CODECS;
    const old = await read(INJECTION, { ...kept, classifier: OLD_INJECTION_CLASSIFIER });
    return migrateInjection(old as unknown as OldInjectionModel);
  };
  return {
    ...(await read(MEMORY, CODECS)),
    ...(has(INJECTION) && { injection: await readInjection() }),
    ...(has(TUNED) && (await read(TUNED, TUNED_CODECS))),
  } as unknown as Pack;
}

/** Git on Windows rewrites the line ends of text files, which changes nothing that they say. */
function checksumOf(file: string, bytes: Buffer): string {
  return sha256(file.endsWith(".json") && bytes.includes("\r") ? bytes.toString().replaceAll("\r\n", "\n") : bytes);
}

/** Throws now what `savePack` would throw after the training. */
export function assertPackWritable(directory: string): Promise<void> {
  const files = [MEMORY, INJECTION, TUNED].flatMap(({ codecs }) => Object.values(codecs).map(({ file }) => file));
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
  const components = [
    ...write(MEMORY, pack),
    ...(pack.injection ? write(INJECTION, pack.injection) : []),
    ...(pack.tuned ? write(TUNED, pack) : []),
  ];
  files.set(MANIFEST, `${JSON.stringify({ version: FORMAT_VERSION, components }, null, 2)}\n`);
  await replaceDirectory(directory, files);
}
