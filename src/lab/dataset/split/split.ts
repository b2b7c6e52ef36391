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
import { eligibility } from "./eligibility.js";
import { byGroup, OPTIONAL_GROUPS, type OptionalGroup } from "./groups.js";
import { assertSplitWritable, saveSplit } from "./store.js";
import { groupWarnings, languageWarnings } from "./warnings.js";

export interface SplitOptions {
  out: string;
  /** Keep these classes only. */
  cwe?: readonly string[];
  /** Keep these languages only, or "all". Default: C and C++ or the web languages, whichever most pairs are in. */
  language?: readonly string[];
  /** The first year of the temporal group. Default: the latest that gives it a twentieth of the pairs. */
  cutoffYear?: number;
  /** Leave these groups empty, and keep the pairs that have no project or no year. */
  without?: readonly OptionalGroup[];
  /** Default: "cve". */
  groupBy?: "cve" | "pair";
  seed?: number;
  progress?: Progress;
}

function assertOptional(without: readonly OptionalGroup[], cutoffYear?: number): void {
  const odd = without.find((group) => !OPTIONAL_GROUPS.includes(group));
  if (odd !== undefined) throw new KenscanError(`--without takes ${OPTIONAL_GROUPS.join(" and ")}, not "${odd}"`);
  if (without.includes("temporal") && cutoffYear !== undefined)
    throw new KenscanError("--cutoff-year makes the temporal group; leave out it or --without temporal");
}

/** Cleans files of pairs and divides them into train, calibration and five test groups. */
export async function splitDataset(paths: readonly string[], options: SplitOptions): Promise<SplitCard> {
  const { out, cwe, groupBy = "cve", without = [], seed = 0, progress = silent } = options;
  assertOptional(without, options.cutoffYear);
  const languages = options.language && pairLanguagesOf(options.language);
  await assertSplitWritable(out);
  await assertNotInput(out, paths);
  const pairs = await readPairs(paths);
  const wanted = { cwes: cwe, languages, without, cutoffYear: options.cutoffYear };
  const { whyNot, fills, otherLanguages } = eligibility(pairs, wanted);
  const { kept, dropped } = await clean(pairs, whyNot, progress);
  const leftOut = languageWarnings(otherLanguages, wanted);
  if (!kept.length) {
    const hints = dropped["another CWE"] ? ['"dataset import --advisories" fills in CWEs', ...leftOut] : leftOut;
    throw new KenscanError([`no pair is usable (${describeCounts(dropped) || "none were read"})`, ...hints].join("; "));
  }
  assignClusters(kept, cwe, seed, progress);

  const rules = {
    groupBy,
    cutoffYear: options.cutoffYear ?? (fills.temporal ? chooseCutoff(kept) : null),
  };
  const placed = cascade(kept, rules, seed, fills.project);
  const groups = byGroup((group) => placed.groups[group].map(({ pair }) => pair));
  if (!groups.train.length)
    throw new KenscanError(
      `no pair is left to train on (${kept.length} kept; dropped: ${describeCounts(dropped) || "none"}); add pairs, or see --cutoff-year and --without`,
    );
  if (placed.stranded) dropped["shares a fix with a held-out pair"] = placed.stranded;

  progress("Checking for leaks", 0);
  const funnel = { read: pairs.length, dropped, kept: kept.length - placed.stranded };
  const card = {
    version: SPLIT_VERSION,
    seed,
    ...rules,
    cwes: cwe ? [...cwe] : null,
    funnel,
    groups: describeGroups(groups),
    warnings: [...groupWarnings(groups, rules, wanted), ...leftOut],
  };
  await saveSplit({ card, groups }, out);
  return card;
}
