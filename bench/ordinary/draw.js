// Draws the flows to label, as JSON lines. A labeller sees only `sheet`. README.md beside this file has the method.
import { lot } from "../../dist/math/random.js";
import { groupBy } from "../../dist/system/collections.js";
import { treePath } from "../cves/trees.js";
import { option } from "../support.js";
import { scannedApplications } from "./applications.js";

const SEED = 18;
const SECOND_SHARE = 0.2;
/** The top of the range decides what blocks, so it gets the most labels. `most` is for each application. */
const STRATA = [
  { name: "sure", holds: ({ signals }) => signals.includes("sure"), most: 7 },
  { name: "high", holds: ({ rank }) => rank >= 0.5, most: 3 },
  { name: "middle", holds: ({ rank }) => rank >= 0.3, most: 2 },
  { name: "low", holds: () => true, most: 1 },
];

const byLot = (seed) => (a, b) => lot(a.fingerprint, seed) - lot(b.fingerprint, seed);

function drawnFrom(items) {
  const strata = groupBy(items, (item) => STRATA.find(({ holds }) => holds(item)));
  return [...strata].flatMap(([{ name, most }, some]) => {
    const drawn = some.toSorted(byLot(SEED)).slice(0, most);
    return drawn.map((item) => ({ ...item, stratum: name, standsFor: some.length / drawn.length }));
  });
}

const scanned = await scannedApplications({ label: option("label") });
// A second order hides the strata.
const drawn = scanned.flatMap(({ repo, commit, items }) =>
  drawnFrom(items)
    .sort(byLot(SEED + 1))
    .map((item) => ({ ...item, repo, tree: treePath(repo, commit) })),
);
const twice = new Set(drawn.toSorted(byLot(SEED + 2)).slice(0, Math.ceil(drawn.length * SECOND_SHARE)));

for (const item of drawn) {
  const { repo, tree, fingerprint, cwe, path, startLine: line, trace, stratum, standsFor } = item;
  const sheet = { fingerprint, tree, cwe: cwe[0], steps: trace.map((step) => `${step.path}:${step.line}`) };
  console.log(JSON.stringify({ sheet, repo, path, line, stratum, standsFor, isLabelledTwice: twice.has(item) }));
}
