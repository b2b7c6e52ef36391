// The verdicts that the authors of Vul-RAG published for twenty LLM detectors, audited.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "csv-parse/sync";
import { audit, readPairs } from "../../dist/index.js";
import { jsonLines } from "../../dist/system/json.js";
import { publicData, publicPairs, scratch } from "../support.js";

export async function llm(args) {
  parseArgs({ args });
  const predictions = join(publicData, "c/llm-verdicts.csv");
  const asked = new Set(parse(readFileSync(predictions), { columns: true }).map(({ id }) => id));
  const exam = join(scratch("llm"), "exam.jsonl");
  writeFileSync(exam, [...jsonLines((await readPairs([publicPairs])).filter(({ id }) => asked.has(id)))].join(""));
  const { detectors, notes } = await audit(exam, { predictions, reference: publicPairs, dropOverlap: true });
  const rows = Object.entries(detectors).map(([name, one]) => {
    const { accuracy, patchFpr, pairExact, pairEdge } = one;
    const { errorRanking, falseAlarms } = one.views.lexical;
    const figures = { accuracy, patchFpr, pairExact, pairEdge };
    Object.assign(figures, { errorRanking: errorRanking.distance.auroc, classMargin: falseAlarms.classMargin.auroc });
    return {
      name,
      ...Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, Number(value.toFixed(3))])),
      "edge above 0": one.intervals.pairEdge[0] > 0,
      "beats shortcuts": Object.values(one.overShortcuts).every(({ interval }) => interval[0] > 0),
    };
  });
  console.table(rows);
  console.log(notes.join("\n"));
}
