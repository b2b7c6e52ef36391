import picocolors from "picocolors";
import type { Colors } from "picocolors/types.js";
import { isUnjudged } from "../detectors/classifier/routing.js";
import type { Explanation } from "../scan/explain.js";
import { unique } from "../system/collections.js";
import { routingNote } from "./abstention.js";
import { blindSpotLine } from "./blind-spots.js";
import { diagnostic } from "./item/diagnostic.js";
import { entryMaker } from "./item/entries.js";
import { describeFix } from "./item/notes.js";
import { plain } from "./plain.js";
import { wrapped } from "./wrap.js";

const LABEL_WIDTH = 12;
const SIDES = { vulnerable: "before", patched: "after", both: "around" };

function nearestBlock(nearest: NonNullable<Explanation["nearest"]>, colors: Colors): string {
  const rows = nearest.map((precedent) => {
    const what = `${plain(precedent.function ?? "code")} ${SIDES[precedent.side]} the fix for ${describeFix(precedent)}`;
    return `  ${precedent.distance.toFixed(2)}  ${what}${precedent.url ? `\n        ${colors.cyan(precedent.url)}` : ""}`;
  });
  return rows.length
    ? [colors.bold("Nearest precedents, by distance"), ...rows].join("\n")
    : "No precedent resembles it.";
}

export function formatExplanation(explanation: Explanation, color: boolean, columns?: number): string {
  const colors = picocolors.createColors(color);
  const {
    path,
    startLine,
    endLine,
    outcome,
    items,
    blindSpots,
    fixed,
    score,
    suspicion,
    zone,
    distance,
    decile,
    proximity,
    nearest,
    byModel,
  } = explanation;
  const field = (name: string, text: string) =>
    colors.bold(name) + wrapped(name.padEnd(LABEL_WIDTH) + text, columns, LABEL_WIDTH).slice(name.length);
  const silence = nearest
    ? "it matches the vulnerable side of no recorded fix"
    : score
      ? "the items at its sinks are suppressed"
      : "no outside data reaches a known sink in it without being made safe";
  const facts = [
    field("Unit", plain(`${explanation.function ?? "top-level code"}, ${path}:${startLine}-${endLine}`)),
    field(
      "Outcome",
      `${outcome === "neither" ? "not flagged" : outcome}: ${plain(items[0]?.item.basis ?? `${silence}, which does not prove it safe`)}`,
    ),
    ...blindSpots.map((spot) => field("Blind spot", plain(blindSpotLine(spot)))),
    ...unique(fixed.map(describeFix)).map((fix) => field("Has the fix", fix)),
    field(
      "Zone",
      `${zone}: distance ${distance.toFixed(2)}${decile ? ` is in decile ${decile} of 10 on the calibration data` : ""}`,
    ),
    ...(byModel ? [field("Model", routingNote(byModel))] : []),
    field(
      nearest ? "Classifier" : "Flows",
      nearest && isUnjudged(explanation)
        ? "no verdict; with --confirm a scan can put it to the second stage"
        : `score ${score.toFixed(2)}${nearest ? `, suspicion ${suspicion.toFixed(2)}; a scan lists the most suspicious only with --review N` : ""}`,
    ),
  ];
  if (proximity) {
    const { classMargin, vulnerableShare } = proximity;
    const lean = `nearer to ${classMargin > 0 ? "vulnerable" : "patched"} examples (class margin ${classMargin.toFixed(3)})`;
    facts.push(field("Proximity", `${lean}; ${Math.round(100 * vulnerableShare)}% of the nearest are vulnerable`));
  }
  const entryOf = entryMaker({ components: explanation.components ?? [] });
  // One file may not show its library, so a CVE without an advisory is not called unrated.
  const entries = items
    .map(({ item, outcome }) => entryOf(item, outcome))
    .map((entry) => (entry.advisory ? entry : { ...entry, severity: entry.item.severity }));
  const blocks = [
    facts.join("\n"),
    ...(nearest ? [nearestBlock(nearest, colors)] : []),
    ...entries.map((entry) => diagnostic(entry, { colors, columns, inFull: true })),
  ];
  return `${blocks.join("\n\n")}\n`;
}
