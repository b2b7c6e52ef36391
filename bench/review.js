// How many later CVEs lie in the functions that a pack lists for review, when it has never seen the project?
// Every ranking gets the same number of lines: those of the functions that Flawfinder alerts on. Needs `flawfinder`.
import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { parse } from "csv-parse/sync";
import { cvesOf } from "../dist/detectors/identifiers.js";
import { scan } from "../dist/index.js";
import { readSnippet } from "../dist/languages/c/units.js";
import { seeded, shuffled } from "../dist/math/random.js";
import { mean, sum } from "../dist/math/statistics.js";
import { groupBy, range, unique } from "../dist/system/collections.js";
import { laterFixes, packWithoutExams } from "./packs.js";
import { krb5, openjpeg, tcpdump } from "./projects.js";
import { asUtf8, isSealed, sealed, treeOf } from "./support.js";

const pack = await packWithoutExams();
const linesOf = (unit) => unit.endLine - unit.startLine + 1;
const keyOf = (path, name) => `${basename(path)} ${name}`;

function within(budget, ranked) {
  let left = budget;
  return ranked.filter((unit) => {
    left -= linesOf(unit);
    return left >= 0;
  });
}

const rows = [];
for (const repository of [tcpdump, openjpeg, krb5]) {
  const cwd = await treeOf(repository, repository.old);
  const functions = (await scan(["."], { cwd, pack, all: true })).units.filter((unit) => unit.function);
  const fixes = [];
  for (const pair of await laterFixes(repository)) {
    const key = keyOf(pair.path, (await readSnippet(pair.vulnerable)).name);
    fixes.push(
      ...cvesOf(pair)
        .filter((cve) => sealed || !isSealed(cve))
        .map((cve) => ({ key, cve })),
    );
  }
  const byFunction = groupBy(fixes, ({ key }) => key);
  const touched = (units) =>
    unique(units.flatMap((unit) => byFunction.get(keyOf(unit.path, unit.function)) ?? []).map(({ cve }) => cve));

  const alerts = parse(execFileSync("flawfinder", ["--csv", "."], { cwd: asUtf8(cwd), maxBuffer: 2 ** 28 }), {
    columns: true,
  });
  const byFile = groupBy(alerts, ({ File }) => File.replace(/^\.\//, ""));
  const alerted = functions.filter(({ path, startLine, endLine }) =>
    byFile.get(path)?.some(({ Line }) => startLine <= Line && Line <= endLine),
  );
  const budget = sum(alerted.map(linesOf));
  const both = (units) =>
    `${touched(units).length}${sealed ? ` (${touched(units).filter(isSealed).length} sealed)` : ""}`;
  rows.push({
    tree: repository.old,
    CVEs: both(functions),
    lines: `${budget} of ${sum(functions.map(linesOf))}`,
    kenscan: both(
      within(
        budget,
        functions.toSorted((a, b) => b.suspicion - a.suspicion),
      ),
    ),
    Flawfinder: `${both(alerted)}, ${alerts.length} alerts`,
    longest: both(
      within(
        budget,
        functions.toSorted((a, b) => linesOf(b) - linesOf(a)),
      ),
    ),
    random: mean(range(100).map((seed) => touched(within(budget, shuffled(functions, seeded(seed)))).length)).toFixed(
      1,
    ),
  });
}
console.table(rows);
