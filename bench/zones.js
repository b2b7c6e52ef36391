// Does distance tell new projects from new CVEs of known projects?
import { ZONES } from "../dist/embedding/geometry/zones.js";
import { auroc, mean } from "../dist/math/statistics.js";
import { examineHeldOut } from "./held-out.js";

const judged = await examineHeldOut();
const distances = (some) => some.map(({ distance }) => distance);
const [projects, cves] = ["new project", "new CVE"].map((name) => judged.filter(({ group }) => group === name));
const outsideLinux = cves.filter(({ pair }) => pair.project !== "linux");
console.log(`AUROC ${auroc(distances(projects), distances(cves)).toFixed(3)}`);
console.log(`AUROC without Linux ${auroc(distances(projects), distances(outsideLinux)).toFixed(3)}`);
console.table(
  ZONES.map((zone) => {
    const inZone = judged.filter((side) => side.zone === zone);
    return {
      zone,
      "new project": inZone.filter(({ group }) => group === "new project").length,
      "new CVE": inZone.filter(({ group }) => group === "new CVE").length,
      accuracy: mean(inZone.map(({ score, side }) => Number(score > 0.5 === (side === "vulnerable")))).toFixed(3),
    };
  }),
);
