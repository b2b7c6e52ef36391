import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { shippedModels } from "../../dist/flow/models/load.js";
import { MODEL_LANGUAGES } from "../../dist/flow/models/vocabulary.js";
import { examplesOfModels } from "../../dist/lab/roles/from-models.js";
import { labelled, labelsInTable } from "../../dist/lab/roles/labels.js";
import { merged } from "../../dist/lab/roles/merge.js";
import { examplesInTable } from "../../dist/lab/roles/table.js";

export const SEED = 1;
/** What gather.js found outside this repository. */
export const GATHERED = new URL("gathered.tsv.gz", import.meta.url);
/** The roles of those of them that no model describes. They are model-labelled. */
const LABELS = new URL("labels.tsv", import.meta.url);

export function gatheredExamples() {
  const examples = examplesInTable(gunzipSync(readFileSync(GATHERED)).toString());
  return labelled(examples, labelsInTable(readFileSync(LABELS, "utf8")));
}

export function allExamples() {
  return merged([...examplesOfModels(MODEL_LANGUAGES.flatMap(shippedModels)), ...gatheredExamples()]);
}
