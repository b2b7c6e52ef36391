import { type IsHeader, type Row, readCsv } from "../../../system/csv.js";
import { describeError, KenscanError } from "../../../system/errors.js";
import { readJsonValues } from "../../../system/json-stream.js";
import { firstCharacter, readLines } from "../../../system/lines.js";

// The whole of a row group is fetched, but only this many rows are held as text.
const PARQUET_ROWS_AT_ONCE = 20_000;

function rowOf(value: unknown, where: string): Row {
  return value && typeof value === "object" && !Array.isArray(value)
    ? { where, cells: value as Record<string, unknown> }
    : { where, problem: "not an object" };
}

async function* jsonLinesRows(path: string): AsyncGenerator<Row> {
  for await (const { text, line } of readLines(path)) {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      yield { where: `${path}:${line}`, problem: "not valid JSON" };
      continue;
    }
    yield rowOf(value, `${path}:${line}`);
  }
}

async function* jsonListRows(path: string): AsyncGenerator<Row> {
  let number = 0;
  for await (const value of readJsonValues(path, ["$.*"])) yield rowOf(value, `${path}, row ${++number}`);
}

async function* parquetRows(path: string): AsyncGenerator<Row> {
  const [{ asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects }, { compressors }] = await Promise.all([
    import("hyparquet"),
    import("hyparquet-compressors"),
  ]);
  try {
    const file = await asyncBufferFromFile(path);
    const metadata = await parquetMetadataAsync(file);
    let number = 0;
    for (const group of metadata.row_groups) {
      for (const end = number + Number(group.num_rows); number < end; ) {
        const rows = await parquetReadObjects({
          file,
          metadata,
          compressors,
          rowStart: number,
          rowEnd: Math.min(end, number + PARQUET_ROWS_AT_ONCE),
        });
        for (const cells of rows) yield { where: `${path}, row ${++number}`, cells };
      }
    }
  } catch (error) {
    throw new KenscanError(`cannot read ${path}: ${describeError(error)}`);
  }
}

export async function* readRows(path: string, isHeader: IsHeader): AsyncGenerator<Row> {
  const extension = /\.(\w+)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "";
  if (extension === "parquet") yield* parquetRows(path);
  else if (["csv", "tsv"].includes(extension)) yield* readCsv(path, isHeader);
  else if (!["json", "jsonl", "ndjson"].includes(extension))
    throw new KenscanError(`${path} does not end in .csv, .tsv, .json, .jsonl or .parquet; unpack or rename it`);
  else yield* (await firstCharacter(path)) === "[" ? jsonListRows(path) : jsonLinesRows(path);
}
