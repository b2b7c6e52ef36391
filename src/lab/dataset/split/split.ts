import { KenscanError } from "../../../system/errors.js";
import { type Progress, silent } from "../../../system/progress.js";
import { assertNotInput } from "../../../system/replaceable.js";
import { describeCounts } from "../../../system/text.js";
import { pairLanguagesOf } from "../pair-languages.js";
import { readPairs } from "../pairs.js";
import { describeGroups, SPLIT_VERSION, type SplitCard } from "./card.js";
import { cascade, chooseCutoff } from "./cascade.js";
import { clean } from "./clean.js";
import { assignClusters } from "./clusters.js";
import { byGroup } from "./groups.js";
import { assertSplitWritable, saveSplit } from "./store.js";

export interface SplitOptions {
  out: string;
  /** Keep these classes only. */
  cwe?: readonly string[];
  /** Keep these languages only. Default: C and C++ or the web languages, whichever most pairs are in. */
  language?: readonly string[];
  /** The first year of the temporal group. Default: the latest that gives it a twentieth of the pairs. */
  cutoffYear?: number;
  /** Default: "cve". */
  groupBy?: "cve" | "pair";
  seed?: number;
  progress?: Progress;
}

/** Cleans files of pairs and divides them into train, calibration and five test groups. */
export async function splitDataset(paths: readonly string[], options: SplitOptions): Promise<SplitCard> {
  const { out, cwe, groupBy = "cve", seed = 0, progress = silent } = options;
  const languages = options.language && pairLanguagesOf(options.language);
  await assertSplitWritable(out);
  await assertNotInput(out, paths);
  const pairs = await readPairs(paths);
  const { kept, dropped } = await clean(pairs, { cwes: cwe, languages }, progress);
  if (!kept.length) {
    throw new KenscanError(
      `no pair is usable (${describeCounts(dropped) || "none were read"}); "dataset import --advisories" fills in projects, years and CWEs`,
    );
  }
  assignClusters(kept, cwe, seed, progress);

  const rules = { groupBy, cutoffYear: options.cutoffYear ?? chooseCutoff(kept) };
  const placed = cascade(kept, rules, seed);
  const groups = byGroup((group) => placed.groups[group].map(({ pair }) => pair));
  if (!groups.train.length)
    throw new KenscanError("no pair is left to train on; choose a later --cutoff-year, or add pairs");
  if (placed.stranded) dropped["shares a fix with a held-out pair"] = placed.stranded;

  progress("Checking for leaks", 0);
  const funnel = { read: pairs.length, dropped, kept: kept.length - placed.stranded };
  const card = {
    version: SPLIT_VERSION,
    seed,
    ...rules,
    cwes: cwe ? [...cwe] : null,
    funnel,
    ...describeGroups(groups),
  };
  await saveSplit({ card, groups }, out);
  return card;
}
