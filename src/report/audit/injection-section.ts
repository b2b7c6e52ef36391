import { injectionLabels } from "../../detectors/injection/classes.js";
import type { InjectionResult } from "../../lab/audit/injection.js";
import { grouped } from "../../system/text.js";
import { type Html, html, table } from "../html.js";
import { lines } from "./charts.js";
import { percent } from "./numbers.js";

export function injectionSection({ classes, confusion, frames, blocks }: InjectionResult): Html {
  return html`<h3>By class of injection</h3><p>Each row is a true class. The last columns count what it was taken for.</p>${[
    table(
      ["Class", "Precision", "Recall", ...injectionLabels()],
      Object.entries(classes).map(([name, { precision, recall }]) => [
        name,
        percent(precision),
        percent(recall),
        ...injectionLabels().map((column) => grouped(confusion[name][column])),
      ]),
    ),
    frames && [
      html`<h3>The same flaw in each frame</h3>`,
      table(
        ["Frame", `Right class, of ${grouped(frames.flaws)} flaws`],
        [
          ...Object.entries(frames.byFrame),
          ["Right in all", frames.right] as const,
          ["One class in all", frames.same] as const,
        ].map(([name, share]) => [name, percent(share)]),
      ),
    ],
    blocks &&
      html`<div class="figures">${lines(
        "Endpoints cut into raw blocks, beside the whole file.",
        ["Lines in a block", "Share"],
        blocks.map(({ size }) => size ?? "whole"),
        {
          "Flaws found": blocks.map(({ found }) => found),
          "Safe twins flagged": blocks.map(({ falseAlarms }) => falseAlarms),
        },
      )}</div>`,
  ]}`;
}
