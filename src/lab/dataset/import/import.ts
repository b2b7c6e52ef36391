import { streamAtomically } from "../../../system/atomic.js";
import { columnKey } from "../../../system/csv.js";
import { KenscanError } from "../../../system/errors.js";
import { type Progress, silent } from "../../../system/progress.js";
import { assertNotInput } from "../../../system/replaceable.js";
import { describeCounts } from "../../../system/text.js";
import { Advisories } from "../../advisories/of-pairs.js";
import { assertPairsWritable, contentId, type Pair } from "../pairs.js";
import { BadRow, type Fields, flagOf, pairOf } from "./fields.js";
import { type Layout, layoutOf, type Mapping } from "./layouts.js";
import { readRows } from "./rows.js";

export interface ImportOptions {
  out: string;
  /** Columns for the fields that a file names in its own way. */
  map?: Mapping;
  /** Files or folders of NVD 2.0 or OSV records, which fill in missing CVEs, CWEs, years and projects. */
  advisories?: readonly string[];
  /** Called for each row that is wrong. `where` names its file and line. */
  onBadRow?: (where: string, problem: string) => void;
  progress?: Progress;
}

export interface ImportSummary {
  rows: number;
  pairs: number;
  /** Rows, by reason. */
  dropped: Record<string, number>;
}

type Outcome = { where: string; rows: number } & ({ pair: Pair } | { reason: string; bad?: true });

function layoutFor(path: string, columns: string[], mapping: Mapping): Layout {
  const layout = layoutOf(columns, mapping);
  const absent = Object.values(mapping).find((name) => !columns.map(columnKey).includes(columnKey(name)));
  if (layout && !absent) return layout;
  const cause = absent ? `has no column ${absent}` : "is in no layout that kenscan knows";
  throw new KenscanError(
    `${path} ${cause} (it has ${columns.slice(0, 30).join(", ").slice(0, 400)}); pass --map vulnerable=COLUMN,patched=COLUMN`,
  );
}

function fieldsOf(cells: Record<string, unknown>, { columns }: Layout): Fields {
  const { whole, ...own } = cells;
  const byKey = new Map(
    Object.entries({ ...own, ...(typeof whole === "object" && whole) }).map(([name, value]) => [
      columnKey(name),
      value,
    ]),
  );
  return Object.fromEntries(
    columns.map(([field, keys]) => [field, keys.map((key) => byKey.get(key)).find((value) => value !== undefined)]),
  );
}

/** In a file with one function a row, only a shared commit, or else a shared name, shows that two rows are a pair. */
function belongTogether(first: Fields, second: Fields): boolean {
  const nameOf = ({ vulnerable }: Fields) => /(\w+)\s*\(/.exec(String(vulnerable).slice(0, 1_000))?.[1];
  return first.commit && second.commit ? first.commit === second.commit : nameOf(first) === nameOf(second);
}

async function* outcomesOf(path: string, mapping: Mapping): AsyncGenerator<Outcome> {
  let layout: Layout | undefined;
  let waiting: { where: string; fields: Fields } | undefined;
  const unpaired = ({ where }: { where: string }) => ({ where, rows: 1, reason: "no patch in the next row" });
  for await (const row of readRows(path, (columns) => layoutOf(columns, mapping) !== null)) {
    let place = { where: row.where, rows: 1 };
    try {
      if ("problem" in row) throw new BadRow(row.problem);
      layout ??= layoutFor(path, Object.keys(row.cells), mapping);
      let fields = fieldsOf(row.cells, layout);
      const isVulnerable = flagOf(fields.label, "label");
      if (layout.rowPerSide) {
        if (isVulnerable === null) throw new BadRow("no label");
        const first = waiting;
        waiting = isVulnerable ? { where: row.where, fields } : undefined;
        if (first && !isVulnerable && belongTogether(first.fields, fields)) {
          place = { where: first.where, rows: 2 };
          fields = { ...first.fields, patched: fields.vulnerable };
        } else if (first) yield unpaired(first);
        if (isVulnerable) continue;
      }
      yield isVulnerable === false && place.rows === 1
        ? { ...place, reason: "not vulnerable" }
        : { ...place, pair: pairOf(fields, layout.source) };
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      yield { ...place, reason: error.message, bad: true };
    }
  }
  if (waiting) yield unpaired(waiting);
}

/** Converts public datasets, and any table with a mapping, to one file of pairs. Rows pass through one at a time. */
export async function importDataset(paths: readonly string[], options: ImportOptions): Promise<ImportSummary> {
  const { out, map = {}, onBadRow, progress = silent } = options;
  await assertNotInput(out, paths);
  await assertPairsWritable(out);
  const advisories = await Advisories.read(options.advisories, progress);
  const summary: ImportSummary = { rows: 0, pairs: 0, dropped: {} };
  const [contents, ids] = [new Set<string>(), new Set<string>()];

  function admit(pair: Pair): Pair | string {
    const content = contentId(pair.vulnerable, pair.patched);
    if (pair.vulnerable === pair.patched) return "identical sides";
    if (contents.has(content)) return "repeated pair";
    // Two files may each number their rows from 1.
    const id = ids.has(pair.id) ? content : pair.id;
    contents.add(content);
    ids.add(id);
    return advisories.complete({ ...pair, id });
  }

  async function* lines(): AsyncGenerator<string> {
    for (const path of paths) {
      for await (const outcome of outcomesOf(path, map)) {
        summary.rows += outcome.rows;
        progress("Reading rows", summary.rows);
        if ("bad" in outcome) onBadRow?.(outcome.where, outcome.reason);
        const result = "pair" in outcome ? admit(outcome.pair) : outcome.reason;
        if (typeof result === "string") summary.dropped[result] = (summary.dropped[result] ?? 0) + outcome.rows;
        else {
          summary.pairs++;
          yield `${JSON.stringify(result)}\n`;
        }
      }
    }
    if (!summary.pairs)
      throw new KenscanError(
        `no pairs in ${paths.join(", ")} (${describeCounts(summary.dropped) || "no rows"}); nothing was written`,
      );
  }
  await streamAtomically(out, lines());
  return summary;
}
