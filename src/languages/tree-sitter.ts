import { createRequire } from "node:module";
import type { Parser, Tree } from "@vscode/tree-sitter-wasm";

const require = createRequire(import.meta.url);
const parsers = new Map<string, Promise<Parser>>();
let loading: Promise<unknown> | undefined;

type CursorFunction =
  | "goto_first_child"
  | "goto_next_sibling"
  | "goto_parent"
  | "current_node_type_id"
  | "current_node_is_named"
  | "current_field_id"
  | "start_index"
  | "end_index"
  | "delete";

/** Emscripten adds the exports of the WebAssembly module to the object that it is started with. */
const runtime = {} as Record<`_ts_tree_cursor_${CursorFunction}_wasm`, (tree: number) => number>;

/**
 * The library's own cursor copies its state into WebAssembly's memory before every call, and out after it, which takes
 * as long as parsing does. This one leaves it there. So nothing else may use tree-sitter until it is deleted, and
 * package.json names the library's exact version.
 */
export class Cursor {
  readonly #tree: number;

  constructor(tree: Tree) {
    tree.walk();
    this.#tree = (tree as unknown as [address: number])[0];
  }

  get typeId(): number {
    return runtime._ts_tree_cursor_current_node_type_id_wasm(this.#tree);
  }

  get isNamed(): boolean {
    return runtime._ts_tree_cursor_current_node_is_named_wasm(this.#tree) === 1;
  }

  get fieldId(): number {
    return runtime._ts_tree_cursor_current_field_id_wasm(this.#tree);
  }

  get start(): number {
    return runtime._ts_tree_cursor_start_index_wasm(this.#tree);
  }

  get end(): number {
    return runtime._ts_tree_cursor_end_index_wasm(this.#tree);
  }

  gotoFirstChild(): boolean {
    return runtime._ts_tree_cursor_goto_first_child_wasm(this.#tree) === 1;
  }

  gotoNextSibling(): boolean {
    return runtime._ts_tree_cursor_goto_next_sibling_wasm(this.#tree) === 1;
  }

  gotoParent(): void {
    runtime._ts_tree_cursor_goto_parent_wasm(this.#tree);
  }

  delete(): void {
    runtime._ts_tree_cursor_delete_wasm(this.#tree);
  }
}

/** A parser for one of the grammars of @vscode/tree-sitter-wasm. They load one at a time, each once. */
export function parserFor(grammar: string): Promise<Parser> {
  let parser = parsers.get(grammar);
  if (!parser) {
    const treeSitter: typeof import("@vscode/tree-sitter-wasm") = require("@vscode/tree-sitter-wasm");
    parser = (loading ?? treeSitter.Parser.init(runtime as never)).then(async () => {
      const language = await treeSitter.Language.load(
        require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`),
      );
      return new treeSitter.Parser().setLanguage(language);
    });
    loading = parser;
    parsers.set(grammar, parser);
  }
  return parser;
}
