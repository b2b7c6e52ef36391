// What each learned part adds to the rules, on the development CVEs, whose scans are kept under `--label`, and
// on the labelled flows of the fitting applications. Each repository is ranked by weights that were fitted without it.
import { confidenceFrom } from "../../dist/detectors/injection/ranking/confidence.js";
import { DEFAULT_INJECTION_THRESHOLD } from "../../dist/detectors/policy.js";
import { heldOutRanker } from "../../dist/lab/ranker/calibrate.js";
import { WEIGHED } from "../../dist/lab/ranker/fit.js";
import { auroc } from "../../dist/math/statistics.js";
import { ordered } from "../../dist/scan/order.js";
import { unique } from "../../dist/system/collections.js";
import { option } from "../support.js";
import { rankerExamples } from "./examples.js";
import { flaggedCves, withZone } from "./scans.js";

const examples = rankerExamples();
const cves = await flaggedCves(option("label"));

const isSure = ({ signals }) => signals.includes("sure");
const isGuess = ({ signals }) => signals.includes("doubt guessed role");
const byRank = (findings, review) => [...findings, ...review].sort((a, b) => b.rank - a.rank);

function asReported(findings, review) {
  const lists = ordered({ findings, review, suppressed: [], accepted: [] });
  return [...lists.findings, ...lists.review];
}

function rowOf(parts, { rankOf, blocks = isSure, keeps = () => true, arrange = asReported }) {
  const ranked = (repo, flows) => flows.filter(keeps).map((flow) => ({ ...flow, rank: rankOf(repo, withZone(flow)) }));
  const reports = cves.map(({ row, items }) => {
    const all = ranked(row.repo, items);
    const [findings, review] = [all.filter(blocks), all.filter((item) => !blocks(item))];
    const place = arrange(findings, review).findIndex(({ isHit }) => isHit);
    return { place: place < 0 ? Infinity : place, isBlocked: findings.some(({ isHit }) => isHit) };
  });
  const within = (count) => reports.filter(({ place }) => place < count).length;
  const labelled = examples.labelled.flatMap((flow) => ranked(flow.repo, [flow]));
  const ranksOf = (right) => labelled.filter((flow) => flow.right === right).map(({ rank }) => rank);
  const findings = labelled.filter(blocks);
  return {
    parts,
    flagged: within(Infinity),
    "first 3": within(3),
    "first 10": within(10),
    blocking: reports.filter(({ isBlocked }) => isBlocked).length,
    AUROC: auroc(ranksOf(true), ranksOf(false)).toFixed(2),
    "findings right": `${findings.filter(({ right }) => right).length} of ${findings.length}`,
  };
}

function learnedRow(parts, { more = /$^/, threshold = DEFAULT_INJECTION_THRESHOLD } = {}) {
  const signals = unique(examples.labelled.flatMap((flow) => flow.signals)).filter((signal) => more.test(signal));
  const rankOf = heldOutRanker(examples, unique([...WEIGHED, ...signals]));
  const blocks = (flow) => isSure(flow) && (confidenceFrom(flow.rank, flow.signals) ?? 1) >= threshold;
  return rowOf(parts, { rankOf, blocks });
}

const byRule = (_, { ruleRank }) => ruleRank;
console.table([
  rowOf("rules, by rank alone", { rankOf: byRule, keeps: (flow) => !isGuess(flow), arrange: byRank }),
  rowOf("rules", { rankOf: byRule, keeps: (flow) => !isGuess(flow) }),
  rowOf("with roles", { rankOf: byRule }),
  learnedRow("with the ranker"),
  learnedRow("and distance", { more: /^zone / }),
  learnedRow("and authorisation", { more: /^marked |administration/ }),
  learnedRow("and every signal", { more: /./ }),
  ...[0.2, 0.3, 0.4].map((threshold) => learnedRow(`the ranker, at a threshold of ${threshold}`, { threshold })),
]);
