import { Html, html } from "./html.js";

// A page is dark only if it asks for that with `color-scheme`: the charts of an audit are drawn for white.
const STYLE = new Html(`
:root {
  --ink: light-dark(#1c2128, #e6edf3); --paper: light-dark(#fff, #0d1117); --muted: light-dark(#57606a, #9da7b3);
  --line: light-dark(#d8dee4, #363d46); --shade: light-dark(#f6f8fa, #171c24); --accent: light-dark(#0072b2, #58a6ff);
  --chosen: light-dark(#e3f1fb, #14283f); --marked: light-dark(#fff4d6, #3d3212);
  --bad: light-dark(#b3261e, #ff8b82); --doubt: light-dark(#7a5900, #e3b341);
}
a { color: var(--accent); }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
h1, p, li, summary { overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; }
.opening { font-size: 1.1rem; border-left: 4px solid var(--accent); padding-left: 1rem; }
.note { background: var(--marked); padding: .5rem 1rem; }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .8rem; border-bottom: 1px solid var(--line); text-align: right; vertical-align: top; }
td { white-space: nowrap; }
th:first-child { text-align: left; padding-left: 0; }
tbody th { font-weight: normal; }
small { display: block; }
small, figcaption, footer { color: var(--muted); font-size: .8rem; }
details { border-top: 1px solid var(--line); padding: .5rem 0; }
summary { cursor: pointer; font-weight: 600; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem; }
figure { margin: 1rem 0; }
svg { width: 100%; height: auto; }
pre { background: var(--shade); padding: .6rem; font-size: .78rem; overflow-x: auto; }
footer { margin-top: 3rem; }
:is(.finding, .confirmed, .likely) summary b { color: var(--bad); }
:is(.review, .unsure) summary b { color: var(--doubt); }
`);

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
