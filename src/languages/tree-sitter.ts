import { createRequire } from "node:module";
import type { Parser } from "@vscode/tree-sitter-wasm";

const require = createRequire(import.meta.url);
const parsers = new Map<string, Promise<Parser>>();
let loading: Promise<unknown> | undefined;

/** A parser for one of the grammars of @vscode/tree-sitter-wasm. They load one at a time, each once. */
export function parserFor(grammar: string): Promise<Parser> {
  let parser = parsers.get(grammar);
  if (!parser) {
    const treeSitter: typeof import("@vscode/tree-sitter-wasm") = require("@vscode/tree-sitter-wasm");
    parser = (loading ?? treeSitter.Parser.init()).then(async () => {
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
