import type { Node } from "@vscode/tree-sitter-wasm";
import type { Dialect } from "./dialect.js";
import {
  at,
  attempt,
  block,
  COMMON_SYNTAX,
  childrenOf,
  childrenOfType,
  forEach,
  member,
  named,
  notesOf,
  nothing,
  type Syntax,
  typeName,
} from "./lowering.js";
import { ENUM, type Parameter } from "./program.js";

function parametersOf(node: Node): Parameter[] {
  const list = node.childForFieldName("parameters");
  return (list?.type === "identifier" ? [list] : childrenOf(list)).map((parameter) => ({
    target: named(parameter, /\w+(?=[\s[\]]*$)/.exec(parameter.text)?.[0]),
    type: typeName(parameter.childForFieldName("type")),
    notes: notesOf(parameter, /^modifiers$/),
  }));
}

const method: Syntax[string] = (node, lowering) =>
  lowering.routine(node, {
    name: node.childForFieldName("name")?.text,
    parameters: parametersOf(node),
    notes: notesOf(node, /^modifiers$/),
    returns: node.childForFieldName("type")?.text,
  });

const classLike: Syntax[string] = (node, lowering) =>
  lowering.class(
    node,
    notesOf(node, /^(?:superclass|super_interfaces)$/).match(/\b[A-Z]\w*/g) ?? [],
    notesOf(node, /^modifiers$/),
  );

const field: Syntax[string] = (node, lowering) => {
  for (const declarator of childrenOfType(node, /^variable_declarator$/)) {
    const value = declarator.childForFieldName("value");
    lowering.declareField(
      declarator.childForFieldName("name")?.text ?? "",
      typeName(node.childForFieldName("type")),
      value ? lowering.lower(value) : undefined,
      notesOf(node, /^modifiers$/),
    );
  }
  return nothing(node);
};

const local: Syntax[string] = (node, lowering) => {
  const declarators = node.type === "resource" ? [node] : childrenOfType(node, /^variable_declarator$/);
  return block(
    node,
    declarators.map((one) =>
      lowering.assign(
        one,
        lowering.field(one, "name"),
        lowering.field(one, "value"),
        typeName(node.childForFieldName("type")),
      ),
    ),
  );
};

const syntax: Syntax = {
  ...COMMON_SYNTAX,
  field_access: (node, lowering) =>
    member(node, lowering.field(node, "object"), node.childForFieldName("field")?.text ?? ""),
  array_access: (node, lowering) =>
    at(node, { kind: "member", object: lowering.field(node, "array"), key: lowering.field(node, "index") }),
  method_invocation(node, lowering) {
    const [object, name] = [node.childForFieldName("object"), node.childForFieldName("name")?.text ?? ""];
    return lowering.call(node, object ? member(node, lowering.lower(object), name) : named(node, name));
  },
  object_creation_expression(node, lowering) {
    for (const body of childrenOfType(node, /^class_body$/)) lowering.lower(body);
    return lowering.call(node, named(node, typeName(node.childForFieldName("type"))), true);
  },
  array_initializer: (node, { list }) => list(node),
  array_creation_expression: (node, lowering) => lowering.field(node, "value"),
  class_literal: nothing,
  super: (node) => named(node, "super"),
  local_variable_declaration: local,
  resource: local,
  field_declaration: field,
  constant_declaration: field,
  enhanced_for_statement: (node, lowering) =>
    forEach(node, lowering, lowering.field(node, "name"), lowering.field(node, "value")),
  try_with_resources_statement: attempt,
  switch_expression(node, lowering) {
    const groups = childrenOf(node.childForFieldName("body"));
    const cases = groups.map((group) => ({
      labels: childrenOfType(group, /^switch_label$/)
        .flatMap(childrenOf)
        .map(lowering.lower),
      body: block(
        group,
        childrenOf(group)
          .filter(({ type }) => type !== "switch_label")
          .map(lowering.lower),
      ),
    }));
    return at(node, {
      kind: "switch",
      subject: lowering.field(node, "condition"),
      cases,
      fallsThrough: groups[0]?.type !== "switch_rule",
    });
  },
  method_declaration: method,
  constructor_declaration: method,
  lambda_expression: method,
  class_declaration: classLike,
  interface_declaration: classLike,
  enum_declaration: (node, lowering) => lowering.class(node, [ENUM], ""),
  record_declaration: classLike,
};

const ENDPOINT = /@(?:(?:Get|Post|Put|Patch|Delete|Request)Mapping|GET|POST|PUT|PATCH|DELETE)\b/;
const FROM_REQUEST =
  /@(?:Request(?:Param|Body|Header|Part)|PathVariable|CookieValue|ModelAttribute|(?:Query|Path|Form|Header|Cookie)Param)\b/;
const FROM_FRAMEWORK =
  /^(?:Http\w+|\w*Servlet\w+|\w*Model\w*|Principal|Authentication|Locale|BindingResult|Errors|RedirectAttributes|\w*(?:Writer|Stream|Context|Session|Exchange)|WebRequest|Pageable|UriInfo)$/;

export const java: Dialect = {
  syntax,
  implicitThis: true,
  inputs:
    /(?:ServletRequest|WebRequest|\breq(?:uest)?)\.get(?:Parameter\w*|Header\w*|Cookies|QueryString|RequestUR[IL]|PathInfo|InputStream|Reader|Parts?)$|WebUtils\.getCookie$|Socket\.getInputStream$|HttpExchange\.getRequest\w+$/,
  stored: /ResultSet\.get(?:N?String|Object)$|\bSystem\.in$/,
  isBound: ({ notes, type }, routine) =>
    FROM_REQUEST.test(notes) ||
    (ENDPOINT.test(routine.notes) && !/@(?!Valid)/.test(notes) && !FROM_FRAMEWORK.test(type)),
  returnsPage: ({ notes, owner, returns }) =>
    ENDPOINT.test(notes) &&
    !/json|plain/i.test(notes) &&
    (/^ResponseEntity<String>/.test(returns) ||
      (returns === "String" && /@ResponseBody|@RestController/.test(notes + owner?.notes))),
  sinks: [
    {
      injection: "sql",
      name: /\.(?:execute(?:Query|(?:Large)?Update)|addBatch|prepare(?:Statement|Call)|create(?:Native|SQL)?Query|queryFor\w+|batchUpdate|nativeSQL)$/,
    },
    { injection: "sql", name: /(?:statement|stmt|jdbc\w*)(?:\(\))?\.(?:execute|query|update|sql)$/i },
    {
      injection: "xss",
      name: /(?:(?:esponse|\bresp?)\.get(?:Writer|OutputStream)\(\)(?:\.append\(\))*|JspWriter|ServletOutputStream)\.(?:print(?:ln|f)?|write|format|append)$/,
      on: "arguments",
    },
    { injection: "command", name: /Runtime(?:\(\))?\.exec$/, on: "two" },
    { injection: "command", name: /^new ProcessBuilder$|ProcessBuilder\.command$/, on: "arguments", direct: true },
    {
      injection: "path",
      name: /^new (?:File(?:InputStream|OutputStream|Reader|Writer|SystemResource)|RandomAccessFile|ZipFile|UrlResource)$/,
    },
    {
      injection: "path",
      name: /\b(?:Files|FileUtils)\.(?:read\w*|write\w*|new\w+|lines|list|delete\w*|create(?:File|Director\w+)|open\w+|force\w+)$|MultipartFile\.transferTo$/,
    },
    { injection: "path", name: /\b(?:Files|FileUtils)\.(?:copy\w*|move\w*)$/, on: "last" },
    {
      injection: "path",
      name: /\bFile\.(?:delete|createNewFile|mkdirs?|renameTo|list(?:Files)?|exists)$/,
      on: "receiver",
    },
    {
      injection: "deserialization",
      name: /(?:ObjectInput(?:Stream)?|XMLDecoder)\.read(?:Object|Unshared)$/,
      on: "receiver",
    },
    {
      injection: "deserialization",
      name: /\bYaml\.load(?:All)?$|XStream\.fromXML$|SerializationUtils\.deserialize$|Kryo\.readClassAndObject$/,
    },
  ],
  cleaners: {
    number:
      /\b(?:Integer|Long|Short|Double|Float|Boolean|UUID|LocalDate\w*|Instant)\.(?:parse\w*|valueOf|fromString)$|^new Big(?:Decimal|Integer)$|\.(?:length|size|hashCode|digest)$/,
    xss: /(?:[eE]scape|encodeFor|\bEncode\.for)(?:Html|HTML|Xml|XML|JavaScript|EcmaScript)\w*$|htmlEscape$|URLEncoder\.encode$|Jsoup\.clean$|Policy\w*\.sanitize$/,
    sql: /encodeForSQL$|escapeSql$|\.enquote\w+$/,
    command: /encodeForOS$/,
    path: /FilenameUtils\.get(?:Base)?Name$|\bFile\.getName$|Paths?\.(?:get|of)\(\)\.getFileName$|\bPath\.getFileName$/,
  },
};
