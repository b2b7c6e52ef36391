// Copied C libraries. Name the parts to run, or none for all. Options: --sealed, --misses, --only, --draws, --checkout.
import { backports } from "./components/backports.js";
import { cases } from "./components/cases.js";
import { catalogue } from "./components/catalogue.js";
import { copies } from "./components/copies.js";
import { cves } from "./components/cves.js";
import { partsToRun } from "./support.js";

for (const part of partsToRun({ cves, backports, cases, copies, catalogue })) await part();
