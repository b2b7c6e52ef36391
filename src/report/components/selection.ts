// Which components and CVEs a report shows, in what order, and what they are known by.
import { SEVERITIES } from "../../detectors/components/advisory.js";
import { applies, type Component, type ComponentCve } from "../../detectors/components/component.js";
import { compareVersions } from "../../detectors/components/versions.js";
import { sha256 } from "../../math/hash.js";
import type { Item, ScanResult } from "../../scan/result.js";
import { isUnder } from "../../source/paths.js";
import { compareText } from "../../system/text.js";

export interface CveEntry {
  component: Component;
  cve: ComponentCve;
}

/** The team's mark, unless the CVE would not apply anyway. */
export function markInForce({ status, notApplicable }: ComponentCve): ComponentCve["notApplicable"] {
  return status === "vulnerable" || status === "affected" ? notApplicable : undefined;
}

/** Whether the code has a fix that its version would not. */
export function isBackported({ evidence, fixedIn }: ComponentCve, { version, between }: Component): boolean {
  const newest = version ?? between?.[1];
  return evidence === "has-fix" && Boolean(newest && fixedIn && compareVersions(newest, fixedIn) < 0);
}

/** Whether it is listed without `--all`. */
export function isNotable({ cve, component }: CveEntry): boolean {
  return applies(cve) || Boolean(markInForce(cve)) || isBackported(cve, component);
}

function standingOf(cve: ComponentCve): number {
  if (applies(cve)) return cve.exploited ? 0 : 1;
  if (markInForce(cve)) return 2;
  return cve.evidence === "has-fix" ? 3 : cve.status === "patched" ? 4 : 5;
}

function severityRank({ severity }: ComponentCve): number {
  return severity ? SEVERITIES.indexOf(severity) : SEVERITIES.length;
}

function compareHarm(a: ComponentCve, b: ComponentCve): number {
  return standingOf(a) - standingOf(b) || severityRank(a) - severityRank(b) || (b.score ?? 0) - (a.score ?? 0);
}

function worstFirst(a: ComponentCve, b: ComponentCve): number {
  return compareHarm(a, b) || compareText(a.id, b.id);
}

/** The components and their CVEs, each worst first. A result that an earlier release stored has none. */
export function componentsOf({ components = [] }: Pick<ScanResult, "components">): Component[] {
  const sorted = components.map((component) => ({ ...component, cves: component.cves.toSorted(worstFirst) }));
  return sorted.sort((a, b) => {
    const [first, second] = [a.cves.find(applies), b.cves.find(applies)];
    const harm = first && second ? compareHarm(first, second) : Number(!first) - Number(!second);
    return harm || compareText(a.directory, b.directory) || compareText(a.name, b.name) || compareText(a.path, b.path);
  });
}

/** The components that a report for people leads with. An answer for one CVE has its own lines. */
export function leadingComponents(result: ScanResult): Component[] {
  return result.cve ? [] : componentsOf(result);
}

export function entriesOf(components: readonly Component[]): CveEntry[] {
  return components.flatMap((component) => component.cves.map((cve) => ({ component, cve })));
}

export function worstEntriesFirst(components: readonly Component[]): CveEntry[] {
  return entriesOf(components).sort((a, b) => worstFirst(a.cve, b.cve));
}

/** The CVEs that apply and have no finding. Those of a library that a change touches are not its doing. */
export function affectedEntries(result: ScanResult): CveEntry[] {
  if (result.change) return [];
  return worstEntriesFirst(componentsOf(result)).filter(({ cve }) => cve.status === "affected" && applies(cve));
}

/** What tells a copy from others of its library: its folder or, where two share one, its file. */
export function placeOf({ name, directory, path }: Component, { components }: ScanResult): string {
  return components.filter((one) => one.name === name && one.directory === directory).length > 1 ? path : directory;
}

/** It outlasts a newer pack, and an upgrade that leaves the flaw in. */
export function fingerprintOf({ component, cve }: CveEntry, result: ScanResult): string {
  return sha256(JSON.stringify([component.name, placeOf(component, result), cve.id])).slice(0, 16);
}

/** The suppressed items that a mark in the settings put there, and not a comment. */
export function markedItems(result: ScanResult): Item[] {
  const marks = entriesOf(componentsOf(result)).filter(({ cve }) => cve.notApplicable);
  return result.suppressed.filter((item) =>
    marks.some(({ component, cve }) => item.cve.includes(cve.id) && isUnder(item.path, component.directory)),
  );
}
