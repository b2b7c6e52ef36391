import { join, posix, resolve } from "node:path";
import { z } from "zod";
import { type NotApplicable, notApplicableSchema } from "../detectors/components/not-applicable.js";
import { FAIL_ON } from "../detectors/policy.js";
import type { Pack } from "../pack/pack.js";
import { librariesIn, shippedPacks } from "../pack/store.js";
import { KenscanError } from "../system/errors.js";
import { parseJson, validate } from "../system/json.js";
import { decodeText } from "../system/text.js";

const SETTINGS_FILE = "kenscan.json";

const settingsSchema = z
  .strictObject({
    pack: z.string(),
    threshold: z.number().min(0).max(1),
    injectionThreshold: z.number().min(0).max(1),
    exclude: z.array(z.string()),
    baseline: z.string(),
    /** Files that say what the team's own libraries do with data. */
    models: z.array(z.string()),
    /** CVEs of copied libraries that the team has found not to apply. */
    notApplicable: z.array(notApplicableSchema),
    failOn: z.enum(FAIL_ON),
    /** Whether a change may add a kenscan-ignore comment. */
    newSuppressions: z.enum(["allow", "refuse"]),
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
