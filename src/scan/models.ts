import { parseModels } from "../flow/models/load.js";
import type { Model } from "../flow/models/schema.js";
import { type Change, shownPath } from "../source/diff/change.js";
import { KenscanError } from "../system/errors.js";
import { decodeText } from "../system/text.js";
import { isAddedBy, trustedReader } from "./change/trusted.js";
import type { Settings } from "./settings.js";

/** The team's models that the settings name. One that the change adds says nothing until it is merged. */
export async function readModels(
  { models: paths = [] }: Settings,
  change: Change | null,
  cwd: string,
): Promise<Model[]> {
  const read = trustedReader(change, cwd);
  const models: Model[] = [];
  for (const path of paths.map((whole) => shownPath(cwd, whole))) {
    const bytes = await read(path);
    if (bytes) models.push(...parseModels(decodeText(bytes), path));
    else if (!isAddedBy(change, path, cwd))
      throw new KenscanError(`there is no model at ${path}; write it, or correct "models" in kenscan.json`);
  }
  return models;
}
