import type { Language, Tree } from "@vscode/tree-sitter-wasm";
import { appended, EMPTY, rememberedWeakly } from "../../system/collections.js";
import { Cursor } from "../tree-sitter.js";

const PUNCTUATION = new Set(["(", ")", "{", "}", "[", "]", ",", ";", ".", ":", '"', "'", "`"]);

export class SourceText {
  readonly #lineStarts = [0];

  /** For text that was made from another file, `lineOf` gives the line there. */
  constructor(
    readonly text: string,
    private readonly lineOf = (line: number) => line,
  ) {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#lineStarts.push(at + 1);
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.#lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.#lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return this.lineOf(low + 1);
  }
}

/** A node of tree-sitter's tree, copied out of WebAssembly, where every question costs a call. */
export class SyntaxNode {
  /** Without comments, keywords and punctuation. */
  children: SyntaxNode[] = EMPTY;
  /** The keywords and operators among its children. */
  tokens: string[] | undefined;

  constructor(
    readonly type: string,
    readonly fieldName: string | null,
    readonly start: number,
    readonly end: number,
    readonly source: SourceText,
  ) {}

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.source.lineAt(this.start);
  }

  get endLine(): number {
    return this.source.lineAt(Math.max(this.start, this.end - 1));
  }

  get last(): SyntaxNode | undefined {
    return this.children.at(-1);
  }

  field(name: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.fieldName === name) return child;
    return undefined;
  }

  fields(name: string): SyntaxNode[] {
    return this.children.filter(({ fieldName }) => fieldName === name);
  }

  child(...types: string[]): SyntaxNode | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }

  all(...types: string[]): SyntaxNode[] {
    return this.children.filter(({ type }) => types.includes(type));
  }

  has(token: string): boolean {
    return this.tokens?.includes(token) ?? false;
  }

  descendants(...types: string[]): SyntaxNode[] {
    return this.#addDescendants(types, []);
  }

  #addDescendants(types: readonly string[], found: SyntaxNode[]): SyntaxNode[] {
    for (const child of this.children) {
      if (types.includes(child.type)) found.push(child);
      else child.#addDescendants(types, found);
    }
    return found;
  }
}

interface NodeKind {
  type: string;
  isKept: boolean;
  isNamed: boolean;
}

/** By type id. They are noted as they are met. */
const kindsIn = rememberedWeakly((_language: Language): NodeKind[] => []);

function kindAt(cursor: Cursor, language: Language): NodeKind {
  const type = language.types[cursor.typeId] ?? "ERROR";
  return { type, isKept: !PUNCTUATION.has(type) && !type.endsWith("comment"), isNamed: cursor.isNamed };
}

export function copyTree(tree: Tree, text: string, lineOf?: (line: number) => number): SyntaxNode {
  const source = new SourceText(text, lineOf);
  const { language } = tree;
  const kinds = kindsIn(language);
  const cursor = new Cursor(tree);
  const copyChildren = (parent: SyntaxNode) => {
    if (!cursor.gotoFirstChild()) return;
    do {
      const { typeId } = cursor;
      kinds[typeId] ??= kindAt(cursor, language);
      const { type, isKept, isNamed } = kinds[typeId];
      if (!isKept) continue;
      if (isNamed) {
        const node = new SyntaxNode(type, language.fields[cursor.fieldId], cursor.start, cursor.end, source);
        parent.children = appended(parent.children, node);
        if (type !== "identifier") copyChildren(node);
      } else parent.tokens = appended(parent.tokens ?? EMPTY, type);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  };
  try {
    const root = new SyntaxNode(kindAt(cursor, language).type, null, 0, text.length, source);
    copyChildren(root);
    return root;
  } finally {
    cursor.delete();
  }
}
