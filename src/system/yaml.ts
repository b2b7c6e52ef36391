import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { z } from "zod";
import { describeError, KenscanError } from "./errors.js";
import { validate } from "./json.js";
import { decodeText } from "./text.js";

export function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  let value: unknown;
  try {
    value = parse(decodeText(readFileSync(path)));
  } catch (error) {
    throw new KenscanError(`cannot read ${path}: ${describeError(error).split("\n")[0]}`);
  }
  return validate(value, schema, path);
}
