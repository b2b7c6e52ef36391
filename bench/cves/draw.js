// Draws exams/injection-cves.json: node bench/cves/draw.js DATA
//
// DATA holds cves.jsonl and reserved.txt. README.md beside this file gives the order of the draw.
// A repository that is not among the clones in the cache, as OWNER+NAME, is not available.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { changedFiles, hunksOf } from "../../dist/lab/cves/diff.js";
import { SHIPPED_LIST } from "../../dist/lab/cves/list.js";
import { placesIn } from "../../dist/lab/cves/places.js";
import { readBlobs, resolveCommits } from "../../dist/system/git.js";
import { clones } from "../support.js";
import { folderOf } from "./cache.js";
import { isMinified, isSource, isTest, languageOf, languagesOf } from "./files.js";
import { CLASSES, QUOTAS } from "./quotas.js";

const MOST_FROM_A_REPOSITORY = 3;
const MOST_FILES_IN_A_FIX = 10;

/** Who labelled the rows, by the `source` of each: [repository, commit, licence, labelled by]. */
const SOURCES = {
  "ossf-cve-benchmark": ["ossf-cve-benchmark/ossf-cve-benchmark", "91c59fd54b2b", "MIT", "Benchmark maintainers"],
  "CWE-Bench-Java": ["iris-sast/iris", "cfe522bf9601", "MIT", "Benchmark authors"],
  "golang/vulndb": ["golang/vulndb", "a752ea54fd1b", "CC BY 4.0", "Go security team"],
  "pypa/advisory-database": ["pypa/advisory-database", "3ccb612573e2", "CC BY 4.0", "PyPA, mostly imported from NVD"],
  "SAP/project-kb": ["SAP/project-kb", "730d2192bfa9", "Apache-2.0", "SAP Security Research"],
  "cisagov/vulnrichment": ["cisagov/vulnrichment", "b0ed758328f4", "CC0 1.0", "CVE Numbering Authorities and CISA"],
  "Dataset-PHPCVEs": ["YichaoXu/Dataset-PHPCVEs", "a1663744ed80", "MIT", "Its author's script, from CVE records"],
  CVEfixes: [
    "woc-hack/kjd",
    "19869588676a",
    "CC BY 4.0 upstream (secureIT-project/CVEfixes); the extract read states none",
    "Script, from NVD links",
  ],
  eyeballvul: [
    "timothee-chauvin/eyeballvul_data",
    "7060fddf9c75",
    "None stated (derived from OSV)",
    "CVE text that names the patch commit, read by rule",
  ],
  "security-patches-dataset": ["TQRG/security-patches-dataset", "6e3496652769", "MIT", "Script, from CVE Details"],
  "SecBench.js": ["cristianstaicu/SecBench.js", "bc3156219138", "None stated", "Benchmark authors"],
  AICGSecEval: ["Tencent/AICGSecEval", "94428ebf4514", "Apache-2.0", "Benchmark authors"],
  "FriendsOfPHP/security-advisories": ["FriendsOfPHP/security-advisories", "73745a61e343", "Unlicense", "Contributors"],
};

const [data] = process.argv.slice(2);
if (!data) {
  console.error("Usage: node bench/cves/draw.js DATA");
  process.exit(2);
}
const linesOf = (name) => readFileSync(join(data, name), "utf8").trim().split("\n");
const reserved = new Set(linesOf("reserved.txt"));
const candidates = linesOf("cves.jsonl")
  .map((line) => JSON.parse(line))
  .filter(({ repo }) => !reserved.has(createHash("sha256").update(repo.toLowerCase()).digest("hex")))
  .sort((a, b) => Number(b.checked) - Number(a.checked));
// Some names in the data have lost their capitals; the clones have them.
const repositories = readdirSync(clones).map((folder) => folder.replace("+", "/"));

/** Those of the files that the commit has as code or templates of the six languages, with their text. */
async function readCode(clone, commit, files) {
  const names = files.map(({ path }) => `${commit}:${path}`);
  return (await readBlobs(clone, names))
    .map((bytes) => bytes?.toString())
    .map((text, index) => ({ ...files[index], text, language: languageOf(files[index].path, text) }))
    .filter(({ path, text }) => text !== undefined && languagesOf(path, text).length);
}

/** The row as the list holds it, or the reason why it cannot be used. */
async function settle(row) {
  const repo = repositories.find((name) => name.toLowerCase() === row.repo.toLowerCase());
  if (!repo) return "repository not available";
  const clone = join(clones, folderOf(repo));
  const [before, after] = await resolveCommits(clone, [row.before ?? `${row.after}^`, row.after]);
  if (!before || !after) return "commit not available";

  const fix = { clone, before, after };
  const changed = (await changedFiles(fix))
    .map((file) => ({ ...file, path: file.from ?? file.to }))
    .filter(({ path }) => !isTest(path));
  if (changed.filter(({ path }) => isSource(path) && !isMinified(path)).length > MOST_FILES_IN_A_FIX)
    return "broad fix";

  const files = await readCode(clone, before, row.places ?? changed);
  const readable = files.filter(({ path, text }) => !isMinified(path, text));
  const withHunks = async (file) => ({ ...file, hunks: await hunksOf(fix, file) });
  const places = row.places ?? (await placesIn(await Promise.all(readable.map(withHunks))));
  const isOwn = ({ path, text }) => languagesOf(path, text).includes(row.language);
  if (files.some(isOwn) && !readable.some(isOwn)) return "places only in minified files";
  if (!readable.some((file) => isOwn(file) && places.some(({ path }) => path === file.path))) {
    return "no place in its language";
  }
  const { cve, cwe, language, kind, part, source } = row;
  return { cve, cwe, language, repo, before, after, places, kind, part, source };
}

const previous = JSON.parse(readFileSync(SHIPPED_LIST, "utf8"));
const rows = [...previous.rows];
const dropped = { development: {}, sealed: {} };

/** Fills the quota of one part, language and class, and counts the unusable rows that came before it was full. */
async function fill(part, language, cwe, quota) {
  const belongs = (row) => row.part === part && row.language === language && row.cwe === cwe;
  let passed = 0;
  for (const row of candidates.filter(belongs)) {
    if (passed === quota) break;
    if (rows.some(({ cve }) => cve === row.cve)) {
      passed++;
      continue;
    }
    const siblings = rows.filter(({ repo }) => repo.toLowerCase() === row.repo.toLowerCase());
    if (siblings.length === MOST_FROM_A_REPOSITORY) continue;
    const outcome = await settle(row);
    if (typeof outcome === "string") {
      dropped[part][outcome] = (dropped[part][outcome] ?? 0) + 1;
      console.error(`${part} ${language} ${cwe} ${row.cve} ${row.repo}: ${outcome}`);
    } else if (rows.filter(belongs).length < quota) {
      rows.push(outcome);
      passed++;
    }
  }
}

for (const [part, languages] of Object.entries(QUOTAS)) {
  for (const [language, quotas] of Object.entries(languages)) {
    for (const [index, cwe] of CLASSES.entries()) await fill(part, language, cwe, quotas[index]);
  }
}

const sources = Object.entries(SOURCES)
  .filter(([name]) => rows.some(({ source }) => source === name))
  .map(([name, [repo, commit, licence, labelledBy]]) => ({ name, repo, commit, licence, labelledBy }));
const list = {
  version: 1,
  labels:
    "Commits are from each row's source. Classes are published labels, or a keyword rule over the advisory. Places, in `before`, are the source's or derived from the fix, and some were narrowed by a model. `kind` is model-labelled.",
  sources,
  dropped,
  rows,
};
writeFileSync(SHIPPED_LIST, `${JSON.stringify(list, null, 2)}\n`);
console.log(`${rows.length} rows; dropped`, dropped);
