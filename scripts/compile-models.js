// Checks the shipped models and writes them as JSON, which a scan reads many times faster than YAML. It runs after tsc.
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { compiledPath, parseClasses, parseModel } from "../dist/flow/models/load.js";
import { MODEL_LANGUAGES } from "../dist/flow/models/vocabulary.js";
import { writeAtomically } from "../dist/system/atomic.js";
import { packagePath } from "../dist/system/package.js";
import { compareText } from "../dist/system/text.js";

const parsed = (path, parse) => parse(readFileSync(packagePath(path), "utf8"), path);

/** The examples are for the tests, and would only slow a scan's start. */
function modelsIn(folder) {
  const names = readdirSync(packagePath(`models/${folder}`)).filter((name) => name.endsWith(".yaml"));
  return names.sort(compareText).map((name) => ({ ...parsed(`models/${folder}/${name}`, parseModel), examples: [] }));
}

async function write(name, value) {
  mkdirSync(dirname(compiledPath(name)), { recursive: true });
  await writeAtomically(compiledPath(name), JSON.stringify(value));
}

await write("classes", parsed("models/classes.yaml", parseClasses));
const ofTemplates = modelsIn("templates");
for (const language of MODEL_LANGUAGES) await write(language, [...modelsIn(language), ...ofTemplates]);
