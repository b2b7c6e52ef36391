import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./run.js";
import { classesOf, configsFor, hashOfRules } from "./semgrep-rules.js";
import { keyOf, tracesOf } from "./semgrep-traces.js";

const LIMIT = 600;
/** Seconds for one rule on one file. It is Semgrep's default. */
const RULE_LIMIT = 5;
const OFFLINE = ["--metrics=off", "--disable-version-check"];
const RANKS = { CRITICAL: 0, ERROR: 1, HIGH: 1, WARNING: 2, MEDIUM: 2, INFO: 3, LOW: 3 };

const rankOf = (level) => RANKS[level] ?? 4;

function itemsOf(results, traces) {
  const byRank = ({ extra: a }, { extra: b }) =>
    rankOf(a.severity) - rankOf(b.severity) || rankOf(a.metadata.confidence) - rankOf(b.metadata.confidence);
  return results.toSorted(byRank).map(({ check_id: rule, path, start, end, extra }) => ({
    cwe: classesOf(extra.metadata),
    path,
    startLine: start.line,
    endLine: end.line,
    trace: (traces.get(keyOf(path, rule, start.line)) ?? []).map((line) => ({ path, line })),
    outcome: rankOf(extra.severity) <= RANKS.ERROR ? "finding" : "review",
    strength: `${extra.severity}, ${extra.metadata.confidence}`,
    message: extra.metadata.name,
  }));
}

/** Semgrep with its public rules, as a peer. */
export function semgrep(program, rules, { patience }) {
  const version = execFileSync(program, ["--version", "--disable-version-check"], { encoding: "utf8" }).trim();
  return {
    label: `semgrep-${version}-${hashOfRules(rules)}`,
    async scan(tree) {
      const folder = mkdtempSync(join(tmpdir(), "kenscan-semgrep-"));
      const json = join(folder, "report.json");
      const report = ["--quiet", "--no-rewrite-rule-ids", "--dataflow-traces", `--json-output=${json}`];
      try {
        const limits = ["--jobs=1", `--timeout=${RULE_LIMIT * patience}`];
        const args = ["scan", ...OFFLINE, ...limits, ...(await configsFor(tree, rules)), ...report, "."];
        const { output, seconds, failed } = await run(program, args, {
          cwd: tree,
          limit: LIMIT * patience,
          statuses: [0],
        });
        if (failed) return { failed, seconds };
        const { results, errors } = JSON.parse(readFileSync(json, "utf8"));
        const skipped = errors.map(({ path, type }) => ({ path, reason: [type].flat()[0] }));
        return { items: itemsOf(results, tracesOf(output, results)), complete: !skipped.length, skipped, seconds };
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}
