import { gzipSync } from "node:zlib";
import type { TraceStep } from "../detectors/item.js";
import { rounded } from "../math/statistics.js";
import type { ScanResult } from "../scan/result.js";
import { type FromRoot, pathFromRoot } from "../source/repository.js";
import { groupBy } from "../system/collections.js";
import { version } from "../system/package.js";
import { count } from "../system/text.js";
import { abstentionsOf } from "./abstention.js";
import { blindSpotsOf, sentenceOf } from "./blind-spots.js";
import { affectedMessage, componentLine, componentsLead, dataDate, recordUrl } from "./components/notes.js";
import { affectedEntries, type CveEntry, fingerprintOf, leadingComponents } from "./components/selection.js";
import { answerSentence } from "./cve-answer.js";
import { byImportance, type Entry } from "./item/entries.js";
import { linksOf, messageOf } from "./item/notes.js";
import { scopeNotes, skippedNotes, suppressionNotes } from "./notes.js";
import { plain, plainJson } from "./plain.js";
import { AFFECTED_RULE, ruleIdOf, ruleOf } from "./sarif-rules.js";
import { uriPath } from "./uri.js";

// https://docs.github.com/code-security/code-scanning/integrating-with-code-scanning/sarif-support-for-code-scanning
const MAX_RESULTS = 25_000;
const MAX_BLIND_SPOTS = 100;
const MAX_ZIPPED_BYTES = 10e6;
const MAX_UNJUDGED_FILES = 100;

/** Brackets would start a link, and braces a placeholder. */
function message(text: string): { text: string } {
  return {
    text: plain(text)
      .replace(/[[\]\\]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}

function location(path: string, startLine: number, endLine = startLine): object {
  return { physicalLocation: { artifactLocation: { uri: uriPath(path) }, region: { startLine, endLine } } };
}

function partialFingerprints(fingerprint: string): object {
  return { primaryLocationLineHash: `${fingerprint}:1`, "kenscan/v1": fingerprint };
}

function codeFlowOf(trace: readonly TraceStep[], fromRoot?: FromRoot): object {
  const locations = trace.map(({ path, line, role, text }) => ({
    location: {
      ...location(pathFromRoot(path, fromRoot), line),
      message: message(`${role}: ${text.replaceAll("\t", " ")}`),
    },
    importance: role === "passed" || role === "assigned" ? "important" : "essential",
  }));
  return { threadFlows: [{ locations }] };
}

function resultOf(entry: Entry, fromRoot?: FromRoot): object {
  const rooted = (path: string) => pathFromRoot(path, fromRoot);
  const { item, outcome, advisory } = entry;
  const { confidence, zone, distance, cve, cwe, trace, fingerprint, byModel } = item;
  const severity = item.severity ?? advisory?.cve.severity ?? undefined;
  const entryPoints = item.entryPoints?.map((one) => ({ ...one, path: rooted(one.path) }));
  const links = item.detector === "known-fix" ? item.precedents.slice(0, 3).flatMap(linksOf) : [];
  return {
    ruleId: ruleIdOf(entry),
    level: outcome === "finding" ? "error" : "note",
    message: message([messageOf(entry), ...links].join(" ")),
    locations: [location(rooted(item.path), item.startLine, item.endLine)],
    partialFingerprints: partialFingerprints(fingerprint),
    ...(trace && { codeFlows: [codeFlowOf(trace, fromRoot)] }),
    properties: { outcome, confidence, zone, distance, cve, cwe, severity, entryPoints, byModel },
  };
}

function affectedResultOf(entry: CveEntry, result: ScanResult): object {
  const { component, cve } = entry;
  const { id, cwe, severity, score, exploited, fixedIn, evidence } = cve;
  const { name, version, purl } = component;
  return {
    ruleId: AFFECTED_RULE.id,
    level: "warning",
    message: message([affectedMessage(cve, component), recordUrl(id)].filter(Boolean).join(" ")),
    locations: [location(pathFromRoot(component.statedIn ?? component.path, result.fromRoot), 1)],
    partialFingerprints: partialFingerprints(fingerprintOf(entry, result)),
    properties: {
      outcome: "affected",
      cve: [id],
      cwe,
      severity,
      score,
      exploited,
      fixedIn,
      evidence,
      component: { name, version, purl },
    },
  };
}

function libraryNotes(result: ScanResult): string[] {
  const components = leadingComponents(result);
  if (result.cve) return [answerSentence(result.cve)];
  if (!components.length) return [];
  const lines = components.map((component) => componentLine(component, dataDate(result)));
  return [`${componentsLead(result, components.length)}.`, ...lines];
}

/** They are about the scan and not the code, so they open no alert. */
function blindSpotNotifications(result: ScanResult): object[] {
  return blindSpotsOf(result)
    .slice(0, MAX_BLIND_SPOTS)
    .map((spot) => ({
      level: "warning",
      message: message(`Blind spot: ${sentenceOf(spot)}.`),
      locations: [location(pathFromRoot(spot.path, result.fromRoot), spot.line)],
      properties: { kind: spot.kind, library: spot.library, count: spot.count },
    }));
}

function abstentionNotifications({ summary, fromRoot }: ScanResult): object[] {
  return abstentionsOf(summary).map(({ task, note, judged, notJudged, notJudgedIn }) => ({
    level: "warning",
    message: message(note),
    locations: notJudgedIn.slice(0, MAX_UNJUDGED_FILES).map((path) => location(pathFromRoot(path, fromRoot), 1)),
    properties: { task, judged, notJudged },
  }));
}

/** Suppressed and accepted items, and marked CVEs, are left out: GitHub opens an alert whatever `suppressions` says. */
export function formatSarif(result: ScanResult): string {
  const all = byImportance(result);
  const affected = affectedEntries(result);
  for (let room = MAX_RESULTS; ; room >>= 1) {
    const kept = all.slice(0, room);
    const keptAffected = affected.slice(0, room - kept.length);
    const left = all.length + affected.length - kept.length - keptAffected.length;
    const omitted = left ? [`${count(left, "less important result")} did not fit in an upload.`] : [];
    const notifications = [
      ...[...skippedNotes(result), ...omitted].map((text) => ({ level: "warning", message: message(text) })),
      ...blindSpotNotifications(result),
      ...abstentionNotifications(result),
      ...[...suppressionNotes(result), ...libraryNotes(result), ...scopeNotes(result)].map((text) => ({
        level: "note",
        message: message(text),
      })),
    ];
    const rules = [...groupBy(kept, ruleIdOf).values()].map(ruleOf);
    if (keptAffected.length) rules.push(AFFECTED_RULE);
    const run = {
      tool: { driver: { name: "kenscan", semanticVersion: version, rules } },
      invocations: [{ executionSuccessful: result.complete, toolExecutionNotifications: notifications }],
      results: [
        // A reader that sorts by rank gets the order of the report.
        ...kept.map((entry, at) => ({ ...resultOf(entry, result.fromRoot), rank: rounded(100 / (at + 1), 6) })),
        ...keptAffected.map((entry) => affectedResultOf(entry, result)),
      ],
    };
    const text = plainJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
    if (text.length < MAX_ZIPPED_BYTES || gzipSync(text).length <= MAX_ZIPPED_BYTES) return text;
  }
}
