import { keyOf } from "../detectors/injection/blind-spots/gather.js";
import type { Severity } from "../detectors/item.js";
import { sha256 } from "../math/hash.js";
import type { ScanResult } from "../scan/result.js";
import { pathFromRoot } from "../source/repository.js";
import { abstentionsOf } from "./abstention.js";
import { blindSpotsOf, sentenceOf } from "./blind-spots.js";
import { affectedMessage } from "./components/notes.js";
import { affectedEntries, fingerprintOf } from "./components/selection.js";
import { byImportance } from "./item/entries.js";
import { messageOf } from "./item/notes.js";
import { plain, plainJson } from "./plain.js";

const GITLAB_SEVERITIES: Record<Severity, string> = { critical: "critical", high: "critical", medium: "major" };

/** A GitLab Code Quality report. It has no place for notes, so a file that was not judged and a blind spot are entries too. */
export function formatGitlab(result: ScanResult): string {
  const { fromRoot } = result;
  // GitLab joins the reports of a pipeline's jobs, and keeps one entry for each fingerprint.
  const distinct = (fingerprint: string) =>
    fromRoot?.prefix ? sha256(fromRoot.prefix + fingerprint).slice(0, 16) : fingerprint;
  const items = byImportance(result).map((entry) => ({
    check_name: `kenscan/${entry.item.detector}`,
    description: plain(messageOf(entry)),
    severity: entry.outcome === "finding" ? GITLAB_SEVERITIES[entry.item.severity ?? "high"] : "info",
    fingerprint: distinct(entry.item.fingerprint),
    location: { path: pathFromRoot(entry.item.path, fromRoot), lines: { begin: entry.item.startLine } },
  }));
  const affected = affectedEntries(result).map((entry) => ({
    check_name: "kenscan/affected",
    description: plain(affectedMessage(entry.cve, entry.component)),
    severity: "minor",
    fingerprint: distinct(fingerprintOf(entry, result)),
    location: { path: pathFromRoot(entry.component.statedIn ?? entry.component.path, fromRoot), lines: { begin: 1 } },
  }));
  const skipped = result.summary.skipped.map(({ path, reason }) => ({
    check_name: "kenscan/not-judged",
    description: plain(`Not judged: ${reason}.`),
    severity: "major",
    fingerprint: distinct(sha256(path).slice(0, 16)),
    location: { path: pathFromRoot(path, fromRoot), lines: { begin: 1 } },
  }));
  // A syntax error is among the files that were not judged.
  const blind = blindSpotsOf(result)
    .filter(({ kind }) => kind !== "syntax")
    .map((spot) => ({
      check_name: "kenscan/blind-spot",
      description: plain(`Blind spot: ${sentenceOf(spot)}.`),
      severity: "info",
      fingerprint: distinct(sha256(keyOf(spot)).slice(0, 16)),
      location: { path: pathFromRoot(spot.path, fromRoot), lines: { begin: spot.line } },
    }));
  // One entry for each model, since most of a tree may be far from it.
  const abstained = abstentionsOf(result.summary).map(({ task, note, notJudgedIn }) => ({
    check_name: "kenscan/not-judged-by-model",
    description: note,
    severity: "info",
    fingerprint: distinct(sha256(`not judged by the model for ${task}`).slice(0, 16)),
    location: { path: pathFromRoot(notJudgedIn[0], fromRoot), lines: { begin: 1 } },
  }));
  return plainJson([...items, ...affected, ...skipped, ...blind, ...abstained]);
}
