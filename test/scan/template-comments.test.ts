import { expect, test } from "vitest";
import { scan } from "../../src/index.js";
import { linesWithoutComments } from "../../src/languages/comments.js";
import { suppressionsAt } from "../../src/scan/filter/suppressions.js";
import { folder } from "../support/files.js";

const WHY = "it's our own text";
const reasonsAt = (line: number, lines: string[]) =>
  suppressionsAt({ startLine: line, endLine: line }, "page.html", lines).map(({ reason }) => reason);

test.each([
  "<!-- _ -->",
  "<!--/* _ */-->",
  "{# _ #}",
  "{#- _ -#}",
  "{{! _ }}",
  "{{!-- _ --}}",
  "{{-- _ --}}",
  "{{/* _ */}}",
  "{{- /* _ */ -}}",
  "{* _ *}",
  "@* _ *@",
  "<%-- _ --%>",
  "<%# _ %>",
  "<% // _ %>",
  "<#-- _ -->",
  "//- _",
  "<?php // _ ?>",
  "<?php /* _ */ ?>",
])("%s suppresses its own line and, standing alone, the next", (form) => {
  const comment = form.replace("_", `kenscan-ignore: ${WHY}`);
  const beside = `<p class="a">Here's the note ${comment}`;
  expect([reasonsAt(2, [`  ${comment}`, "<p>"]), reasonsAt(1, [beside]), reasonsAt(2, [beside, "<p>"])]).toEqual([
    [WHY],
    [WHY],
    [],
  ]);
  if (form !== "//- _") expect(reasonsAt(1, [`${form.replace("_", "kenscan-ignore")} <p>no reason</p>`])).toEqual([]);
});

test("a comment in an attribute's value is text", () => {
  expect(reasonsAt(1, [`<a title="<!-- kenscan-ignore: ${WHY} -->">`])).toEqual([]);
});

test("a scan lists a template's suppressed item with its reason", async () => {
  const cwd = folder({ "a.twig": `{# kenscan-ignore: ${WHY} #}\n<p>{{ note|raw }}</p>\n<p>{{ other|raw }}</p>\n` });
  expect(await scan(["."], { cwd })).toMatchObject({
    suppressed: [{ startLine: 2, reason: WHY }],
    review: [{ startLine: 3 }],
  });
});

test.each([
  ["a.php", "<p><!-- gone --></p><?php /* gone */ echo $kept; // gone ?> kept"],
  ["a.pug", "//- gone\np= kept\n// gone"],
  ["a.ejs", "<%# gone too %><% // gone %><%- kept /* gone */ %>"],
  ["a.j2", "{#gone#}{% comment %}gone{% endcomment %}{{ kept }}"],
  ["a.vue", '<a href="//kept" type="image/*"></a>\n<script>\n// gone\nkept();\n</script>'],
  ["b.vue", "<script>\n//gone\nkept();//gone\nkept(/*gone*/ 1)// gone\n</script>"],
  ["a.jsp", '<%//gone%><a href="<%= kept %>//kept/*kept" style="top: url(//kept)">{{ kept }}//kept /*.kept</a>'],
  ["a.svelte", "{#if kept}<p>{kept}</p>{/if}"],
  ["a.aspx", '<%-- gone --%><%# Eval("kept") %><%# Item.kept %>'],
])("%s loses its comments and nothing else before a model sees it", async (path, text) => {
  const left = (await linesWithoutComments(path, text.split("\n"))).join("\n");
  expect(left.match(/kept|gone/g)).toEqual(text.match(/kept/g));
});
