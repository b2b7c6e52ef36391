// The names and versions of the libraries that real projects have copied. Of 22 projects, the ten whose names draw
// the lowest `lot(name, 77)` are sealed, and only their totals are shown.
//
// A label comes from the project's version headers and update commits, and from comparison with upstream's releases:
//   version   the release that it is a copy of
//   between   for a snapshot, or where the records leave it open: the releases around it. One release is an open end
//   optional  only headers or a fragment are in the tree. It need not be named, and naming it is no mistake
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { compareVersions } from "../../dist/detectors/components/versions.js";
import { readCatalogue } from "../../dist/lab/libraries/catalogue.js";
import { github } from "../projects.js";
import { isChosen, scanTree, sealed, share, textTreeOf } from "../support.js";
import { describeComponent, miss, sumOf } from "./answers.js";

const BEST_FIRST = ["right", "open", "wrong"];

const holds = (outer, inner) => outer === "." || `${inner}/`.startsWith(`${outer}/`);
const isAt = (component, copy) =>
  component.name === copy.name && (holds(component.directory, copy.in) || holds(copy.in, component.directory));

/** 7.53.1-DEV is what curl's tag of 7.53.1 states, and a date may be written with dashes. */
const plain = (version) => version.replace(/-dev$/i, "").replace(/-(?=\d)/g, ".");
const isInOrder = (a, b) => !a || !b || compareVersions(plain(a), plain(b)) <= 0;

/** "open" is an answer that holds the truth, but does not name the release although there is one. */
function verdictOn(component, copy) {
  const spanOf = ({ version, between = [] }) => (version ? [version, version] : between);
  const [[from, to], [first, last]] = [spanOf(component), spanOf(copy)];
  if (!isInOrder(from, last) || !isInOrder(first, to)) return "wrong";
  return copy.version && !component.version ? "open" : "right";
}

/** Each copy's component and the verdict on it. A component answers for one copy, and the best pairs go first. */
function pairUp(copies, components) {
  const candidates = copies.flatMap((copy) =>
    components
      .filter((component) => isAt(component, copy))
      .map((component) => ({ copy, component, verdict: verdictOn(component, copy) })),
  );
  const rank = ({ copy, verdict }) => (copy.optional ? BEST_FIRST.length : BEST_FIRST.indexOf(verdict));
  const pairs = [];
  for (const next of candidates.sort((a, b) => rank(a) - rank(b))) {
    if (!pairs.some(({ copy, component }) => copy === next.copy || component === next.component)) pairs.push(next);
  }
  return pairs;
}

function grade(copies, components, catalogued, report) {
  const known = copies.filter(({ name }) => catalogued.has(name));
  const wanted = known.filter(({ optional }) => !optional);
  const pairs = pairUp(known, components);
  const counts = { copies: wanted.length, right: 0, open: 0, wrong: 0, twice: 0, false: 0 };
  for (const copy of wanted) {
    const { component, verdict } = pairs.find((pair) => pair.copy === copy) ?? {};
    if (verdict) counts[verdict]++;
    const answer = component ? `is named ${describeComponent(component)} (${verdict})` : "is not named";
    if (verdict !== "right") report(`${describeComponent(copy)} in ${copy.in} ${answer}`);
  }
  for (const component of components.filter((one) => !pairs.some((pair) => pair.component === one))) {
    const kind = known.some((copy) => isAt(component, copy)) ? "twice" : "false";
    counts[kind]++;
    report(`${describeComponent(component)} in ${component.directory} is ${kind === "false" ? kind : "named twice"}`);
  }
  return { ...counts, outside: copies.filter(({ name, optional }) => !optional && !catalogued.has(name)).length };
}

const shown = (counts) => ({
  named: share(counts.right + counts.open + counts.wrong, counts.copies),
  "with the right version": share(counts.right, counts.copies),
  "version left open": counts.open,
  "wrong version": counts.wrong,
  "named twice": counts.twice,
  "false components": counts.false,
  "not catalogued": counts.outside,
});

/** Git tracks every file of the tree, so a scan of a clone reads those that an ignore rule matches too. */
function withoutIgnoreRules(tree) {
  const rules = readdirSync(tree, { recursive: true }).filter((path) => basename(path) === ".gitignore");
  for (const path of rules) rmSync(join(tree, path));
  return tree;
}

export async function copies() {
  const labels = readFileSync(new URL(`copies/${sealed ? "sealed" : "development"}.yaml`, import.meta.url), "utf8");
  const catalogued = new Set(readCatalogue().map(({ name }) => name));
  const table = {};
  const graded = [];
  // The failsafe schema keeps 1.20 from becoming 1.2.
  for (const { project, commit, copies } of parse(labels, { schema: "failsafe" })) {
    if (!sealed && !isChosen(project)) continue;
    const { components } = await scanTree(withoutIgnoreRules(await textTreeOf(github(project), commit)));
    graded.push(grade(copies, components, catalogued, (line) => sealed || miss(`${project}: ${line}`)));
    if (!sealed) table[project] = shown(graded.at(-1));
  }
  console.log("Copies");
  console.table({ ...table, all: shown(sumOf(graded)) });
}
