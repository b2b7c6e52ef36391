import { type Code, type Entry, type Parameter, TEMPLATE_MODULE } from "../../../flow/ir/code.js";
import { block, jump, member, UNKNOWN } from "../../common/build.js";
import type { ExpressionReader } from "../expressions/reader.js";
import { bindingsAt, markup, valueAt } from "./control.js";
import type { Document, TagRule } from "./document.js";
import type { Token } from "./tokens.js";

// The tags that join templates: includes, layouts, macros and imports.

function includeAt(reader: ExpressionReader, document: Document, tag: Token): Code {
  const name = valueAt(reader);
  reader.accept(/ignore\s+missing/y);
  const isApart = reader.accept(/without\s+context/y);
  reader.accept(/with\s+context/y);
  // Twig takes any expression that gives a map.
  const isMap = document.dialect.library === "twig" && reader.accept("with");
  const given: Entry[] = isMap ? [{ value: valueAt(reader), isSpread: true }] : bindingsAt(reader);
  return document.include(tag, name, given, Boolean(isApart || reader.accept("only")));
}

const layout: TagRule = (reader, document, tag) => document.extend(tag, valueAt(reader));

function parametersAt(reader: ExpressionReader, { lowering }: Document): Parameter[] {
  const parameters: Parameter[] = [];
  reader.accept("(");
  for (
    let name = reader.accept(reader.dialect.name);
    name;
    name = reader.accept(",") && reader.accept(reader.dialect.name)
  ) {
    const fallback = reader.accept("=") ? valueAt(reader) : undefined;
    parameters.push(lowering.parameter({ line: reader.line, text: name }, name, { fallback }));
  }
  return parameters;
}

const macro: TagRule = (reader, document, tag) => {
  const { lowering } = document;
  const name = reader.accept(reader.dialect.name) ?? "_";
  let parameters: Parameter[] = [];
  const readBody = () => {
    // Callers name a parameter without the `$` that it has in the body.
    const copies = parameters.map(({ variable }) =>
      document.declare(tag, variable.name, lowering.name(tag, variable.name)),
    );
    return block(tag, [...copies, document.apart(() => document.body(tag)), jump(tag, "return", markup(tag))]);
  };
  const value = lowering.function(
    { line: tag.line, endLine: tag.line },
    {
      name,
      parameters: () => {
        parameters = parametersAt(reader, document);
        return parameters;
      },
      body: () => document.withPrologue(readBody),
    },
  );
  if (value.kind === "function") value.code.facts.endLine = document.line;
  const declared = lowering.declare(tag, `$${name}`, value, undefined, lowering.fileScope);
  const exported = member(tag, { kind: "exports", line: tag.line }, name);
  return block(tag, [declared, lowering.assign(tag, exported, lowering.name(tag, `$${name}`))]);
};

function moduleAt(reader: ExpressionReader): Code {
  const { line } = reader;
  if (reader.accept("_self")) return { kind: "exports", line };
  const name = valueAt(reader);
  return name.kind === "constant" ? { kind: "import", module: TEMPLATE_MODULE + name.value, line } : UNKNOWN;
}

function declareForFile({ lowering }: Document, tag: Token, name: string, value: Code): Code {
  lowering.fileScope.declare(`$${name}`);
  return lowering.assign(tag, lowering.name(tag, `$${name}`), value);
}

const importAll: TagRule = (reader, document, tag) => {
  const module = moduleAt(reader);
  const name = reader.accept("as") && reader.accept(reader.dialect.name);
  return name ? declareForFile(document, tag, name, module) : UNKNOWN;
};

const importSome: TagRule = (reader, document, tag) => {
  const module = moduleAt(reader);
  const bindings: Code[] = [];
  while (reader.accept("import", ",")) {
    const name = reader.accept(reader.dialect.name) ?? "_";
    const alias = reader.accept("as") && reader.accept(reader.dialect.name);
    bindings.push(declareForFile(document, tag, alias ?? name, member(tag, module, name)));
  }
  return block(tag, bindings);
};

export const COMPOSITION_TAGS: Record<string, TagRule> = {
  include: includeAt,
  embed: (reader, document, tag) => block(tag, [includeAt(reader, document, tag), document.body(tag)]),
  extends: layout,
  sw_extends: layout,
  sw_include: includeAt,
  macro,
  import: importAll,
  from: importSome,
};
