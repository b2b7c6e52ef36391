import { posix } from "node:path";

const TEST =
  /(?:^|\/)(?:t|[\w-]*tests?(?:ing|suite|cases?|progs?)?|tests?[-_][\w-]+|[\w-]*fuzz\w*|regress\w*|torture)\/|(?:^|[/_-])(?:(?:unit)?tests?|tst|fuzz(?:er)?)(?:[-_\d][^/]*)?\.\w+$/i;

export function isTestPath(path: string): boolean {
  return TEST.test(path.replace(/(?:la|at|con|shor|grea|fas)test/gi, "")) || /\wTests?\.\w+$/.test(path);
}

const TEST_FOLDER = /^(?:tests?|__tests__|specs?|e2e|__mocks__|cypress|testdata)$/i;
const KIND_OF_TEST = "(?:unit|integration|functional|acceptance|e2e|smoke|ui)";
/** A folder such as `tests_e2e` or `integration-tests`. */
const TESTS_OF_A_KIND = new RegExp(`^(?:tests?[-_]${KIND_OF_TEST}|${KIND_OF_TEST}[-_]?tests?)$`, "i");
const TEST_CLASS = /(?:Unit|Integration|Functional|Acceptance|E2E)Tests?\d*\.cs$/;
const TEST_PROJECT = /\.(?:Unit|Integration|Functional|Acceptance|E2E|UI)?Tests?$/;
const TEST_SOURCE_SET = /(?:^|\/)src\/(?:it|testFixtures|androidTest|integrationTest|functionalTest)(?:\/|$)/;
const TEST_FILE = /[.](?:test|spec|e2e-spec|cy)\.\w+$|^test_.*\.py$|_test\.(?:py|go)$|^(?:conftest|tests)\.py$/i;
const GO_TEST_SUPPORT = /(?:^|\/)(?:mocks|testutils?|testhelpers?)\/|(?:^|\/)mock_[^/]*$|_mock\.go$/;
/** PHP that only tells an editor about types, and never runs. */
const EDITOR_STUB = /^(?:\.phpstorm\.meta|_ide_helper\w*)\.php$/;
const BUILD_SCRIPT =
  /^(?:gulpfile|gruntfile|magefile)\b|^(?:webpack|rollup|vite|vitest|esbuild|rspack|tsup|babel|jest|karma|playwright|cypress)(?:\.[\w-]+)*\.conf(?:ig)?(?:\.[\w-]+)+$|^webpack\.(?:common|dev|prod|mix)\.\w+$/i;

/**
 * For the web languages: whether a file is a test or a build script. Its flaws are not listed, so this goes by
 * convention alone, where `isTestPath` takes any likely name.
 */
export function isTestCode(path: string): boolean {
  const name = posix.basename(path);
  if (
    TEST_FILE.test(name) ||
    TEST_CLASS.test(name) ||
    /\w(?:Test|TestCase|Cest)\.php$/.test(name) ||
    BUILD_SCRIPT.test(name) ||
    EDITOR_STUB.test(name) ||
    path === "setup.py"
  )
    return true;
  if (path.endsWith(".go") && GO_TEST_SUPPORT.test(path)) return true;
  // Under src/main a folder is a package of the product, whatever it is called.
  const folder = posix.dirname(path).replace(/(^|\/)src\/main(?:\/.*)?$/, "$1");
  const isOfTests = (one: string) => TEST_FOLDER.test(one) || TESTS_OF_A_KIND.test(one) || TEST_PROJECT.test(one);
  return TEST_SOURCE_SET.test(folder) || folder.split("/").some(isOfTests);
}
