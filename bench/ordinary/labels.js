import { readFileSync } from "node:fs";

/** `part` is "fitting" or "final". */
export function labelsOf(part) {
  const text = readFileSync(new URL(`labels-${part}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Finds the label of an item, if it has one. */
export function labelFinder(part) {
  const labels = new Map(labelsOf(part).map((label) => [`${label.repo} ${label.fingerprint}`, label]));
  return (repo, { fingerprint }) => labels.get(`${repo} ${fingerprint}`);
}
