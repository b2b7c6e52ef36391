// Draws lock.json: KENSCAN_CLONES=FOLDER node bench/cves/draw.js DATA
//
// DATA holds cves.jsonl and reserved.txt. README.md beside this file gives the order of the draw.
// A repository that is not in FOLDER, as OWNER+NAME/repo, is not available.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { changedFiles, hunksOf } from "./diff.js";
import { isMinified, isSource, isTest, languageOf, languagesOf } from "./files.js";
import { commitOf, localCloneOf, readBlobs } from "./git.js";
import { placesOf } from "./places.js";
import { CLASSES, QUOTAS } from "./quotas.js";

const LOCK = new URL("lock.json", import.meta.url);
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
if (!data || !process.env.KENSCAN_CLONES) {
  console.error("Usage: KENSCAN_CLONES=FOLDER node bench/cves/draw.js DATA");
  process.exit(2);
}
const linesOf = (name) => readFileSync(join(data, name), "utf8").trim().split("\n");
const reserved = new Set(linesOf("reserved.txt"));
const candidates = linesOf("cves.jsonl")
  .map((line) => JSON.parse(line))
  .filter(({ repo }) => !reserved.has(createHash("sha256").update(repo.toLowerCase()).digest("hex")))
  .sort((a, b) => Number(b.checked) - Number(a.checked));
// Some names in the data have lost their capitals; the clones have them.
const repositories = readdirSync(process.env.KENSCAN_CLONES).map((folder) => folder.replace("+", "/"));

/** Those of the files that the commit has as code or templates of the six languages, with their text. */
function readCode(clone, commit, files) {
  const names = files.map(({ path }) => `${commit}:${path}`);
  return readBlobs(clone, names)
    .map((bytes) => bytes?.toString())
    .map((text, index) => ({ ...files[index], text, language: languageOf(files[index].path, text) }))
    .filter(({ path, text }) => text !== undefined && languagesOf(path, text).length);
}

/** The row as the lock holds it, or the reason why it cannot be used. */
function settle(row) {
  const repo = repositories.find((name) => name.toLowerCase() === row.repo.toLowerCase());
  const clone = repo && localCloneOf(repo);
  if (!clone) return "repository not available";
  const after = commitOf(clone, row.after);
  const before = after && commitOf(clone, row.before ?? `${after}^`);
  if (!before) return "commit not available";

  const changed = changedFiles(clone, before, after)
    .map((file) => ({ ...file, path: file.from ?? file.to }))
    .filter(({ path }) => !isTest(path));
  if (changed.filter(({ path }) => isSource(path) && !isMinified(path)).length > MOST_FILES_IN_A_FIX)
    return "broad fix";

  const files = readCode(clone, before, row.places ?? changed);
  const readable = files.filter(({ path, text }) => !isMinified(path, text));
  const places =
    row.places ?? placesOf(readable.map((file) => ({ ...file, hunks: hunksOf(clone, before, after, file) })));
  const isOwn = ({ path, text }) => languagesOf(path, text).includes(row.language);
  if (files.some(isOwn) && !readable.some(isOwn)) return "places only in minified files";
  if (!readable.some((file) => isOwn(file) && places.some(({ path }) => path === file.path))) {
    return "no place in its language";
  }
  const { cve, cwe, language, kind, part, source } = row;
  return { cve, cwe, language, repo, before, after, places, kind, part, source };
}

const previous = JSON.parse(readFileSync(LOCK, "utf8"));
const rows = [...previous.rows];
const dropped = { development: {}, sealed: {} };

/** Fills the quota of one part, language and class, and counts the unusable rows that came before it was full. */
function fill(part, language, cwe, quota) {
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
    const outcome = settle(row);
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
    for (const [index, cwe] of CLASSES.entries()) fill(part, language, cwe, quotas[index]);
  }
}

const sources = Object.entries(SOURCES)
  .filter(([name]) => rows.some(({ source }) => source === name))
  .map(([name, [repo, commit, licence, labelledBy]]) => ({ name, repo, commit, licence, labelledBy }));
const lock = {
  version: 1,
  labels:
    "Commits are from each row's source. Classes are published labels, or a keyword rule over the advisory. Places, in `before`, are the source's or derived from the fix, and some were narrowed by a model. `kind` is model-labelled.",
  sources,
  semgrepRules: previous.semgrepRules,
  dropped,
  rows,
};
writeFileSync(LOCK, `${JSON.stringify(lock, null, 2)}\n`);
console.log(`${rows.length} rows; dropped`, dropped);
