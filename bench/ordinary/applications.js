import { readFileSync } from "node:fs";
import { storedItems } from "../cves/items.js";

export const { applications } = JSON.parse(readFileSync(new URL("lock.json", import.meta.url), "utf8"));

/** Each application of a part, with the items of a default scan. Scans are kept under `label`, as those of the CVEs are. */
export async function scannedApplications(part, label) {
  const scanned = [];
  for (const application of applications.filter((one) => one.part === part))
    scanned.push({ ...application, items: await storedItems(application.repo, application.commit, label) });
  return scanned;
}
