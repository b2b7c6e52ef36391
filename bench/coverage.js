// Which recorded CVEs the pack finds in named releases. This is coverage, not generalisation.

import { cvesIn } from "../dist/detectors/identifiers.js";
import { scan } from "../dist/index.js";
import { cloneOf } from "../dist/lab/dataset/clones.js";
import { git } from "../dist/system/git.js";
import { expat, tcpdump, zlib } from "./projects.js";
import { clones, isSealed, pack, sealed, treeOf } from "./support.js";

const rows = [];
for (const [repository, cve, ...releases] of [
  [zlib, "CVE-2018-25032", "v1.2.11", "v1.2.12"],
  [zlib, "CVE-2022-37434", "v1.2.12", "v1.2.13"],
  [expat, "CVE-2022-25235", "R_2_4_4", "R_2_4_5"],
]) {
  for (const release of releases) {
    const cwd = await treeOf(repository, release);
    const found = (await scan(["."], { cwd, pack })).findings.some((item) => item.cve.includes(cve));
    rows.push({ cve, release, found, "--cve": (await scan(["."], { cwd, pack, cve })).cve.status });
  }
}
console.table(rows);

const range = `${tcpdump.old}..${tcpdump.current}`;
const messages = await git(await cloneOf(tcpdump, clones, []), ["log", "--format=%B", range, "--", "*.c"]);
const later = cvesIn(messages).filter((cve) => sealed || !isSealed(cve));
const { findings } = await scan(["."], { cwd: await treeOf(tcpdump, tcpdump.old), pack });
const missed = later.filter((cve) => !findings.some((item) => item.cve.includes(cve)));
console.log(
  `Findings for ${later.length - missed.length} of the ${later.length} CVEs that later commits to C files name`,
);
console.log(`Missed: ${missed.join(" ")}`);
