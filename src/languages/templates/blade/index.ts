import { lowerSource } from "../../lower.js";
import type { Reader } from "../template.js";
import { componentAt } from "./components.js";
import { directiveAt } from "./directives.js";
import { phpOfOutput, Translation } from "./translation.js";

// Blade is compiled to PHP. So is it here, line for line, but with the calls that the models of templates describe.

const OPENER = /\{\{--|@?\{\{\{?|@?\{!!|<\?(?:php\b|=)|\B@@?\w+|<(?:x[-:]|livewire:)/g;
const CLOSERS: Record<string, string> = { "{{": "}}", "{{{": "}}}", "{!!": "!!}" };

function output(page: Translation, opener: string): void {
  const isEscaped = opener.startsWith("@");
  const closer = CLOSERS[opener.replace("@", "")];
  const end = page.find(closer);
  if (end < 0) page.keep(page.position + opener.length);
  else if (isEscaped) page.keep(end + closer.length);
  else {
    const expression = phpOfOutput(page.text.slice(page.position + opener.length, end));
    page.replace(end + closer.length, expression && page.print(expression, opener === "{!!" ? "raw" : "escaped"));
  }
}

function translateNext(page: Translation, opener: string): void {
  const endOf = (closer: string) => {
    const at = page.find(closer);
    return at < 0 ? page.text.length : at + closer.length;
  };
  if (opener === "{{--") page.replace(page.find("--}}") < 0 ? page.position + opener.length : endOf("--}}"), "");
  else if (opener.startsWith("<?")) page.copy(endOf("?>"));
  else if (opener.startsWith("<")) componentAt(page);
  else if (opener.includes("{")) output(page, opener);
  else directiveAt(page, opener);
}

export const readBlade: Reader = async (text, path) => {
  const page = new Translation(text);
  const opener = new RegExp(OPENER);
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    page.keep(found.index);
    translateNext(page, found[0]);
    opener.lastIndex = page.position;
  }
  const { code, lost } = await lowerSource(path, "php", page.finish());
  return { code, lost: [...page.lost, ...lost], skeleton: page.skeleton.text };
};
