// Prints the drawn flows that have no label yet, as JSON lines. A labeller sees only `sheet`, and the label is stored
// with `kept`. README.md beside this file has the method. `--sealed` draws from the final part.
import { lot } from "../../dist/math/random.js";
import { treePath } from "../cves/trees.js";
import { option, sealed } from "../support.js";
import { scannedApplications } from "./applications.js";
import { labelFinder } from "./labels.js";
import { byLot, SEED, sampleOf } from "./sample.js";

const SECOND_SHARE = 0.2;

const part = sealed ? "final" : "fitting";
const labelOf = labelFinder(part);
for (const { repo, commit, items } of await scannedApplications(part, option("label"))) {
  // A second order hides the strata.
  for (const item of sampleOf(items).sort(byLot(SEED + 1))) {
    if (labelOf(repo, item)) continue;
    const { fingerprint, path, startLine: line, trace, rank: ruleRank, signals, zone } = item;
    const [cwe] = item.cwe;
    const steps = trace.map((step) => `${step.path}:${step.line}`);
    const sheet = { fingerprint, cwe, tree: treePath(repo, commit), steps };
    const isLabelledTwice = lot(fingerprint, SEED + 2) < SECOND_SHARE;
    const kept = { repo, path, line, cwe, fingerprint, ...(!sealed && { ruleRank, signals, zone }) };
    console.log(JSON.stringify({ sheet, isLabelledTwice, kept }));
  }
}
