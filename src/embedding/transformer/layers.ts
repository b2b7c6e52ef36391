import { Graph } from "../../math/graph.js";
import type { ModelConfig } from "./checkpoint.js";
import { exactly, inEightBits, type Multiplier, type Precision } from "./linear.js";
import type { Weight } from "./weights.js";

/** A vector to read from the model: after a layer (0 is the embeddings), the first token's or the mean of all. */
export interface Tap {
  layer: number;
  pooling: "first" | "mean";
}

/**
 * Hidden states, as [batch, tokens, hidden] with no padding. The first token travels apart, and always in fp32: it
 * differs so little between inputs that 8-bit rounding of its own state would be larger than the difference.
 */
interface States {
  first: string;
  rest: string;
}

/** Writes a BERT encoder's layers into a graph. */
class Layers {
  constructor(
    private readonly graph: Graph,
    private readonly config: ModelConfig,
    private readonly weight: (name: string) => Weight,
  ) {}

  #vector(name: string): string {
    return this.graph.constant(this.weight(name).values);
  }

  #norm(operator: string, inputs: string[], name: string, ...bias: string[]): string {
    const scaleAndShift = ["weight", "bias"].map((part) => this.#vector(`${name}.LayerNorm.${part}`));
    return this.graph.apply(operator, [...inputs, ...scaleAndShift, ...bias], {
      epsilon: { real: this.config.layer_norm_eps },
    });
  }

  #split(x: string): States {
    const { graph } = this;
    const tokens = (start: number, end: number) =>
      graph.apply("Slice", [x, graph.integers(start), graph.integers(end), graph.integers(1)]);
    return { first: tokens(0, 1), rest: tokens(1, 2 ** 31) };
  }

  join({ first, rest }: States): string {
    return this.graph.apply("Concat", [first, rest], { axis: 1 });
  }

  embeddings(summed: string): States {
    return this.#split(this.#norm("LayerNormalization", [summed], "embeddings"));
  }

  #activate(x: string, bias: string): string {
    const { graph } = this;
    if (this.config.hidden_act === "relu") return graph.apply("Relu", [graph.apply("Add", [x, bias])]);
    return graph.apply(`com.microsoft.${this.config.hidden_act === "gelu" ? "BiasGelu" : "FastGelu"}`, [x, bias]);
  }

  /** The part of a layer after attention has gathered `context`. */
  #finish(layer: string, x: string, context: string, multiplier: Multiplier): string {
    const dense = (name: string, input: string) => multiplier(this.graph, input)(this.weight(`${name}.dense.weight`));
    const addAndNorm = (name: string, input: string, skip: string) =>
      this.#norm(
        "com.microsoft.SkipLayerNormalization",
        [dense(name, input), skip],
        name,
        this.#vector(`${name}.dense.bias`),
      );
    const attended = addAndNorm(`${layer}.attention.output`, context, x);
    const widened = dense(`${layer}.intermediate`, attended);
    return addAndNorm(
      `${layer}.output`,
      this.#activate(widened, this.#vector(`${layer}.intermediate.dense.bias`)),
      attended,
    );
  }

  whole(layer: string, x: States, multiplier: Multiplier): States {
    const { graph } = this;
    const [first, rest] = [exactly(graph, x.first), multiplier(graph, x.rest)];
    const parts = ["query", "key", "value"].map((part) => `${layer}.attention.self.${part}`);
    const projections = parts.map((part) => {
      const weight = this.weight(`${part}.weight`);
      return this.join({ first: first(weight), rest: rest(weight) });
    });
    const bias = graph.constant(Float32Array.from(parts.flatMap((part) => [...this.weight(`${part}.bias`).values])));
    const context = this.#split(
      graph.apply("com.microsoft.MultiHeadAttention", [...projections, bias], {
        num_heads: this.config.num_attention_heads,
      }),
    );
    return {
      first: this.#finish(layer, x.first, context.first, exactly),
      rest: this.#finish(layer, x.rest, context.rest, multiplier),
    };
  }

  /**
   * The first token's output alone. With one query, no token needs a key or a value: q·(Kx) = (Kᵀq)·x, and
   * Σ a(Vx) = V(Σ ax). The key's bias moves every score alike, so the softmax removes it.
   */
  firstOnly(layer: string, states: States): string {
    const { graph } = this;
    const { hidden_size: hidden, num_attention_heads: heads } = this.config;
    const width = hidden / heads;
    const self = `${layer}.attention.self`;
    const byHead = (part: string) =>
      graph.constant(this.weight(`${self}.${part}.weight`).values, [heads, width, hidden]);
    const addBias = (part: string, input: string) => graph.apply("Add", [input, this.#vector(`${self}.${part}.bias`)]);
    const reshape = (input: string, ...shape: number[]) =>
      graph.apply("Reshape", [input, graph.integers(-1, ...shape)]);

    const x = this.join(states);
    const query = addBias("query", exactly(graph, states.first)(this.weight(`${self}.query.weight`)));
    // One row at a time: a product of several rows rounds differently, and a vector must not depend on its batch.
    const probes = reshape(graph.apply("MatMul", [reshape(query, heads, 1, width), byHead("key")]), heads, hidden);
    const scores = graph.apply("com.microsoft.FusedMatMul", [probes, x], { transB: 1, alpha: { real: width ** -0.5 } });
    const gathered = graph.apply("MatMul", [graph.apply("Softmax", [scores]), x]);
    const values = graph.apply("com.microsoft.FusedMatMul", [reshape(gathered, heads, 1, hidden), byHead("value")], {
      transB: 1,
    });

    return this.#finish(layer, states.first, addBias("value", reshape(values, 1, hidden)), exactly);
  }
}

/** A graph from `embeddings`, summed but not yet normalised, to `vectors`: [batch, taps, hidden]. It stops at the last tap. */
export function buildGraph(
  config: ModelConfig,
  weight: (name: string) => Weight,
  taps: readonly Tap[],
  precision: Precision,
): Uint8Array {
  const graph = new Graph();
  const layers = new Layers(graph, config, weight);
  const last = Math.max(...taps.map(({ layer }) => layer));
  const endsWithFirstOnly = taps.every(({ layer, pooling }) => layer < last || pooling === "first");
  const states = [layers.embeddings(graph.input("embeddings", "float32"))];
  for (let done = 0; done < last; done++) {
    const name = `encoder.layer.${done}`;
    states.push(
      done === last - 1 && endsWithFirstOnly
        ? { first: layers.firstOnly(name, states[done]), rest: "" }
        : layers.whole(name, states[done], precision === "int8" ? inEightBits : exactly),
    );
  }
  const vectors = taps.map(({ layer, pooling }) =>
    pooling === "first" ? states[layer].first : graph.apply("ReduceMean", [layers.join(states[layer])], { axes: [1] }),
  );
  graph.output("vectors", graph.apply("Concat", vectors, { axis: 1 }));
  return graph.encode();
}
