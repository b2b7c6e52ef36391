// Triage without an LLM, on labelled alerts of Bandit and CodeQL and on Flawfinder's alerts. Needs `flawfinder`.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "csv-parse/sync";
import { triage } from "../dist/index.js";
import { cloneOf } from "../dist/lab/dataset/clones.js";
import { readSnippet } from "../dist/languages/c/units.js";
import { auroc, quantiles } from "../dist/math/statistics.js";
import { webLanguageOf } from "../dist/source/languages.js";
import { groupBy } from "../dist/system/collections.js";
import { git } from "../dist/system/git.js";
import { laterFixes, packWithoutExams } from "./packs.js";
import { owasp, tcpdump, zeroFalse } from "./projects.js";
import { asUtf8, clones, isSealed, pack, partsToRun, publicData, scratch, sealed, treeOf } from "./support.js";
import { isKeptUnseen } from "./unseen.js";

const work = scratch("triage");

/** How often a true alert comes before a false one. With `byProject`, only alerts of one report are compared. */
function orderOf(alerts, placeOf, byProject) {
  const groups = [...groupBy(alerts, ({ name }) => (byProject ? name : "")).values()];
  const sides = groups.map((some) => [false, true].map((real) => some.filter((one) => one.real === real).map(placeOf)));
  let [pairs, right] = [0, 0];
  for (const [wrong, real] of sides.filter((side) => side.every(({ length }) => length))) {
    pairs += wrong.length * real.length;
    right += wrong.length * real.length * auroc(wrong, real);
  }
  return pairs ? `${(right / pairs).toFixed(2)} over ${pairs} pairs` : "no pairs";
}

/** Each alert has `verdict`, `real` and `name`, by which it falls in a half. */
function report(suite, alerts, { byProject = false } = {}) {
  const halves = { development: alerts.filter(({ name }) => !isSealed(name)) };
  if (sealed) Object.assign(halves, { sealed: alerts.filter(({ name }) => isSealed(name)), all: alerts });
  const rows = Object.entries(halves).flatMap(([half, some]) =>
    [true, false].map((real) => {
      const own = some.filter((alert) => alert.real === real);
      const counts = ["likely", "unsure", "unlikely", "unjudged"].map((name) => [
        name,
        own.filter(({ verdict }) => verdict === name).length,
      ]);
      return { suite, half, real, alerts: own.length, ...Object.fromEntries(counts) };
    }),
  );
  console.table(rows);
  for (const [half, some] of Object.entries(halves)) {
    const [before, after] = [({ index }) => index, ({ rank }) => rank].map((placeOf) =>
      orderOf(some, placeOf, byProject),
    );
    console.log(`${suite}, ${half}: AUROC of its own order ${before}, and after triage ${after}`);
  }
  if (!process.argv.includes("--errors")) return;
  for (const { real, verdict, suspicion, path, line, rule, reason } of halves.development)
    if (verdict !== (real ? "likely" : "unlikely"))
      console.log(real, verdict, suspicion, rule, `${path}:${line}`, reason);
}

async function bandit() {
  const CLASSES = { B608: "89", B602: "78", B603: "78", B301: "502", B506: "502" };
  const rows = parse(readFileSync(join(publicData, "owasp/python-expectedresults-0.1.csv")), {
    relax_column_count: true,
  });
  const truth = groupBy(rows, ([name]) => name);
  const root = await treeOf(owasp.python, owasp.python.current, webLanguageOf);
  const { results } = await triage([join(publicData, "sarif/bandit-owasp-benchmark-python.sarif.gz")], { root, pack });
  const labelled = results.flatMap((result) => {
    const [name, , real, cwe] = truth.get(basename(result.path, ".py"))?.[0] ?? [];
    return name && CLASSES[result.rule] === cwe ? { ...result, name, real: real === "true" } : [];
  });
  report("Bandit", labelled);
}

/** HAPI FHIR has 225 MB of Java. These two modules hold its alerts. */
const MODULES = { "org.hl7.fhir.core": /^org\.hl7\.fhir\.(?:utilities|validation)\// };

async function codeql() {
  const clone = await cloneOf(zeroFalse, clones, [zeroFalse.current]);
  const file = (path) => git(clone, ["show", `${zeroFalse.current}:OpenVuln/${path}`]);
  const labels = groupBy(parse(await file("ground_truth.csv"), { columns: true }), (row) => row.project_slug);
  const alerts = [];
  for (const project of parse(await file("Projects_info.csv"), { columns: true })) {
    const { project_slug: name, github_url: url, github_repository_name: folder, buggy_commit_id: commit } = project;
    if (isSealed(name) && !sealed) continue;
    if (isKeptUnseen(new URL(url).pathname.slice(1))) {
      console.log(`Left out for the exam on real CVEs: the ${labels.get(name).length} alerts of ${name}`);
      continue;
    }
    const isWanted = (path) => path.endsWith(".java") && (MODULES[folder]?.test(path) ?? true);
    const root = await treeOf({ project: folder.toLowerCase(), url }, commit, isWanted).catch(() => null);
    if (!root) {
      console.log(`No code for the ${labels.get(name).length} alerts of ${name}`);
      continue;
    }
    writeFileSync(join(work, "codeql.sarif"), await file(`sarif-files/${name}.sarif`));
    const { results } = await triage([join(work, "codeql.sarif")], { root, pack });
    for (const { alert_number: number, is_vulnerable: real } of labels.get(name))
      alerts.push({ ...results.find(({ index }) => index === number - 1), name, real: real === "True" });
  }
  report("CodeQL", alerts, { byProject: true });
}

/** An alert counts as a known flaw when a later CVE fix changed its function. */
async function flawfinder() {
  const root = asUtf8(await treeOf(tcpdump, tcpdump.old));
  writeFileSync(
    join(work, "flawfinder.sarif"),
    execFileSync("flawfinder", ["--sarif", "."], { cwd: root, maxBuffer: 2 ** 28 }),
  );
  const fixed = new Set();
  for (const { path, vulnerable } of await laterFixes(tcpdump))
    fixed.add(`${path} ${(await readSnippet(vulnerable)).name}`);
  const rows = [];
  for (const [name, used] of Object.entries({ [pack]: pack, "without tcpdump": await packWithoutExams() })) {
    const { results } = await triage([join(work, "flawfinder.sarif")], { root, pack: used });
    const byTruth = groupBy(results, (result) => fixed.has(`${result.path} ${result.function}`));
    for (const [order, rankOf] of Object.entries({ before: ({ index }) => index + 1, after: ({ rank }) => rank })) {
      const [known, others] = [true, false].map((real) => byTruth.get(real).map(rankOf));
      rows.push({
        pack: name,
        order,
        alerts: results.length,
        known: known.length,
        "median rank": quantiles(known, [0.5])[0],
        "in the first 50": known.filter((rank) => rank <= 50).length,
        AUROC: auroc(others, known).toFixed(2),
        "known, called unlikely": byTruth.get(true).filter(({ verdict }) => verdict === "unlikely").length,
      });
    }
  }
  console.table(rows);
}

for (const suite of partsToRun({ bandit, codeql, flawfinder })) await suite();
