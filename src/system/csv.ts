import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { KenscanError } from "./errors.js";
import { MAX_ROW_CHARACTERS, readLines, readText } from "./lines.js";

/** `where` is the file and line or, in a format without lines, the row's number. */
export type Row = { where: string } & ({ cells: Record<string, unknown> } | { problem: string });

/** Tells the header from a title above it. */
export type IsHeader = (columns: string[]) => boolean;

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 10;

/** A column's name without its case, spaces or punctuation: "CVE ID" and "cve_id" are the same column. */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

/** Without a header that `isHeader` accepts, the first line, so that the caller can say what it lacks. */
async function findHeader(path: string, isHeader: IsHeader): Promise<{ line: number; delimiter: string }> {
  let seen = 0;
  for await (const { text, line } of readLines(path)) {
    const delimiter = DELIMITERS.find((candidate) => isHeader(text.split(/\r/)[0].split(candidate)));
    if (delimiter) return { line, delimiter };
    if (++seen === MAX_TITLE_LINES) break;
  }
  return { line: 1, delimiter: "," };
}

/** The rows under the header, by column. Empty rows are passed over. */
export async function* readCsv(path: string, isHeader: IsHeader): AsyncGenerator<Row> {
  const header = await findHeader(path, isHeader);
  const parser = parse({
    delimiter: header.delimiter,
    from_line: header.line,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: header.delimiter !== "\t",
    max_record_size: MAX_ROW_CHARACTERS,
  });
  let columns: string[] | undefined;
  let line = header.line;
  try {
    for await (const fields of pipeline(Readable.from(readText(path)), parser, () => {}) as AsyncIterable<string[]>) {
      const where = `${path}:${line}`;
      for (const field of fields) for (let at = field.indexOf("\n"); at >= 0; at = field.indexOf("\n", at + 1)) line++;
      line++;
      if (!fields.some((field) => /\S/.test(field))) continue;
      if (!columns) columns = fields.slice(0, fields.findLastIndex(Boolean) + 1);
      else if (fields.length < columns.length || fields.slice(columns.length).some(Boolean))
        yield { where, problem: "wrong number of columns" };
      else yield { where, cells: Object.fromEntries(columns.map((column, at) => [column, fields[at]])) };
    }
  } catch (error) {
    if (error instanceof CsvError) throw new KenscanError(`${path}: not valid CSV (${error.message.slice(0, 200)})`);
    throw error;
  }
}

/** The rows of a file that must have these columns, by `columnKey`. A bad row is an error, which ends in `layout`. */
export async function* readTable(
  path: string,
  required: readonly string[],
  layout = required.join(),
): AsyncGenerator<{ where: string; cells: Record<string, unknown> }> {
  const isHeader = (columns: string[]) => required.every((column) => columns.map(columnKey).includes(column));
  for await (const row of readCsv(path, isHeader)) {
    if ("problem" in row) throw new KenscanError(`${row.where}: ${row.problem}; the columns are ${layout}`);
    if (!isHeader(Object.keys(row.cells)))
      throw new KenscanError(`${path} needs the columns ${required.join()} in its header`);
    const cells = Object.fromEntries(Object.entries(row.cells).map(([column, value]) => [columnKey(column), value]));
    yield { where: row.where, cells };
  }
}

// A spreadsheet would run a cell that starts so.
const FORMULA = /^'*[=+\-@\t\r]/;

export function csvLine(cells: readonly string[]): string {
  const quoted = (cell: string) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return `${cells.map((cell) => quoted(FORMULA.test(cell) ? `'${cell}` : cell)).join()}\n`;
}

/** A cell as it was before `csvLine` kept it from being a formula. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
