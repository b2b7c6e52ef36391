import { type FileSummary, Op } from "../../../flow/summarise/summary.js";

const NAMING_OPS = new Set([Op.Global, Op.Import, Op.Field, Op.Store, Op.Parameter, Op.Typed, Op.Text]);
/** A string counts only if it may be a key. Others are prose, markup or a type of content. */
const NAME = /^[\w$.@-]{1,60}$/;

/** The names and keys that each line uses. They come from the summary, so comments are not among them. */
export function namesByLine({ table }: FileSummary): Map<number, string[]> {
  const byLine = new Map<number, string[]>();
  for (const [value, op] of table.ops.entries()) {
    const name = table.strings[table.texts[value]];
    if (!NAMING_OPS.has(op) || !NAME.test(name)) continue;
    const line = table.lines[value];
    if (!byLine.has(line)) byLine.set(line, []);
    byLine.get(line)?.push(name);
  }
  return byLine;
}
