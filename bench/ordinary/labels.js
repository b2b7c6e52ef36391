import { readFileSync } from "node:fs";

/** `part` is "fitting" or "final". */
export function labelsOf(part) {
  const text = readFileSync(new URL(`labels-${part}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
