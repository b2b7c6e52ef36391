import type { CveSeverity } from "./advisory.js";

export type CveStatus = "vulnerable" | "affected" | "patched" | "absent";

/** What a status rests on. */
export type CveEvidence =
  | "lacks-fix" // vulnerable
  | "in-range" // affected
  | "unsure-version" // affected: it is in range for some of the versions that the copy may be
  | "no-range" // affected: no advisory says which versions have it
  | "has-fix" // patched
  | "later-version" // patched
  | "earlier-version" // absent
  | "files-left-out"; // absent

/** VEX's reasons for `not_affected`. */
export const JUSTIFICATIONS = [
  "component_not_present",
  "vulnerable_code_not_present",
  "vulnerable_code_not_in_execute_path",
  "vulnerable_code_cannot_be_controlled_by_adversary",
  "inline_mitigations_already_exist",
] as const;

export interface ComponentCve {
  id: string;
  status: CveStatus;
  evidence: CveEvidence;
  /** The release that fixed it, on this copy's branch where there is one. */
  fixedIn: string | null;
  severity: CveSeverity | null;
  /** The CVSS base score. */
  score: number | null;
  cwe: string[];
  exploited: boolean;
  /** Where the code lacks the fix, or has it. */
  places: { path: string; line: number; function: string | null }[];
  /** The team has said that it does not apply. `status` still says what the code and the version show. */
  notApplicable?: { reason: string; justification?: (typeof JUSTIFICATIONS)[number] };
}

/** A copy of a library in the tree. */
export interface Component {
  name: string;
  directory: string;
  /** Null when the evidence does not settle it. */
  version: string | null;
  /** The oldest and newest release that its code may be from, where those differ. Null is an open end. */
  between?: [string | null, string | null];
  /** A package URL, with the version if that is known. */
  purl: string;
  /** One of its files, where a report that needs a file puts its CVEs. It should be the same from scan to scan. */
  path: string;
  /** The file that states its version, and how many of its functions were recognised. */
  statedIn: string | null;
  functions: number;
  /** The oldest release that fixes every CVE that applies and has a fix. Null if none applies, or no release does. */
  upgradeTo: string | null;
  cves: ComponentCve[];
}

/** Whether the team must still answer for it. */
export function applies({ status, notApplicable }: ComponentCve): boolean {
  return (status === "vulnerable" || status === "affected") && !notApplicable;
}
