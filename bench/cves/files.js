import { extname } from "node:path";

const EXTENSIONS = {
  java: /\.java$/,
  python: /\.py$/,
  csharp: /\.cs$/,
  javascript: /\.(?:[cm]?[jt]s|[jt]sx)$/,
};
const INTERPRETERS = { python: /^#!.*python/, javascript: /^#!.*node/ };
const OTHER_SOURCE = /\.(?:c|cc|cpp|h|go|php|rb|rs|kt|scala|groovy|coffee|vue|svelte|html?|jsp|cshtml|razor|aspx)$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?|testing|testsuite|specs?|__tests__|e2e|cypress|[^/]+[-_.](?:unit)?tests?)\//i;
const TEST_FILE = /(?:(?:^|[/._-])(?:tests?|spec)|\/conftest|[a-z\d](?:Tests?|TestCase|IT))\.\w+$|(?:^|\/)test_[^/]*$/;

/** By the extension, or for a file without one by the `#!` line of its text. */
export function languageOf(path, text = "") {
  const [patterns, subject] = extname(path) ? [EXTENSIONS, path] : [INTERPRETERS, text];
  return Object.keys(patterns).find((language) => patterns[language].test(subject));
}

/** Code or a template, in any common language. */
export const isSource = (path) => Boolean(languageOf(path)) || OTHER_SOURCE.test(path);

export const isTest = (path) => TEST_FOLDER.test(path) || TEST_FILE.test(path);

export const isMinified = (path, text = "") =>
  /[.-]min\.\w+$/.test(path) || text.length / text.split("\n").length > 250;
