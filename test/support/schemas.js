import { existsSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import OldAjv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { readJson, root } from "./files.js";

export const publicReports = join(root, "../shared/data/sarif");
export const hasPublicReports = existsSync(publicReports);

/** What the published schema has against the value. */
export function complaints(schemaFile, value) {
  const schema = readJson(publicReports, schemaFile);
  const Validator = schema.$schema?.includes("draft-04") ? OldAjv : Ajv;
  const validate = addFormats(new Validator({ strict: false, unicodeRegExp: false })).compile(schema);
  return validate(value) ? [] : validate.errors;
}
