import { z } from "zod";
import { cvesOf } from "../../../detectors/identifiers.js";
import { unique } from "../../../system/collections.js";
import { count } from "../../../system/text.js";
import { nearDuplicateFinder } from "../near-duplicates.js";
import type { Pair } from "../pairs.js";
import { byGroup, GROUPS, type Groups } from "./groups.js";

export const SPLIT_VERSION = 1;
// At this size the 95% interval of an accuracy is about ±10 points.
const MIN_MEANINGFUL = 50;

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

export function describeGroups(groups: Groups<Pair>): Pick<SplitCard, "groups" | "warnings"> {
  const twinInTrain = nearDuplicateFinder(groups.train.map(({ vulnerable }) => vulnerable));
  return {
    groups: byGroup((name) => {
      const pairs = groups[name];
      return {
        pairs: pairs.length,
        cves: unique(pairs.flatMap(cvesOf)).length,
        projects: unique(pairs.flatMap(({ project }) => project?.toLowerCase() ?? [])).length,
        clusters: unique(pairs.map(({ cluster }) => cluster)).length,
        ...(name !== "train" && {
          nearDuplicates: pairs.filter(({ vulnerable }) => twinInTrain(vulnerable) !== null).length,
        }),
      };
    }),
    warnings: GROUPS.filter((name) => groups[name].length < MIN_MEANINGFUL).map(
      (name) =>
        `${name} has ${count(groups[name].length, "pair")}: too few to mean anything (${MIN_MEANINGFUL} are needed)`,
    ),
  };
}
