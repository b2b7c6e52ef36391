import type { Vector } from "../../embedding/encoder.js";
import { lexicalEncoder, wordsOfText } from "../../embedding/lexical.js";
import { describeModel } from "../../embedding/spec.js";
import type { TransformerOptions } from "../../embedding/transformer/transformer.js";
import { tokenize } from "../../languages/c/tokens.js";
import { meanVector } from "../../math/vectors.js";
import { range } from "../../system/collections.js";
import { isReadable } from "../dataset/examples.js";
import { type Sample, textOf } from "./cases.js";

/** One way to turn the audit's texts into vectors. */
export interface Representation {
  /** "3" is the first token at layer 3, "3 mean" the mean of its tokens, and "1-4" the first token's mean over layers. */
  layer: string | null;
  vectors(): Vector[];
}

export interface Embedded {
  encoder: string;
  /** The commit on the hub, where there is one. */
  revision?: string | null;
  /** The one to use without evidence for another comes first. */
  representations: Representation[];
}

const PAPER_LAYER = 3;
const LAYERS_IN_A_MEAN = 4;

/** C's rules for comments and strings would misread other languages. */
function wordsOf(sample: Sample): Vector {
  return isReadable(sample.of.pair) ? lexicalEncoder.prepare([tokenize(textOf(sample))]) : wordsOfText(textOf(sample));
}

/** One forward pass gives every layer. As in the paper, a text is one vector, and what passes the model's window is cut off. */
export async function embedAll(
  source: string,
  samples: readonly Sample[],
  options: TransformerOptions,
): Promise<Embedded> {
  if (source === "lexical") {
    return {
      encoder: source,
      representations: [{ layer: null, vectors: () => samples.map(wordsOf) }],
    };
  }
  const { Transformer } = await import("../../embedding/transformer/transformer.js");
  const transformer = await Transformer.open(source, options);
  const { num_hidden_layers: last, hidden_size: width } = transformer.checkpoint.config;
  const taps = range(last + 1).flatMap((layer) => (["first", "mean"] as const).map((pooling) => ({ layer, pooling })));
  const all = await transformer.vectors(
    samples.map((sample) => transformer.inputOf(textOf(sample))),
    taps,
    options.progress,
  );
  const tapOf = (vector: Float32Array, tap: number) => vector.subarray(tap * width, (tap + 1) * width);

  const single = taps.map(({ layer, pooling }, tap) => ({
    layer: pooling === "first" ? `${layer}` : `${layer} mean`,
    vectors: () => all.map((vector) => tapOf(vector, tap)),
  }));
  const spans =
    last > LAYERS_IN_A_MEAN
      ? [
          [1, LAYERS_IN_A_MEAN],
          [last - LAYERS_IN_A_MEAN + 1, last],
          [1, last],
        ]
      : [[1, last]];
  const averaged = spans.map(([from, to]) => ({
    layer: `${from}-${to}`,
    vectors: () =>
      all.map((vector) => meanVector(range(to - from + 1).map((step) => tapOf(vector, 2 * (from + step))))),
  }));
  const [papers] = single.splice(2 * Math.min(PAPER_LAYER, last), 1);
  return {
    encoder: describeModel(transformer.checkpoint),
    revision: transformer.checkpoint.revision,
    representations: [papers, ...single, ...averaged],
  };
}
