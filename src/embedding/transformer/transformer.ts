import { sha256 } from "../../math/hash.js";
import { loadEngine } from "../../math/runtime.js";
import { sum } from "../../math/statistics.js";
import { normalisedText, statementText } from "../../source/unit.js";
import { fileDigest } from "../../system/checksum.js";
import { groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { type Progress, silent } from "../../system/progress.js";
import type { Encoder } from "../encoder.js";
import type { TransformerSpec } from "../spec.js";
import { VectorCache } from "../vector-cache.js";
import { type Checkpoint, maxTokens, openCheckpoint } from "./checkpoint.js";
import type { Tap } from "./layers.js";
import type { Precision } from "./linear.js";
import { batchesOf, Model } from "./model.js";
import { loadTokenizer, type Tokenize } from "./tokenizer.js";

// Raise it with any change to the graph that changes its numbers.
const GRAPH_VERSION = 1;
const TRIM_EVERY = 500;

export interface TransformerOptions {
  precision?: Precision;
  /** Whether to use the vector cache. Default: true. */
  cache?: boolean;
  /** The longest input, if less than the model can read. */
  maxTokens?: number;
  progress?: Progress;
}

/** A pretrained model with its tokenizer. */
export class Transformer {
  readonly #models = new Map<string, Promise<Model>>();

  private constructor(
    readonly checkpoint: Checkpoint,
    private readonly weights: { path: string; sha256: string },
    readonly tokenize: Tokenize,
    private readonly options: Required<Omit<TransformerOptions, "progress">>,
  ) {}

  /** `source` is a folder, a hub id, or `id@revision`. */
  static async open(
    source: string,
    { precision = "int8", cache = true, maxTokens: limit = Infinity, progress = silent }: TransformerOptions = {},
  ): Promise<Transformer> {
    // If it is not installed, that is said before a long download.
    await loadEngine();
    const checkpoint = await openCheckpoint(source, progress);
    const path = await checkpoint.file("model.safetensors");
    if (!path) {
      throw new KenscanError(
        `${source} has no model.safetensors, and kenscan opens no pickles; name a revision that has one, as in ID@refs/pr/N`,
      );
    }
    const [sha256, tokenize] = await Promise.all([fileDigest(path), loadTokenizer(checkpoint)]);
    return new Transformer(checkpoint, { path, sha256 }, tokenize, {
      precision,
      cache,
      maxTokens: Math.min(limit, maxTokens(checkpoint.config)),
    });
  }

  /** The model's input for a text. What does not fit is cut off, so a scan makes windows that do. */
  inputOf(text: string): Int32Array {
    const ids = this.tokenize(text, true);
    const excess = Math.max(0, ids.length - this.options.maxTokens);
    return Int32Array.from(ids.toSpliced(ids.length - 1 - excess, excess));
  }

  /** For each input, the taps' vectors end to end, from one forward pass. The model loads only if the cache lacks some. */
  async vectors(
    inputs: readonly Int32Array[],
    taps: readonly Tap[],
    progress: Progress = silent,
  ): Promise<Float32Array[]> {
    const { config } = this.checkpoint;
    const { precision } = this.options;
    const identity = sha256(
      JSON.stringify([GRAPH_VERSION, (await loadEngine()).name, this.weights.sha256, config, taps, precision]),
    );
    const cache = this.options.cache ? new VectorCache(identity, taps.length * config.hidden_size) : null;

    const repeats = [...groupBy(inputs.keys(), (index) => inputs[index].join()).values()];
    const distinct = repeats.map(([first]) => inputs[first]);
    const found = distinct.map((input) => cache?.get(input));
    const missing = [...found.keys()].filter((index) => !found[index]);
    const tokensIn = (indices: number[]) => sum(indices.map((index) => distinct[index].length));
    const total = tokensIn(missing);
    let done = 0;
    for (const [turn, batch] of batchesOf(distinct, missing).entries()) {
      const model = this.#models.get(identity) ?? Model.load(config, this.weights.path, taps, precision);
      this.#models.set(identity, model);
      for (const [at, vector] of (await (await model).run(batch.map((index) => distinct[index]))).entries()) {
        found[batch[at]] = vector;
        cache?.set(distinct[batch[at]], vector);
      }
      if (turn % TRIM_EVERY === 0) cache?.trim();
      done += tokensIn(batch);
      progress("Embedding", done, total);
    }
    cache?.trim();

    const vectors = new Array<Float32Array>(inputs.length);
    for (const [at, indices] of repeats.entries())
      for (const index of indices) vectors[index] = found[at] as Float32Array;
    return vectors;
  }

  encoderAt(tap: Tap): Encoder & { spec: TransformerSpec } {
    const { model, revision } = this.checkpoint;
    return {
      spec: {
        kind: "transformer",
        model,
        revision,
        sha256: this.weights.sha256,
        ...tap,
        precision: this.options.precision,
      },
      windowRule: {
        capacity: this.options.maxTokens - this.tokenize("", true).length,
        cost: (statement) => this.tokenize(`${statementText(statement)}\n`, false).length,
      },
      prepare: (window) => this.inputOf(normalisedText(window)),
      embed: (inputs, progress) => this.vectors(inputs, [tap], progress),
    };
  }
}
