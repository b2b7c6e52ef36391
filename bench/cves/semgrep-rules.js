import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { cloneOf } from "../../dist/lab/dataset/clones.js";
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
/** The nine classes, each with the near ones that are folded into it. */
const CLASSES = {
  22: [22, 23, 36, 73, 98],
  78: [78, 77, 88],
  79: [79, 80, 116],
  89: [89, 564],
  94: [94, 95, 96, 98, 917, 1336],
  502: [502],
  601: [601],
  611: [611, 776],
  918: [918],
};

/** Names the rules that are chosen, so that what the cache holds for another choice is not used. */
export const hashOfRules = ({ commit }) =>
  createHash("sha256")
    .update(JSON.stringify([commit, FOLDERS, CLASSES]))
    .digest("hex")
    .slice(0, 12);

/** Those of the nine classes that a rule's metadata names. */
export function classesOf(metadata) {
  const named = [...String(metadata?.cwe).matchAll(/CWE-(\d+)/g)].map(([, number]) => Number(number));
  return Object.keys(CLASSES)
    .filter((name) => CLASSES[name].some((number) => named.includes(number)))
    .map((name) => `CWE-${name}`);
}

/** A file in the cache with one language's public rules of the nine classes. */
async function rulesFor(language, { repo, commit }) {
  const file = join(cacheDirectory("semgrep-rules"), hashOfRules({ commit }), `${language}.json`);
  if (existsSync(file)) return file;
  const clone = await cloneOf(
    { project: repo.replace("/", "+"), url: `https://github.com/${repo}` },
    cacheDirectory("clones"),
    [commit],
  );
  const blobs = (await listTree(clone, commit))
    .filter(
      ({ path }) => FOLDERS[language].some((folder) => path.startsWith(folder)) && /(?<!\.test)\.ya?ml$/.test(path),
    )
    .map(({ blob }) => blob);
  const rules = (await readBlobs(clone, blobs))
    .flatMap((bytes) => parse(bytes.toString(), { uniqueKeys: false, logLevel: "error" })?.rules ?? [])
    .filter(({ metadata }) => classesOf(metadata).length)
    // The rules' own ids repeat from file to file, and Semgrep's text report breaks long ones across lines.
    .map((rule, index) => ({ ...rule, id: `${language}-${index}`, metadata: { ...rule.metadata, name: rule.id } }));
  await writeAtomically(file, JSON.stringify({ rules }));
  return file;
}

/** Semgrep's `--config` options for the languages and templates of a tree. */
export async function configsFor(tree, rules) {
  const paths = readdirSync(tree, { recursive: true });
  const languages = new Set(paths.flatMap((path) => languageOf(path) ?? []));
  if (!languages.size) languages.add("python").add("javascript"); // Only scripts without an extension.
  if (paths.some((path) => templateLanguagesOf(path).length)) languages.add("templates");
  const configs = [];
  for (const language of [...languages].sort()) configs.push(`--config=${await rulesFor(language, rules)}`);
  return configs;
}
