import { extname } from "node:path";

export type Language = "c" | "cpp";

function byExtension<T extends string>(table: Record<T, string>): Map<string, T> {
  const entries = Object.entries(table) as [T, string][];
  return new Map(entries.flatMap(([name, extensions]) => extensions.split(" ").map((ending) => [`.${ending}`, name])));
}

const SUPPORTED = byExtension<Language>({ c: "c h inc", cpp: "cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc tpp ino" });

// Only so that a report can say how much of a tree it did not read.
const UNSUPPORTED = byExtension({
  Assembly: "s asm",
  "C#": "cs",
  CUDA: "cu cuh",
  Dart: "dart",
  Elixir: "ex exs",
  Erlang: "erl",
  Fortran: "f f90",
  Go: "go",
  Haskell: "hs",
  Java: "java",
  JavaScript: "js jsx mjs cjs",
  Kotlin: "kt kts",
  Lua: "lua",
  "Objective-C": "m mm",
  OCaml: "ml",
  Perl: "pl pm",
  PHP: "php",
  Python: "py",
  Ruby: "rb",
  Rust: "rs",
  Scala: "scala",
  Shell: "sh bash",
  Swift: "swift",
  TypeScript: "ts tsx mts cts",
  "Yacc or Lex": "y l",
  Zig: "zig",
});

export function languageOf(path: string): Language | undefined {
  return SUPPORTED.get(extname(path).toLowerCase());
}

export function unsupportedLanguageOf(path: string): string | undefined {
  return UNSUPPORTED.get(extname(path).toLowerCase());
}

export function isMinified(path: string): boolean {
  return /[.-](?:min|bundle)\.(?:[cm]?js|css)$/i.test(path);
}
