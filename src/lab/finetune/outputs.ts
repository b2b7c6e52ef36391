import type { FinetuneRecord } from "../../detectors/classifier/record.js";
import { readingOf } from "../../detectors/classifier/tuned.js";
import { csvLine } from "../../system/csv.js";
import { count } from "../../system/text.js";
import { type Pair, SIDES } from "../dataset/pairs.js";

/** `logits` has each pair's vulnerable side, then its patched side. */
export function predictionsCsv(name: string, record: FinetuneRecord, pairs: Pair[], logits: number[][]): string {
  const rows = pairs.flatMap(({ id }, at) =>
    SIDES.map((side, step) => {
      const { top, score } = readingOf(logits[2 * at + step]);
      return [
        name,
        id,
        side,
        top ? "1" : "0",
        String(score),
        top && record.task === "injection" ? record.classes[top] : "",
      ];
    }),
  );
  return [["detector", "id", "side", "prediction", "score", "cwe"], ...rows].map(csvLine).join("");
}

/** A README.md with the hub's metadata. */
export function modelCard({
  recipe,
  task,
  classes,
  base,
  settings,
  data,
  device,
  history,
  bestStep,
}: FinetuneRecord): string {
  const code = (text: string) => `\`${text.replace(/[`\p{Cc}]/gu, " ")}\``;
  const origin = base ? `${code(base.model)}${base.revision ? ` at ${base.revision}` : ""}` : "random weights";
  const checks = history.map(
    ({ step, trainingLoss, calibrationLoss }) =>
      `| ${step}${step === bestStep ? " (kept)" : ""} | ${trainingLoss.toFixed(4)} | ${calibrationLoss.toFixed(4)} |`,
  );
  return `---
library_name: transformers
pipeline_tag: text-classification
${base?.revision ? `base_model: ${JSON.stringify(base.model)}\n` : ""}tags: [code, kenscan]
---

# A vulnerability classifier

Its classes are ${classes.join(", ")}. It reads ${task === "pairs" ? "C and C++, without comments and with one statement a line" : "web applications' code"}.
\`kenscan finetune\` made it with the recipe \`${recipe}\` from ${origin}, on ${device}.

It was trained on ${count(data.train, "pair")} of the split ${code(data.split)} (by ${data.groupBy}). The weights are those with the lowest
cross-entropy on ${count(data.calibration, "calibration pair")}.

| Step | Training loss | Calibration cross-entropy |
| --- | --- | --- |
${checks.join("\n")}

\`\`\`json
${JSON.stringify(settings, null, 2)}
\`\`\`

## Limits

Its scores are no measured confidence, and such models are often near chance on new projects and CVEs.
\`kenscan audit SPLIT --predictions predictions.csv --out report\` shows where this one works.
A scan takes its verdicts only on code that is as near to its training pairs as six tenths of the calibration code were.
It may have memorised its training code, so share it as you would that code.
`;
}
