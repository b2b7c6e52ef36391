import { gzipSync } from "node:zlib";
import type { Severity } from "../detectors/item.js";
import type { Item, ScanResult } from "../scan/result.js";
import { type FromRoot, pathFromRoot } from "../source/repository.js";
import { version } from "../system/package.js";
import { count } from "../system/text.js";
import { linksOf } from "./diagnostic.js";
import { byImportance, labelOf, scopeNotes, skippedNotes, suppressionNotes, trustNote } from "./notes.js";
import { plain, plainJson } from "./plain.js";

// https://docs.github.com/code-security/code-scanning/integrating-with-code-scanning/sarif-support-for-code-scanning
const MAX_RESULTS = 25_000;
const MAX_ZIPPED_BYTES = 10e6;

const TITLES: Record<Item["detector"], string> = {
  "known-fix": "A known security fix is missing",
  injection: "Outside data reaches a sink",
  "removed-guard": "A change removes a check",
  classifier: "Code resembles code that needed a security fix",
};

// GitHub calls a score critical from 9, high from 7 and medium from 4.
const SECURITY_SEVERITIES: Record<Severity, string> = { critical: "9.5", high: "8.0", medium: "6.0" };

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
  const uri = path
    .split("/")
    .map((part) => encodeURIComponent(Buffer.from(part).toString()))
    .join("/");
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine, endLine } } };
}

function ruleIdOf({ item, outcome }: Entry): string {
  return [outcome === "review" && "review", item.detector, item.detector === "injection" && item.cwe[0]]
    .filter(Boolean)
    .join("/");
}

function ruleOf(entry: Entry): object {
  const { item, outcome } = entry;
  const title = item.detector === "injection" ? item.message.split(":")[0] : TITLES[item.detector];
  const classes = item.detector === "injection" ? item.cwe.map((cwe) => `external/cwe/${cwe.toLowerCase()}`) : [];
  return {
    id: ruleIdOf(entry),
    shortDescription: { text: outcome === "review" ? `To review: ${title}` : title },
    fullDescription: { text: `${TITLES[item.detector]}.` },
    help: { text: item.advice ?? "Compare the code with the precedent that the message names." },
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
  const { confidence, zone, distance, cve, cwe, severity, trace, fingerprint } = item;
  const entryPoints = item.entryPoints?.map((one) => ({ ...one, path: rooted(one.path) }));
  const removed = item.removed?.map(({ text }) => ` Removed: ${text}`).join("") ?? "";
  const links = item.detector === "known-fix" ? item.precedents.slice(0, 3).flatMap(linksOf) : [];
  return {
    ruleId: ruleIdOf(entry),
    level: outcome === "finding" ? "error" : "note",
    message: message([`${labelOf(item)}: ${item.message}. ${trustNote(item)}${removed}`, ...links].join(" ")),
    locations: [location(rooted(item.path), item.startLine, item.endLine)],
    partialFingerprints: { primaryLocationLineHash: `${fingerprint}:1`, "kenscan/v1": fingerprint },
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
    properties: { outcome, confidence, zone, distance, cve, cwe, severity, entryPoints },
  };
}

/** Suppressed and accepted items are left out: GitHub opens an alert whatever `suppressions` says. */
export function formatSarif(result: ScanResult): string {
  const all = byImportance(result);
  for (let room = MAX_RESULTS; ; room >>= 1) {
    const kept = all.slice(0, room);
    const omitted =
      kept.length < all.length
        ? [`${count(all.length - kept.length, "less important result")} did not fit in an upload.`]
        : [];
    const notifications = [
      ...[...skippedNotes(result), ...omitted].map((text) => ({ level: "warning", message: message(text) })),
      ...[...suppressionNotes(result), ...scopeNotes(result)].map((text) => ({
        level: "note",
        message: message(text),
      })),
    ];
    const rules = [...new Map(kept.map((entry) => [ruleIdOf(entry), entry])).values()].map(ruleOf);
    const run = {
      tool: { driver: { name: "kenscan", semanticVersion: version, rules } },
      invocations: [{ executionSuccessful: result.complete, toolExecutionNotifications: notifications }],
      results: kept.map((entry) => resultOf(entry, result.fromRoot)),
    };
    const text = plainJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
    if (text.length < MAX_ZIPPED_BYTES || gzipSync(text).length <= MAX_ZIPPED_BYTES) return text;
  }
}
