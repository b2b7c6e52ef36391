import { existsSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { readJson, root } from "./files.js";

export const publicReports = join(root, "../shared/data/sarif");
export const hasPublicReports = existsSync(publicReports);

/** What the published schema has against the value. */
export function complaints(schemaFile, value) {
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(readJson(publicReports, schemaFile));
  return validate(value) ? [] : validate.errors;
}
