import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { kenscan } from "../cves/kenscan.js";
import { storedScans } from "../cves/results.js";

export const { applications } = JSON.parse(readFileSync(new URL("lock.json", import.meta.url), "utf8"));

/** Each application of a part, with the items of a default scan. Scans are kept under `label`, as those of the CVEs are. */
export async function scannedApplications(part, label) {
  const scanner = kenscan(fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url)));
  const scanOf = storedScans(scanner, { label: label ?? scanner.label });
  const scanned = [];
  for (const application of applications.filter((one) => one.part === part)) {
    const { items, failed } = await scanOf(application.repo, application.commit);
    if (failed) throw new Error(`${application.repo}: ${failed}`);
    scanned.push({ ...application, items });
  }
  return scanned;
}
