import { groupBy, unique } from "../../../system/collections.js";
import { Document } from "../jinja/document.js";
import type { Token } from "../jinja/tokens.js";
import type { Reader } from "../template.js";
import { SMARTY, SmartyReader } from "./expressions.js";
import { definition, functionNameIn, ruleFor } from "./tags.js";
import { tokenise } from "./tokens.js";

class SmartyDocument extends Document {
  override readerOf({ text, line }: Token): SmartyReader {
    return new SmartyReader(text, line, this.lowering);
  }
}

export const readSmarty: Reader = (text) => {
  const { tokens, lost } = tokenise(text);
  const isAboutFunction = ({ name }: Token) => name === "function" || name === "call";
  const byName = groupBy(tokens, (token) => (isAboutFunction(token) ? functionNameIn(token) : token.name));
  const attributesOf = (name: string) =>
    unique((byName.get(name) ?? []).flatMap((token) => token.text.match(/\b\w+(?=\s?=[^=])/g) ?? []));
  const define = definition(attributesOf);

  const document = new SmartyDocument(tokens, SMARTY, (name) => (name === "function" ? define : ruleFor(name)));
  document.escaping = "auto-off";
  // A function may be called above its definition.
  for (const token of tokens)
    if (token.name === "function") document.lowering.fileScope.declare(`%${functionNameIn(token)}`);
  return document.whole(lost, /^print$/);
};
