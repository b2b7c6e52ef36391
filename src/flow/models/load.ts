import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { describeError, KenscanError } from "../../system/errors.js";
import { validate } from "../../system/json.js";
import { packagePath } from "../../system/package.js";
import { type Classes, classesSchema, MODEL_VERSION, type Model, modelSchema } from "./schema.js";
import type { ModelLanguage } from "./vocabulary.js";

const PROPOSABLE = ["version", "proposed", "language", "library", "sinks", "sources", "entryPoints"];

/** The value of each document that has one. */
function parseYaml(text: string, where: string): unknown[] {
  // Most scans read no YAML, and the parser is slow to load.
  const { parseAllDocuments }: typeof import("yaml") = createRequire(import.meta.url)("yaml");
  try {
    const documents = parseAllDocuments(text);
    const [error] = documents.flatMap(({ errors }) => errors);
    if (error) throw error;
    return documents.map((document) => document.toJS()).filter((value) => value !== null);
  } catch (error) {
    throw new KenscanError(`${where}: not valid YAML (${describeError(error).split("\n")[0]})`);
  }
}

function modelIn(value: unknown, where: string): Model {
  const { version } = Object(value);
  if (typeof version === "number" && version > MODEL_VERSION)
    throw new KenscanError(`${where} was made for a newer kenscan; upgrade kenscan`);
  const model = validate(value, modelSchema, where);
  if (model.proposed && Object.keys(Object(value)).some((field) => !PROPOSABLE.includes(field)))
    throw new KenscanError(
      `${where} may have only sinks, sources and entryPoints; once you have reviewed it, remove the line "proposed"`,
    );
  return model;
}

/** For a file that holds one model. `where` names the file in errors. */
export function parseModel(text: string, where: string): Model {
  return modelIn(parseYaml(text, where)[0], where);
}

/** A team's file may hold several, with `---` between them. */
export function parseModels(text: string, where: string): Model[] {
  const values = parseYaml(text, where);
  if (!values.length) return [parseModel(text, where)];
  return values.map((value, at) => modelIn(value, values.length > 1 ? `${where}, model ${at + 1}` : where));
}

export function parseClasses(text: string, where: string): Classes {
  return validate(parseYaml(text, where)[0], classesSchema, where);
}

/** The build checks the files of models/, and writes them here. */
export function compiledPath(name: ModelLanguage | "classes"): string {
  return packagePath(`dist/models/${name}.json`);
}

export function shippedModels(language: ModelLanguage): Model[] {
  return JSON.parse(readFileSync(compiledPath(language), "utf8"));
}

let classes: Classes | undefined;

export function shippedClasses(): Classes {
  classes ??= JSON.parse(readFileSync(compiledPath("classes"), "utf8")) as Classes;
  return classes;
}
