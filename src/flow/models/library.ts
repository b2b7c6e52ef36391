import { expand } from "brace-expansion";
import { Harmless } from "./harmless.js";
import type { EntryPointRow, Model } from "./schema.js";

export const ROW_KINDS = [
  "sources",
  "sinks",
  "propagators",
  "containers",
  "sanitisers",
  "replacers",
  "guards",
  "renders",
  "variables",
  "escaping",
  "stores",
] as const;
const RESULT = "()";
const ANY_RECEIVER = "*";

const NO_SYMBOLS: LibrarySymbol[] = [];

export type RowKind = (typeof ROW_KINDS)[number];
export type RowOf<Kind extends RowKind> = Model[Kind][number];

/** A package, type, function or member that some model names. */
export class LibrarySymbol {
  readonly members = new Map<string, LibrarySymbol>();
  readonly supertypes: LibrarySymbol[] = [];
  readonly rows: { [Kind in RowKind]?: RowOf<Kind>[] } = {};
  /** The entry points that are passed to it. */
  readonly handlers: EntryPointRow[] = [];
  hasRows = false;
  /** Whether its rows say what becomes of data that it is given. A team's sink says only that harm is done. */
  isExplained = false;
  /** Whether a shipped model has rows for some of its members. */
  isDescribed = false;
  /** Whether a framework makes one for each request, and hands it from one handler to the next. */
  isPerRequest = false;
  /** Whether a function or class of the scanned code that has its name is likely something else. */
  hasCommonName = false;
  #lineage?: LibrarySymbol[];

  constructor(readonly name: string) {}

  get isOfAnything(): boolean {
    return this.name.startsWith(ANY_RECEIVER);
  }

  /** Itself, and every type that it is one of. */
  get lineage(): LibrarySymbol[] {
    if (!this.#lineage) {
      const found = new Set<LibrarySymbol>([this]);
      for (const symbol of found) for (const supertype of symbol.supertypes) found.add(supertype);
      this.#lineage = [...found];
    }
    return this.#lineage;
  }

  member(name: string): LibrarySymbol[] {
    return this.members.get(name)?.lineage ?? NO_SYMBOLS;
  }

  get result(): LibrarySymbol[] {
    return this.member(RESULT);
  }
}

function partsOf(symbol: string): string[] {
  return symbol.replaceAll(RESULT, `.${RESULT}`).split(".");
}

/** The models of one language, as a tree of symbols. */
export class Library {
  readonly #root = new LibrarySymbol("");
  readonly #bySimpleName = new Map<string, LibrarySymbol[]>();
  readonly #byVariableName = new Map<string, LibrarySymbol[]>();
  readonly #found = new Map<string, LibrarySymbol[]>();
  readonly #sets = new Map<readonly string[], Set<LibrarySymbol>>();
  /** Those that are not picked by the call that they are passed to. */
  readonly entryPoints: EntryPointRow[] = [];
  /** Those of them that need no annotation and no base class. */
  readonly unmarkedEntryPoints: EntryPointRow[] = [];
  readonly boundFields: Model["boundFields"] = [];
  readonly convertedFields: Model["convertedFields"] = [];
  /** The properties that may be sinks. */
  readonly assignedSinks = new Set<string>();
  /** The properties that may say how templates are escaped. */
  readonly assignedSettings = new Set<string>();

  readonly #harmless: Harmless;
  readonly #ownSinks: ReadonlySet<object>;

  /** A team's `own` models may describe just the calls that it has looked at. */
  constructor(shipped: readonly Model[], own: readonly Model[] = []) {
    this.#ownSinks = new Set(own.flatMap(({ sinks }) => sinks));
    for (const model of shipped) this.#add(model);
    const symbols = [...this.#root.members.values()];
    for (const symbol of symbols)
      for (const member of symbol.members.values()) {
        symbol.isDescribed ||= !symbol.isOfAnything && (member.hasRows || member.handlers.length > 0);
        symbols.push(member);
      }
    for (const model of own) this.#add(model);
    this.#harmless = new Harmless([...shipped, ...own].flatMap(({ harmless }) => harmless));
  }

  /** Whether a model says that it is no source, sink or marker of handlers, unless a row says so. */
  isHarmless(symbol: string): boolean {
    return this.#harmless.has(symbol);
  }

  /** Whether a call with this row passes on only what the models say. */
  explains(row: RowOf<RowKind>): boolean {
    return !this.#ownSinks.has(row);
  }

  #define(symbol: string): LibrarySymbol {
    let node = this.#root;
    for (const part of partsOf(symbol)) {
      let next = node.members.get(part);
      if (!next) {
        next = new LibrarySymbol(node === this.#root || part === RESULT ? node.name + part : `${node.name}.${part}`);
        node.members.set(part, next);
        if (/^[A-Z]/.test(part) && !symbol.startsWith(ANY_RECEIVER))
          this.#bySimpleName.set(part, [...(this.#bySimpleName.get(part) ?? []), next]);
      }
      node = next;
    }
    return node;
  }

  #defineAll(symbols: readonly string[] = []): LibrarySymbol[] {
    return symbols.flatMap((symbol) => expand(symbol)).map((symbol) => this.#define(symbol));
  }

  #add(model: Model): void {
    for (const [type, values] of Object.entries(model.types))
      for (const symbol of this.#defineAll(values)) symbol.supertypes.push(...this.#defineAll([type]));
    for (const [type, names] of Object.entries(model.names))
      for (const name of names)
        this.#byVariableName.set(name, [...(this.#byVariableName.get(name) ?? []), ...this.#defineAll([type])]);
    for (const kind of ROW_KINDS) for (const row of model[kind]) this.#addRow(kind, row);
    for (const sink of model.sinks.filter(({ at }) => at.some((place) => /^value\b/.test(place))))
      for (const { name } of this.#defineAll(sink.symbol)) this.assignedSinks.add(partsOf(name).at(-1) as string);
    for (const { name } of model.escaping.flatMap((row) => this.#defineAll(row.symbol)))
      this.assignedSettings.add(partsOf(name).at(-1) as string);

    for (const row of model.entryPoints) {
      for (const symbol of this.#defineAll(row.passedTo)) symbol.handlers.push(row);
      const marks = [row.annotated, row.classAnnotated, row.parameterAnnotated, row.extends];
      if (!row.passedTo) this.entryPoints.push(row);
      if (!row.passedTo && !marks.some(Boolean)) this.unmarkedEntryPoints.push(row);
      this.#defineAll(row.types?.filter((type) => type !== null));
      for (const symbols of marks) this.#addSet(symbols);
    }
    for (const row of model.boundFields) {
      this.boundFields.push(row);
      for (const symbols of [row.annotated, row.extends]) this.#addSet(symbols);
    }
    for (const row of model.convertedFields) {
      this.convertedFields.push(row);
      this.#addSet(row.extends);
    }
    for (const symbol of this.#defineAll(model.perRequest)) symbol.isPerRequest = true;
    for (const symbol of this.#defineAll(model.commonNames)) symbol.hasCommonName = true;
  }

  #addRow<Kind extends RowKind>(kind: Kind, row: RowOf<Kind>): void {
    for (const symbol of this.#defineAll(row.symbol)) {
      const rows: RowOf<Kind>[] = symbol.rows[kind] ?? [];
      symbol.rows[kind] = [...rows, row] as LibrarySymbol["rows"][Kind];
      symbol.hasRows = true;
      symbol.isExplained ||= this.explains(row);
    }
  }

  #addSet(symbols: readonly string[] | undefined): void {
    if (symbols) this.#sets.set(symbols, new Set(this.#defineAll(symbols)));
  }

  /** Whether a selector of an entry point or a bound field, if it has that selector, names one of `found`. */
  selects(selector: readonly string[] | undefined, found: readonly LibrarySymbol[]): boolean {
    const wanted = selector && this.#sets.get(selector);
    if (!wanted) return true;
    for (const symbol of found) if (wanted.has(symbol)) return true;
    return false;
  }

  #lookUp(name: string): LibrarySymbol[] {
    let found = [this.#root];
    for (const part of partsOf(name)) found = found.flatMap((symbol) => symbol.member(part));
    return found;
  }

  /** The symbol of that name, with the types that it is one of. */
  find(name: string): LibrarySymbol[] {
    if (!this.#root.members.has(name.slice(0, name.search(/[.(]|$/))) || name === ANY_RECEIVER) return NO_SYMBOLS;
    if (!this.#found.has(name)) this.#found.set(name, this.#lookUp(name));
    return this.#found.get(name) as LibrarySymbol[];
  }

  /** As `find`, for something that the scanned code defines. */
  findDefined(name: string): LibrarySymbol[] {
    return this.#root.members.get(partsOf(name)[0])?.hasCommonName ? NO_SYMBOLS : this.find(name);
  }

  /** `holder` is the name of a package or a type. */
  memberOf(holder: string, name: string): LibrarySymbol[] {
    const holders = this.find(holder);
    return holders.length === 1 ? holders[0].member(name) : holders.flatMap((symbol) => symbol.member(name));
  }

  typesCalled(simpleName: string): LibrarySymbol[] {
    // Where members have capitals too, one that is a source is a property and no type.
    const isType = ({ name, rows }: LibrarySymbol) =>
      !rows.sources || rows.sinks || !/[A-Z]\w*(?:\(\))?\.\w+$/.test(name);
    return (
      this.#bySimpleName
        .get(simpleName)
        ?.filter(isType)
        .flatMap(({ lineage }) => lineage) ?? []
    );
  }

  typesOfVariable(name: string): LibrarySymbol[] {
    return this.#byVariableName.get(name)?.flatMap(({ lineage }) => lineage) ?? [];
  }

  memberOfAnything(name: string): LibrarySymbol[] {
    return this.#root.members.get(ANY_RECEIVER)?.member(name) ?? NO_SYMBOLS;
  }
}
