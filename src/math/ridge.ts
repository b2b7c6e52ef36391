import { Matrix, solve } from "ml-matrix";
import { range } from "../system/collections.js";
import { variance } from "./inference.js";
import { mean, sum } from "./statistics.js";

/** Least squares on standardised columns, with the penalty × |w|². For a few columns. */
export function fitRidge(
  rows: readonly number[][],
  targets: readonly number[],
  penalty: number,
): (row: number[]) => number {
  const columns = range(rows[0].length).map((column) => rows.map((row) => row[column]));
  const [centres, scales] = [columns.map(mean), columns.map((column) => Math.sqrt(variance(column)) || 1)];
  const standardised = (row: number[]) => row.map((value, column) => (value - centres[column]) / scales[column]);
  const design = new Matrix(rows.map(standardised));
  const gram = design
    .transpose()
    .mmul(design)
    .add(Matrix.eye(columns.length, columns.length, penalty));
  const weights = solve(gram, design.transpose().mmul(Matrix.columnVector([...targets]))).to1DArray();
  const intercept = mean(targets);
  return (row) => intercept + sum(standardised(row).map((value, column) => value * weights[column]));
}
