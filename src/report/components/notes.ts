// What every format says of copied libraries. It holds users' text, which each format must make safe.
import { SEVERITIES } from "../../detectors/components/advisory.js";
import { applies, type Component, type ComponentCve, type CveEvidence } from "../../detectors/components/component.js";
import type { ScanResult } from "../../scan/result.js";
import { count, grouped } from "../../system/text.js";
import { isBackported, markInForce } from "./selection.js";

type Versioned = Pick<Component, "name" | "directory"> & Partial<Pick<Component, "version" | "between">>;

/** Makes the part of a sentence that is not kenscan's own safe, for a format that would otherwise quote it whole. */
export type Quote = (text: string) => string;

export const STATUS_LEGEND =
  "A vulnerable CVE has a finding. An affected one is known by the version alone, and does not block.";

/** For a column, and for a sentence. */
const EVIDENCE: Record<CveEvidence, [brief: string, full: string]> = {
  "lacks-fix": ["lacks the fix", "The code lacks the fix."],
  "in-range": ["in range", "Its version has the flaw, and the code does not show the fix."],
  "unsure-version": ["may be in range", "Its version is not settled, and may be one that has the flaw."],
  "no-range": ["no range known", "No advisory says which versions have the flaw, and the code does not show the fix."],
  "has-fix": ["has the fix", "The code has the fix."],
  "later-version": ["later version", "Its version is past the fix."],
  "earlier-version": ["earlier version", "Its version predates the flaw."],
  "files-left-out": ["files left out", "The flawed files are not in this copy."],
};

export function evidenceSentence(evidence: CveEvidence): string {
  return EVIDENCE[evidence][1];
}

export function dataDate({ summary }: ScanResult): string {
  return summary.libraries?.date ?? summary.pack.date;
}

export function recordUrl(id: string): string | undefined {
  return /^CVE-\d+-\d+$/.test(id) ? `https://www.cve.org/CVERecord?id=${id}` : undefined;
}

/** "1.2.11", "between 1.2.8 and 1.2.11", "1.3 or later" or "unknown". */
export function describeVersion({ version, between }: Versioned): string {
  const [oldest, newest] = between ?? [];
  if (version) return version;
  if (oldest && newest) return `between ${oldest} and ${newest}`;
  return oldest ? `${oldest} or later` : newest ? `${newest} or earlier` : "unknown";
}

/** "zlib 1.2.11 in third_party/z". A copy of a project whose releases the pack lacks has no version to speak of. */
export function titleOf(copy: Versioned): string {
  const { name, directory, version, between } = copy;
  if (version === undefined) return `${name} in ${directory}`;
  return `${name} ${version || between?.some(Boolean) ? describeVersion(copy) : "of unknown version"} in ${directory}`;
}

/** "1 critical, 2 high". */
export function describeSeverities(cves: readonly ComponentCve[]): string {
  return [...SEVERITIES, null]
    .map((severity) => [cves.filter((cve) => cve.severity === severity).length, severity ?? "unrated"] as const)
    .flatMap(([amount, severity]) => (amount ? `${grouped(amount)} ${severity}` : []))
    .join(", ");
}

/** For a component to which no CVE applies. Silence in the data proves nothing, so it is dated. */
export function describeSilence({ cves }: Component, date: string): string {
  const marked = cves.filter(markInForce).length;
  if (!cves.length) return `no known CVE as of ${date}`;
  return `no known CVE applies as of ${date}${marked ? `, but for ${grouped(marked)} marked as not applying` : ""}`;
}

/** "1.3.1 fixes them all". */
export function describeUpgrade({ cves, upgradeTo }: Component, quote: Quote = String): string {
  const open = cves.filter(applies);
  const unfixed = open.filter(({ fixedIn }) => !fixedIn).length;
  const them = open.length === 1 ? "it" : "them all";
  if (!upgradeTo) return `no release is known to fix ${them}`;
  return `${quote(upgradeTo)} fixes ${unfixed ? `all but ${grouped(unfixed)} with no known fix` : them}`;
}

/** A component's one line. */
export function componentLine(component: Component, date: string): string {
  const open = component.cves.filter(applies);
  if (!open.length) return `${titleOf(component)}: ${describeSilence(component, date)}.`;
  const exploited = open.filter((cve) => cve.exploited).length;
  const parts = [
    `${count(open.length, "CVE applies", "CVEs apply")} (${describeSeverities(open)})`,
    exploited && `${grouped(exploited)} known to be exploited`,
    describeUpgrade(component),
  ];
  return `${titleOf(component)}: ${parts.filter(Boolean).join("; ")}.`;
}

/** What stands above the components' lines. */
export function componentsLead(result: ScanResult, amount: number, quote: Quote = String): string {
  const libraries = count(amount, "copied library", "copied libraries");
  return `${libraries}${result.change ? " that this change touches" : ""}, by advisories as of ${quote(dataDate(result))}`;
}

export const CVE_COLUMNS = ["CVE", "Severity", "Status", "Fixed in", "Why"];

export function cveCells(cve: ComponentCve, component: Component): string[] {
  const { id, severity, score, status, fixedIn, evidence, exploited } = cve;
  const mark = markInForce(cve);
  const why = mark?.reason ?? (isBackported(cve, component) ? "backported" : EVIDENCE[evidence][0]);
  return [
    id,
    [severity ?? "unrated", score?.toFixed(1)].filter(Boolean).join(" "),
    mark ? "marked" : status,
    fixedIn ?? "-",
    exploited && applies(cve) ? `${why}; exploited` : why,
  ];
}

/** "12 affected, 150 patched". */
export function describeStatuses(cves: readonly ComponentCve[]): string {
  const statuses = cves.map((cve) => (markInForce(cve) ? "marked" : cve.status));
  return ["vulnerable", "affected", "marked", "patched", "absent"]
    .map((status) => [statuses.filter((one) => one === status).length, status] as const)
    .flatMap(([amount, status]) => (amount ? `${grouped(amount)} ${status}` : []))
    .join(", ");
}

/** What to do about a CVE that applies. */
export function adviceOn({ fixedIn }: ComponentCve, { name }: Component): string {
  return fixedIn
    ? `Upgrade ${name} to ${fixedIn} or later, or backport the fix.`
    : `No release of ${name} is known to fix it; see the advisory for a patch or a workaround.`;
}

/** For formats that show only a message. */
export function affectedMessage(cve: ComponentCve, component: Component): string {
  const facts = `Severity ${cveCells(cve, component)[1]}${cve.exploited ? ", and known to be exploited" : ""}.`;
  return `${cve.id} affects ${titleOf(component)}. ${evidenceSentence(cve.evidence)} ${facts} ${adviceOn(cve, component)}`;
}
