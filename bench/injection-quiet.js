// Findings on well-kept applications that no pack has seen, and on a deliberately vulnerable one whose flaws cross files.
import { scan } from "../dist/index.js";
import { readLock } from "../dist/lab/dataset/lock.js";
import { webLanguageOf } from "../dist/source/languages.js";
import { lock } from "./packs.js";
import { wellKept, wellKeptPhpAndGo } from "./projects.js";
import { applicationOf, isChosen, isSealed, linesIn, pack, sealed, treeOf, webFilesIn } from "./support.js";

const rows = [];
for (const repository of [...wellKept, ...wellKeptPhpAndGo].filter(({ project }) => isChosen(project))) {
  const cwd = await applicationOf(repository);
  const isShown = (path) => sealed || !isSealed(path);
  const start = performance.now();
  const result = await scan(["."], { cwd, pack });
  const seconds = Math.round((performance.now() - start) / 1_000);
  const [findings, review] = [result.findings, result.review].map((items) =>
    items.filter(({ detector, path }) => detector === "injection" && isShown(path)),
  );
  for (const { cwe, trace } of findings)
    console.log(
      `${repository.project} ${cwe}\n${trace.map(({ path, line, text }) => `  ${path}:${line} ${text}`).join("\n")}`,
    );
  const files = webFilesIn(cwd).filter(({ path }) => isShown(path));
  const lines = linesIn(files);
  rows.push({
    project: repository.project,
    lines,
    findings: findings.length,
    review: review.length,
    causes: new Set(review.map(({ cause }) => cause)).size,
    skipped: result.summary.skipped.length,
    seconds,
  });
}
console.table(rows);

const goat = (await readLock(lock)).applications.find(({ project }) => project === "webgoat.net");
const { findings } = await scan(["."], { cwd: await treeOf(goat, goat.commit, webLanguageOf), pack });
const sql = findings.filter(({ cwe }) => cwe.includes("CWE-89"));
console.log(
  `${goat.project}: ${sql.length} SQL findings, ${sql.filter(({ path, trace }) => trace[0].path !== path).length} of them from another file`,
);
