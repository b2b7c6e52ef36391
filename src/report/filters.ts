// Check boxes that narrow a page's list. The style sheet reads them, so the page needs no script.
import { tally } from "../system/collections.js";
import { compareText, grouped } from "../system/text.js";
import { type Content, Html, html } from "./html.js";

export interface Facet<T> {
  name: string;
  pick: (row: T) => string;
  /** Of its values. Default: the alphabet's. */
  order?: readonly string[];
}

// The count is of the rows that come before it in the document, so only the style sheet puts it above them.
const STYLE = `
.filters fieldset { border: 0; margin: 0 0 .5rem; padding: 0; min-width: 0; }
.filters legend { float: left; width: 7rem; padding: .25rem 0; font-weight: 600; }
.filters .values { display: flex; flex-wrap: wrap; gap: .3rem; min-width: min(16rem, 100%); }
.filters label, .filters button { border: 1px solid var(--line); border-radius: 1rem; padding: .15rem .7rem; font: inherit; font-size: .9rem; cursor: pointer; overflow-wrap: anywhere; }
.filters label:has(:checked) { border-color: var(--accent); background: var(--chosen); }
.filters label small { display: inline; }
.filters button { color: inherit; background: var(--shade); }
.rows { display: flex; flex-direction: column; counter-reset: shown; }
.rows > details { counter-increment: shown; }
.rows > .shown { order: -1; margin: .5rem 0; color: var(--muted); }
.rows > .shown::before { content: "Showing " counter(shown) " of "; }
.filters:not(:has(:checked)) + .rows > .repeat { display: none; }
`;

/** A value is known by its number, so that no text of a user's becomes a name in the page. */
function valuesOf<T>(rows: readonly T[], { pick, order = [] }: Facet<T>, facet: number) {
  const amounts = [...tally(rows.map(pick))];
  amounts.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b) || compareText(a, b));
  return amounts.map(([value, amount], at) => ({ value, amount, id: `f${facet}-${at}` }));
}

/**
 * The rows under their filters. Ticks in one facet widen the list, and ticks in several narrow it.
 * `render` must give a `details` with the classes that it is handed. One of class `repeat` shows only once a box is ticked.
 */
export function filtered<T>(
  rows: readonly T[],
  facets: readonly Facet<T>[],
  render: (row: T, classes: string, at: number) => Html,
  moreBoxes?: Content,
): Html {
  const offered = facets
    .map((facet, at) => ({ ...facet, id: `f${at}`, values: valuesOf(rows, facet, at) }))
    .filter(({ values }) => values.length > 1);
  const rules = offered.flatMap((facet) =>
    facet.values.map(
      ({ id }) => `.filters:has(#${facet.id} :checked):not(:has(#${id}:checked)) + .rows > .${id} { display: none; }`,
    ),
  );
  const fieldsets = offered.map(({ id, name, values }) => {
    const boxes = values.map(
      ({ id, value, amount }) =>
        html`<label><input type="checkbox" id="${id}"> ${value} <small>${grouped(amount)}</small></label>`,
    );
    return html`<fieldset id="${id}"><legend>${name}</legend><div class="values">${boxes}</div></fieldset>\n`;
  });
  const classesOf = (row: T) =>
    offered.map(({ pick, values }) => values.find(({ value }) => value === pick(row))?.id).join(" ");
  const reset = offered.length > 0 && html`<button type="reset">Clear the filters</button>`;
  return html`<style>${new Html(STYLE + rules.join("\n"))}</style>
<form class="filters" aria-label="Filters">${fieldsets}<div class="values">${moreBoxes}${reset}</div></form>
<div class="rows">${rows.map((row, at) => render(row, classesOf(row), at))}<p class="shown">${rows.length}</p></div>`;
}
