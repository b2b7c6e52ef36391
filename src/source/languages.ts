import { basename, extname } from "node:path";
import { decodeText } from "../system/text.js";
import { MAX_FILE_BYTES } from "./limits.js";
import { engineOf, hostsOf, mayBeTemplate } from "./templates.js";

export type CodeLanguage = "csharp" | "go" | "java" | "php" | "python" | "javascript" | "typescript";
export type WebLanguage = CodeLanguage | "template";
export type Language = "c" | "cpp" | WebLanguage;

function byExtension<T extends string>(table: Record<T, string>): Map<string, T> {
  const entries = Object.entries(table) as [T, string][];
  return new Map(entries.flatMap(([name, extensions]) => extensions.split(" ").map((ending) => [`.${ending}`, name])));
}

const C_FAMILY = byExtension<"c" | "cpp">({ c: "c h inc", cpp: "cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc tpp ino" });
export const WEB_EXTENSIONS: Record<CodeLanguage, string> = {
  csharp: "cs",
  go: "go",
  java: "java",
  php: "php phtml php3 php4 php5 php7 ctp",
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
  PowerShell: "ps1 psm1",
  R: "r",
  Ruby: "rb",
  Rust: "rs",
  Scala: "scala",
  Shell: "sh bash",
  Solidity: "sol",
  Swift: "swift",
  Tcl: "tcl",
  templates: "vbhtml aspx ascx gsp erb haml slim liquid latte templ",
  "VB.NET": "vb",
  "Yacc or Lex": "y l",
  Zig: "zig",
});

const SCRIPT_EXTENSIONS = ["", ".cgi", ".fcgi", ".wsgi"];
const INTERPRETERS: [CodeLanguage, RegExp][] = [
  ["python", /[/\s](?:python|pypy)[\d.]*(?:\s|$)|[/\s]uv run\s/],
  ["php", /[/\s]php(?:[\d.]*|-c[gl]i)(?:\s|$)/],
  ["javascript", /[/\s]node(?:js)?(?:\s|$)/],
  ["typescript", /[/\s](?:ts-node|tsx|deno|bun)(?:\s|$)/],
];
/** PHP has these extensions too, where a file holds its opening tag. */
const MAY_HOLD_PHP = /\.(?:inc|module|install|theme|engine|profile|tpl|thtml|html?)$/i;
const PHP_TAG = /<\?(?:php\s|=\s{0,8}[$a-z_])|^\ufeff?\s{0,8}<\?\s/i;
/** How much of a script's start can name its interpreter. */
const SHEBANG_LENGTH = 256;

/** For C and C++. */
export function languageOf(path: string): "c" | "cpp" | undefined {
  return C_FAMILY.get(extname(path).toLowerCase());
}

/** Whether the extension alone makes it C or C++. */
export function isSurelyC(path: string): boolean {
  return languageOf(path) !== undefined && !MAY_HOLD_PHP.test(path);
}

/** How many of the file's first bytes tell its language. None, where its name does. */
export function tellingBytesOf(path: string): number {
  // An XML file says what it is at its root, and may be huge.
  if (mayBeTemplate(path)) return /\.xml$/i.test(path) ? 8_192 : MAX_FILE_BYTES;
  if (MAY_HOLD_PHP.test(path)) return 65_536;
  return SCRIPT_EXTENSIONS.includes(extname(path).toLowerCase()) ? SHEBANG_LENGTH : 0;
}

/** Whether only the file's text can tell its language. */
export function isToldByText(path: string): boolean {
  return tellingBytesOf(path) > 0;
}

function tellingText(path: string, contents: Buffer | string = ""): string {
  const length = tellingBytesOf(path);
  return typeof contents === "string" ? contents.slice(0, length) : decodeText(contents.subarray(0, length));
}

/** By the extension or, where the contents are given, by a template's syntax or the interpreter after `#!`. */
export function webLanguageOf(path: string, contents?: Buffer | string): WebLanguage | undefined {
  const start = isToldByText(path) ? tellingText(path, contents) : "";
  if (MAY_HOLD_PHP.test(path) && PHP_TAG.test(start)) return "php";
  if (engineOf(path, start)) return "template";
  if (!start || mayBeTemplate(path) || MAY_HOLD_PHP.test(path)) return WEB.get(extname(path).toLowerCase());
  const command = /^\ufeff?#!(.*)/.exec(start)?.[1] ?? "";
  return INTERPRETERS.find(([, pattern]) => pattern.test(` ${command}`))?.[0];
}

/** The same for two web languages that can call each other. */
export function familyOf<T extends WebLanguage | undefined>(language: T): Exclude<T, "typescript"> {
  return (language === "typescript" ? "javascript" : language) as Exclude<T, "typescript">;
}

/** The languages of the programs that a file may be part of: its own, or for a template those that can render it. */
export function familiesOf(path: string, contents?: Buffer | string): CodeLanguage[] {
  const language = webLanguageOf(path, contents);
  if (language && language !== "template") return [familyOf(language)];
  if (contents === undefined) return [...hostsOf(path), ...(MAY_HOLD_PHP.test(path) ? ["php" as const] : [])];
  return language ? hostsOf(path, tellingText(path, contents)) : [];
}

export function isWebLanguage(name: string | undefined): name is CodeLanguage {
  return Object.hasOwn(WEB_EXTENSIONS, name ?? "");
}

/** For a file that is in no language that kenscan reads. */
export function unsupportedLanguageOf(path: string): string | undefined {
  return UNSUPPORTED.get(extname(path).toLowerCase());
}

/** Composer's packages lie in `vendor/OWNER/NAME`. Under `views`, such a folder has the project's own edits of theirs. */
const COMPOSER_FILE = /(?:^|(?<!views|templates)\/)vendor\/(?:[a-z\d_.-]+\/[a-z\d_.-]+\/|composer\/|autoload\.php$)/;
const GO_MODULE_FILE = /(?:^|\/)vendor\/[\w-]+(?:\.[\w-]+)+\//;

/** A file that `go mod vendor` or Composer has copied. C files there are still scanned, as copies of libraries are. */
export function isVendored(path: string): boolean {
  if (/\.(?:php|inc|phtml)$/.test(path)) return COMPOSER_FILE.test(path);
  // A module's assembly and scripts would otherwise count as code that kenscan cannot read.
  return GO_MODULE_FILE.test(path) && (path.endsWith(".go") || unsupportedLanguageOf(path) !== undefined);
}

/** Other people's code that a package manager has installed. */
export function isDependencyFolder(path: string): boolean {
  return /^(?:node_modules|bower_components|site-packages)$/.test(basename(path));
}
