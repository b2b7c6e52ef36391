import { unique } from "../../dist/system/collections.js";

const WORST_FIRST = ["vulnerable", "affected", "patched", "absent"];

/** `--misses` lists what each part got wrong. */
export function miss(line) {
  if (process.argv.includes("--misses")) console.log(line);
}

/** Each CVE's entry in a scan's components: the worst, where there are several. */
export function answersOf({ components }) {
  const all = components.flatMap(({ cves }) => cves);
  all.sort((a, b) => WORST_FIRST.indexOf(b.status) - WORST_FIRST.indexOf(a.status));
  return new Map(all.map((cve) => [cve.id, cve]));
}

/** The CVEs that fail a build. */
export function blockingIn(result) {
  const vulnerable = [...answersOf(result).values()].filter(({ status }) => status === "vulnerable");
  return unique([...result.findings.flatMap(({ cve }) => cve), ...vulnerable.map(({ id }) => id)]);
}

export const describeAnswer = (answer) => (answer ? `${answer.status} (${answer.evidence})` : "not listed");

export function describeComponent({ name, version, between }) {
  return `${name} ${version ?? between?.map((end) => end ?? "?").join(" to ") ?? "of unknown version"}`;
}

/** A row with the sum of each of these rows' counts. */
export function sumOf(rows) {
  const total = {};
  for (const row of rows) {
    for (const [key, count] of Object.entries(row)) total[key] = (total[key] ?? 0) + count;
  }
  return total;
}
