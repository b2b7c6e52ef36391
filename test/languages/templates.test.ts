import { describe, expect, it } from "vitest";
import { engineOf } from "../../src/source/templates.js";
import { traced } from "../flow/support.js";

async function judged(path: string, text: string) {
  const { sinks, lost } = await traced({ [path]: text });
  return {
    reported: sinks.filter(({ flows }) => flows.length).map(({ line }) => line),
    lost: lost.map(({ startLine }) => startLine),
  };
}

describe("a template with a fault", () => {
  it.each([
    ["page.html", "<p>{{ a|safe }}</p>\n{% if b %}\n<p>{{ c|safe }}</p>\n", [1, 3]],
    ["page.twig", "<p>{{ a|raw }}</p>\n{{ b \n<p>{{ c|raw }}</p>\n", [1, 3]],
    ["page.hbs", "<p>{{{a}}}</p>\n{{b c=}}\n<p>{{{c}}}</p>\n", [1, 3]],
    ["page.pug", "p!= a\np= b +\np!= c\n", [1, 3]],
    ["page.ejs", "<p><%- a %></p>\n<% if (b) {\n", [1]],
    ["page.mustache", "<p>{{{a}}}</p>\n{{#b}}\n<p>{{{c}}}</p>\n", [1, 3]],
    ["page.mako", `<p>\${a | n}</p>\n\${b\n`, [1]],
    ["page.tpl", "<p>{$a nofilter}</p>\n{if $b}\n<p>{$c nofilter}</p>\n", [1, 3]],
    ["page.tpl", "<p>{$a nofilter}</p>\n{php} echo $b; {/php}\n<p>{$c nofilter}</p>{$d}\n", [1, 3]],
    ["page.blade.php", "<p>{!! $a !!}</p>\n@if ($b\n<p>{!! $c !!}</p>\n", [1, 3]],
    ["page.blade.php", "<p>{!! $a !!}</p>\n{{ $b + }}\n<p>{!! $c !!}</p>\n", [1, 3]],
    ["Page.svelte", "<p>{@html a}</p>\n{b\n", [1]],
  ])("is named, and the rest of it is judged: %s", async (path, text, reported) => {
    expect(await judged(path, text)).toEqual({ reported, lost: [2] });
  });
});

it("refuses 50,000 nested brackets in Handlebars, but not in the text around it", async () => {
  const nested = `${"(".repeat(50_000)}a${")".repeat(50_000)}`;
  await expect(judged("page.hbs", `<p>{{{b ${nested}}}}</p>`)).rejects.toThrow(/nested more than/);
  expect(await judged("page.hbs", `<p>{{{a}}} ${nested}</p>`)).toEqual({ reported: [1], lost: [] });
});

it("refuses an expression that is nested too deeply to see whether it is escaped", async () => {
  const nested = `${"(".repeat(200)}a${")".repeat(200)}`;
  await expect(judged("page.ftlh", `<p>\${${nested}?no_esc}</p>`)).rejects.toThrow(/nested more than/);
});

describe("a large Pug template", () => {
  it("is judged if its size comes from an image", async () => {
    const image = `img(src="data:image/png;base64,${"ab/+".repeat(250_000)}==", alt!=a)`;
    expect(await judged("page.pug", `${image}\np!= b\n`)).toEqual({ reported: [1, 2], lost: [] });
  });

  it("is otherwise refused with the reason", async () => {
    await expect(judged("page.pug", `p(a=${"b".repeat(300_000)}`)).rejects.toThrow(/over the limit of 256 KiB/);
  });

  it("loses only the tag whose attributes run on too far", async () => {
    const page = `p(a="${"b".repeat(40_000)}")\np!= b\n`;
    expect(await judged("page.pug", page)).toMatchObject({ reported: [2], lost: [expect.anything()] });
  });

  it("is refused if one value would be parsed thousands of times", async () => {
    await expect(judged("page.pug", `p(a=${"b + ".repeat(5_000)}1)`)).rejects.toThrow(/too long to read/);
  });
});

describe("a page that the browser fills in", () => {
  it.each([
    "<p *ngIf=\"a\">{{ (a$ | async)?.name | date: 'short' }} {{ b! }} {{ c </p>",
    '<p ng-class={{ kind }}>{{ ::a | limitTo:3 }}</p><a href="{{ b }}">b</a>',
    '<script type="text/x-handlebars">{{#if a}}{{b c=}}</script>',
    '<script type="text/template"><p><%= a %><% } %></p></script>',
    '<script type="text/x-tmpl">{% for (var i = 0; i < n; i++) { %}<p>{%=o.name%}</p>{% } %}</script>',
    "<script>const settings = [{[ .Settings ]}];</script>",
    "<style>a{#b{color:red}}</style><p>{{ a }}</p>",
  ])("gives nothing: %s", async (text) => {
    expect(await judged("page.html", text)).toEqual({ reported: [], lost: [] });
  });
});

it.each([
  ["<p>{{ a }}</p>", "jinja"],
  ["{% verbatim %}{{#if a}}{{/if}}{% endverbatim %}", "jinja"],
  ["{{#if a}}{{a}}{{/if}}", "handlebars"],
  ['<%inherit file="base.html"/>', "mako"],
  ['<%- include("head") %>', "ejs"],
  ["<p><%= a %></p>", "lodash"],
  ["<p>{$a|escape}</p>", "smarty"],
  ["<p><{$a}></p>", "smarty"],
  ["{{foreach $a as $b}}{{$b}}{{/foreach}}", "smarty"],
  ["<p>a</p>", undefined],
])("tells the engine of a page by %s", (text, engine) => {
  expect(engineOf("page.html", text)).toBe(engine);
});

it("takes a script's import of a component for the component", async () => {
  const { sinks } = await traced({
    "Note.vue": "<script>\nexport function show(text) { document.write(text); }\n</script>",
    "main.js": 'import { show } from "./Note";\nshow(location.hash);',
  });
  expect(sinks.map(({ path, line, flows }) => [path, line, flows[0].isSure])).toEqual([["Note.vue", 2, true]]);
});

it.each([
  "@if ($a) @can('b') c @else d @endif @endcan",
  "@isset($a) {{ $a or 'b' }} @endisset @unless ($a) @endunless @empty($a) @endempty",
  "@php($a = 1) @use('App\\Part', 'Item') @inject('parts', 'App\\Parts') @each('row', $rows, 'row')",
  "@for ($a = 0; $a < 3; $a++) @switch($a) @case(1) @break @default @endswitch @break($a > 1) @endfor",
  "@include('a', ['b' => ')', // it's (\n]) @includeWhen($a, 'b') @livewire('a', ['b' => 1])",
  '<x-a.b :$c d ::e="f" g-h="{{ $i }}" {{ $attributes }}><x-slot:j>k</x-slot></x-a.b>',
  "<?xml version='1.0'?> <a @click.prevent=\"a()\" href=mailto:a@b.example>@@if</a> {{ /* nothing */ }}",
  "@extends('a') @section('b') <?php if ($c): ?> d <?php endif; ?> @stop <?php $e = 1;",
])("reads all of the Blade view %s", async (text) => {
  expect(await judged("page.blade.php", text)).toEqual({ reported: [], lost: [] });
});
