import { mayBeTemplate } from "../../../source/templates.js";
import type { Span } from "../../../source/unit.js";
import type { Dialect } from "../expressions/dialect.js";
import type { Escaping } from "../page.js";
import type { Reader } from "../template.js";
import { JINJA, TWIG } from "./dialects.js";
import { Document } from "./document.js";
import { tokeniseMako } from "./mako.js";
import { ruleFor } from "./tags.js";
import { type Token, tokenise } from "./tokens.js";

const PRINTS = /^(?:url|static|raw|firstof|trans|translate)$/;

function lower({ tokens, lost }: { tokens: Token[]; lost: Span[] }, dialect: Dialect, escaping: Escaping) {
  const document = new Document(tokens, dialect, ruleFor);
  document.escaping = escaping;
  const { lowering } = document;
  // A macro may be called above its definition.
  for (const { name, text } of tokens) if (name === "macro") lowering.fileScope.declare(`$${/\w+/.exec(text)?.[0]}`);
  return document.whole(lost, PRINTS);
}

export const readJinja: Reader = (text, path) => {
  const lowered = lower(tokenise(text), JINJA, "auto");
  // A page with nothing but `{{ }}` may as well be filled in by the browser, in some other syntax.
  const isSure = !mayBeTemplate(path) || /\{%|\|\s?safe\b/.test(text);
  return isSure ? lowered : { ...lowered, lost: [] };
};

export const readTwig: Reader = (text) => lower(tokenise(text), TWIG, "auto");

export const readMako: Reader = (text) => lower(tokeniseMako(text), JINJA, "auto-off");

/** Phalcon's engine has Twig's syntax, but escapes only when it is told to. */
export const readVolt: Reader = (text) => lower(tokenise(text), TWIG, "auto-off");
