import { classifierFeatures } from "../../detectors/classifier/linear.js";
import { suspicionFeatures } from "../../detectors/classifier/suspicion.js";
import { isBrushed } from "../../detectors/known-fix/brushed.js";
import { compare, Subject } from "../../detectors/known-fix/compare.js";
import { outlineOf } from "../../detectors/known-fix/outline.js";
import { type Signature, signatureOf } from "../../detectors/known-fix/signatures.js";
import type { Encoder, FeatureSet } from "../../embedding/encoder.js";
import { CHARACTER_WINDOWS, type WindowRule, windowsOf } from "../../embedding/windows.js";
import { readSnippet } from "../../languages/c/units.js";
import { changesBetween } from "../../source/changes.js";
import type { Statement, Token, Unit } from "../../source/unit.js";
import type { Progress } from "../../system/progress.js";
import { type Example, toExample, type Unusable } from "../dataset/examples.js";
import type { Member } from "../dataset/families.js";
import { type Pair, type Side, wholePair } from "../dataset/pairs.js";

export interface Window {
  input: Int32Array;
  /** Whether the fix changed it. */
  changed: boolean;
}

/** A side's windows, as the encoder and as the classifier read them. */
export interface DigestedSide extends Record<"encoder" | "classifier", Window[]> {
  suspicion: FeatureSet;
}

/** What fitting needs of a pair. Tokens take far more memory, so they are dropped as each pair is read. */
export interface Digest extends Member, Record<Side, DigestedSide> {
  function: string | null;
  signature: Signature;
  brushed: boolean;
  /** Whether the function, rewritten since its fix, looks unfixed again. */
  outlived?: boolean;
}

function digestSide(unit: Unit, ranges: { start: number; end: number }[], encoder: Encoder): DigestedSide {
  const touched = new Set<Token>();
  for (const { start, end } of ranges) {
    // Where the other side has more, the statements around the gap stand for the change.
    const statements =
      start < end ? unit.statements.slice(start, end) : unit.statements.slice(Math.max(0, start - 1), end + 1);
    for (const statement of statements) for (const token of statement) touched.add(token);
  }
  const windows = (rule: WindowRule, read: (window: Statement[]) => Int32Array) =>
    windowsOf(unit.statements, rule).map((window) => ({
      input: read(window),
      changed: window.some(([first]) => touched.has(first)),
    }));
  return {
    encoder: windows(encoder.windowRule, (window) => encoder.prepare(window)),
    classifier: windows(CHARACTER_WINDOWS, classifierFeatures),
    suspicion: suspicionFeatures(unit.statements),
  };
}

function digest({ pair, hashes, vulnerable, patched }: Example, encoder: Encoder): Digest {
  const changes = changesBetween(vulnerable.statements, patched.statements);
  return {
    pair,
    hashes,
    function: vulnerable.name,
    signature: signatureOf(vulnerable, patched),
    brushed: isBrushed(vulnerable, patched, changes),
    vulnerable: digestSide(
      vulnerable,
      changes.map(({ before }) => before),
      encoder,
    ),
    patched: digestSide(
      patched,
      changes.map(({ after }) => after),
      encoder,
    ),
  };
}

/** A function that is exactly its vulnerable side again has lost its fix, which a scan should say. */
async function isOutlived({ pair, signature }: Digest): Promise<boolean> {
  const unit = pair.current ? await readSnippet(pair.current).catch(() => null) : null;
  const comparison = unit && compare(new Subject(outlineOf(unit)), signature);
  return !!comparison && !comparison.identical && (comparison.state === "vulnerable" || comparison.state === "partly");
}

export type Dropped = Partial<Record<Unusable, number>>;

export async function digestPairs(
  pairs: readonly Pair[],
  encoder: Encoder,
  progress: Progress,
): Promise<{ digests: Digest[]; dropped: Dropped }> {
  const digests: Digest[] = [];
  const dropped: Dropped = {};
  for (const [index, pair] of pairs.entries()) {
    const example = await toExample(wholePair(pair));
    if (typeof example === "string") dropped[example] = (dropped[example] ?? 0) + 1;
    else {
      const digested = digest(example, encoder);
      digests.push({ ...digested, outlived: await isOutlived(digested) });
    }
    progress("Reading pairs", index + 1, pairs.length);
  }
  return { digests, dropped };
}
