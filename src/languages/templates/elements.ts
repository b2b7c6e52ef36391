import { Parser } from "htmlparser2";
import { MAX_NESTING } from "../../source/limits.js";
import { SourceText } from "../common/syntax.js";

// The elements of a template that is HTML or XML itself, with their lines.

/** Some text, with its entities decoded, and the line that it starts on. */
export interface Passage {
  text: string;
  line: number;
}

export interface Element {
  name: string;
  line: number;
  endLine: number;
  attributes: Map<string, Passage>;
  children: Content[];
}

export type Content = Element | Passage;

export function isElement(content: Content): content is Element {
  return "name" in content;
}

/** The document, as an element without a name. Comments are left out, and an element left open ends with its parent. */
export function elementsOf(source: string, syntax: "html" | "xml" | "component", firstLine = 1): Element {
  const lines = new SourceText(source);
  const lineAt = (offset: number) => lines.lineAt(offset) + firstLine - 1;
  const endLine = lineAt(source.length);
  const open: Element[] = [{ name: "", line: firstLine, endLine, attributes: new Map(), children: [] }];
  const here = () => lineAt(parser.startIndex);
  let passage: Passage | undefined;
  const parser: Parser = new Parser(
    {
      onopentagname(name) {
        if (open.length > MAX_NESTING) throw new RangeError("elements are nested too deep");
        const element = { name, line: here(), endLine, attributes: new Map(), children: [] };
        open[open.length - 1].children.push(element);
        open.push(element);
        passage = undefined;
      },
      onattribute(name, text) {
        open[open.length - 1].attributes.set(name, { text, line: here() });
      },
      onclosetag() {
        if (open.length > 1) (open.pop() as Element).endLine = lineAt(parser.endIndex);
        passage = undefined;
      },
      oncomment() {
        passage = undefined;
      },
      // Text comes in pieces, with each entity apart.
      ontext(text) {
        if (!passage) {
          passage = { text: "", line: here() };
          open[open.length - 1].children.push(passage);
        }
        passage.text += text;
      },
    },
    {
      xmlMode: syntax === "xml",
      recognizeSelfClosing: true,
      lowerCaseTags: syntax === "html",
      lowerCaseAttributeNames: syntax === "html",
    },
  );
  parser.end(source);
  return open[0];
}

export function attributeOf({ attributes }: Pick<Element, "attributes">, name: string): string | undefined {
  return attributes.get(name)?.text;
}
