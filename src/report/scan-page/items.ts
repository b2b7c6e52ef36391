// The findings and review items of a page, under their filters.
import type { Item, ScanResult } from "../../scan/result.js";
import { type Facet, filtered } from "../filters.js";
import { type Content, type Html, html } from "../html.js";
import { confidenceWord } from "../item/confidence.js";
import { byCause, type Entry, inReadingOrder, SEVERITY_ORDER, withRepeats } from "../item/entries.js";
import { labelOf, placeOf, standingName, statementOf, titleOf } from "../item/names.js";
import { type Note, notesOf } from "../item/notes.js";
import { partsOf } from "./folders.js";
import { codeOf } from "./path.js";

const OPEN_AT_FIRST = 3;

/** Every item has a row, so that a filter misses none. */
export interface ItemRow extends Entry {
  /** Whether the row before it has the same cause. */
  isRepeat: boolean;
}

export function rowsOf(result: ScanResult): ItemRow[] {
  return byCause(inReadingOrder(result)).flatMap((entries) => [
    { ...withRepeats(entries), isRepeat: false },
    ...entries.slice(1).map((entry) => ({ ...entry, isRepeat: true })),
  ]);
}

/** It lies inside the row, which a browser then opens. */
export function anchorOf(item: Item, rows: readonly ItemRow[]): string {
  return `item-${rows.findIndex((row) => row.item === item) + 1}`;
}

function withCode(text: string): Content {
  return text.split("`").map((piece, at) => (at % 2 ? html`<code>${piece}</code>` : piece));
}

function definition({ label, text, isOwn, places = [], links = [] }: Note): Html {
  const anchors = links.map((link) => html`<a href="${link}" rel="noreferrer">${link}</a>`);
  const lines = [...places, ...anchors].map((line) => html`<br>${line}`);
  return html`<dt>${label}</dt><dd>${isOwn ? withCode(text) : text}${lines}</dd>`;
}

function details(row: ItemRow, classes: string, at: number, isOpen: boolean): Html {
  const { item, outcome, severity, isRepeat } = row;
  const standing = standingName(item, outcome);
  return html`<details class="item ${standing} ${classes}${isRepeat && " repeat"}"${isOpen && " open"}><summary><span class="severity ${severity}">${severity}</span> <b>${standing}</b> ${titleOf(item)} <small>${labelOf(item)}, confidence ${confidenceWord(item)}</small><code>${placeOf(item)}</code></summary>
<div id="item-${at + 1}"><p>${statementOf(item)}</p>
${codeOf(item, `path-${at + 1}`)}
<dl>${notesOf(row).map(definition)}</dl></div></details>
`;
}

/** A component is a copied library, or else a part of the tree. */
function facetsOf(rows: readonly ItemRow[]): Facet<ItemRow>[] {
  const parts = partsOf(rows.filter(({ item }) => !item.library).map(({ item }) => item.path));
  const componentOf = ({ library, path }: Item) => {
    if (library) return `${library.name} in ${library.directory}`;
    const folder = parts.get(path) as string;
    return folder === "." ? "(top folder)" : folder;
  };
  return [
    {
      name: "Outcome",
      pick: ({ item, outcome }) => standingName(item, outcome),
      order: ["finding", "confirmed", "review", "rejected"],
    },
    { name: "Severity", pick: ({ severity = "unrated" }) => severity, order: SEVERITY_ORDER },
    { name: "Class", pick: ({ item }) => titleOf(item) },
    { name: "Component", pick: ({ item }) => componentOf(item) },
  ];
}

export function itemSection(rows: readonly ItemRow[]): Content {
  if (!rows.length) return null;
  const open = new Set(rows.filter(({ isRepeat }) => !isRepeat).slice(0, OPEN_AT_FIRST));
  const repeats = rows.filter(({ isRepeat }) => isRepeat).length;
  const unfold =
    repeats > 0 &&
    html`<label><input type="checkbox"> Also the items that repeat a cause <small>${repeats}</small></label>`;
  return html`<h2 id="items">Findings and review items</h2>
${filtered(rows, facetsOf(rows), (row, classes, at) => details(row, classes, at, open.has(row)), unfold)}
`;
}
