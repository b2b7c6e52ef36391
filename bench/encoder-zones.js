// The same pack fitted in int8 and in fp32: do they put held-out functions in the same zones?

import { parseCweList } from "../dist/detectors/cwe.js";
import { auroc, mean } from "../dist/math/statistics.js";
import { examineHeldOut } from "./held-out.js";
import { model } from "./support.js";

const memory = parseCweList("memory");
const isWanted = ({ cwe }) => cwe.some((name) => memory.includes(name));
const placed = [];
for (const precision of ["int8", "fp32"]) {
  const judged = await examineHeldOut(isWanted, {
    encoder: model,
    precision,
  });
  const distances = (wanted) => judged.filter(({ group }) => group === wanted).map(({ distance }) => distance);
  console.log(`${precision}: new-project AUROC ${auroc(distances("new project"), distances("new CVE")).toFixed(4)}`);
  placed.push(judged);
}
const agreement = mean(placed[0].map(({ zone }, at) => Number(zone === placed[1][at].zone)));
console.log(`${(100 * agreement).toFixed(1)}% of ${placed[0].length} functions are in the same zone`);
