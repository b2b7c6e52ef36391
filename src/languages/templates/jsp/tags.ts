import { attributeOf, type Passage } from "../elements.js";
import { OGNL } from "../java/expressions.js";
import type { Translation } from "./translation.js";

// What the tags of JSP itself, JSTL, Spring, Struts and Faces do, by their usual prefixes.

export interface Tag {
  /** With its prefix, as `c:out`. */
  name: string;
  line: number;
  attributes: Map<string, Passage>;
  isEmpty: boolean;
  /** The name of the tag that it lies in. */
  parent?: string;
}

/** Writes the Java for the start of a tag, and gives what does so for its end. */
type Rule = (tag: Tag, page: Translation) => (() => void) | undefined;

const LIBRARIES = /^(?:jsp|c|fmt|x|sql|s|spring|form|html|bean|logic|nested|h|f|ui|p|sec|security|shiro|tiles):/;
const TAKES_BODY_AS_VALUE = /^(?!jsp:text)[\w-]+:(?:param|text|textarea|hidden)$/;
const IDENTIFIER = /^[A-Za-z_]\w*$/;

function javaOf(tag: Tag, page: Translation, name: string): string {
  return page.value(tag.attributes.get(name));
}

function isOff(tag: Tag, ...switches: string[]): boolean {
  return switches.some((name) => /^(?:[$#]\{\s*)?false\b/i.test(attributeOf(tag, name) ?? ""));
}

function ognlOf(tag: Tag, page: Translation, name: string): string {
  const { text, line } = tag.attributes.get(name) ?? { text: "top", line: tag.line };
  return page.expression({ text: text.replace(/^\s*%\{([\s\S]*)\}\s*$/, "$1"), line }, OGNL);
}

/** The `name` and `property` of Struts 1 and of `jsp:getProperty`. */
function beanOf(tag: Tag, page: Translation): string {
  const path = [attributeOf(tag, "name"), attributeOf(tag, "property")].filter(Boolean).join(".");
  // Of a path that is computed, the part before that stands for the whole.
  const text = /^\w+(?:\.\w+)*/.exec(path)?.[0] ?? "null";
  return page.expression({ text, line: tag.line });
}

function braced(head: string, tag: Tag, page: Translation): () => void {
  page.write(`${head} {`, tag.line);
  return () => page.write("}");
}

function loop(items: string, tag: Tag, page: Translation): () => void {
  const named = (...attributes: string[]) => attributes.map((name) => attributeOf(tag, name)).find(Boolean);
  const status = named("varStatus", "status", "indexId");
  if (status) page.write(`${page.variable(status)} = 0;`, tag.line);
  return braced(`for (var $${(named("var", "id") ?? "top").replace(/\W/g, "_")} : ${items})`, tag, page);
}

/** The tag's body goes into a variable, which `use` is given at its end. */
function captured(tag: Tag, page: Translation, variable: string, use = () => {}): () => void {
  page.write(`${variable} = "";`, tag.line);
  page.captures.push(variable);
  return () => {
    page.captures.pop();
    use();
  };
}

/** A tag that prints its result, unless `var` names an attribute for it. */
function result(value: string, tag: Tag, page: Translation): undefined {
  const name = attributeOf(tag, "var");
  if (name) page.write(`${page.variable(name)} = ${value};`, tag.line);
  else page.print(value, "plain", tag.line);
}

const set: Rule = (tag, page) => {
  const variable = page.variable(attributeOf(tag, "var") ?? "__");
  if (!tag.attributes.has("value")) return captured(tag, page, variable);
  page.write(`${variable} = ${javaOf(tag, page, "value")};`, tag.line);
};

const eachItem: Rule = (tag, page) =>
  loop(tag.attributes.has("items") ? javaOf(tag, page, "items") : javaOf(tag, page, "value"), tag, page);

function including(attribute: string): Rule {
  return (tag, page) => void page.include(javaOf(tag, page, attribute), [], tag.line);
}

function calling(method: string, attribute: string): Rule {
  return (tag, page) => void page.write(`${method}(${javaOf(tag, page, attribute)});`, tag.line);
}

const dispatching: Rule = (tag, page) => {
  const name = javaOf(tag, page, "page");
  page.write(`__jsp.dispatch(${name});`, tag.line);
  page.include(name, [], tag.line);
  return undefined;
};

const query: Rule = (tag, page) => {
  const sql = page.temporary();
  const rows = page.variable(attributeOf(tag, "var") ?? "__");
  const run = () => page.write(`${rows} = __jsp.sql(${sql} + ${javaOf(tag, page, "sql")});`, tag.line);
  return captured(tag, page, sql, run);
};

/** Its parameters are encoded, so what they are given is not printed. */
const url: Rule = (tag, page) => {
  const [variable, value] = [page.temporary(), javaOf(tag, page, "value")];
  const literal = attributeOf(tag, "var") ? "" : (/^[^$#<]*/.exec(attributeOf(tag, "value") ?? "")?.[0] ?? "");
  page.markup(literal);
  result(value, tag, page);
  return captured(tag, page, variable);
};

const useBean: Rule = (tag, page) => {
  const id = attributeOf(tag, "id") ?? "";
  const type = attributeOf(tag, "type") ?? attributeOf(tag, "class") ?? "";
  if (IDENTIFIER.test(id) && /^[\w.]+$/.test(type)) page.write(`${type} ${id} = ${page.variable(id)};`, tag.line);
  return undefined;
};

/** Without a value, the request's parameters fill the bean. Which of its properties they may fill is not known. */
const setProperty: Rule = (tag, page) => {
  const [bean = "", property = ""] = [attributeOf(tag, "name"), attributeOf(tag, "property")];
  if (!IDENTIFIER.test(bean)) return undefined;
  const sent = property === "*" ? "__jsp.setProperties(request.getParameterMap())" : 'request.getParameter("")';
  const value = tag.attributes.has("value") || !tag.isEmpty ? javaOf(tag, page, "value") : sent;
  const target = IDENTIFIER.test(property) ? `${bean}.${property}` : bean;
  page.write(`${target} = ${value}; ${page.variable(bean)} = ${bean};`, tag.line);
  return undefined;
};

const define: Rule = (tag, page) => {
  const id = attributeOf(tag, "id") ?? "";
  const value = tag.attributes.has("value") ? javaOf(tag, page, "value") : beanOf(tag, page);
  if (IDENTIFIER.test(id)) page.write(`var ${id} = ${value}; ${page.variable(id)} = ${id};`, tag.line);
  return undefined;
};

function printing(printed: (tag: Tag, page: Translation) => string, ...switches: string[]): Rule {
  return (tag, page) => void page.print(printed(tag, page), isOff(tag, ...switches) ? "raw" : "escaped", tag.line);
}

const printedValue = (tag: Tag, page: Translation) => javaOf(tag, page, "value");

const RULES: Record<string, Rule> = {
  "c:out": printing((tag, page) => `${printedValue(tag, page)} + ${javaOf(tag, page, "default")}`, "escapeXml"),
  "c:set": set,
  "c:if": (tag, page) => braced(`if (${javaOf(tag, page, "test")})`, tag, page),
  "c:choose": (tag, page) => void page.write("if (false) {}", tag.line),
  "c:when": (tag, page) =>
    braced(`${tag.parent === "c:choose" ? "else " : ""}if (${javaOf(tag, page, "test")})`, tag, page),
  "c:otherwise": (tag, page) => braced(tag.parent === "c:choose" ? "else" : "", tag, page),
  "c:forEach": eachItem,
  "c:forTokens": eachItem,
  "c:url": url,
  "c:import": (tag, page) => calling("__jsp.fetch", "url")(tag, page) ?? including("url")(tag, page),
  "c:redirect": calling("response.sendRedirect", "url"),
  // A message's arguments are put into it as they are.
  "fmt:param": (tag, page) => void page.print(printedValue(tag, page), "plain", tag.line),
  "fmt:message": (tag, page) => {
    const name = attributeOf(tag, "var");
    return name ? captured(tag, page, page.variable(name)) : undefined;
  },
  "sql:query": query,
  "sql:update": query,
  "jsp:include": dispatching,
  "jsp:forward": dispatching,
  "jsp:useBean": useBean,
  "jsp:setProperty": setProperty,
  "jsp:getProperty": (tag, page) => void page.print(beanOf(tag, page), "plain", tag.line),
  "spring:url": url,
  "spring:message": (tag, page) => {
    const given = `${javaOf(tag, page, "arguments")} + ${javaOf(tag, page, "text")}`;
    return result(attributeOf(tag, "htmlEscape") === "true" ? `__template.escape(${given})` : given, tag, page);
  },
  "spring:escapeBody": (tag, page) => captured(tag, page, page.temporary()),
  "s:property": printing((tag, page) => ognlOf(tag, page, "value"), "escapeHtml", "escape"),
  "s:iterator": (tag, page) => loop(ognlOf(tag, page, "value"), tag, page),
  "s:set": (tag, page) => {
    const name = attributeOf(tag, "var") ?? attributeOf(tag, "name") ?? "__";
    return void page.write(`${page.variable(name)} = ${ognlOf(tag, page, "value")};`, tag.line);
  },
  "s:include": including("value"),
  "bean:write": printing(beanOf, "filter"),
  "bean:define": define,
  "bean:parameter": (tag, page) =>
    void page.write(`${page.variable(attributeOf(tag, "id") ?? "__")} = request.getParameter("");`, tag.line),
  "logic:iterate": (tag, page) => {
    const close = loop(tag.attributes.has("name") ? beanOf(tag, page) : javaOf(tag, page, "collection"), tag, page);
    const id = attributeOf(tag, "id") ?? "";
    if (IDENTIFIER.test(id)) page.write(`var ${id} = $${id};`, tag.line);
    return close;
  },
  "h:outputText": printing(printedValue, "escape"),
  "h:outputLabel": printing(printedValue, "escape"),
  "h:outputFormat": printing(printedValue, "escape"),
  "p:outputLabel": printing(printedValue, "escape"),
  "h:dataTable": eachItem,
  "p:dataTable": eachItem,
  "ui:repeat": eachItem,
  "ui:include": including("src"),
  "ui:composition": including("template"),
};

/** Any other tag may be a tag file, and may set the attribute that its `var` names. */
const custom: Rule = (tag, page) => {
  const computed = [...tag.attributes].filter(([, { text }]) => /[$#]\{|<%=/.test(text));
  const given = computed.map(([name, value]): [string, string] => [name, page.value(value)]);
  const name = attributeOf(tag, "var");
  if (name) page.write(`${page.variable(name)} = __jsp.tag(${given.map(([, value]) => value).join(", ")});`, tag.line);
  else if (given.length && !LIBRARIES.test(tag.name))
    page.include(`"${tag.name.slice(tag.name.indexOf(":") + 1)}.tag"`, given, tag.line, true);
  return TAKES_BODY_AS_VALUE.test(tag.name) && !tag.isEmpty ? captured(tag, page, page.temporary()) : undefined;
};

export function startTag(tag: Tag, page: Translation): (() => void) | undefined {
  return (Object.hasOwn(RULES, tag.name) ? RULES[tag.name] : custom)(tag, page);
}
