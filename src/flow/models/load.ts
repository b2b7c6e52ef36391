import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { describeError, KenscanError } from "../../system/errors.js";
import { validate } from "../../system/json.js";
import { packagePath } from "../../system/package.js";
import { compareText } from "../../system/text.js";
import { type Classes, classesSchema, MODEL_VERSION, type Model, modelSchema } from "./schema.js";
import type { ModelLanguage } from "./vocabulary.js";

function parseYaml(text: string, where: string): unknown {
  try {
    return parse(text);
  } catch (error) {
    throw new KenscanError(`${where}: not valid YAML (${describeError(error).split("\n")[0]})`);
  }
}

/** `where` names the file in errors. */
export function parseModel(text: string, where: string): Model {
  const value = parseYaml(text, where);
  const { version } = Object(value);
  if (typeof version === "number" && version > MODEL_VERSION)
    throw new KenscanError(`${where} was made for a newer kenscan; upgrade kenscan`);
  return validate(value, modelSchema, where);
}

export function shippedModels(language: ModelLanguage): Model[] {
  const names = readdirSync(packagePath(`models/${language}`)).sort(compareText);
  const paths = names.map((name) => `models/${language}/${name}`);
  return paths.map((path) => parseModel(readFileSync(packagePath(path), "utf8"), path));
}

let classes: Classes | undefined;

export function shippedClasses(): Classes {
  const path = "models/classes.yaml";
  classes ??= validate(parseYaml(readFileSync(packagePath(path), "utf8"), path), classesSchema, path);
  return classes;
}
