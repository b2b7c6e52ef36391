// Fits the role model, and writes it to learned/.
import { writeFileSync } from "node:fs";
import { SHIPPED_ROLES } from "../dist/detectors/injection/roles/model.js";
import { encodeRoles } from "../dist/detectors/injection/roles/stored.js";
import { shippedModels } from "../dist/flow/models/load.js";
import { MODEL_LANGUAGES } from "../dist/flow/models/vocabulary.js";
import { fitRoles } from "../dist/lab/roles/fit.js";
import { examplesOfModels } from "../dist/lab/roles/from-models.js";

const examples = examplesOfModels(MODEL_LANGUAGES.flatMap(shippedModels));
writeFileSync(SHIPPED_ROLES, encodeRoles(await fitRoles(examples, 1)));
console.log(`${examples.length} examples`);
