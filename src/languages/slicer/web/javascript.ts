import type { Node } from "@vscode/tree-sitter-wasm";
import type { Dialect } from "./dialect.js";
import {
  at,
  block,
  COMMON_SYNTAX,
  childrenOf,
  childrenOfType,
  constant,
  forEach,
  type Lowering,
  member,
  named,
  notesOf,
  nothing,
  operation,
  type Syntax,
  stringOf,
  typeName,
} from "./lowering.js";
import type { Code, Parameter } from "./program.js";

function parametersOf(node: Node, lowering: Lowering): Parameter[] {
  const single = node.childForFieldName("parameter");
  return (single ? [single] : childrenOf(node.childForFieldName("parameters"))).map((parameter) => {
    const [target, type] = [
      lowering.lower(parameter.childForFieldName("pattern") ?? parameter),
      typeName(parameter.childForFieldName("type")),
    ];
    if (target.kind === "name" && childrenOfType(parameter, /^accessibility_modifier$/).length)
      lowering.declareField(target.name, type);
    return { target, type, notes: notesOf(parameter, /^decorator$/) };
  });
}

const routine: Syntax[string] = (node, lowering) =>
  lowering.routine(node, { name: node.childForFieldName("name")?.text, parameters: parametersOf(node, lowering) });
const classLike: Syntax[string] = (node, lowering) =>
  lowering.class(node, notesOf(node, /^class_heritage$/).match(/\b[A-Z]\w*/g) ?? [], "");
const left: Syntax[string] = (node, lowering) => lowering.field(node, "left");

const field: Syntax[string] = (node, lowering) => {
  const name = (node.childForFieldName("name") ?? node.childForFieldName("property"))?.text ?? "";
  const value = node.childForFieldName("value") ? lowering.field(node, "value") : undefined;
  if (value?.kind === "function") value.routine.name ??= name;
  lowering.declareField(name, typeName(node.childForFieldName("type")), value);
  return nothing(node);
};

const object: Syntax[string] = (node, lowering) => {
  const entries = childrenOf(node).map((child) => {
    const value = lowering.lower(child.childForFieldName("value") ?? child);
    const key =
      child.childForFieldName("key")?.text.replace(/^["']|["']$/g, "") ??
      (value.kind === "name" && child.type !== "spread_element" ? value.name : undefined);
    if (value.kind === "function") value.routine.name ??= key ?? null;
    return { key, value };
  });
  return at(node, { kind: "collection", entries, isList: false });
};

/** A module goes by its file's name. */
function importOf(node: Node, source: string, name?: string): Code {
  const module = source
    .replace(/^["'](?:node:)?|(?:\/(?:promises|index))?(?:\.[cm]?[jt]sx?)?["']$/g, "")
    .replace(/^[.@~].*\//, "");
  return at(node, { kind: "import", name: name ? `${module}.${name}` : module });
}

const syntax: Syntax = {
  ...COMMON_SYNTAX,
  shorthand_property_identifier: (node) => named(node),
  shorthand_property_identifier_pattern: (node) => named(node),
  string: stringOf,
  regex: (node) => constant(node, node.text),
  string_fragment: (node) => constant(node, node.text),
  template_string: (node, { lower }) =>
    operation(node, "text", childrenOfType(node, /^(?:string_fragment|template_substitution)$/).map(lower)),
  member_expression: (node, lowering) =>
    member(node, lowering.field(node, "object"), node.childForFieldName("property")?.text ?? ""),
  subscript_expression: (node, lowering) =>
    at(node, { kind: "member", object: lowering.field(node, "object"), key: lowering.field(node, "index") }),
  call_expression(node, lowering) {
    const [callee, args] = [lowering.field(node, "function"), node.childForFieldName("arguments")];
    const [first] = childrenOf(args);
    if (callee.kind === "name" && callee.name === "require" && first?.type === "string")
      return importOf(node, first.text);
    // A tag gets the values apart from the text, and is there to bind or escape them.
    return args?.type === "template_string"
      ? block(node, [lowering.lower(args), nothing(node)])
      : lowering.call(node, callee);
  },
  new_expression: (node, lowering) => lowering.call(node, lowering.field(node, "constructor"), true),
  augmented_assignment_expression: (node, lowering) => lowering.assignment(node),
  variable_declarator: (node, lowering) =>
    lowering.assign(
      node,
      lowering.field(node, "name"),
      lowering.field(node, "value"),
      typeName(node.childForFieldName("type")),
    ),
  assignment_pattern: left,
  object_assignment_pattern: left,
  object,
  object_pattern: object,
  array: (node, { list }) => list(node),
  array_pattern: (node, { list }) => list(node),
  jsx_attribute(node, lowering) {
    const [name, value] = childrenOf(node);
    return value ? lowering.assign(node, member(node, nothing(node), name.text), lowering.lower(value)) : nothing(node);
  },
  jsx_element: (node, { lower }) => block(node, [...childrenOf(node).map(lower), nothing(node)]),
  jsx_self_closing_element: (node, { lower }) => block(node, [...childrenOf(node).map(lower), nothing(node)]),
  for_in_statement: (node, lowering) =>
    forEach(node, lowering, lowering.field(node, "left"), lowering.field(node, "right")),
  switch_statement(node, lowering) {
    const cases = childrenOf(node.childForFieldName("body")).map((section) => {
      const parts = childrenOf(section).map(lowering.lower);
      return { labels: parts.splice(0, Number(section.type === "switch_case")), body: block(section, parts) };
    });
    return at(node, { kind: "switch", subject: lowering.field(node, "value"), cases, fallsThrough: true });
  },
  import_statement(node, lowering) {
    const source = node.childForFieldName("source")?.text ?? "";
    const parts = childrenOfType(node, /^import_clause$/)
      .flatMap(childrenOf)
      .flatMap((part) => (part.type === "named_imports" ? childrenOf(part) : part));
    return block(
      node,
      parts.map((part) =>
        lowering.assign(
          part,
          named(part, typeName(part)),
          importOf(part, source, part.childForFieldName("name")?.text),
          "",
        ),
      ),
    );
  },
  ...Object.fromEntries(
    [
      "function_declaration",
      "function_expression",
      "generator_function",
      "generator_function_declaration",
      "arrow_function",
      "method_definition",
    ].map((type) => [type, routine]),
  ),
  class: classLike,
  class_declaration: classLike,
  abstract_class_declaration: classLike,
  field_definition: field,
  public_field_definition: field,
  interface_declaration: nothing,
};

/** JavaScript and TypeScript. */
export const javascript: Dialect = {
  syntax,
  implicitThis: false,
  inputs:
    /\b(?:req|[rR]equest|ctx)\.(?:query|params|body|headers|cookies|files?|url|originalUrl|path|param|header|payload|json|formData|on)$|\blocation\.(?:hash|search|href)$|\bdocument\.(?:URL|documentURI|referrer)$|\bwindow\.name$|\bevent\.queryStringParameters$|queryParams$/,
  stored: /\b(?:local|session)Storage\.getItem$|\bdocument\.cookie$|\bprocess\.stdin$/,
  isBound: ({ notes }) => /@(?:Query|Param|Body|Headers)\(/.test(notes),
  returnsPage: () => false,
  sinks: [
    {
      injection: "sql",
      name: /(?:db|database|conn|connection|client|pool|sequelize|sql\w*|trx|tx|manager|runner|repository|source)(?:\.\w+)?(?:\(\))?\.(?:query|execute|unsafe)$|(?:\bdb|database|sqlite\w*)(?:\(\))?\.(?:run|all|each|exec|prepare)$|\.(?:\$(?:query|execute)RawUnsafe|(?:where|orWhere|orderBy|having|groupBy|join)Raw)$|(?:knex|\bdb|trx)(?:\(\))?\.raw$|sequelize\.literal$/i,
    },
    { injection: "sql", name: /\.(?:get|query|execute)$/, onlyWithSql: true },
    {
      injection: "xss",
      name: /\b(?:res|resp|[rR]esponse|reply)(?:\.(?:status|type|set|header|code)\(\))*\.(?:send|write|end)$|\bdocument\.write(?:ln)?$|(?:\$|jQuery)\(\).*\.(?:html|append|prepend|after|before)$|\.(?:bypassSecurityTrustHtml|createContextualFragment)$/,
    },
    { injection: "xss", name: /\.insertAdjacentHTML$/, on: "last" },
    {
      injection: "xss",
      name: /\.(?:innerHTML|outerHTML|srcdoc|dangerouslySetInnerHTML)$|\bctx\.body$/,
      on: "assignment",
    },
    { injection: "command", name: /(?:^|(?:child_?[pP]rocess|\bcp|shell(?:js)?)\.)exec(?:Sync|Async)?$/ },
    {
      injection: "command",
      name: /(?:^|(?:child_?[pP]rocess|\bcp)\.)(?:spawn|execFile)(?:Sync)?$/,
      on: "two",
      direct: true,
    },
    {
      injection: "path",
      name: /(?:^|\.)(?:readFile|writeFile|appendFile|create(?:Read|Write)Stream)(?:Sync)?$|\bfs(?:-extra|\.promises)?\.(?:unlink|rm|rmdir|remove|readdir|open|mkdir)(?:Sync)?$|\b(?:res|[rR]esponse|reply)\.(?:send[fF]ile|download)$|\.mv$/,
    },
    { injection: "path", name: /\bfs(?:-extra|\.promises)?\.(?:copyFile|rename)(?:Sync)?$/, on: "two" },
    {
      injection: "deserialization",
      name: /\bunserialize$|\b(?:funcster\.deepDeserialize|cryo\.parse|serialize-to-js\.deserialize)$|^eval$|^new Function$|\bvm\.runIn\w+$/,
    },
  ],
  cleaners: {
    number:
      /^(?:Number(?:\.parse\w+)?|parseInt|parseFloat|BigInt|Boolean|new Date)$|\bMath\.\w+$|\.(?:length|digest|toFixed|indexOf)$/,
    xss: /(?:escape_?-?html|htmlEscape|sanitize-?html|encodeURI(?:Component)?)$|(?:purify|\b_|lodash|validator|\bhe|entities)\.(?:sanitize|escape|encode)$|^xss$|\.render\w*$/i,
    sql: /(?:sql\w*|conn\w*|pool|db|client|sequelize)(?:\.\w+\(\))?\.(?:escape(?:Id|Literal|Identifier)?|format)$|^pg-format$/i,
    command: /shell-?(?:quote\.quote|escape)$|^quote$/i,
    path: /\bbasename$|\bextname$|sanitize-?filename$/i,
  },
};
