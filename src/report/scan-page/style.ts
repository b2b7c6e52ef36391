import { Html } from "../html.js";

// A path's views lie between its steps. Only the chosen one is shown, above them all, so that its buttons stay in place.
export const STYLE = new Html(`
:root { color-scheme: light dark; }
h1 { margin-bottom: 0; font-size: 1rem; color: var(--muted); }
h2 { margin: 2rem 0 .6rem; font-size: 1.2rem; }
.headline { margin: 0; font-size: 1.5rem; font-weight: 700; line-height: 1.25; }
.first { font-size: 1.05rem; padding-left: 1.6rem; }
.first li { margin: .2rem 0; }
.first a { color: inherit; text-decoration-color: var(--accent); text-underline-offset: .2em; }
.scope { padding-left: 1.2rem; }
.hint { color: var(--muted); }
code, pre { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
code { font-size: .82rem; font-weight: normal; }
a, dd, code { overflow-wrap: anywhere; }
.stub { border: 0; padding: 0 0 .5rem; } .stub summary { font-weight: normal; color: var(--muted); }
.bar { display: flex; width: 12rem; height: 1rem; }
.bar .familiar { background: #0072b2; } .bar .boundary { background: #e69f00; } .bar .unfamiliar { background: #d55e00; }

.item.repeat { margin-left: 1.5rem; }
.item summary small { display: inline; font-weight: normal; }
.item summary code { display: block; margin-left: 1.1rem; }
.item > div { scroll-margin-top: 6rem; }
.severity { display: inline-block; min-width: 4rem; border: 1px solid; border-radius: .25rem; text-align: center; font-size: .8rem; color: var(--muted); }
.severity.critical { color: var(--paper); background: var(--bad); border-color: var(--bad); }
.severity.high { color: var(--bad); }
.severity.medium { color: var(--doubt); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .3rem 1rem; }
dt { font-weight: 600; } dt::first-letter { text-transform: uppercase; }
dd { margin: 0; } dd code { background: var(--shade); padding: .1rem .2rem; }

.code { display: grid; margin: 0; padding: .4rem 0; align-content: start; }
.code > * { padding-right: .6rem; }
.code mark { color: inherit; background: var(--marked); }
.number { display: inline-block; width: 3rem; margin-right: .8rem; text-align: right; color: var(--muted); user-select: none; }
.path { display: flex; flex-direction: column; border: 1px solid var(--line); }
.step { display: grid; grid-template-columns: auto 4.6rem minmax(0, 1fr) fit-content(40%); gap: 0 .5rem; align-items: baseline; padding: .2rem .5rem; cursor: pointer; font-size: .85rem; }
.step b { font-weight: normal; color: var(--muted); }
.step:is(.source, .sink) b { font-weight: 600; color: var(--bad); }
.step small { overflow-wrap: anywhere; }
.step input { scroll-margin-top: 12rem; }
.step:has(:checked) { background: var(--chosen); }
.step:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: -2px; }
.view { display: none; order: -1; position: sticky; top: 0; background: var(--paper); border-bottom: 1px solid var(--line); }
.step:has(:checked) + .view { display: block; }
.view .code { min-height: 5lh; }
.view p { display: flex; gap: .5rem; align-items: center; margin: .4rem .5rem; font-size: .85rem; }
.view p > :is(label, span) { border: 1px solid var(--line); border-radius: .25rem; padding: .2rem .7rem; user-select: none; }
.view label { cursor: pointer; background: var(--shade); }
.view small { margin-left: auto; }
.view p > span { opacity: .4; }

@media (max-width: 44rem) {
  .step { grid-template-columns: auto 4.2rem minmax(0, 1fr); }
  .step small { grid-column: 3; }
  .view small { display: none; }
  dl { display: block; } dd { margin-bottom: .4rem; }
}
@media print { .filters, .step:has(:checked) + .view { display: none; } }
`);
