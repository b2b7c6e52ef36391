import { z } from "zod";
import { cvesOf } from "./identifiers.js";

/** What a pack remembers of a pair, besides its hashes and vectors. */
export const precedentSchema = z.object({
  id: z.string(),
  cve: z.string().nullable(),
  otherCves: z.array(z.string()).optional(),
  cwe: z.array(z.string()),
  project: z.string().nullable(),
  repository: z.string().optional(),
  commit: z.string().nullable(),
  function: z.string().nullable(),
  /** Of the normalised vulnerable and patched sides. */
  hashes: z.tuple([z.string(), z.string()]),
  /** What the learned parts used it for. Signatures use every pair. */
  role: z.enum(["train", "calibration", "none"]),
  doubted: z.literal(true).optional(),
  /** The fix only changed which arguments it takes or passes. */
  brushed: z.literal(true).optional(),
  /** A release that holds the fix still matches its vulnerable side, in this way. */
  outlived: z.enum(["identical", "edited"]).optional(),
});

export type Precedent = z.infer<typeof precedentSchema>;

/** A fix that an item rests on: a precedent, or a hunk of a library's fix. */
export type KnownFix = Omit<Precedent, "hashes" | "role">;

/** The names that a fix goes by: its CVEs, or else its commit, or else the pair's id. */
export function fixNames(precedent: KnownFix): string[] {
  return precedent.cve ? cvesOf(precedent) : [precedent.commit ?? precedent.id];
}

export function commitUrl({ repository, commit }: KnownFix): string | null {
  const isLinkable = /^https:\/\/[\w./+~-]+$/.test(repository ?? "") && /^[0-9a-f]{7,64}$/.test(commit ?? "");
  return isLinkable ? `${repository}/commit/${commit}` : null;
}
