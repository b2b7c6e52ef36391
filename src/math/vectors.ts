type Numbers = Float32Array | Float64Array;

export function dot(a: Numbers, b: Numbers): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/** target += factor × addend */
export function addScaled(target: Numbers, addend: Numbers, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * addend[at];
}

/** Scaled to length 1. The zero vector stays as it is. */
export function unitLength(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function meanVector(vectors: readonly Float32Array[]): Float32Array {
  const total = new Float64Array(vectors[0].length);
  for (const vector of vectors) addScaled(total, vector, 1 / vectors.length);
  return Float32Array.from(total);
}

/** Rows of any length, end to end. */
export interface Ragged<T> {
  values: T;
  /** Row `i` is `values[starts[i]]` up to `values[starts[i + 1]]`. */
  starts: Int32Array;
}

type Row = Int8Array | Int32Array | Float32Array;

export function joinRows<T extends Row>(rows: readonly T[], Type: new (length: number) => T): Ragged<T> {
  const starts = new Int32Array(rows.length + 1);
  for (const [index, row] of rows.entries()) starts[index + 1] = starts[index] + row.length;
  const values = new Type(starts[rows.length]);
  for (const [index, row] of rows.entries()) values.set(row, starts[index]);
  return { values, starts };
}

export function splitRows<T extends Row>({ values, starts }: Ragged<T>): T[] {
  return Array.from({ length: starts.length - 1 }, (_, row) => values.subarray(starts[row], starts[row + 1]) as T);
}

export function equalRows<T extends Row>(values: T, width: number): T[] {
  return Array.from(
    { length: values.length / width },
    (_, row) => values.subarray(row * width, (row + 1) * width) as T,
  );
}

/** Rounds each row to 255 levels of its own scale. */
export function quantiseRows(rows: readonly Float32Array[]): { levels: Int8Array; scales: Float32Array } {
  const scales = Float32Array.from(rows, (row) => row.reduce((top, value) => Math.max(top, Math.abs(value)), 0) / 127);
  const levels = rows.map((row, index) => new Int8Array(row.map((value) => Math.round(value / scales[index]))));
  return { levels: joinRows(levels, Int8Array).values, scales };
}

export function restoreRows(levels: Int8Array, scales: Float32Array): Float32Array[] {
  const rows = equalRows(levels, levels.length / scales.length);
  return rows.map((row, index) => new Float32Array(row).map((level) => level * scales[index]));
}

/** The first index of a sorted list whose value is not below `value`. */
export function lowerBound(sorted: Int32Array, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
