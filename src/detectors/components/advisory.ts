import { z } from "zod";

export const SEVERITIES = ["critical", "high", "medium", "low"] as const;
export type CveSeverity = (typeof SEVERITIES)[number];

/** From `introduced`, or from the start; up to but not including `fixed`, or through `lastAffected`, or without end. */
export const rangeSchema = z.object({
  introduced: z.string().optional(),
  fixed: z.string().optional(),
  lastAffected: z.string().optional(),
  /** The oldest version that the project looked at. It says nothing of the ended branches before it. */
  firstSeen: z.string().optional(),
  /** The newest version known to have the flaw. No advisory says whether the later ones in the range do. */
  lastSeen: z.string().optional(),
});
export type Range = z.infer<typeof rangeSchema>;

/** What a pack knows of one CVE in one library. It holds none of an advisory's sentences. */
export const libraryAdvisorySchema = z.object({
  id: z.string(),
  /** Empty when no advisory gives versions. */
  ranges: z.array(rangeSchema),
  /** Whether the ranges are the project's own, or those of its CNA. Only then does `introduced` say when the flaw came in. */
  isFirstHand: z.boolean(),
  severity: z.enum(SEVERITIES).nullable(),
  /** The CVSS base score. */
  score: z.number().nullable(),
  cwe: z.array(z.string()),
  /** In CISA's catalogue of known exploited vulnerabilities. */
  exploited: z.boolean(),
});
export type LibraryAdvisory = z.infer<typeof libraryAdvisorySchema>;

/** A CVE that only a fix names. */
export function bareAdvisory(id: string): LibraryAdvisory {
  return { id, ranges: [], isFirstHand: false, severity: null, score: null, cwe: [], exploited: false };
}
