import { HOLE, withHoles } from "../link/contents.js";
import type { Linker } from "../link/linker.js";
import { Op, type Value } from "../summarise/summary.js";
import { marker } from "./sql.js";

const MAX_DEPTH = 48;
const MAX_PIECES = 400;

/** Constant text, and the values that are joined to it. */
type Pieces = (string | Value)[];

/** Spells statements out, keeping hold of the values in their holes. */
export class Statements {
  readonly #pieces = new Map<Value, Pieces>();

  constructor(private readonly linker: Linker) {}

  /** The text has a `marker` for each of `values`. */
  of(value: Value): { text: string; values: Value[] } {
    const values: Value[] = [];
    const texts = this.#piecesOf(value, 0).map((piece) =>
      typeof piece === "string" ? piece : marker(values.push(piece) - 1),
    );
    return { text: texts.join(""), values };
  }

  #piecesOf(value: Value, depth: number): Pieces {
    let pieces = this.#pieces.get(value);
    if (pieces || depth > MAX_DEPTH) return pieces ?? [value];
    this.#pieces.set(value, [value]);
    pieces = this.#spell(value, (part) => this.#piecesOf(part, depth + 1)).slice(0, MAX_PIECES);
    this.#pieces.set(value, pieces);
    return pieces;
  }

  #spell(value: Value, piecesOf: (part: Value) => Pieces): Pieces {
    const { graph, contents } = this.linker;
    const op = graph.op(value);
    if (op === Op.Text) return [graph.text(value)];
    if (op === Op.Concat) return graph.inputs(value).flatMap(piecesOf);
    if (op === Op.Call) return this.#formatted(value, piecesOf);
    const constant = contents.constantOf(value);
    if (constant !== undefined) return [constant];
    // Of a text that is built on several branches, the fullest. A plain value stays whole, with its guards.
    const others = contents.definitionsOf(value).filter((one) => one !== value);
    return others.map(piecesOf).reduce((a, b) => (b.length > a.length ? b : a), [value]);
  }

  #formatted(call: Value, piecesOf: (part: Value) => Pieces): Pieces {
    const { linker } = this;
    const site = linker.siteOf(call);
    const row = linker.rowsOf(site, "propagators").find((one) => one.as.includes("joined"));
    if (!row) return [call];
    const [template, ...given] = linker.contents.partsOf(site, row.from).map(({ value }) => value);
    const args = given.flatMap((arg) => linker.contents.itemsOf(arg) ?? arg);
    let used = 0;
    const filled = (text: string) =>
      withHoles(text)
        .split(HOLE)
        .flatMap((part, at) => (at ? [args[used++] ?? "", part] : [part]));
    const pieces = piecesOf(template ?? call).flatMap((piece) => (typeof piece === "string" ? filled(piece) : piece));
    return used ? pieces : [call];
  }
}
