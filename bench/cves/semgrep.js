import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { languageOf } from "./files.js";
import { run } from "./run.js";
import { classesOf, rulesFor } from "./semgrep-rules.js";
import { keyOf, tracesOf } from "./semgrep-traces.js";

const LIMIT = 600;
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
export function semgrep(program, rules) {
  const version = execFileSync(program, ["--version", "--disable-version-check"], { encoding: "utf8" }).trim();
  return {
    label: `semgrep-${version}-${rules.commit.slice(0, 12)}`,
    async scan(tree) {
      const languages = new Set(readdirSync(tree, { recursive: true }).flatMap((path) => languageOf(path) ?? []));
      if (!languages.size) languages.add("python").add("javascript"); // Only scripts without an extension.
      const configs = [...languages].sort().map((language) => `--config=${rulesFor(language, rules)}`);
      const folder = mkdtempSync(join(tmpdir(), "kenscan-semgrep-"));
      const json = join(folder, "report.json");
      const report = ["--quiet", "--no-rewrite-rule-ids", "--dataflow-traces", `--json-output=${json}`];
      try {
        const args = ["scan", ...OFFLINE, "--jobs=1", ...configs, ...report, "."];
        const { output, seconds, failed } = await run(program, args, { cwd: tree, limit: LIMIT, statuses: [0] });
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
