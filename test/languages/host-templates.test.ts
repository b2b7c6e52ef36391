import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { summariseSource } from "../../src/languages/summarise.js";
import { engineOf } from "../../src/source/templates.js";
import { Unjudgeable } from "../../src/source/unit.js";
import { traced } from "../flow/support.js";

async function linesOf(path: string, text: string) {
  const { sinks, lost } = await traced({ [path]: text });
  return { reported: sinks.filter(({ flows }) => flows.length).map(({ line }) => line), lost };
}

const RAW = '@Html.Raw(Request["a"])';

describe("Razor tells code from markup", () => {
  test.each([
    ["a comparison in a script", "@if (a) { <script>if (a<b && c>d) { go('}'); }</script> }"],
    ["a switch", "@switch (a) { case 1: <b>one</b> break; default: <text>it's other</text> break; }"],
    ["a delegate", '@Html.Tabs(t => { t.Add("a").Content(@<div>@Model.Name</div>); })'],
    ["braces in strings", '@{ var a = $"{(b ? "}" : "//")}"; var c = @"\\"; var d = \'}\'; }'],
    ["a raw string", '@{ var a = """ " } @Html.Raw(Request.Url) """; }'],
    ["clauses after comments", "@try { <hr> } @* x *@ catch { <br/> } finally { } @do { <i></i> } while (a);"],
    ["a helper in a block", "@using (Html.BeginForm()) { @helper Row(string a) { <td>@a</td> } }"],
    ["a section with a style", "@section Head { <style>@@media print { p { color: red } }</style> }"],
    ["a comment with a tag", "@if (a) { <!-- <div> --> }"],
  ])("after %s", async (_, before) => {
    expect(await linesOf("a.cshtml", `${before}\n<p>${RAW}</p>`)).toEqual({ reported: [2], lost: [] });
  });
});

describe("a part that does not parse is named, and the rest is judged", () => {
  test.each([
    ["a.cshtml", `<p>${RAW}</p>\n@{ var = = 1; }`],
    ["a.aspx", '<p><%= Request["a"] %></p>\n<% var = = 1; %>'],
    ["a.jsp", `<p>\${param.a}</p>\n<% int = = 1; %>`],
    ["a.ftl", `<p>\${RequestParameters.a}</p>\n<#if (a>`],
    ["a.vm", "<p>$request.getParameter('a')</p>\n#if($a"],
  ])("%s", async (path, text) => {
    const { reported, lost } = await linesOf(path, text);
    expect(reported).toEqual([1]);
    expect(lost.map(({ startLine }) => startLine)).toContain(2);
  });
});

test.each([
  ["a.ftlh", `<a href="<#if a>/home<#else>\n\${RequestParameters.a}</#if>">`],
  ["a.vm", `<a href="#if($a)/home#else\n$esc.html($request.getParameter('a'))#end">`],
])("each branch in %s starts at the same place in the page", async (path, text) => {
  expect(await linesOf(path, text)).toEqual({ reported: [2], lost: [] });
});

test("Velocity sets a field of a map", async () => {
  const text = "#set($m = {}) #set($m.a = $request.getParameter('a'))\n<p>$m.a\n$m.b</p>";
  expect(await linesOf("a.vm", text)).toEqual({ reported: [2], lost: [] });
});

test("a page in Visual Basic is not taken for C#", () => {
  expect(engineOf("a.aspx", '<%@ Page Language="VB" %>')).toBeUndefined();
  expect(engineOf("a.aspx", '<%@ Page Language="C#" %>')).toBe("webForms");
});

test("fragments of a mapper that include each other twice over are read", async () => {
  const levels = Array.from({ length: 30 }, (_, at) => {
    const next = `<include refid="f${at + 1}"/>`;
    return `<sql id="f${at}">${next}${next}</sql>`;
  });
  const select = '<select id="all">select * from t order by <include refid="f0"/></select>';
  const { sinks } = await traced({
    "Mapper.xml": `<mapper namespace="m">${levels.join("")}${select}\n<sql id="f30">\${value}</sql></mapper>`,
    "App.java": 'class App { void run(HttpServletRequest r) { db.list("m.all", r.getParameter("a")); } }',
  });
  expect(sinks.filter(({ flows }) => flows[0]?.isSure).map(({ line }) => line)).toEqual([2]);
});

const SHARED = [
  "<p>",
  "</p>",
  '<a href="',
  '"',
  "'",
  ">",
  "/>",
  "(",
  ")",
  "{",
  "}",
  "${",
  "a",
  ".b",
  " ",
  "=",
  ",",
  "\n",
];

test.each([
  ["a.cshtml", "", ["@", "@{", "@if (", "@:", "@<", "@*", "@section S {", "@helper H(", "<partial ", "@model "]],
  ["a.razor", "", ["@", "@code {", '<A B="', '@bind="', '@page "{']],
  ["a.aspx", "", ["<%", "<%=", "<%#", "<%@", "%>", '<asp:Label Text="', '<script runat="server">']],
  ["a.jsp", "", ["<%", "<%=", "<%@", "%>", '<c:if test="', "</c:if>", '<c:set var="', "<c:when>", '<t:a b="']],
  ["a.html", '<b th:id="a">', ['<i th:each="', '<i th:replace="', '<i th:with="', "[[", "]]", "|", "@{", "~{", "::"]],
  ["a.ftlh", "", ["<#if ", "<#else>", "</#if>", "<#list ", "<#assign ", "<#macro ", "<@m ", "?", "!", "<#items "]],
  ["a.vm", "<p>", ["#if(", "#else", "#end", "#set(", "#macro(", "#m(", "#foreach(", "$", "$!", "["]],
  ["a.jelly", "", ['<j:out value="', "<j:choose>", '<j:set var="', "<f:entry ", "${%"]],
  ["a.xml", '<mapper namespace="m"><select id="s">', ["<if>", "<choose>", "<foreach>", "<include/>", "<bind/>", "#{"]],
])("any text in %s is read or refused, and never crashes", async (path, start, own) => {
  const texts = fc.array(fc.constantFrom(...SHARED, ...own, ...own), { maxLength: 24 });
  const isHandled = (parts: string[]) =>
    summariseSource(path, "template", start + parts.join("")).then(
      () => true,
      (error) => error instanceof Unjudgeable,
    );
  await fc.assert(fc.asyncProperty(texts, isHandled), { seed: 1, numRuns: 60 * Number(process.env.KENSCAN_FUZZ ?? 1) });
});
