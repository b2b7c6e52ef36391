import type { Tree } from "@vscode/tree-sitter-wasm";

const NO_NODES: SyntaxNode[] = [];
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
  children = NO_NODES;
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
    return this.children.find(({ fieldName }) => fieldName === name);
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
    return this.children.flatMap((child) => (types.includes(child.type) ? child : child.descendants(...types)));
  }
}

export function copyTree(tree: Tree, text: string, lineOf?: (line: number) => number): SyntaxNode {
  const source = new SourceText(text, lineOf);
  const { language } = tree;
  const isNamed: boolean[] = [];
  const cursor = tree.walk();
  const copyChildren = (parent: SyntaxNode) => {
    if (!cursor.gotoFirstChild()) return;
    do {
      const typeId = cursor.nodeTypeId;
      const type = language.types[typeId] ?? "ERROR";
      if (PUNCTUATION.has(type) || type.endsWith("comment")) continue;
      isNamed[typeId] ??= cursor.nodeIsNamed;
      if (isNamed[typeId]) {
        const node = new SyntaxNode(type, cursor.currentFieldName, cursor.startIndex, cursor.endIndex, source);
        if (parent.children === NO_NODES) parent.children = [node];
        else parent.children.push(node);
        if (type !== "identifier") copyChildren(node);
      } else if (parent.tokens) parent.tokens.push(type);
      else parent.tokens = [type];
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  };
  try {
    const root = new SyntaxNode(cursor.nodeType, null, 0, text.length, source);
    copyChildren(root);
    return root;
  } finally {
    cursor.delete();
  }
}
