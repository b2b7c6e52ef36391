import { Html, html } from "./html.js";

const STYLE = new Html(`
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
h1, p, li, summary { overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; }
.opening { font-size: 1.1rem; border-left: 4px solid #0072b2; padding-left: 1rem; }
.note { background: #fff4d6; padding: .5rem 1rem; }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .8rem; border-bottom: 1px solid #d8dee4; text-align: right; vertical-align: top; }
td { white-space: nowrap; }
th:first-child { text-align: left; padding-left: 0; }
tbody th { font-weight: normal; }
small { display: block; }
small, figcaption, footer { color: #57606a; font-size: .8rem; }
details { border-top: 1px solid #d8dee4; padding: .5rem 0; }
summary { cursor: pointer; font-weight: 600; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem; }
figure { margin: 1rem 0; }
svg { width: 100%; height: auto; }
pre { background: #f6f8fa; padding: .6rem; font-size: .78rem; overflow-x: auto; }
footer { margin-top: 3rem; }
fieldset { display: inline-block; border: 1px solid #d8dee4; margin: 0 .5rem .5rem 0; }
label { margin-right: .8rem; white-space: nowrap; }
:is(.finding, .confirmed, .likely) summary b { color: #b3261e; }
:is(.review, .unsure) summary b { color: #7a5900; }
`);

/** Check boxes that hide the `details` of a class. The style sheet reads them, so the page needs no script. */
export function filters(choices: Record<string, readonly string[]>): Html {
  const rules = Object.values(choices)
    .flat()
    .map((name) => `main:has(#${name}:not(:checked)) details.${name} { display: none; }`);
  const box = (name: string) => html`<label><input type="checkbox" id="${name}" checked> ${name}</label> `;
  const groups = Object.entries(choices).filter(([, names]) => names.length);
  return html`<style>${new Html(rules.join("\n"))}</style>
${groups.map(([legend, names]) => html`<fieldset><legend>${legend}</legend>${names.map(box)}</fieldset>`)}`;
}

/** A whole document that can run and fetch nothing. */
export function page(title: string, body: Html): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
${body}</html>
`.markup;
}
