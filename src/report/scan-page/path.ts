// An injection's path as radio buttons, one for each step. A browser moves among those with the arrow keys.
import type { ExcerptLine, TraceStep } from "../../detectors/item.js";
import type { Item } from "../../scan/result.js";
import { type Html, html } from "../html.js";
import { dedented, listingOf, stepsOf } from "../item/listing.js";

function codeLine({ line, text, marked }: ExcerptLine): Html {
  const content = html`<span class="number">${line}</span>${text}\n`;
  return marked ? html`<mark>${content}</mark>` : html`<span>${content}</span>`;
}

/** A stored result may have only the step's own line. */
function linesAround({ path, line, text }: TraceStep, { traceContext = [] }: Item): ExcerptLine[] {
  const pieces = traceContext.filter(
    (piece) => piece.path === path && piece.startLine <= line && line < piece.startLine + piece.lines.length,
  );
  const offCentre = ({ startLine, lines }: (typeof pieces)[number]) =>
    Math.abs(startLine + lines.length / 2 - 0.5 - line);
  const [{ startLine, lines } = { startLine: line, lines: [text] }] = pieces.sort(
    (a, b) => offCentre(a) - offCentre(b),
  );
  return dedented(lines).map((text, at) => ({ line: startLine + at, text, marked: startLine + at === line }));
}

function stepper(item: Item, steps: readonly TraceStep[], name: string): Html {
  const idOf = (at: number) => `${name}-${at}`;
  // A label ticks the radio button that it is for.
  const button = (at: number, text: string) =>
    steps[at]
      ? html`<label for="${idOf(at)}" aria-hidden="true">${text}</label>`
      : html`<span aria-hidden="true">${text}</span>`;
  const rows = steps.map((step, at) => {
    const place = `${step.path}:${step.line}`;
    return html`<label class="step ${step.role}"><input type="radio" name="${name}" id="${idOf(at)}" aria-label="${step.role} at ${place}"${at === 0 && " checked"}><b>${step.role}</b><code>${step.text}</code><small>${place}</small></label>
<div class="view"><p>${button(at - 1, "← Back")}${button(at + 1, "Next →")}<b>Step ${at + 1} of ${steps.length}</b><small>Arrow keys step too</small></p><pre class="code">${linesAround(step, item).map(codeLine)}</pre></div>
`;
  });
  return html`<div class="path" role="radiogroup" aria-label="The path from source to sink">${rows}</div>`;
}

/** The path where the item has one, and otherwise its excerpt. `name` must be unique in the page. */
export function codeOf(item: Item, name: string): Html {
  const steps = stepsOf(item);
  if (steps.length > 1) return stepper(item, steps, name);
  const lines = listingOf(item, true).map((row) =>
    "line" in row ? codeLine(row) : html`<span><span class="number">⋮</span>\n</span>`,
  );
  return html`<pre class="code" tabindex="0">${lines}</pre>`;
}
