// Gathers the ranker's lists from the moulds, and from scans of the development CVEs before and after their fixes.
// The scans are kept under `--label`.
import { signalsOf } from "../../dist/detectors/injection/ranking/signals.js";
import { placesAfter } from "../../dist/lab/cves/diff.js";
import { readMoulds } from "../../dist/lab/dataset/moulds/read.js";
import { renderFamily } from "../../dist/lab/dataset/moulds/render.js";
import { reachedInSnippet } from "../../dist/lab/dataset/web-pairs.js";
import { rounded } from "../../dist/math/statistics.js";
import { groupBy } from "../../dist/system/collections.js";
import { isInPlace } from "../cves/items.js";
import { cloneOf } from "../cves/trees.js";
import { option } from "../support.js";
import { writeLists } from "./examples.js";
import { flaggedCves, rankedItems, withZone } from "./scans.js";

function listOf(origin, group, flaws, others) {
  if (!flaws.length || !others.length) return [];
  const counted = (items, isFlaw) =>
    [...groupBy(items.map(withZone), ({ ruleRank, signals }) => `${ruleRank} ${signals}`).values()].map((alike) => {
      const { ruleRank, signals } = alike[0];
      return { ruleRank, signals, count: alike.length, isFlaw };
    });
  return { origin, group, flows: [...counted(flaws, true), ...counted(others, false)] };
}

async function listsOfCve({ row, items }) {
  const [flaws, others] = [items.filter(({ isHit }) => isHit), items.filter(({ isHit }) => !isHit)];
  const after = await rankedItems(option("label"), row.repo, row.after);
  const places = await placesAfter({ ...row, clone: await cloneOf(row.repo, row.after) }, row.places);
  const fixed = after.filter((item) => isInPlace(item, row.cwe, places));
  return [listOf("cve", row.repo, flaws, others), listOf("fix", row.repo, flaws, fixed)].flat();
}

async function flowsInMould(pair, side) {
  return ((await reachedInSnippet(pair[side], pair)) ?? []).map((sink) => {
    const [flow] = sink.flows;
    // A flaw and its twin have the same names, which so tell nothing.
    const signals = signalsOf(sink, { language: pair.language, isBorrowed: false, namesAt: () => [] });
    return { ruleRank: rounded(flow.rank), signals };
  });
}

const lists = [];
for (const cve of await flaggedCves(option("label"))) lists.push(await listsOfCve(cve));
const { families, frames } = readMoulds();
// The other fills and frames repeat this one.
for (const family of families)
  for (const pair of renderFamily(family, frames).filter(({ id }) => id.endsWith("/0/endpoint"))) {
    const [flaws, twins] = [await flowsInMould(pair, "vulnerable"), await flowsInMould(pair, "patched")];
    lists.push(listOf("mould", family.name, flaws, twins));
  }
writeLists(lists.flat());
