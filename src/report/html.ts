import { plain } from "./plain.js";

/** Markup that is already safe. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(render).join("");
  if (!content && content !== 0) return "";
  return String(content)
    .replace(/[^\n\t]+/g, plain)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Everything put into the template is text, unless it is `Html`. */
export function html(markup: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(markup.reduce((joined, piece, at) => joined + render(contents[at - 1]) + piece));
}

/** Each row's first cell is its heading. */
export function table(headings: string[], rows: Content[][]): Html {
  return html`<div class="scroll" tabindex="0"><table><thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows.map(
    ([heading, ...cells]) =>
      html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  )}</tbody></table></div>`;
}
