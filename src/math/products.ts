import { openSession, type Session } from "./runtime.js";

/** Row-major. */
export interface Matrix {
  values: Float32Array;
  shape: [rows: number, columns: number];
}

const sessions = new Map<string, Promise<Session>>();

async function openProduct(attributes: Record<string, number>): Promise<Session> {
  const { Graph } = await import("./graph.js");
  const graph = new Graph();
  graph.output("product", graph.apply("Gemm", [graph.input("a", "float32"), graph.input("b", "float32")], attributes));
  return openSession(graph.encode());
}

async function multiply(a: Matrix, b: Matrix, transposed: "transA" | "transB"): Promise<Float32Array> {
  const session = sessions.get(transposed) ?? openProduct({ [transposed]: 1 });
  sessions.set(transposed, session);
  return (await (await session).run({ a, b })).product;
}

export function stack(rows: readonly Float32Array[]): Matrix {
  const width = rows[0].length;
  const values = new Float32Array(rows.length * width);
  for (const [index, row] of rows.entries()) values.set(row, index * width);
  return { values, shape: [rows.length, width] };
}

/** A Bᵀ: the dot product of each row of `a` with each row of `b`. */
export function rowProducts(a: Matrix, b: Matrix): Promise<Float32Array> {
  return multiply(a, b, "transB");
}

/** AᵀA: the dot product of each column with each column. */
export function columnProducts(a: Matrix): Promise<Float32Array> {
  return multiply(a, a, "transA");
}
