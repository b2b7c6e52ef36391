// Writes schemas/ from the checks that a scan makes. Run it after a build that changes the settings or the models' format.
import { z } from "zod";
import { alsoAccepts, modelSchema } from "../dist/flow/models/schema.js";
import { settingsSchema } from "../dist/scan/settings.js";
import { writeAtomically } from "../dist/system/atomic.js";
import { packagePath } from "../dist/system/package.js";

function jsonSchemaOf(schema) {
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: "draft-7", io: "input", override: addAlternative });
  return rest;
}

function addAlternative({ zodSchema, jsonSchema }) {
  if (!alsoAccepts.has(zodSchema)) return;
  const usual = { ...jsonSchema };
  for (const key of Object.keys(usual)) delete jsonSchema[key];
  jsonSchema.anyOf = [usual, jsonSchemaOf(alsoAccepts.get(zodSchema))];
}

const titled = (title, schema) => ({
  $schema: "http://json-schema.org/draft-07/schema#",
  title,
  ...jsonSchemaOf(schema),
});

export const schemas = {
  settings: titled("kenscan's settings", settingsSchema),
  model: titled("A kenscan model of a library", modelSchema),
};

if (process.argv[1] === packagePath("scripts/schemas.js"))
  for (const [name, schema] of Object.entries(schemas))
    await writeAtomically(packagePath(`schemas/${name}.json`), `${JSON.stringify(schema, null, 2)}\n`);
