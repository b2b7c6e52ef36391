import { existsSync } from "node:fs";
import { parse } from "yaml";
import { cachePath, writeJson } from "./cache.js";
import { cloneOf, filesOf, readBlobs } from "./git.js";

const FOLDERS = { java: ["java"], python: ["python"], javascript: ["javascript", "typescript"], csharp: ["csharp"] };
/** The five classes, each with the near ones that are folded into it. */
const CLASSES = { 89: [89, 564], 79: [79, 80], 78: [78, 77, 88], 22: [22, 23, 36, 73], 502: [502] };

/** Those of the five classes that a rule's metadata names. */
export function classesOf(metadata) {
  const named = [...String(metadata?.cwe).matchAll(/CWE-(\d+)/g)].map(([, number]) => Number(number));
  return Object.keys(CLASSES)
    .filter((name) => CLASSES[name].some((number) => named.includes(number)))
    .map((name) => `CWE-${name}`);
}

/** A file in the cache with one language's public rules of the five classes. */
export function rulesFor(language, { repo, commit }) {
  const file = cachePath("rules", commit, `${language}.json`);
  if (existsSync(file)) return file;
  const clone = cloneOf(repo, commit);
  const blobs = filesOf(clone, commit)
    .filter(({ path }) => FOLDERS[language].includes(path.split("/")[0]) && /(?<!\.test)\.ya?ml$/.test(path))
    .map(({ blob }) => blob);
  const rules = readBlobs(clone, blobs)
    .flatMap((bytes) => parse(bytes.toString(), { uniqueKeys: false, logLevel: "error" })?.rules ?? [])
    .filter(({ metadata }) => classesOf(metadata).length)
    // The rules' own ids repeat from file to file, and Semgrep's text report breaks long ones across lines.
    .map((rule, index) => ({ ...rule, id: `${language}-${index}`, metadata: { ...rule.metadata, name: rule.id } }));
  writeJson(file, { rules });
  return file;
}
