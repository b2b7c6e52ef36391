import { unique } from "../../system/collections.js";
import type { Linker } from "../link/linker.js";
import { fieldsAt, keysOf, partOf } from "../link/render-calls.js";
import { type Operand, type Site, WHOLE } from "../link/site.js";
import type { StoreRow } from "../models/schema.js";
import { NONE, Op, type Value } from "../summarise/summary.js";
import { type Assignment, isWrite, parseWrite } from "./sql.js";
import { Statements } from "./statements.js";
import { type Tables, tablesBehind, tablesNamed, UNKNOWN_TABLES } from "./tables.js";

/** A value that is written to a database. Without a column it is a record, any field of which may be one. */
export interface Writer {
  column?: string;
  operand: Operand;
  tables: Tables;
  at: Value;
  context: Value;
  /** Whether the column is a key of a store that has no tables, such as one of settings. */
  isKey?: boolean;
}

type Placeholder = Assignment["bound"][number];

/** Finds what a project writes to its databases. */
export class Writers {
  readonly #statements: Statements;

  constructor(private readonly linker: Linker) {
    this.#statements = new Statements(linker);
  }

  all(): Writer[] {
    const { graph, contents, callValues } = this.linker;
    const sites = callValues.map((call) => this.linker.siteOf(call));
    const isText = (value: Value) => [Op.Text, Op.Concat, Op.Phi, Op.Typed, Op.Call].includes(graph.op(value));
    // Whatever is handed such a statement runs it, be it a library or the project's own wrapper.
    const statements = sites.flatMap((site) =>
      site.positional.slice(0, 3).flatMap((arg, at) => {
        if (!isText(arg) || !isWrite(contents.textOf(arg))) return [];
        const later = site.positional.slice(at + 1).map((value) => ({ value, path: WHOLE }));
        const isModelled = this.linker.rowsOf(site, "stores").some(({ values }) => values.length);
        return this.#ofStatement(site, arg, (placeholder) => (isModelled ? [] : boundAmong(later, placeholder)));
      }),
    );
    const modelled = sites.flatMap((site) =>
      this.linker.rowsOf(site, "stores").flatMap((row) => this.#ofRow(site, row)),
    );
    return [...statements, ...modelled];
  }

  #at(site: Site, places: readonly string[]): Operand[] {
    return places.flatMap((place) => this.linker.operandsAt(site, place));
  }

  #constantAt(site: Site, place: string | undefined): string | undefined {
    const [operand] = this.#at(site, place ? [place] : []);
    return operand && this.linker.contents.constantOf(operand.value);
  }

  #ofStatement(site: Site, sql: Value, boundTo: (placeholder: Placeholder) => Operand[]): Writer[] {
    const { text, values } = this.#statements.of(sql);
    const { table = "", assignments = [] } = parseWrite(text) ?? {};
    const written = { tables: tablesNamed([table], true), at: site.value, context: site.context };
    return assignments.flatMap(({ column, joined, bound }) => {
      const operands = [...joined.map((at) => ({ value: values[at], path: WHOLE })), ...bound.flatMap(boundTo)];
      return operands.map((operand) => ({ ...written, column, operand }));
    });
  }

  #ofRow(site: Site, row: StoreRow): Writer[] {
    const values = this.#at(site, row.values);
    const key = this.#constantAt(site, row.key);
    const boundTo = (placeholder: Placeholder) => {
      if (!row.key) return boundAmong(values, placeholder);
      return [placeholder.name, String(placeholder.position + 1)].includes(key?.replace(/^[:@]/, "")) ? values : [];
    };
    const statements = this.#at(site, row.sql).flatMap(({ value }) => this.#ofStatement(site, value, boundTo));
    // Where the statement is not found, a parameter is most likely named after its column.
    const isKey = !row.sql.length;
    const written = { tables: UNKNOWN_TABLES, at: site.value, context: site.context, column: key, isKey };
    const keyed =
      key && (isKey || !this.#at(site, row.sql).length) ? values.map((operand) => ({ ...written, operand })) : [];
    return [...statements, ...keyed, ...this.#ofRecords(site, row)];
  }

  #ofRecords(site: Site, row: StoreRow): Writer[] {
    const { linker } = this;
    const fields = row.record.flatMap((place) => fieldsAt(linker, site, place));
    if (!fields.length) return [];
    const [named] = this.#at(site, row.table ? [row.table] : []);
    const table = named && /\w*$/.exec(linker.contents.textOf(named.value).slice(-200))?.[0];
    const records = fields.filter(({ name }) => name === undefined).map(({ operand }) => operand.value);
    const tables = table
      ? tablesNamed([table], true)
      : tablesBehind(linker, [named?.value ?? NONE, site.receiver, ...records]);
    const written = { tables, at: site.value, context: site.context };
    const allowed = this.#columnsAllowed(site, row);
    return fields.flatMap((field): Writer[] => {
      if (field.name !== undefined) return [{ ...written, column: field.name, operand: field.operand }];
      const seen = (allowed ?? keysOf(linker, field.operand)).map((column) => ({
        ...written,
        column,
        operand: partOf(field, column, WHOLE),
      }));
      return allowed ? seen : [...seen, { ...written, operand: field.operand }];
    });
  }

  /** What the receiver's class lets a whole record fill, if it lists that. */
  #columnsAllowed(site: Site, { columns }: StoreRow): string[] | undefined {
    const { linker } = this;
    const { contents, heap, writes } = linker;
    const lists = columns ? writes.ofAll(linker.shapesOf(site.receiver), columns) : [];
    const items = lists.flatMap((write) => contents.itemsOf(heap.valueOf(write)) ?? []);
    return items.length ? unique(items.flatMap((item) => contents.constantOf(item) ?? [])) : undefined;
  }
}

/** Several arguments are bound in order. One alone may be a list or an object of them. */
function boundAmong(given: readonly Operand[], { position, name }: Placeholder): Operand[] {
  if (given.length !== 1) return given.slice(position, position + 1);
  const [{ value, path }] = given;
  return (name ? [name, `:${name}`] : [String(position)]).map((key) => ({ value, path: [...path, key] }));
}
