import type { Dialect } from "../expressions/dialect.js";
import { Skeleton, withScripts } from "../scripts.js";
import type { Reader } from "../template.js";
import { JINJA, TWIG } from "./dialects.js";
import { Document } from "./document.js";
import { ruleFor } from "./tags.js";
import { type Token, tokenise } from "./tokens.js";

const PRINTS = /^(?:url|static|raw|firstof|trans|translate)$/;

function skeletonOf(tokens: readonly Token[]): string {
  const skeleton = new Skeleton();
  for (const { kind, name, text, line } of tokens) {
    if (kind === "markup") skeleton.add(text, line);
    else if (kind === "output" || PRINTS.test(name)) skeleton.addOutput(line);
  }
  return skeleton.text;
}

function readerOf(dialect: Dialect): Reader {
  return (text, path) => {
    const { tokens, lost } = tokenise(text);
    const document = new Document(tokens, dialect, ruleFor);
    const { lowering } = document;
    // A macro may be called above its definition.
    for (const { name, text: head } of tokens)
      if (name === "macro") lowering.fileScope.declare(`$${/\w+/.exec(head)?.[0]}`);
    const body = document.withPrologue(() => document.section());
    const code = lowering.finish(body, { hasImplicitThis: false });
    // A page with nothing but `{{ }}` may as well be filled in by the browser, in some other syntax.
    const isSure = !/\.x?html?$/i.test(path) || /\{%|\|\s?safe\b/.test(text);
    return withScripts({ code, lost: isSure ? [...lost, ...document.lost] : [] }, path, skeletonOf(tokens));
  };
}

export const readJinja = readerOf(JINJA);
export const readTwig = readerOf(TWIG);
