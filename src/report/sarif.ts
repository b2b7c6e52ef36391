import { gzipSync } from "node:zlib";
import { UNJUDGED } from "../detectors/classifier/routing.js";
import { adviceOn, flawClassOf } from "../detectors/injection/classes.js";
import type { Severity } from "../detectors/item.js";
import { rounded } from "../math/statistics.js";
import type { Item, ScanResult } from "../scan/result.js";
import { type FromRoot, pathFromRoot } from "../source/repository.js";
import { groupBy } from "../system/collections.js";
import { version } from "../system/package.js";
import { count } from "../system/text.js";
import { abstentionsOf } from "./abstention.js";
import { blindSpotsOf, sentenceOf } from "./blind-spots.js";
import { affectedMessage, componentLine, componentsLead, dataDate, recordUrl } from "./components/notes.js";
import { affectedEntries, type CveEntry, fingerprintOf, leadingComponents } from "./components/selection.js";
import { answerSentence } from "./cve-answer.js";
import { linksOf } from "./diagnostic.js";
import { byImportance, labelOf, scopeNotes, skippedNotes, suppressionNotes, trustNote } from "./notes.js";
import { plain, plainJson } from "./plain.js";
import { uriPath } from "./uri.js";

// https://docs.github.com/code-security/code-scanning/integrating-with-code-scanning/sarif-support-for-code-scanning
const MAX_RESULTS = 25_000;
const MAX_BLIND_SPOTS = 100;
const MAX_ZIPPED_BYTES = 10e6;
const MAX_UNJUDGED_FILES = 100;

const TITLES: Record<Item["detector"], string> = {
  "known-fix": "A known security fix is missing",
  injection: "Outside data reaches a sink",
  "removed-guard": "A change removes a check",
  classifier: "Code resembles code that needed a security fix",
};

// GitHub calls a score critical from 9, high from 7 and medium from 4.
const SECURITY_SEVERITIES: Record<Severity, string> = { critical: "9.5", high: "8.0", medium: "6.0" };

// It has no security-severity, with which GitHub could block on it.
const AFFECTED_RULE = {
  id: "affected",
  shortDescription: { text: "A copied library's version has a known CVE" },
  fullDescription: { text: "The version of a copied library has a CVE, and its code does not show the fix." },
  help: { text: "Upgrade the library, or mark the CVE as notApplicable in kenscan.json, with a reason." },
  defaultConfiguration: { level: "warning" },
  properties: { tags: ["component"] },
};

type Entry = ReturnType<typeof byImportance>[number];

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

function ruleIdOf({ item, outcome }: Entry): string {
  return [
    outcome === "review" && "review",
    item.detector,
    item.detector === "injection" && item.cwe[0],
    item.strength === UNJUDGED && UNJUDGED,
  ]
    .filter(Boolean)
    .join("/");
}

/** A rule's items may be in several languages, and its help is shown with each of them. */
function helpOn(entries: readonly Entry[]): string {
  const [{ item }] = entries;
  if (item.strength === UNJUDGED) return "Read the function: it is unlike the code that the model was trained on.";
  const flawClass = item.detector === "injection" && flawClassOf(item);
  if (!flawClass) return "Compare the code with the precedent that the message names.";
  return adviceOn(
    flawClass,
    entries.map((entry) => entry.item.language),
  );
}

function ruleOf(entries: readonly Entry[]): object {
  const entry = entries[entries.length - 1];
  const { item, outcome } = entry;
  const kind = item.strength === UNJUDGED ? "The fine-tuned model did not judge this code" : TITLES[item.detector];
  const title = item.detector === "injection" ? item.message.split(":")[0] : kind;
  const classes = item.detector === "injection" ? item.cwe.map((cwe) => `external/cwe/${cwe.toLowerCase()}`) : [];
  return {
    id: ruleIdOf(entry),
    shortDescription: { text: outcome === "review" ? `To review: ${title}` : title },
    fullDescription: { text: `${kind}.` },
    help: { text: helpOn(entries) },
    defaultConfiguration: { level: outcome === "finding" ? "error" : "note" },
    // With a severity, GitHub would show a review item as a security alert and could block on it.
    properties:
      outcome === "finding"
        ? { tags: ["security", ...classes], "security-severity": SECURITY_SEVERITIES[item.severity ?? "high"] }
        : { tags: ["review"] },
  };
}

function resultOf(entry: Entry, fromRoot?: FromRoot): object {
  const rooted = (path: string) => pathFromRoot(path, fromRoot);
  const { item, outcome } = entry;
  const { confidence, zone, distance, cve, cwe, severity, trace, fingerprint, byModel } = item;
  const entryPoints = item.entryPoints?.map((one) => ({ ...one, path: rooted(one.path) }));
  const removed = item.removed?.map(({ text }) => ` Removed: ${text}`).join("") ?? "";
  const links = item.detector === "known-fix" ? item.precedents.slice(0, 3).flatMap(linksOf) : [];
  return {
    ruleId: ruleIdOf(entry),
    level: outcome === "finding" ? "error" : "note",
    message: message([`${labelOf(item)}: ${item.message}. ${trustNote(item)}${removed}`, ...links].join(" ")),
    locations: [location(rooted(item.path), item.startLine, item.endLine)],
    partialFingerprints: partialFingerprints(fingerprint),
    ...(trace && {
      codeFlows: [
        {
          threadFlows: [
            {
              locations: trace.map(({ path, line, role }) => ({
                location: { ...location(rooted(path), line), message: { text: role } },
              })),
            },
          ],
        },
      ],
    }),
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
