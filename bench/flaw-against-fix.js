// Are the recorded vulnerable sides found in disguise, and the patched sides left alone? This is coverage.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPairs, scan } from "../dist/index.js";
import { groupBy } from "../dist/system/collections.js";
import { reformatted, statementCount, withNewLocals, withNewName } from "./disguise.js";
import { isSealed, pack, percent, publicPairs, scratch, sealed } from "./support.js";

const pairs = (await readPairs([publicPairs])).filter(
  (pair) => !pair.doubted && statementCount(pair.vulnerable) >= 5 && isSealed(pair.cve ?? pair.id) === sealed,
);

async function reported(label, codeOf) {
  const cwd = scratch("flaw-against-fix");
  for (const pair of pairs) writeFileSync(join(cwd, `${pair.id}.c`), codeOf(pair));
  const { findings, review } = await scan(["."], { cwd, pack });
  const share = (items) => {
    const byPath = groupBy(items, ({ path }) => path);
    const hit = pairs.filter(({ id, cve }) => byPath.get(`${id}.c`)?.some((item) => !cve || item.cve.includes(cve)));
    return percent(hit.length, pairs.length);
  };
  return {
    code: label,
    pairs: pairs.length,
    finding: share(findings),
    "finding or review": share([...findings, ...review]),
  };
}

const copied = (code) => reformatted(withNewName(code));
console.table([
  await reported("vulnerable, reformatted and renamed", (pair) => copied(pair.vulnerable)),
  await reported("the same, locals renamed too", (pair) => copied(withNewLocals(pair.vulnerable))),
  await reported("patched, as recorded", (pair) => pair.patched),
  await reported("patched, in both disguises", (pair) => copied(withNewLocals(pair.patched))),
]);
