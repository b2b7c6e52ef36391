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
  typeName,
  unary,
} from "./lowering.js";
import { type Code, EVERY_NAME, type Parameter, type Routine, THIS } from "./program.js";

function parametersOf(node: Node): Parameter[] {
  return childrenOf(node.childForFieldName("parameters"))
    .map((parameter) => ({ parameter, name: /\w+/.exec(parameter.text)?.[0] }))
    .filter(({ name }) => name && name !== "self" && name !== "cls")
    .map(({ parameter, name }) => ({
      target: named(parameter, name),
      type: typeName(parameter.childForFieldName("type")),
      notes: parameter.text.slice(0, 200),
    }));
}

const routine: Syntax[string] = (node, lowering) =>
  lowering.routine(node, {
    name: node.childForFieldName("name")?.text,
    parameters: parametersOf(node),
    notes: node.parent?.type === "decorated_definition" ? notesOf(node.parent, /^decorator$/) : "",
  });

const imports: Syntax[string] = (node, lowering) => {
  const from = node.childForFieldName("module_name")?.text.replace(/^\.+/, "");
  const names = node.childrenForFieldName("name").flatMap((imported) => {
    if (!imported) return [];
    const alias = imported.childForFieldName("alias")?.text;
    const name = alias ? (imported.childForFieldName("name")?.text ?? "") : imported.text.split(".")[0];
    return lowering.assign(
      node,
      named(node, alias ?? name),
      at(node, { kind: "import", name: from ? `${from}.${name}` : name }),
      "",
    );
  });
  const wildcards = childrenOfType(node, /^wildcard_import$/).map((star) =>
    lowering.assign(star, named(star, EVERY_NAME), nothing(star), ""),
  );
  return block(node, [...names, ...wildcards]);
};

function chain([branch, ...rest]: Node[], lowering: Lowering): Code {
  if (branch.type === "else_clause") return lowering.field(branch, "body");
  return at(branch, {
    kind: "choice",
    test: lowering.field(branch, "condition"),
    yes: lowering.field(branch, "consequence"),
    no: rest.length ? chain(rest, lowering) : nothing(branch),
  });
}

const comprehension: Syntax[string] = (node, lowering) => {
  const bindings = childrenOfType(node, /^for_in_clause$/).map((clause) =>
    lowering.assign(
      clause,
      lowering.field(clause, "left"),
      operation(clause, "each", [lowering.field(clause, "right")]),
      "",
    ),
  );
  const element = childrenOfType(node, /^if_clause$/).reduce(
    (yes, clause) => at(clause, { kind: "choice", test: lowering.lower(clause), yes, no: nothing(clause) }),
    lowering.field(node, "body"),
  );
  return block(node, [...bindings, operation(node, "any", [element, nothing(node)])]);
};

const sequence: Syntax[string] = (node, { list }) => list(node);

const syntax: Syntax = {
  ...COMMON_SYNTAX,
  identifier: (node) => named(node, node.text === "self" || node.text === "cls" ? THIS : node.text),
  string: (node, { lower }) =>
    operation(node, "text", childrenOfType(node, /^(?:string_content|interpolation)$/).map(lower)),
  string_content: (node) => constant(node, node.text),
  interpolation: (node, lowering) => lowering.field(node, "expression"),
  concatenated_string: (node, { lower }) => operation(node, "text", childrenOf(node).map(lower)),
  attribute: (node, lowering) =>
    member(node, lowering.field(node, "object"), node.childForFieldName("attribute")?.text ?? ""),
  subscript: (node, lowering) =>
    at(node, { kind: "member", object: lowering.field(node, "value"), key: lowering.field(node, "subscript") }),
  slice: nothing,
  call(node, lowering) {
    const args = node.childForFieldName("arguments");
    if (args?.type !== "generator_expression") return lowering.call(node, lowering.field(node, "function"));
    return at(args, {
      kind: "call",
      callee: lowering.field(node, "function"),
      args: [{ value: lowering.lower(args) }],
      constructs: false,
    });
  },
  comparison_operator(node, { lower }) {
    const operators = node.childrenForFieldName("operators").map((operator) => operator?.text.replace(/\s+/, " "));
    return operation(node, operators.join(" "), childrenOf(node).map(lower));
  },
  not_operator: (node, lowering) => operation(node, "!", [lowering.field(node, "argument")]),
  unary_operator: unary,
  conditional_expression(node, { lower }) {
    const [yes, test = nothing(node), no = nothing(node)] = childrenOf(node).map(lower);
    return at(node, { kind: "choice", test, yes, no });
  },
  assignment: (node, lowering) => lowering.assignment(node),
  augmented_assignment: (node, lowering) => lowering.assignment(node),
  named_expression: (node, lowering) =>
    lowering.assign(node, lowering.field(node, "name"), lowering.field(node, "value")),
  as_pattern: (node, lowering) =>
    lowering.assign(node, lowering.field(node, "alias"), lowering.lower(childrenOf(node)[0]), ""),
  ...Object.fromEntries(
    ["list", "tuple", "set", "expression_list", "pattern_list", "tuple_pattern"].map((type) => [type, sequence]),
  ),
  dictionary: (node, lowering) => at(node, { kind: "collection", entries: lowering.entries(node), isList: false }),
  ...Object.fromEntries(
    ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"].map((type) => [
      type,
      comprehension,
    ]),
  ),
  if_statement: (node, lowering) => chain([node, ...childrenOfType(node, /^el(?:if|se)_clause$/)], lowering),
  assert_statement: (node, { lower }) =>
    at(node, {
      kind: "choice",
      test: lower(childrenOf(node)[0]),
      yes: nothing(node),
      no: at(node, { kind: "jump", to: "throw", value: nothing(node) }),
    }),
  for_statement: (node, lowering) =>
    forEach(node, lowering, lowering.field(node, "left"), lowering.field(node, "right")),
  match_statement(node, lowering) {
    const cases = childrenOf(node.childForFieldName("body")).map((clause) => ({
      labels: childrenOfType(clause, /^case_pattern$/)
        .flatMap(childrenOf)
        .flatMap((pattern) => (pattern.type === "union_pattern" ? childrenOf(pattern) : pattern))
        .map(lowering.lower),
      body: lowering.field(clause, "consequence"),
    }));
    return at(node, { kind: "switch", subject: lowering.field(node, "subject"), cases, fallsThrough: false });
  },
  import_statement: imports,
  import_from_statement: imports,
  function_definition: routine,
  lambda: routine,
  class_definition: (node, lowering) =>
    lowering.class(node, node.childForFieldName("superclasses")?.text.match(/\b[A-Z]\w*/g) ?? [], ""),
};

const ROUTE = /@[\w.]+\.(?:route|get|post|put|patch|delete|api_route)\(/;

/** A Django view takes the request, then the parts of the URL. */
function isView({ parameters: [first], name, owner }: Routine): boolean {
  return (
    first?.target.kind === "name" &&
    first.target.name === "request" &&
    (!owner || /^(?:get|post|put|patch|delete)$/.test(name ?? ""))
  );
}

export const python: Dialect = {
  syntax,
  implicitThis: false,
  inputs:
    /\b(?:[rR]equest|req)\.(?:args|form|values|json|data|cookies|headers|files|get_json|get_data|query_string|query_params|path_params|query|params|path|full_path|url|stream|body|GET|POST|FILES|COOKIES|META|match_info|post)$|^this\.get_(?:query_|body_)?arguments?$|FieldStorage$|form\w*\.cleaned_data$/,
  stored: /^input$|\bsys\.stdin$|\.fetch(?:one|all|many)$/,
  isBound: ({ target, notes }, routine) =>
    target.kind === "name" &&
    !/^(?:request|response|db|session|\w*user)$/.test(target.name) &&
    !/Depends|Security\(|[A-Z]\w*Dep\b/.test(notes) &&
    (ROUTE.test(routine.notes)
      ? !new RegExp(`<(?:int|float|uuid):${target.name}>`).test(routine.notes)
      : isView(routine) && !/^(?:\w+_)?(?:id|pk)$|\*/.test(notes)),
  returnsPage: ({ notes }, imports) =>
    ROUTE.test(notes) && (/HTMLResponse/.test(notes) || !imports.some((name) => /^(?:fastapi|starlette)\b/.test(name))),
  sinks: [
    {
      injection: "sql",
      name: /\.(?:execute(?:many|script)?|exec_driver_sql|fetch(?:row|val))$|objects\.raw$|\bRawSQL$|sqlalchemy(?:\.sql)?\.text$|^text$|\bread_sql(?:_query)?$/,
      keyword: /^(?:sql|query|operation)$/,
    },
    { injection: "sql", name: /\.extra$/, keyword: /^(?:where|select|order_by)$/ },
    {
      injection: "xss",
      name: /\b(?:make_response|HttpResponse|HTMLResponse|Markup|mark_safe|render_template_string|Response)$|^this\.write$|wfile\.write$/,
      keyword: /^(?:content|response|text)$/,
    },
    {
      injection: "command",
      name: /\bos\.(?:system|popen\d?)$|\b(?:subprocess|commands)\.get(?:status)?output$|create_subprocess_shell$|\.exec_command$/,
    },
    {
      injection: "command",
      name: /\bsubprocess\.(?:run|call|check_call|check_output|Popen)$/,
      keyword: /^args$/,
      direct: true,
    },
    {
      injection: "path",
      name: /^(?:(?:io|codecs|os|aiofiles)\.)?open$|\b(?:send_file|FileResponse)$|\bos\.(?:remove|unlink|rmdir|listdir|makedirs|mkdir|path\.exists)$|\bshutil\.rmtree$|(?:files\.(?:\[\]|get\(\))|\b(?:f|file|upload\w*))\.save$/,
      keyword: /^(?:file|path)$/,
    },
    { injection: "path", name: /\bshutil\.(?:copy\w*|move)$|\bos\.rename$/, on: "two" },
    {
      injection: "path",
      name: /\.(?:(?:read|write)_(?:text|bytes)|unlink)$|\bPath\(\).*\.(?:open|exists|iterdir)$/,
      on: "receiver",
    },
    {
      injection: "deserialization",
      name: /\b(?:c?[pP]ickle|_pickle|dill|marshal|joblib|cloudpickle)\.loads?$|\byaml\.(?:unsafe_)?load(?:_all)?$|jsonpickle\.(?:decode|loads)$|\bread_pickle$/,
    },
    { injection: "deserialization", name: /Unpickler\(\)\.load$/, on: "receiver" },
  ],
  cleaners: {
    number: /^(?:int|float|bool|len|abs|round|hash)$|\b(?:Decimal|UUID)$|\.(?:hexdigest|strptime|fromisoformat)$/,
    xss: /\b(?:(?:conditional_|xhtml_)?escape|format_html|render(?:_template|_to_string)?|jsonify|JsonResponse|redirect|url_for|send_file|send_from_directory|TemplateResponse)$|bleach\.clean$|nh3\.clean$|parse\.quote(?:_plus)?$/,
    sql: /\.(?:escape_string|mogrify)$|\bsql\.(?:Identifier|Literal)$|\bquote_(?:name|ident)$/,
    command: /\b(?:shlex|pipes)\.(?:quote|join)$/,
    path: /\b(?:secure_filename|safe_join|basename|get_valid_filename|slugify)$|\bPath\(\)\.(?:name|stem|suffix)$|(?:\bFILES\.[\w()[\]]+|UploadedFile)\.name$/,
  },
};
