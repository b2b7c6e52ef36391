import { z } from "zod";
import { cvesOf } from "../../../detectors/identifiers.js";
import { unique } from "../../../system/collections.js";
import { nearDuplicateFinder } from "../near-duplicates.js";
import type { Pair } from "../pairs.js";
import { byGroup, GROUPS, type Groups } from "./groups.js";

export const SPLIT_VERSION = 1;

const groupSchema = z.object({
  pairs: z.number(),
  cves: z.number(),
  projects: z.number(),
  clusters: z.number(),
  /** Pairs whose vulnerable side is a near-duplicate of one in train. */
  nearDuplicates: z.number().optional(),
});

export const splitCardSchema = z.object({
  version: z.number(),
  seed: z.number(),
  groupBy: z.enum(["cve", "pair", "mould"]),
  cutoffYear: z.number().nullable(),
  cwes: z.array(z.string()).nullable(),
  funnel: z.object({ read: z.number(), dropped: z.record(z.string(), z.number()), kept: z.number() }),
  groups: z.record(z.enum(GROUPS), groupSchema),
  warnings: z.array(z.string()),
});

/** How a split was made, and what it holds. */
export type SplitCard = z.infer<typeof splitCardSchema>;

export function describeGroups(groups: Groups<Pair>): SplitCard["groups"] {
  const twinInTrain = nearDuplicateFinder(groups.train.map(({ vulnerable }) => vulnerable));
  return byGroup((name) => {
    const pairs = groups[name];
    return {
      pairs: pairs.length,
      cves: unique(pairs.flatMap(cvesOf)).length,
      projects: unique(pairs.flatMap(({ project }) => project?.toLowerCase() || [])).length,
      clusters: unique(pairs.map(({ cluster }) => cluster)).length,
      ...(name !== "train" && {
        nearDuplicates: pairs.filter(({ vulnerable }) => twinInTrain(vulnerable) !== null).length,
      }),
    };
  });
}
