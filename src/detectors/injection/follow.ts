import { posix } from "node:path";
import { Op } from "../../flow/summarise/summary.js";
import type { TracedSink } from "../../flow/trace/results.js";
import { type FlowFile, type FlowOptions, findFlows } from "../../languages/flows.js";
import type { BlindInProgram } from "../../languages/programs.js";
import { isTestCode } from "../../source/test-paths.js";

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

/** Tests and build scripts are linked apart, so that they are neither callers nor entry points of the product. */
export async function follow(
  files: readonly FlowFile[],
  { testsAreProduct, ...options }: FlowOptions & { testsAreProduct?: boolean },
): Promise<Followed> {
  const tests = testsAreProduct ? [] : files.filter(isTest);
  const paths = new Set(tests.map(({ path }) => path));
  const product = files.filter(({ path }) => !paths.has(path));
  const { sinks, unfinished, blind } = await findFlows(product, options);
  const inTests = await findFlows(tests, { ...options, guess: undefined });
  return { sinks: [...sinks, ...inTests.sinks], unfinished, blind, tests: paths };
}
