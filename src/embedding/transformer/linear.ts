import type { Graph } from "../../math/graph.js";
import { equalRows, quantiseRows } from "../../math/vectors.js";
import type { Weight } from "./weights.js";

export type Precision = "fp32" | "int8";

/** Takes x, and gives a function from W, which has one row for each output, to xWᵀ. Several W share the work on x. */
export type Multiplier = (graph: Graph, x: string) => (weight: Weight) => string;

export const exactly: Multiplier = (graph, x) => (weight) =>
  graph.apply("MatMul", [x, graph.apply("Transpose", [graph.constant(weight.values, weight.shape)])]);

/**
 * In 8 bits, with a scale for each token and each output. One scale for the whole batch, as DynamicQuantizeMatMul has,
 * doubles the noise, and makes a vector depend on its neighbours in the batch.
 */
export const inEightBits: Multiplier = (graph, x) => {
  const [step, zero] = [graph.scalar(1 / 127), graph.constant(Uint8Array.of(128), [])];
  const lowest = graph.apply("Neg", [graph.apply("ReduceMin", [x], { axes: [2] })]);
  const reach = graph.apply("Max", [graph.apply("ReduceMax", [x], { axes: [2] }), lowest, graph.scalar(1e-12)]);
  const levels = graph.apply("QuantizeLinear", [graph.apply("Div", [x, reach]), step, zero]);
  return ({ values, shape }) => {
    const rounded = quantiseRows(equalRows(values, shape[1]));
    const weight = graph.apply("Transpose", [graph.constant(rounded.levels, shape)]);
    const inputs = [levels, weight, step, graph.constant(rounded.scales), zero];
    return graph.apply("Mul", [graph.apply("com.microsoft.MatMulIntegerToFloat", inputs), reach]);
  };
};
