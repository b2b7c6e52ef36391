import { basename } from "node:path";
import { parseCweList } from "../../dist/detectors/cwe.js";
import { splitDataset } from "../../dist/index.js";
import { fixKeys } from "../../dist/lab/dataset/families.js";
import { describeGroups } from "../../dist/lab/dataset/split/card.js";
import { byGroup } from "../../dist/lab/dataset/split/groups.js";
import { openSplit, saveSplit } from "../../dist/lab/dataset/split/store.js";
import { groupWarnings } from "../../dist/lab/dataset/split/warnings.js";
import { kept } from "../packs.js";
import { publicPairs } from "../support.js";

/** The public pairs of the paper's seven CWEs, in its groups. It splits by "pair"; by "cve", no fix lies on both sides. */
export function papersSplit(groupBy, seed = 0) {
  const options = { cwe: parseCweList("memory"), cutoffYear: 2023, groupBy, seed };
  return kept(`split-${groupBy}-${seed}`, (out) => splitDataset([publicPairs], { ...options, out }));
}

/** A split of the pairs that `choose(pairs, group, groups)` keeps of each group. */
export function partOf(name, source, choose) {
  return kept(name, async (out) => {
    const { card, groups: all } = await openSplit(source);
    const groups = byGroup((group) => choose(all[group], group, all));
    const trained = new Set(groups.train.map(({ cluster }) => cluster));
    groups["seen-pattern"] = groups["seen-pattern"].filter(({ cluster }) => trained.has(cluster));
    const warnings = groupWarnings(groups, card, { without: [] });
    await saveSplit({ card: { ...card, groups: describeGroups(groups), warnings }, groups }, out);
  });
}

/** Short pairs are taken whole, since cutting a long one can cut off its fix. */
export function shortOnes(pairs, characters) {
  return pairs.filter(({ vulnerable, patched }) => Math.max(vulnerable.length, patched.length) <= characters);
}

/** The split, less the exam's pairs that share a CVE or commit with training. */
export function newFixesOf(split) {
  return partOf(`new-fixes-${basename(split)}`, split, (pairs, group, { train }) => {
    if (group === "train" || group === "calibration") return pairs;
    const known = new Set(train.flatMap(fixKeys));
    return pairs.filter((pair) => !fixKeys(pair).some((key) => known.has(key)));
  });
}
