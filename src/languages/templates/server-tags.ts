import type { Passage } from "./elements.js";

// The tags that JSP and Web Forms run on the server. Their values may hold code, which no HTML parser reads.

const CODE = String.raw`<%[\s\S]*?(?:%>|$)|[$#]\{[^{}]*\}|\\["']`;
const ATTRIBUTE = new RegExp(
  String.raw`(\s*([^\s=<>/"'%]+)(?:\s*=\s*)?)(?:(?<==\s*)(?:"((?:${CODE}|[^"])*)"?|'((?:${CODE}|[^'])*)'?|((?:${CODE}|[^\s>%/]|[%/](?!>))+)))?`,
  "y",
);
const END = /\s*(\/\s*)?%?>/y;

export interface ServerTag {
  attributes: Map<string, Passage>;
  /** The offset after the tag, or after the last attribute that could be read. */
  end: number;
  isEmpty: boolean;
}

/** Reads a tag or a directive from after its name. */
export function tagAt(text: string, from: number, lineAt: (offset: number) => number): ServerTag {
  const attributes = new Map<string, Passage>();
  let at = from;
  ATTRIBUTE.lastIndex = at;
  for (let found = ATTRIBUTE.exec(text); found; found = ATTRIBUTE.exec(text)) {
    const [, head, name, double, single, bare] = found;
    attributes.set(name, { text: double ?? single ?? bare ?? "", line: lineAt(at + head.length) });
    at = ATTRIBUTE.lastIndex;
  }
  END.lastIndex = at;
  const end = END.exec(text);
  return { attributes, end: end ? END.lastIndex : at, isEmpty: end?.[1] !== undefined };
}
