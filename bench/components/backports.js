// Releases with five fixes applied and their version unchanged, and with half of each fix that spans several functions.
import { cpSync } from "node:fs";
import { lot, seeded, shuffled } from "../../dist/math/random.js";
import { range } from "../../dist/system/collections.js";
import { isChosen, option, scanTree, scratch, sealed, share, writeFileIn } from "../support.js";
import { answersOf, describeAnswer, miss, sumOf } from "./answers.js";
import { Draft } from "./draft.js";
import { openEmbeddedFixes, upstreamFixes } from "./fixes.js";
import { withHalfOf } from "./halves.js";
import { curl, expat, libxml2, openssl, releaseTree } from "./libraries.js";

const FIXES_IN_A_DRAW = 5;
const draws = Number(option("draws") ?? 3);

const dunfell = openEmbeddedFixes("1e668895f80725cb4102d000c879d57464757cc1");
const kirkstone = openEmbeddedFixes("9687b9409d3a1e121f0f04de856055764d0a392e");
const scarthgap = openEmbeddedFixes("543550522f831479f07d332a40ba343c53ae1065");

const DEVELOPMENT = [
  [curl, "7.79.1", upstreamFixes],
  [curl, "7.82.0", kirkstone],
  [curl, "8.3.0", upstreamFixes],
  [openssl, "1.1.1d", upstreamFixes],
  [expat, "2.2.9", dunfell],
  [libxml2, "2.9.14", kirkstone],
];
const SEALED = [
  [curl, "7.69.1", dunfell],
  [curl, "8.7.1", scarthgap],
  [openssl, "3.0.1", upstreamFixes],
  [expat, "2.5.0", kirkstone],
  [libxml2, "2.9.10", dunfell],
];

async function answersFor({ tree, changed }) {
  const folder = scratch("backport");
  cpSync(tree, folder, { recursive: true });
  for (const [path, text] of changed) writeFileIn(folder, path, Buffer.from(text, "latin1"));
  return answersOf(await scanTree(folder));
}

const isPatched = (answers, id) => answers.get(id)?.status === "patched";

async function gradeDraw(label, release, fixes, before) {
  let draft = release;
  const applied = [];
  for (const fix of fixes) {
    const next = applied.length < FIXES_IN_A_DRAW && draft.withFix(fix);
    if (!next) continue;
    draft = next;
    applied.push(fix);
  }
  const after = await answersFor(draft);
  const ids = applied.flatMap(({ cves }) => cves);
  // A status that the release had without the fix says nothing about the fix.
  const turned = [...after.keys()].filter((id) => isPatched(after, id) && !isPatched(before, id));
  const others = turned.filter((id) => !ids.includes(id) && !applied.some(({ mentioned }) => mentioned.includes(id)));
  for (const id of ids.filter((id) => !turned.includes(id))) {
    miss(`${label} ${id} was ${describeAnswer(before.get(id))}, and with its fix is ${describeAnswer(after.get(id))}`);
  }
  for (const id of others) miss(`${label} ${id} became patched by the fixes of ${ids.join(", ")}`);
  const patched = applied.filter(({ cves }) => cves.every((id) => turned.includes(id))).length;
  return { applied: applied.length, patched, others: others.length };
}

async function gradeHalves(label, release, fixes, random) {
  let draft = release;
  const halves = [];
  // Of a fix for several CVEs, one function may be the whole fix for one of them.
  for (const fix of fixes.filter(({ cves, mentioned }) => cves.length + mentioned.length === 1)) {
    const half = withHalfOf(fix, draft, random);
    if (!half) continue;
    draft = half.draft;
    halves.push({ ...half, id: fix.cves[0] });
  }
  const after = await answersFor(draft);
  const believed = halves.filter(({ id }) => isPatched(after, id));
  for (const { id, functions, applied } of believed) {
    miss(`${label} ${id} is patched by one of ${functions} functions: ${applied}`);
  }
  return { halves: halves.length, believed: believed.length };
}

const shown = (counts) => ({
  "fixes that apply cleanly": counts.clean,
  "drawn and patched": share(counts.patched, counts.applied),
  "others patched": counts.others,
  "halves called patched": share(counts.believed, counts.halves),
});

export async function backports() {
  const table = {};
  const graded = [];
  for (const [library, version, fixesOf] of sealed ? SEALED : DEVELOPMENT) {
    const name = `${library.name} ${version}`;
    if (!isChosen(name)) continue;
    const release = new Draft(await releaseTree(library, version), library.root);
    const fixes = (await fixesOf(library, version)).filter((fix) => release.withFix(fix));
    const before = await answersFor(release);
    const random = seeded(Math.floor(lot(name, 1) * 2 ** 31));
    const rows = [{ clean: fixes.length }, await gradeHalves(`${name}, halves:`, release, fixes, random)];
    for (const draw of range(draws)) {
      rows.push(await gradeDraw(`${name}, draw ${draw + 1}:`, release, shuffled(fixes, random), before));
    }
    graded.push(sumOf(rows));
    table[name] = shown(graded.at(-1));
  }
  console.log("Backports");
  console.table({ ...table, all: shown(sumOf(graded)) });
}
