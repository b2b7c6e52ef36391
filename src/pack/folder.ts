import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { sha256 } from "../math/hash.js";
import { describeError, KenscanError } from "../system/errors.js";
import { parseJson, validate } from "../system/json.js";
import { packagePath } from "../system/package.js";
import { decodeText } from "../system/text.js";
import type { Codec, Decoder } from "./codecs.js";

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

/** Git on Windows rewrites the line ends of text files, which changes nothing that they say. */
export function checksumOf(file: string, bytes: Buffer): string {
  return sha256(/\.jsonl?$/.test(file) && bytes.includes("\r") ? bytes.toString().replaceAll("\r\n", "\n") : bytes);
}

/** The files of a pack's folder, read by its manifest. */
export class Folder {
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
