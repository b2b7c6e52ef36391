import { extname } from "node:path";

const EXTENSIONS = {
  java: /\.java$/,
  python: /\.py$/,
  csharp: /\.cs$/,
  javascript: /\.(?:[cm]?[jt]s|[jt]sx)$/,
  php: /\.(?:php\d?|phtml|ctp)$/,
  go: /\.go$/,
};
/** Other languages use these extensions too, so the text must have PHP's opening tag. */
const MAYBE_PHP = /\.(?:inc|module|install|theme)$/;
const TEMPLATES = {
  java: /\.(?:jsp[fx]?|tagx?|ftl[hx]?|jelly|vm|xhtml)$/,
  python: /\.(?:jinja2?|j2|mako?|c?pt|dtml)$/,
  csharp: /\.(?:cshtml|razor|as[pc]x|master)$/i,
  javascript: /\.(?:ejs|pug|jade|njk|vue|svelte)$/,
  php: /\.(?:twig|latte|ss)$/,
  go: /\.(?:gohtml|gotmpl|templ)$/,
};
const TEMPLATE_OF_ANY_LANGUAGE = /\.(?:html?|tpl|tmpl|hbs|handlebars|mustache)$/;
const INTERPRETERS = { python: /^#!.*python/, javascript: /^#!.*node/, php: /^#!.*php/ };
const OTHER_SOURCE = /\.(?:c|cc|cpp|h|rb|rs|kt|scala|groovy|coffee)$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?|testing|testsuite|specs?|__tests__|e2e|cypress|[^/]+[-_.](?:unit)?tests?)\//i;
const TEST_FILE = /(?:(?:^|[/._-])(?:tests?|spec)|\/conftest|[a-z\d](?:Tests?|TestCase|IT))\.\w+$|(?:^|\/)test_[^/]*$/;

/** By the extension, or for a file without one by the `#!` line of its text. */
export function languageOf(path, text = "") {
  if (MAYBE_PHP.test(path)) return text.includes("<?php") ? "php" : undefined;
  const [patterns, subject] = extname(path) ? [EXTENSIONS, path] : [INTERPRETERS, text];
  return Object.keys(patterns).find((language) => patterns[language].test(subject));
}

const isMyBatisMapper = (path, text) => path.endsWith(".xml") && /<mapper\s+namespace/.test(text);

/** The languages whose programs may render this file. There are none unless it is a template. */
export function templateLanguagesOf(path, text = "") {
  if (isMyBatisMapper(path, text)) return ["java"];
  const languages = Object.keys(TEMPLATES);
  return TEMPLATE_OF_ANY_LANGUAGE.test(path) ? languages : languages.filter((name) => TEMPLATES[name].test(path));
}

/** The language of code, or the languages of a template. */
export function languagesOf(path, text) {
  const language = languageOf(path, text);
  return language ? [language] : templateLanguagesOf(path, text);
}

/** Code or a template, in any common language. */
export const isSource = (path) => languagesOf(path).length > 0 || MAYBE_PHP.test(path) || OTHER_SOURCE.test(path);

export const isTest = (path) => TEST_FOLDER.test(path) || TEST_FILE.test(path);

export const isMinified = (path, text = "") =>
  /[.-]min\.\w+$/.test(path) || text.length / text.split("\n").length > 250;
