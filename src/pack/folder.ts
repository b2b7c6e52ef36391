import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { sha256 } from "../math/hash.js";
import { once } from "../system/collections.js";
import { KenscanError } from "../system/errors.js";
import { parseJson, validate } from "../system/json.js";
import { packagePath } from "../system/package.js";
import { decodeText } from "../system/text.js";
import type { Codec, Decoder } from "./codecs.js";
import { fileInMemory, readingPack, shippedFile } from "./part-file.js";
import { CHECKED_AT_ONCE, ON_DEMAND, type Reading } from "./reading.js";

export const FORMAT_VERSION = 2;
export const MANIFEST = "manifest.json";

/** The components of one task, by name. */
export interface Task {
  task: string;
  languages: string[];
  codecs: Record<string, Codec<unknown>>;
}

export const manifestSchema = z.object({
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

type Component = z.infer<typeof manifestSchema>["components"][number];

/** Git on Windows rewrites the line ends of text files, which changes nothing that they say. */
export function checksumOf(file: string, bytes: Buffer): string {
  return sha256(/\.jsonl?$/.test(file) && bytes.includes("\r") ? bytes.toString().replaceAll("\r\n", "\n") : bytes);
}

/** The files of a pack's folder, read by its manifest. */
export class Folder {
  readonly #components: Component[];
  readonly isShipped: boolean;
  readonly reading: Reading;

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
    this.reading = this.isShipped ? ON_DEMAND : CHECKED_AT_ONCE;
  }

  #assertKnown(version: number, newest: number): void {
    if (version > newest) throw new KenscanError(`the pack ${this.name} was made by a newer kenscan; upgrade kenscan`);
  }

  #bytesOf(path: string): Buffer {
    return readingPack(path, () => readFileSync(path));
  }

  has({ task }: Task, name?: string): boolean {
    return this.#components.some((entry) => entry.task === task && (name ?? entry.name) === entry.name);
  }

  component({ task }: Task, name: string): Component {
    const component = this.#components.find((entry) => entry.name === name && entry.task === task);
    if (!component) throw new KenscanError(`${join(this.directory, MANIFEST)} lists no ${name}; train the pack again`);
    return component;
  }

  read(task: Task, name: string, codec: Decoder<unknown> = task.codecs[name]): unknown {
    const component = this.component(task, name);
    this.#assertKnown(component.version, codec.version);
    const path = join(this.directory, component.file);
    // The tests check a shipped pack's checksums.
    if (this.isShipped) return codec.decode(shippedFile(path));
    const bytes = this.#bytesOf(path);
    if (checksumOf(component.file, bytes) !== component.sha256)
      throw new KenscanError(`${path} does not match its checksum; restore the pack, or train it again`);
    return codec.decode(fileInMemory(path, bytes));
  }

  /** For each part, a function that reads it once. */
  readers(task: Task, codecs: Record<string, Decoder<unknown>> = task.codecs): Record<string, () => unknown> {
    const entries = Object.entries(codecs).map(([name, codec]) => [name, once(() => this.read(task, name, codec))]);
    return Object.fromEntries(entries);
  }
}
