import { openSession, type Session } from "../../math/runtime.js";
import { equalRows } from "../../math/vectors.js";
import { chunks, groupBy } from "../../system/collections.js";
import { KenscanError } from "../../system/errors.js";
import { firstPosition, type ModelConfig } from "./checkpoint.js";
import { buildGraph, type Tap } from "./layers.js";
import type { Precision } from "./linear.js";
import { withWeights } from "./weights.js";

const TOKENS_AT_ONCE = 512;

type Tables = Record<"word" | "position" | "token_type", Float32Array>;

/** Indices of inputs, in batches of equal length. Without padding, no vector depends on its neighbours in a batch. */
export function batchesOf(inputs: readonly Int32Array[], indices: readonly number[]): number[][] {
  const byLength = groupBy(indices, (index) => inputs[index].length);
  return [...byLength].flatMap(([length, equal]) => [
    ...chunks(equal, Math.max(1, Math.floor(TOKENS_AT_ONCE / length))),
  ]);
}

/** A BERT or RoBERTa encoder on ONNX Runtime. */
export class Model {
  private constructor(
    private readonly config: ModelConfig,
    private readonly tables: Tables,
    private readonly session: Session,
  ) {}

  static async load(
    config: ModelConfig,
    weightsPath: string,
    taps: readonly Tap[],
    precision: Precision,
  ): Promise<Model> {
    const { graph, tables } = withWeights(weightsPath, (weight) => {
      const table = (name: keyof Tables) => weight(`embeddings.${name}_embeddings.weight`).values;
      return {
        graph: buildGraph(config, weight, taps, precision),
        tables: { word: table("word"), position: table("position"), token_type: table("token_type") },
      };
    });
    return new Model(config, tables, await openSession(graph));
  }

  /** Looking rows up here keeps the largest table out of the graph, where it would be copied twice. */
  #sumEmbeddings(ids: Int32Array, target: Float32Array): void {
    const { word, position, token_type } = this.tables;
    const hidden = this.config.hidden_size;
    const start = firstPosition(this.config);
    let next = start;
    ids.forEach((id, token) => {
      if ((id + 1) * hidden > word.length)
        throw new KenscanError("the tokenizer does not belong to the model; save both together");
      // RoBERTa gives no position to a padding token, even to one spelled out in the text.
      const place = (start > 0 && id === start - 1 ? id : next++) * hidden;
      for (let at = 0; at < hidden; at++)
        target[token * hidden + at] = word[id * hidden + at] + token_type[at] + position[place + at];
    });
  }

  /** For each input, its taps' vectors end to end. The inputs must be of one length. */
  async run(batch: readonly Int32Array[]): Promise<Float32Array[]> {
    const shape = [batch.length, batch[0].length, this.config.hidden_size];
    const values = new Float32Array(shape[0] * shape[1] * shape[2]);
    for (const [index, row] of equalRows(values, shape[1] * shape[2]).entries()) this.#sumEmbeddings(batch[index], row);
    const { vectors } = await this.session.run({ embeddings: { values, shape } });
    return equalRows(vectors, vectors.length / batch.length);
  }
}
