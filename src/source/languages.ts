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
  Ada: "adb ads",
  Apex: "apex trigger",
  Assembly: "s asm",
  Astro: "astro",
  "Classic ASP": "asp",
  Clojure: "clj cljs cljc",
  COBOL: "cob cbl",
  CoffeeScript: "coffee",
  ColdFusion: "cfm cfc",
  Crystal: "cr",
  CUDA: "cu cuh",
  Cython: "pyx",
  Dart: "dart",
  Elixir: "ex exs",
  Elm: "elm",
  Erlang: "erl",
  "F#": "fs fsi fsx",
  Fortran: "f f90",
  Go: "go",
  Groovy: "groovy gvy",
  Haskell: "hs",
  Julia: "jl",
  Kotlin: "kt kts",
  Lisp: "lisp el scm rkt",
  Lua: "lua",
  Nim: "nim",
  notebooks: "ipynb",
  "Objective-C": "m mm",
  OCaml: "ml",
  Pascal: "pas dpr",
  Perl: "pl pm",
  PHP: "php phtml",
  PowerShell: "ps1 psm1",
  R: "r",
  Ruby: "rb",
  Rust: "rs",
  Scala: "scala",
  Shell: "sh bash",
  Solidity: "sol",
  Swift: "swift",
  Tcl: "tcl",
  templates: "cshtml vbhtml razor aspx ascx jsp jspx gsp ftl ejs erb hbs pug njk twig jinja jinja2 vue svelte",
  "VB.NET": "vb",
  "Yacc or Lex": "y l",
  Zig: "zig",
});

const SCRIPT_EXTENSIONS = ["", ".cgi", ".fcgi", ".wsgi"];
const INTERPRETERS: [WebLanguage, RegExp][] = [
  ["python", /[/\s](?:python|pypy)[\d.]*(?:\s|$)|[/\s]uv run\s/],
  ["javascript", /[/\s]node(?:js)?(?:\s|$)/],
  ["typescript", /[/\s](?:ts-node|tsx|deno|bun)(?:\s|$)/],
];
/** How much of a script's start can name its interpreter. */
export const SHEBANG_LENGTH = 256;

/** For C and C++. */
export function languageOf(path: string): "c" | "cpp" | undefined {
  return C_FAMILY.get(extname(path).toLowerCase());
}

/** Whether only the file's first line can tell its language. */
export function mayBeScript(path: string): boolean {
  return SCRIPT_EXTENSIONS.includes(extname(path).toLowerCase());
}

/** By the extension or, for a script whose contents are given, by the interpreter after `#!`. */
export function webLanguageOf(path: string, contents?: Buffer | string): WebLanguage | undefined {
  if (!mayBeScript(path)) return WEB.get(extname(path).toLowerCase());
  const start = contents?.slice(0, SHEBANG_LENGTH).toString() ?? "";
  const command = /^\ufeff?#!(.*)/.exec(start)?.[1] ?? "";
  return INTERPRETERS.find(([, pattern]) => pattern.test(` ${command}`))?.[0];
}

/** The same for two web languages that can call each other. */
export function familyOf(language: WebLanguage | undefined): WebLanguage | undefined {
  return language === "typescript" ? "javascript" : language;
}

export function isWebLanguage(name: string | undefined): name is WebLanguage {
  return Object.hasOwn(WEB_EXTENSIONS, name ?? "");
}

export function unsupportedLanguageOf(path: string): string | undefined {
  return UNSUPPORTED.get(extname(path).toLowerCase());
}

/** Other people's code that a package manager has installed. */
export function isDependencyFolder(path: string): boolean {
  return /^(?:node_modules|bower_components|site-packages)$/.test(basename(path));
}
