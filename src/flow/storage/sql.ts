// As much of SQL as says which value goes to which column. The text may have holes, and be cut short.

/** Stands for the value with this index in the text of a statement. */
export function marker(index: number): string {
  return `\u27e6${index}\u27e7`;
}

const MARKER = /\u27e6(\d+)\u27e7/g;
const PLACEHOLDER = /\?|%\((\w+)\)s|%s|\$(\d+)|(?<![:\w])[:@]([a-z]\w*)|#\{\s*([\w.]+)[^{}]*\}/gi;
const WRITE =
  /^\s*(?:(?:insert|replace)(?:\s+(?:or\s+\w+|ignore|delayed))?\s+into|update(?:\s+ignore)?)\s+([^\s(]+)\s*/i;

/** What one column is set to: values that were joined into the text, and placeholders by position or name. */
export interface Assignment {
  column: string;
  joined: number[];
  bound: { position: number; name?: string }[];
}

export function isWrite(text: string): boolean {
  return WRITE.test(text);
}

/** Without its schema, quotes and holes. */
function bareName(written: string): string {
  return /(\w+)\W*$/.exec(written.replace(MARKER, " ").slice(-200))?.[1] ?? "";
}

/** The parts between commas, up to the bracket that closes the list. */
function itemsIn(list: string): string[] {
  const items = [""];
  let [depth, quote] = [0, ""];
  for (const character of list) {
    if (character === "'" || character === '"') quote = quote === character ? "" : quote || character;
    if (!quote && character === "(") depth++;
    if (!quote && character === ")" && --depth < 0) break;
    if (!quote && !depth && character === ",") items.push("");
    else items[items.length - 1] += character;
  }
  return items;
}

function columnsAndValues(rest: string): [column: string, value: string][] {
  const listed = /^\(([^()]*)\)\s*values?\s*\(/i.exec(rest);
  if (listed) {
    const values = itemsIn(rest.slice(listed[0].length));
    return itemsIn(listed[1]).map((column, at) => [column, values[at] ?? ""]);
  }
  const [, settings = ""] = rest.split(/\bset\s/i);
  return itemsIn(settings.split(/\swhere\s/i)[0]).map((item) => {
    const [column, ...value] = item.split("=");
    return [column, value.join("=")];
  });
}

/** For an INSERT or an UPDATE. */
export function parseWrite(text: string): { table: string; assignments: Assignment[] } | undefined {
  const head = WRITE.exec(text);
  if (!head) return undefined;
  let placeholders = 0;
  const assignments = columnsAndValues(text.slice(head[0].length)).map(([column, value]) => ({
    column: bareName(column),
    joined: [...value.matchAll(MARKER)].map(([, index]) => Number(index)),
    bound: [...value.matchAll(PLACEHOLDER)].map(([, formatted, number, prefixed, braced]) => ({
      position: number ? Number(number) - 1 : placeholders++,
      name: formatted ?? prefixed ?? braced,
    })),
  }));
  return { table: bareName(head[1]), assignments: assignments.filter(({ column }) => column) };
}

/** For a SELECT: its tables, and by position and by alias the column that a row has there. */
export function parseRead(text: string): { tables: string[]; columns: Map<string, string> } | undefined {
  const start = text.search(/\bselect\s/i);
  const end = text.search(/\sfrom\s/i);
  if (start < 0 || end < start) return undefined;
  const columns = new Map<string, string>();
  for (const [at, item] of itemsIn(text.slice(start + "select".length, end)).entries()) {
    const [column, alias] = item.split(/\sas\s/i).map(bareName);
    if (item.includes("*")) break;
    columns.set(String(at), column);
    if (alias) columns.set(alias, column);
  }
  const tables = [...text.matchAll(/\b(?:from|join)\s+([^\s(,]+)/gi)].map(([, table]) => bareName(table));
  return { tables: tables.filter(Boolean), columns };
}
