import { join } from "node:path";
import { csv, folder } from "./files.js";

/** A file of predictions. Each detector is a function from a pair and a side to a score, or to nothing. */
export function predictionsFile(pairs, detectors) {
  const rows = Object.entries(detectors).flatMap(([detector, scoreOf]) =>
    pairs.flatMap((pair) =>
      ["vulnerable", "patched"].flatMap((side) => {
        const score = scoreOf(pair, side);
        return score === undefined ? [] : { detector, id: pair.id, side, prediction: Number(score > 0.5), score };
      }),
    ),
  );
  return join(folder({ "p.csv": csv(rows) }), "p.csv");
}

export const oracle = (_, side) => (side === "vulnerable" ? 0.9 : 0.1);
