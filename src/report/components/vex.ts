// What CycloneDX and OpenVEX share: how a copy is named, what is said of a CVE, and a document's id and time.
import type { Component, ComponentCve } from "../../detectors/components/component.js";
import { sha256 } from "../../math/hash.js";
import type { ScanResult } from "../../scan/result.js";
import { pathFromRoot } from "../../source/repository.js";
import { KenscanError } from "../../system/errors.js";
import { count } from "../../system/text.js";
import { uriPath } from "../uri.js";
import { dataDate, evidenceSentence } from "./notes.js";
import { type CveEntry, isBackported, markInForce } from "./selection.js";

export type VexStatus = "affected" | "under_investigation" | "fixed" | "not_affected";
export type Justification = NonNullable<NonNullable<ComponentCve["notApplicable"]>["justification"]>;

export function verdictOf(cve: ComponentCve): { status: VexStatus; justification?: Justification; reason?: string } {
  const mark = markInForce(cve);
  if (mark) return { status: "not_affected", justification: mark.justification, reason: mark.reason };
  if (cve.status === "absent") return { status: "not_affected", justification: "vulnerable_code_not_present" };
  if (cve.status === "patched") return { status: "fixed" };
  const isUnsure = cve.evidence === "unsure-version" || cve.evidence === "no-range";
  return { status: isUnsure ? "under_investigation" : "affected" };
}

/** How kenscan came to its status, whatever the team has said. */
export function groundsOf({ cve, component }: CveEntry, { fromRoot }: ScanResult): string {
  const places = cve.places.map(({ path, line }) => `${pathFromRoot(path, fromRoot)}:${line}`);
  return [
    `kenscan's status is ${cve.status}.`,
    evidenceSentence(cve.evidence),
    isBackported(cve, component) && `It was backported from ${cve.fixedIn}.`,
    places.length && `See ${places.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A folder or file, from the repository's root. */
export function rootedPlace(place: string, { fromRoot }: ScanResult): string {
  return pathFromRoot(place, fromRoot).replace(/\/$/, "") || ".";
}

/** Readers of VEX match by type, name, version and qualifiers. They pass over a subpath. */
function withoutSubpath(purl: string): string {
  return purl.split("#")[0];
}

/**
 * A package URL that stands for this copy alone. A reader would apply what is said of one copy to another of the same
 * version, and what is said without a version to every version, so those get their place as a qualifier.
 */
export function purlOf(component: Component, result: ScanResult): string {
  const alike = result.components.filter(({ purl }) => withoutSubpath(purl) === withoutSubpath(component.purl));
  if (component.version && alike.length === 1) return component.purl;
  const sharesFolder = alike.filter(({ directory }) => directory === component.directory).length > 1;
  const place = rootedPlace(sharesFolder ? component.path : component.directory, result);
  const url = new URL(component.purl);
  // packageurl-js throws on a qualifier whose decoded value has a bare percent sign.
  const qualifier = `directory=${uriPath(place.replaceAll("%", "%25"))}`;
  url.search = [...url.search.slice(1).split("&").filter(Boolean), qualifier].sort().join("&");
  return url.href;
}

/** Why a document may lack a library or a CVE that the tree has. Neither format may pass for more than it is. */
export function limitsOf({ change, shard, cve, summary }: ScanResult): string[] {
  return [
    change && "Only the libraries that a change touches are here.",
    shard && `Only shard ${shard.index} of ${shard.total} is here.`,
    cve && `Only ${cve.id} was asked about, and the answer is ${cve.status}.`,
    summary.skipped.length > 0 &&
      `The scan is incomplete: it could not judge ${count(summary.skipped.length, "path")}.`,
  ].filter((note) => typeof note === "string");
}

// The last second of the year 9999, after which a time no longer fits RFC 3339.
const LATEST_EPOCH = 253_402_300_799;

/** https://reproducible-builds.org/specs/source-date-epoch/ */
export function sourceDate(): Date | undefined {
  const seconds = process.env.SOURCE_DATE_EPOCH;
  if (!seconds) return undefined;
  if (!/^\d+$/.test(seconds) || Number(seconds) > LATEST_EPOCH)
    throw new KenscanError(`SOURCE_DATE_EPOCH is ${seconds}; set it to whole seconds since 1970, or unset it`);
  return new Date(Number(seconds) * 1_000);
}

/** Never the clock, so that the same input gives the same bytes. */
export function timestampOf(result: ScanResult): string {
  return (sourceDate() ?? new Date(dataDate(result))).toISOString().replace(".000", "");
}

/** A UUID made from the content. CycloneDX asks for RFC 4122, where version 5 is the one for a hash. */
export function urnOf(content: object): string {
  const hex = sha256(JSON.stringify(content));
  const variant = "89ab"[Number.parseInt(hex[16], 16) % 4];
  return `urn:uuid:${hex.slice(0, 8)}-${hex.slice(8, 12)}-5${hex.slice(13, 16)}-${variant}${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}
