// One file that a reader throws on would fail a whole scan. So the fixtures are cut and spliced, as editing leaves files.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { webLanguageOf } from "../../src/source/languages.js";
import { traced } from "../flow/support.js";
import { root } from "../support/files.js";

const fixtures = join(root, "test/flow/fixtures");
const files = readdirSync(fixtures, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .sort()
  .map((path) => ({ path: relative(fixtures, path), text: readFileSync(path, "utf8") }));

const share = fc.nat(1_000).map((thousandths) => thousandths / 1_000);
const splices = fc.array(fc.noBias(fc.tuple(share, fc.nat(30), share, fc.nat(30))), { minLength: 1, maxLength: 4 });

function spliced(text: string, [at, cut, from, length]: number[]): string {
  const [start, source] = [at, from].map((part) => Math.floor(part * text.length));
  return text.slice(0, start) + text.slice(source, source + length) + text.slice(start + cut);
}

test.each(["php", "go", "template"])(
  "a damaged file of %s is traced, and its lost lines are its own",
  async (language) => {
    const own = files.filter(({ path, text }) => webLanguageOf(path, text) === language);
    const holds = async ({ path, text }: (typeof files)[number], edits: number[][]) => {
      const damaged = edits.reduce(spliced, text);
      const { sinks, lost } = await traced({ [path]: damaged });
      const lastLine = damaged.split("\n").length + 1;
      for (const line of [...sinks.map((sink) => sink.line), ...lost.map(({ startLine }) => startLine)])
        expect(line, damaged).toBeLessThanOrEqual(lastLine);
    };
    const numRuns = 100 * Number(process.env.KENSCAN_FUZZ ?? 1);
    await fc.assert(fc.asyncProperty(fc.constantFrom(...own), splices, holds), {
      seed: 1,
      numRuns,
      endOnFailure: true,
    });
  },
);
