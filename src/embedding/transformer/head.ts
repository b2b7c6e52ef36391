import { equalRows } from "../../math/vectors.js";
import type { ModelConfig } from "./checkpoint.js";
import { withWeights } from "./weights.js";

const LAYERS = { roberta: ["classifier.dense", "classifier.out_proj"], bert: ["bert.pooler.dense", "classifier"] };

/** A sequence classifier's logits, W₂ tanh(W₁h + b₁) + b₂, from the first token's last state h. */
export function loadHead({ model_type }: ModelConfig, weightsPath: string): (state: Float32Array) => number[] {
  const [pool, project] = withWeights(weightsPath, (weight) =>
    LAYERS[model_type].map((name) => {
      const [{ values, shape }, bias] = [weight(`${name}.weight`), weight(`${name}.bias`).values];
      const rows = equalRows(values, shape[1]);
      return (input: ArrayLike<number>) =>
        rows.map((row, at) => row.reduce((total, value, column) => total + value * input[column], bias[at]));
    }),
  );
  return (state) => project(pool(state).map(Math.tanh));
}
