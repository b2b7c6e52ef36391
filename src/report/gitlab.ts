import type { Severity } from "../detectors/item.js";
import { sha256 } from "../math/hash.js";
import type { ScanResult } from "../scan/result.js";
import { byImportance, labelOf, trustNote } from "./notes.js";
import { plain, plainJson } from "./plain.js";

const GITLAB_SEVERITIES: Record<Severity, string> = { critical: "critical", high: "critical", medium: "major" };

/** A GitLab Code Quality report. It has no place for notes, so a file that was not judged is an entry too. */
export function formatGitlab(result: ScanResult): string {
  const items = byImportance(result).map(({ item, outcome }) => ({
    check_name: `kenscan/${item.detector}`,
    description: plain(`${labelOf(item)}: ${item.message}. ${trustNote(item)}`),
    severity: outcome === "finding" ? GITLAB_SEVERITIES[item.severity ?? "high"] : "info",
    fingerprint: item.fingerprint,
    location: { path: item.path, lines: { begin: item.startLine } },
  }));
  const skipped = result.summary.skipped.map(({ path, reason }) => ({
    check_name: "kenscan/not-judged",
    description: plain(`Not judged: ${reason}.`),
    severity: "major",
    fingerprint: sha256(path).slice(0, 16),
    location: { path, lines: { begin: 1 } },
  }));
  return plainJson([...items, ...skipped]);
}
