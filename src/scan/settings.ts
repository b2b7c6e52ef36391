import { join, posix, resolve } from "node:path";
import { z } from "zod";
import { type NotApplicable, notApplicableSchema } from "../detectors/components/not-applicable.js";
import { FAIL_ON } from "../detectors/policy.js";
import type { Pack } from "../pack/pack.js";
import { librariesIn, shippedPacks } from "../pack/store.js";
import { KenscanError } from "../system/errors.js";
import { parseJson, validate } from "../system/json.js";
import { decodeText } from "../system/text.js";

export const SETTINGS_FILE = "kenscan.json";

const fraction = z.number().min(0).max(1);

// Editors show the descriptions, from schemas/settings.json.
export const settingsSchema = z
  .strictObject({
    $schema: z.string().describe("The JSON schema for editors. kenscan does not read it."),
    pack: z.string().describe("A shipped pack's name, or a folder."),
    threshold: fraction.describe("The confidence that a finding in C or C++ needs."),
    injectionThreshold: fraction.describe("The confidence that an injection needs to block."),
    exclude: z.array(z.string()).describe("Paths to leave out, in .gitignore syntax."),
    baseline: z.string().describe("A file of accepted items."),
    models: z.array(z.string()).describe("Files that say what your own libraries do with data."),
    notApplicable: z.array(notApplicableSchema).describe("CVEs of copied libraries that you have found not to apply."),
    failOn: z.enum(FAIL_ON).describe("What gives status 1."),
    newSuppressions: z.enum(["allow", "refuse"]).describe("Whether a change may add a kenscan-ignore comment."),
  })
  .partial();

export type Settings = z.infer<typeof settingsSchema>;

/** Reads a file that steers the scan. Null if there is none. In a change, it is the file from before the change. */
export type ReadTrusted = (path: string) => Promise<Buffer | null>;

/** Its paths come back whole. */
export async function readSettings(folder: string, read: ReadTrusted): Promise<Settings> {
  const bytes = await read(join(folder, SETTINGS_FILE));
  const settings = bytes ? validate(parseJson(decodeText(bytes), SETTINGS_FILE), settingsSchema, SETTINGS_FILE) : {};
  const { pack, baseline, models } = settings;
  return {
    ...settings,
    pack: pack && (shippedPacks().includes(pack) ? pack : resolve(folder, pack)),
    baseline: baseline && resolve(folder, baseline),
    models: models?.map((path) => resolve(folder, path)),
  };
}

/** With their folders as a scan shows them. `root` is where the settings lie. */
export function marksFrom({ notApplicable = [] }: Settings, root: string): NotApplicable[] {
  const shown = (directory: string) => posix.join(root, directory.replaceAll("\\", "/"), ".");
  return notApplicable.map((mark) => ({ ...mark, directory: mark.directory && shown(mark.directory) }));
}

/** A mark for a misspelt component would do nothing, and say nothing. */
export function assertMarksName({ notApplicable = [] }: Settings, pack: Pack): void {
  for (const { cve, component } of notApplicable) {
    const name = component?.toLowerCase();
    if (name === undefined || pack.precedents.some(({ project }) => project === name)) continue;
    if (
      librariesIn(pack)
        .parts.index()
        .libraries.some((library) => library.name === name)
    )
      continue;
    throw new KenscanError(
      `${SETTINGS_FILE}: the mark for ${cve} names ${component}, which is no known component; use the name in the report`,
    );
  }
}
