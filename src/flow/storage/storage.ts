import { groupBy } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import { isPosition, isSubscript, type Path, type Site } from "../link/site.js";
import { NONE } from "../summarise/summary.js";
import { areSameTable, comparable, queryBehind, type Tables, tablesBehind, tablesNamed } from "./tables.js";
import { type Writer, Writers } from "./writers.js";

/** A column that more code writes than this, in tables that are not known, holds all sorts of things. */
const MAX_WRITERS = 24;
/** No schema is read. A column of such a name likely holds no text, which is a doubt and no proof. */
const LIKELY_NO_TEXT =
  /(?:^|_|[a-z](?=[A-Z]))(?:[a-z]?id|ID|Id|[aA]t|[dD]ate|[tT]ime|[cC]ount|[nN]um(?:ber)?|[pP]rice|[aA]mount|[tT]otal|[qQ]ty|[qQ]uantity|[aA]ge|[yY]ear|[oO]rder|[pP]osition|[lL]evel|[sS]tatus|[aA]ctive|[eE]nabled|[cC]reated|[uU]pdated)$|^(?:is|has)[_A-Z]/;

/** The writers that a read may see. */
export interface Seen {
  /** Of the same column of the same table. */
  sure: readonly Writer[];
  doubtful: readonly Writer[];
}

const NOTHING: Seen = { sure: [], doubtful: [] };

/** Joins what is read from a database to what the project writes there, by column and table. */
export class Storage {
  #byColumn?: Map<string | undefined, Writer[]>;
  readonly #seen = new Map<string, Seen>();

  constructor(private readonly linker: Linker) {}

  #writersOf(column: string | undefined): Writer[] {
    this.#byColumn ??= groupBy(new Writers(this.linker).all(), (writer) => writer.column && comparable(writer.column));
    return this.#byColumn.get(column && comparable(column)) ?? [];
  }

  /** For the part at `path` of what a `stored` source gives. `position` is that of an argument which the call fills. */
  seenBy(site: Site, path: Path, position?: string): Seen {
    const { graph, contents } = this.linker;
    const constantAt = (at: number) => contents.constantOf(site.positional[at] ?? NONE);
    const key = isSubscript(graph, site.value) ? site.name : constantAt(0);
    // The key may follow the number of what it belongs to.
    const name = key ?? constantAt(1);
    const keyed = name ? this.#writersOf(name).filter(({ isKey }) => isKey) : [];
    if (keyed.length) return this.#remembered(`key ${name}`, () => ({ sure: keyed, doubtful: [] }));

    const fields = path.filter((field) => !isPosition(field));
    const query = queryBehind(this.linker, site);
    // A column's number in a call counts from 0 or from 1, depending on the library.
    const asked = fields.at(-1) ?? position ?? path.at(-1) ?? (/^[a-z]\w*$/i.test(key ?? "") ? key : undefined);
    const column = query?.columns.get(asked ?? "") ?? asked;
    if (!column || isPosition(column)) return NOTHING;
    const tables = query ? tablesNamed(query.tables, true) : this.#tablesOfModel(site, fields);
    return this.#remembered(JSON.stringify([column, tables]), () => this.#find(column, tables));
  }

  /** Past a relation, as in `note.author.name`, the field that leads there is all that names the table. */
  #tablesOfModel(site: Site, fields: Path): Tables {
    return fields.length > 1 ? tablesNamed(fields.slice(-2, -1), false) : tablesBehind(this.linker, [site.value]);
  }

  /** The same lists for the same question, so that answers about them can be shared. */
  #remembered(question: string, find: () => Seen): Seen {
    if (!this.#seen.has(question)) this.#seen.set(question, find());
    return this.#seen.get(question) as Seen;
  }

  #find(column: string, tables: Tables): Seen {
    const named = this.#writersOf(column).filter(({ isKey }) => !isKey);
    const records = this.#writersOf(undefined)
      .filter((writer) => areSameTable(writer.tables, tables))
      .map((writer) => ({ ...writer, operand: { ...writer.operand, path: [...writer.operand.path, column] } }));
    const inTable = [...named.filter((writer) => areSameTable(writer.tables, tables)), ...records];
    const elsewhere = named.filter((writer) => !inTable.includes(writer) && !(writer.tables.isExact && tables.isExact));
    if (LIKELY_NO_TEXT.test(column)) return { sure: [], doubtful: inTable };
    return { sure: inTable, doubtful: elsewhere.length > MAX_WRITERS ? [] : elsewhere };
  }
}
