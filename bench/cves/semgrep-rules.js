import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { injectionCwes } from "../../dist/detectors/injection/classes.js";
import { isOfClass } from "../../dist/lab/cves/grade.js";
import { cloneOfUrl } from "../../dist/lab/libraries/clone.js";
import { writeAtomically } from "../../dist/system/atomic.js";
import { cacheDirectory } from "../../dist/system/cache.js";
import { listTree, readBlobs } from "../../dist/system/git.js";
import { languageOf, templateLanguagesOf } from "./files.js";

/** The rules for one language's template engines are in that language's folder. */
const FOLDERS = {
  java: ["java/"],
  python: ["python/"],
  javascript: ["javascript/", "typescript/"],
  csharp: ["csharp/"],
  php: ["php/"],
  go: ["go/"],
  templates: ["generic/html-templates/", "html/"],
};
const RULES = { url: "https://github.com/semgrep/semgrep-rules", commit: "157ae4706d7f54aa33647332f234dd68f30da195" };

function isOfNineClasses(metadata) {
  const named = String(metadata?.cwe).match(/CWE-\d+/g) ?? [];
  return injectionCwes().some((cwe) => isOfClass(named, cwe));
}

/** A file in the cache with one language's public rules of the nine classes. */
async function rulesFor(language) {
  const { url, commit } = RULES;
  const file = join(cacheDirectory("semgrep-rules"), commit, `${language}.json`);
  if (existsSync(file)) return file;
  const clone = await cloneOfUrl(url, cacheDirectory("clones"), [commit]);
  const blobs = (await listTree(clone, commit))
    .filter(
      ({ path }) => FOLDERS[language].some((folder) => path.startsWith(folder)) && /(?<!\.test)\.ya?ml$/.test(path),
    )
    .map(({ blob }) => blob);
  const rules = (await readBlobs(clone, blobs))
    .flatMap((bytes) => parse(bytes.toString(), { uniqueKeys: false, logLevel: "error" })?.rules ?? [])
    .filter(({ metadata }) => isOfNineClasses(metadata))
    // The rules' own ids repeat from file to file, and Semgrep's text report breaks long ones across lines.
    .map((rule, index) => ({ ...rule, id: `${language}-${index}`, metadata: { ...rule.metadata, name: rule.id } }));
  await writeAtomically(file, JSON.stringify({ rules }));
  return file;
}

/** Semgrep's `--config` options for the languages and templates of a tree. */
export async function configsFor(tree) {
  const paths = readdirSync(tree, { recursive: true });
  const languages = new Set(paths.flatMap((path) => languageOf(path) ?? []));
  if (!languages.size) languages.add("python").add("javascript"); // Only scripts without an extension.
  if (paths.some((path) => templateLanguagesOf(path).length)) languages.add("templates");
  const configs = [];
  for (const language of [...languages].sort()) configs.push(`--config=${await rulesFor(language)}`);
  return configs;
}
