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
  unary,
} from "./lowering.js";
import { type Code, ENUM, type Parameter, type Routine } from "./program.js";

const NOTES = /^(?:attribute_list|modifier)$/;

function parametersOf(node: Node): Parameter[] {
  const list = node.childForFieldName("parameters");
  return (list?.type === "parameter_list" ? childrenOfType(list, /^parameter$/) : list ? [list] : []).map(
    (parameter) => ({
      target: named(parameter.childForFieldName("name") ?? parameter),
      type: typeName(parameter.childForFieldName("type")),
      notes: notesOf(parameter, NOTES),
    }),
  );
}

const method: Syntax[string] = (node, lowering) =>
  lowering.routine(node, {
    name: node.childForFieldName("name")?.text,
    parameters: parametersOf(node),
    notes: notesOf(node, NOTES),
    returns: (node.childForFieldName("returns") ?? node.childForFieldName("type"))?.text,
  });

const classLike: Syntax[string] = (node, lowering) => {
  const code = lowering.class(node, notesOf(node, /^base_list$/).match(/\b[A-Z]\w*/g) ?? [], notesOf(node, NOTES));
  const owner = lowering.classes.findLast(({ name }) => name === node.childForFieldName("name")?.text);
  for (const parameter of childrenOfType(node, /^parameter_list$/).flatMap(childrenOf)) {
    owner?.fields.set(parameter.childForFieldName("name")?.text ?? "", {
      type: typeName(parameter.childForFieldName("type")),
      values: [],
    });
  }
  return code;
};

function declarators(
  declaration: Node,
  lowering: Lowering,
): { node: Node; name: string; type: string; value?: Code }[] {
  const type = typeName(declaration.childForFieldName("type"));
  return childrenOfType(declaration, /^variable_declarator$/).map((node) => {
    const [name, initial] = childrenOf(node);
    const value =
      initial?.type === "implicit_object_creation_expression"
        ? creation(initial, lowering, type)
        : initial && lowering.lower(initial);
    return { node, name: name?.text ?? "", type, value };
  });
}

/** `new T(a) { P = b }` makes the object, then sets its properties. */
function creation(node: Node, lowering: Lowering, type = typeName(node.childForFieldName("type"))): Code {
  const [args] = childrenOfType(node, /^argument_list$/);
  const made = at(node, {
    kind: "call",
    callee: named(node, type),
    args: lowering.entries(args ?? null),
    constructs: true,
  });
  const settings = childrenOfType(node, /^initializer_expression$/).flatMap(childrenOf);
  if (!settings.length) return made;
  const object = named(node, `new at ${node.startIndex}`);
  const steps = settings.map((setting) =>
    setting.type === "assignment_expression"
      ? lowering.assign(
          setting,
          member(setting, object, setting.childForFieldName("left")?.text.replace(/^\["|"\]$/g, "") ?? ""),
          lowering.field(setting, "right"),
        )
      : at(setting, {
          kind: "call",
          callee: member(setting, object, "Add"),
          args:
            setting.type === "initializer_expression"
              ? lowering.entries(setting)
              : [{ value: lowering.lower(setting) }],
          constructs: false,
        }),
  );
  return block(node, [lowering.assign(node, object, made, ""), ...steps, object]);
}

const syntax: Syntax = {
  ...COMMON_SYNTAX,
  boolean_literal: (node) => constant(node, node.text === "true"),
  verbatim_string_literal: stringOf,
  raw_string_literal: stringOf,
  string_content: (node) => constant(node, node.text),
  interpolated_string_expression: (node, { lower }) =>
    operation(node, "text", childrenOfType(node, /^(?:string_content|interpolation)$/).map(lower)),
  interpolation: (node, { lower }) =>
    operation(
      node,
      "any",
      childrenOf(node)
        .filter(({ type }) => !type.startsWith("interpolation_"))
        .map(lower),
    ),
  predefined_type: (node) => named(node),
  generic_name: (node) => named(node, typeName(node)),
  typeof_expression: nothing,
  member_access_expression: (node, lowering) =>
    member(node, lowering.field(node, "expression"), typeName(node.childForFieldName("name"))),
  conditional_access_expression: (node, lowering) =>
    member(node, lowering.field(node, "condition"), typeName(childrenOf(node).at(-1))),
  element_access_expression: (node, lowering) =>
    at(node, {
      kind: "member",
      object: lowering.field(node, "expression"),
      key: lowering.field(node, "subscript"),
      indexed: true,
    }),
  invocation_expression(node, lowering) {
    const callee = lowering.field(node, "function");
    return callee.kind === "name" && callee.name === "nameof" ? nothing(node) : lowering.call(node, callee);
  },
  object_creation_expression: creation,
  implicit_object_creation_expression: creation,
  initializer_expression: (node, { list }) => list(node),
  collection_expression: (node, { list }) => list(node),
  anonymous_object_creation_expression: (node, lowering) =>
    at(node, {
      kind: "collection",
      entries: lowering.entries(node).map((entry, index) => ({ ...entry, key: `${index}` })),
      isList: false,
    }),
  as_expression: (node, lowering) => lowering.field(node, "left"),
  is_pattern_expression: nothing,
  prefix_unary_expression: unary,
  postfix_unary_expression: unary,
  declaration_expression: (node, lowering) =>
    lowering.assign(node, lowering.field(node, "name"), nothing(node), typeName(node.childForFieldName("type"))),
  variable_declaration: (declaration, lowering) =>
    block(
      declaration,
      declarators(declaration, lowering).map(({ node, name, type, value }) =>
        lowering.assign(node, named(node, name), value ?? nothing(node), type),
      ),
    ),
  field_declaration(node, lowering) {
    for (const { name, type, value } of childrenOfType(node, /^variable_declaration$/).flatMap((one) =>
      declarators(one, lowering),
    ))
      lowering.declareField(name, type, value, notesOf(node, NOTES));
    return nothing(node);
  },
  property_declaration(node, lowering) {
    const type = /\[BindProperty/.test(notesOf(node, NOTES))
      ? "BindProperty"
      : typeName(node.childForFieldName("type"));
    lowering.declareField(node.childForFieldName("name")?.text ?? "", type);
    return block(node, [lowering.field(node, "accessors"), lowering.field(node, "value")]);
  },
  accessor_declaration: (node, lowering) =>
    lowering.routine(node, { name: node.parent?.parent?.childForFieldName("name")?.text, parameters: [] }),
  foreach_statement: (node, lowering) =>
    forEach(node, lowering, lowering.field(node, "left"), lowering.field(node, "right")),
  switch_statement(node, lowering) {
    const cases = childrenOf(node.childForFieldName("body")).map((section) => {
      const isLabel = ({ type }: Node) => !/statement$|^block$/.test(type);
      return {
        labels: childrenOf(section).filter(isLabel).map(lowering.lower),
        body: block(
          section,
          childrenOf(section)
            .filter((child) => !isLabel(child))
            .map(lowering.lower),
        ),
      };
    });
    return at(node, { kind: "switch", subject: lowering.field(node, "value"), cases, fallsThrough: true });
  },
  switch_expression(node, { lower }) {
    const [subject, ...arms] = childrenOf(node);
    const cases = arms.map(childrenOf).map((parts) => ({
      labels: parts[0].type === "discard" ? [] : [lower(parts[0])],
      body: lower(parts[parts.length - 1]),
    }));
    return at(node, { kind: "switch", subject: lower(subject), cases, fallsThrough: false });
  },
  method_declaration: method,
  local_function_statement: method,
  constructor_declaration: method,
  lambda_expression: method,
  class_declaration: classLike,
  struct_declaration: classLike,
  record_declaration: classLike,
  interface_declaration: classLike,
  enum_declaration: (node, lowering) => lowering.class(node, [ENUM], ""),
};

function isAction({ name, notes, owner }: Routine): boolean {
  const inController =
    /Controller$/.test(owner?.name ?? "") || (owner?.bases.includes("PageModel") && /^On(?:Get|Post)/.test(name ?? ""));
  return (
    /\b(?:Http(?:Get|Post|Put|Patch|Delete)|Route|WebMethod|MapEndpoint)\b/.test(notes) ||
    Boolean(
      inController && name !== "constructor" && /\bpublic\b/.test(notes) && !/NonAction|static|override/.test(notes),
    )
  );
}

export const csharp: Dialect = {
  syntax,
  implicitThis: true,
  inputs:
    /(?:Request(?:Base)?|\breq(?:uest)?)\.(?:Query(?:String)?|Form|Params|Cookies|Headers|Body|InputStream|RawUrl|Url|UserAgent|Files|RouteValues|BinaryRead|ReadFormAsync)$|(?:^|\.|Http)Request\.\[\]$|(?:TextBox|\btxt\w+|TextBox\w*)\.Text$|HiddenField\.Value$|FileUpload\.FileName$|^BindProperty$|TcpClient(?:\(\))?\.GetStream$/,
  stored:
    /DataReader\.(?:GetString|\[\])$|Console\.ReadLine$|Environment\.GetEnvironmentVariable$|WebClient\.(?:OpenRead|DownloadString)$|^new StreamReader$|\bFile\.(?:ReadAll\w+|OpenText)$/,
  isBound: ({ notes, type }, routine) =>
    /\bFrom(?:Query|Body|Route|Form|Header|Uri)\b/.test(notes) ||
    (isAction(routine) &&
      !/FromServices/.test(notes) &&
      !/^(?:I(?!Form)[A-Z]\w+|Http\w+|CancellationToken|ClaimsPrincipal|\w+(?:Context|Service|Connection))$/.test(
        type,
      )),
  returnsPage: () => false,
  sinks: [
    {
      injection: "sql",
      name: /^new (?:Sql|Sqlite|SQLite|MySql|Npgsql|Oracle|OleDb|Odbc|SqlCe|Fb)(?:Command|DataAdapter)$/,
    },
    {
      injection: "sql",
      name: /\.CommandText$|DataAdapter\.SelectCommand$|DataSource\w*\.\w+Command$/,
      on: "assignment",
    },
    {
      injection: "sql",
      name: /\.(?:FromSqlRaw|ExecuteSqlRaw|SqlQueryRaw|ExecuteSqlCommand|ExecuteStoreQuery|CreateSQLQuery)(?:Async)?$/,
    },
    {
      injection: "sql",
      name: /(?:connection|\b_?(?:conn?|cn|db))(?:\(\))?\.(?:Query\w*|Execute(?:Scalar|Reader)?(?:Async)?)$/i,
      keyword: /^sql$/,
    },
    {
      injection: "xss",
      name: /(?:Response(?:Base)?|\bresp(?:onse)?)(?:\.Output)?\.Write(?:Async)?$|\bHtml\.Raw$|^new (?:HtmlString|MvcHtmlString|MarkupString|LiteralControl)$|MvcHtmlString\.Create$|^(?:Results\.)?Content$/,
    },
    {
      injection: "xss",
      name: /\.(?:InnerHtml|StatusDescription)$|(?:Label|Literal|\b(?:lbl|lit|label)\w*)\.Text$|ContentResult\.Content$/,
      on: "assignment",
    },
    { injection: "command", name: /\bProcess\.Start$|^new ProcessStartInfo$/, on: "two" },
    { injection: "command", name: /StartInfo\.(?:Arguments|FileName)$/, on: "assignment" },
    { injection: "command", name: /\.AddScript$/ },
    {
      injection: "path",
      name: /\b(?:File|Directory)\.(?:Read\w+|Write\w+|Append\w+|Open\w*|Create\w*|Delete|GetFiles|Enumerate\w+)$|^new FileStream$|^PhysicalFile$|\.(?:SaveAs|TransmitFile|WriteFile|SendFileAsync)$/,
    },
    { injection: "path", name: /\bFile\.(?:Copy|Move)$/, on: "two" },
    { injection: "path", name: /^new Stream(?:Reader|Writer)$/, unless: /Stream(?:\(\))?$|\.Body$|\.Open\w*\(\)$/i },
    { injection: "path", name: /FileInfo\.(?:Open\w*|Delete|Create\w*)$/, on: "receiver" },
    {
      injection: "deserialization",
      name: /(?:(?:Binary|Soap|Los|ObjectState)Formatter|NetDataContractSerializer)\.(?:(?:Unsafe)?Deserialize|ReadObject)$|XamlReader\.(?:Load|Parse)$|JsonConvert\.DeserializeObject$|Typeless\.Deserialize$/,
    },
  ],
  cleaners: {
    number:
      /\b(?:int|long|short|decimal|double|float|bool|Int\d+|Decimal|Double|Guid|DateTime|Enum)\.Parse\w*$|Convert\.To(?:U?Int\d+|Decimal|Double|Boolean|DateTime|HexString)$|\.(?:Length|Count|GetHashCode|ComputeHash)$|^new Guid$/,
    xss: /(?:Html(?:Attribute)?|Url|JavaScriptString)Encode$|Encoder(?:\.Default)?\.Encode$|Sanitizer\.(?:Sanitize|GetSafeHtml\w*)$|SecurityElement\.Escape$|EscapeDataString$/,
    sql: /MySqlHelper\.EscapeString$|\.QuoteIdentifier$/,
    path: /\bPath\.Get(?:FileName\w*|Extension)$/,
  },
};
