// True-positive rate minus false-positive rate on public suites. Their cases share a few dozen templates, so the two
// halves are alike, and neither says much about real applications.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { scan } from "../dist/index.js";
import { sha256 } from "../dist/math/hash.js";
import { mean } from "../dist/math/statistics.js";
import { webLanguageOf } from "../dist/source/languages.js";
import { groupBy } from "../dist/system/collections.js";
import { juliet, owasp } from "./projects.js";
import { isSealed, pack, publicData, scratch, sealed, treeOf } from "./support.js";

const TRUTH = { java: "java-expectedresults-1.2.csv", python: "python-expectedresults-0.1.csv" };
const COVERED = ["CWE-89", "CWE-79", "CWE-78", "CWE-22", "CWE-502"];
const JULIET_CLASSES = {
  23: "CWE-22",
  36: "CWE-22",
  78: "CWE-78",
  80: "CWE-79",
  81: "CWE-79",
  83: "CWE-79",
  89: "CWE-89",
};
const JULIET_CASE = /^CWE(23|36|78|80|81|83|89)_.*_\d\d\.cs$/;

/** Each case has `cwe`, `real`, and `isHitBy(item)`. */
function report(suite, cases, { findings, review }) {
  const score = (some, items) => {
    const rate = (real) =>
      mean(
        some
          .filter((one) => one.real === real)
          .map((one) => Number(items.some((item) => item.cwe.includes(one.cwe) && one.isHitBy(item)))),
      );
    return `${rate(true).toFixed(2)} − ${rate(false).toFixed(2)} = ${(rate(true) - rate(false)).toFixed(2)}`;
  };
  const row = ([name, some]) => ({
    suite,
    class: name,
    cases: some.length,
    findings: score(some, findings),
    "with review items": score(some, [...findings, ...review]),
  });
  console.table([["all", cases], ...groupBy(cases, ({ cwe }) => cwe)].map(row));
  if (sealed || !process.argv.includes("--errors")) return;
  const wrong = cases.filter(
    (one) => one.real !== [...findings, ...review].some((item) => item.cwe.includes(one.cwe) && one.isHitBy(item)),
  );
  for (const { name, cwe, real } of wrong) console.log(real ? "missed" : "false", cwe, name);
}

for (const [language, repository] of Object.entries(owasp)) {
  const cases = readFileSync(join(publicData, "owasp", TRUTH[language]), "utf8")
    .split("\n")
    .map((line) => line.trim().split(","))
    .map(([name, , real, cwe]) => ({
      name,
      cwe: `CWE-${cwe}`,
      real: real === "true",
      isHitBy: (item) => item.trace.some(({ path }) => path.includes(name)),
    }))
    .filter(({ name, cwe }) => COVERED.includes(cwe) && isSealed(name) === sealed);
  const names = new Set(cases.map(({ name }) => name));
  const cwd = scratch("owasp");
  const filter = (path) => !/BenchmarkTest\d/.test(path) || names.has(basename(path).split(".")[0]);
  cpSync(await treeOf(repository, repository.current, (path) => webLanguageOf(path) === language), cwd, {
    recursive: true,
    filter,
  });
  report(repository.project, cases, await scan(["."], { cwd, pack }));
}

const masked = (text) =>
  text.replace(/\w*(?:[Bb]ad|[Gg]ood|CWE\d)\w*/g, (name) =>
    `${name[0]}${sha256(name).slice(0, 10)}`.replace(/^[BGC]/, "N").replace(/^[bg]/, "n"),
  );
const tree = await treeOf(
  juliet,
  juliet.current,
  (path) => JULIET_CASE.test(basename(path)) || /TestCaseSupport\/IO\.cs$/.test(path),
);
const cwd = scratch("juliet");
const cases = [];
for (const path of readdirSync(tree, { recursive: true }).filter((name) => name.endsWith(".cs"))) {
  const number = JULIET_CASE.exec(basename(path))?.[1];
  if (number && isSealed(basename(path)) !== sealed) continue;
  const [text, hidden] = [readFileSync(join(tree, path), "utf8"), masked(basename(path))];
  mkdirSync(dirname(join(cwd, hidden)), { recursive: true });
  writeFileSync(join(cwd, hidden), masked(text));
  for (const [real, word] of number
    ? [
        [true, "Bad"],
        [false, "Good"],
      ]
    : []) {
    const methods = text.match(new RegExp(`\\b${word}\\w*(?=\\()`, "g")).map(masked);
    cases.push({
      name: basename(path),
      cwe: JULIET_CLASSES[number],
      real,
      isHitBy: (item) => item.path === hidden && methods.includes(item.function?.split(".").at(-1)),
    });
  }
}
report(juliet.project, cases, await scan(["."], { cwd, pack }));
