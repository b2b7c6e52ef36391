import { z } from "zod";
import type { CveSeverity, Range } from "../../detectors/components/advisory.js";
import { originOf } from "../dataset/origin.js";

/** A product that a record says has the flaw. Its versions are as the record writes them. */
export interface Affected {
  /** As CPE's `vendor:product`. */
  product?: string;
  /** A name that namesakes may share. */
  name?: string;
  repository?: string;
  /** The record lists it beside others that may be the flawed one. */
  isUnsure?: boolean;
  ranges?: Range[];
  /** Single versions that have the flaw. */
  versions?: string[];
  /** Releases with the fix, one for each branch, by a distribution's notes. */
  fixes?: string[];
  /** The releases behind a distribution's packages that have the fix, perhaps as a patch of its own. */
  patchedIn?: string[];
  /** The releases behind packages that lack the flaw, perhaps because they are too old. */
  cleanIn?: string[];
  /** The releases behind packages to which a distribution had to add the fix. */
  backportedTo?: string[];
  /** A distribution's newest package has the flaw. */
  isUnfixed?: boolean;
  /** Who gave the versions, if it may be the project itself. */
  statedBy?: string;
}

export interface Commit {
  /** Perhaps abbreviated. */
  id: string;
  /** The last part of its repository's address. */
  project?: string;
}

/** What one record says about one flaw, whatever its format. */
export interface Advisory {
  cves: string[];
  isRejected: boolean;
  exploited: boolean;
  /** Days, as 2024-03-01. */
  published: string | null;
  modified: string | null;
  /** Read for names and versions, and never stored. */
  description: string;
  cwe: string[];
  /** CVSS vectors, the most trusted first. */
  vectors: string[];
  /** A rating in words. */
  severity: CveSeverity | null;
  affected: Affected[];
  links: string[];
  /** Those that it names as the fix. */
  commits: Commit[];
}

export function advisoryOf(stated: Partial<Advisory> & Pick<Advisory, "cves">): Advisory {
  return {
    isRejected: false,
    exploited: false,
    published: null,
    modified: null,
    description: "",
    cwe: [],
    vectors: [],
    severity: null,
    affected: [],
    links: [],
    commits: [],
    ...stated,
  };
}

/** A list that a record may leave out. */
export function list<T extends z.ZodType>(item: T) {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export const text = z
  .string()
  .nullish()
  .transform((value) => value ?? undefined);

export const day = text
  .refine((time) => !time || /^\d{4}-\d\d-\d\d/.test(time), "expected a date such as 2024-03-01")
  .transform((time) => time?.slice(0, 10) || null);

/** The same text in several languages. */
export const english = list(z.object({ lang: text, value: z.string() })).transform(
  (texts) => texts.find(({ lang = "en" }) => lang.startsWith("en"))?.value ?? "",
);

/** Formats without a state say so at the start of the description. */
export function saysRejected(description: string): boolean {
  return /^\s*(?:\*\* REJECT \*\*|Rejected reason:)/.test(description);
}

const FIX_TAG = /^(?:patch|fix)$/i;
// Such a link shows the flawed code, or where it came in.
const OTHER_TAG = /^(?:product|package|evidence|introduced|exploit|not.applicable)$/i;

/** A record's links, and the commits among them that may be the fix. */
export function linked(references: readonly { url: string; tags?: string[] }[]): Pick<Advisory, "links" | "commits"> {
  const commits = references.flatMap(({ url, tags = [] }) => {
    const isFix = tags.some((tag) => FIX_TAG.test(tag)) || !tags.some((tag) => OTHER_TAG.test(tag));
    const origin = isFix ? originOf(url) : null;
    return origin?.commit ? { id: origin.commit, project: origin.project } : [];
  });
  return { links: references.map(({ url }) => url), commits };
}

export const references = list(z.object({ url: z.string(), tags: list(z.string()) }));
