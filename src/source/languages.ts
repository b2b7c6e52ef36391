import { basename, extname } from "node:path";

export type WebLanguage = "csharp" | "java" | "python" | "javascript" | "typescript";
export type Language = "c" | "cpp" | WebLanguage;

function byExtension<T extends string>(table: Record<T, string>): Map<string, T> {
  const entries = Object.entries(table) as [T, string][];
  return new Map(entries.flatMap(([name, extensions]) => extensions.split(" ").map((ending) => [`.${ending}`, name])));
}

const C_FAMILY = byExtension<"c" | "cpp">({ c: "c h inc", cpp: "cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc tpp ino" });
export const WEB_EXTENSIONS: Record<WebLanguage, string> = {
  csharp: "cs",
  java: "java",
  python: "py",
  javascript: "js jsx mjs cjs",
  typescript: "ts tsx mts cts",
};
const WEB = byExtension(WEB_EXTENSIONS);

// Only so that a report can say how much of a tree it did not read.
const UNSUPPORTED = byExtension({
  Assembly: "s asm",
  CUDA: "cu cuh",
  Dart: "dart",
  Elixir: "ex exs",
  Erlang: "erl",
  Fortran: "f f90",
  Go: "go",
  Haskell: "hs",
  Kotlin: "kt kts",
  Lua: "lua",
  "Objective-C": "m mm",
  OCaml: "ml",
  Perl: "pl pm",
  PHP: "php",
  Ruby: "rb",
  Rust: "rs",
  Scala: "scala",
  Shell: "sh bash",
  Swift: "swift",
  templates: "cshtml razor aspx ascx jsp ejs vue svelte",
  "Yacc or Lex": "y l",
  Zig: "zig",
});

/** For C and C++. */
export function languageOf(path: string): "c" | "cpp" | undefined {
  return C_FAMILY.get(extname(path).toLowerCase());
}

export function webLanguageOf(path: string): WebLanguage | undefined {
  return WEB.get(extname(path).toLowerCase());
}

/** The same for two web languages that can call each other. */
export function languageFamilyOf(path: string): string | undefined {
  return webLanguageOf(path)?.replace("typescript", "javascript");
}

export function isWebLanguage(name: string | undefined): name is WebLanguage {
  return Object.hasOwn(WEB_EXTENSIONS, name ?? "");
}

export function unsupportedLanguageOf(path: string): string | undefined {
  return UNSUPPORTED.get(extname(path).toLowerCase());
}

export function isMinified(path: string): boolean {
  return /[.-](?:min|bundle)\.(?:[cm]?js|css)$/i.test(path);
}

/** Other people's code that a package manager has installed. */
export function isDependencyFolder(path: string): boolean {
  return /^(?:node_modules|bower_components|site-packages)$/.test(basename(path));
}
