import { posix } from "node:path";
import { Op } from "../../flow/summarise/summary.js";
import type { TracedSink } from "../../flow/trace/results.js";
import { type FlowFile, type FlowOptions, findFlows } from "../../languages/flows.js";
import { type BlindInProgram, cutBefore } from "../../languages/programs.js";
import { familyOf } from "../../source/languages.js";
import { isTestCode } from "../../source/test-paths.js";
import { groupBy } from "../../system/collections.js";

export interface Followed {
  sinks: TracedSink[];
  /** Of the product's files. */
  unfinished: string[];
  blind: BlindInProgram[];
  /** The paths of tests and build scripts. */
  tests: Set<string>;
}

function imports({ summary: { table } }: FlowFile, module: string): boolean {
  return table.ops.some((op, value) => op === Op.Import && table.strings[table.texts[value]] === module);
}

/** Below the root, a setup.py may as well be a page that sets the product up. */
function isTest(file: FlowFile): boolean {
  const { path } = file;
  // Go's helpers for tests are ordinary packages. A product imports `testing` too, but seldom under such a name.
  if (/(?:mock|fake|test)[^/]*(?:\/[^/]*)?\.go$/.test(path) && imports(file, "testing")) return true;
  const isPackaging = (text: string) => /^(?:setuptools|distutils)\b/.test(text);
  return isTestCode(path) || (posix.basename(path) === "setup.py" && file.summary.table.strings.some(isPackaging));
}

/** No flow is followed into a later part, so each language has a blind spot where that begins. */
function cutsBefore(part: readonly FlowFile[]): BlindInProgram[] {
  const code = part.flatMap(({ path, language }) =>
    language === "template" ? [] : { path, family: familyOf(language) },
  );
  return [...groupBy(code, ({ family }) => family)].map(([program, [first]]) => ({ ...cutBefore(first), program }));
}

export interface FollowOptions extends FlowOptions {
  /** Whether tests and build scripts are to be judged as any other code. */
  testsAreProduct?: boolean;
  /** In a very large tree: the number of each file's part, where that is not the first. Parts are linked apart. */
  parts?: ReadonlyMap<string, number>;
}

/** Tests and build scripts are linked apart, so that they are neither callers nor entry points of the product. */
export async function follow(
  files: readonly FlowFile[],
  { testsAreProduct, parts, ...options }: FollowOptions,
): Promise<Followed> {
  const tests = testsAreProduct ? [] : files.filter(isTest);
  const paths = new Set(tests.map(({ path }) => path));
  const product = files.filter(({ path }) => !paths.has(path));
  const byPart = (some: readonly FlowFile[]) => groupBy(some, ({ path }) => parts?.get(path));
  const flowsIn = (some: readonly FlowFile[], own: FlowOptions) =>
    Promise.all([...byPart(some).values()].map((part) => findFlows(part, own)));
  const [inProduct, inTests] = await Promise.all([
    flowsIn(product, options),
    flowsIn(tests, { ...options, guess: undefined }),
  ]);
  const cuts = [...byPart(product)].flatMap(([number, part]) => (number ? cutsBefore(part) : []));
  return {
    sinks: [...inProduct, ...inTests].flatMap(({ sinks }) => sinks),
    unfinished: inProduct.flatMap(({ unfinished }) => unfinished),
    blind: [...inProduct.flatMap(({ blind }) => blind), ...cuts],
    tests: paths,
  };
}
