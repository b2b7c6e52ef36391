import { ANY_VARIABLE, type Code, type Entry, THIS } from "../../flow/ir/code.js";
import type { Scope } from "../../flow/ir/scope.js";
import { type At, block, choice, constant, exportAs, global, index, merged, UNKNOWN } from "../common/build.js";
import type { Lowering } from "../common/lowering.js";

/** Holds what `extract` and `$$name = ...` have set. No variable of PHP has such a name. */
const EXTRACTED = "%extracted";

export const SUPERGLOBAL = /^\$_(?:GET|POST|REQUEST|COOKIE|SERVER|FILES|ENV|SESSION)$/;

interface Use {
  /** Of its first mention. */
  line: number;
  /** What it holds before it is assigned. Null for a parameter. */
  first?: Code | null;
  /** What it was last assigned, in the order of the text. */
  holds?: "default" | "value";
  /** The global variable that it stands for, in a function. */
  globalName?: string;
}

function isDefault(value: Code): boolean {
  return value.kind === "constant" || (value.kind === "list" && !value.entries.length);
}

function rootOf(place: Code): Code {
  return place.kind === "index" || place.kind === "member" ? rootOf(place.object) : place;
}

/** The place that lies under `root` as this one does under its variable. No key is worked out again. */
function sameUnder(root: Code, place: Code): Code {
  if (place.kind === "member") return { ...place, object: sameUnder(root, place.object) };
  if (place.kind !== "index") return root;
  return index(place, sameUnder(root, place.object), place.key.kind === "constant" ? place.key : UNKNOWN);
}

/** The variables of one function, or of a file's top level. PHP declares none, and a function sees none from outside. */
export class Variables {
  readonly #uses = new Map<string, Use>();
  readonly #scope: Scope;
  /** Each is filled in at the end, when all the variables are known. */
  readonly #extractions: { at: At; body: Code[]; kept: Set<string> }[] = [];
  /** For a closure: whose variable each name is that it takes by reference. */
  readonly #owners = new Map<string, Variables>();
  #includesFiles = false;

  /** `outer` is for an arrow function, which sees the variables around it. */
  constructor(
    private readonly lowering: Lowering,
    private readonly outer?: Variables,
  ) {
    this.#scope = lowering.scope;
  }

  get isOfFile(): boolean {
    return this.#scope === this.lowering.fileScope;
  }

  has(name: string): boolean {
    return this.#uses.has(name) || this.#owners.has(name) || Boolean(this.outer?.has(name));
  }

  /** Whether nothing can have given the variable a value yet. */
  isUnset(name: string): boolean {
    const mayBeSet = this.isOfFile || this.#includesFiles || this.#extractions.length > 0;
    return !mayBeSet && !this.has(name) && name !== "$this" && !SUPERGLOBAL.test(name);
  }

  /** `first` is what it holds when the function starts, or null for a parameter. */
  declare({ line }: At, name: string, first?: Code | null): void {
    this.#scope.declare(name);
    if (!this.#uses.has(name)) this.#uses.set(name, { line, first, holds: first === null ? "value" : undefined });
  }

  name(at: At, name: string): Code {
    const { line } = at;
    if (name === "$this") return this.lowering.self(at) ?? global(at, name);
    // Each read of a superglobal is a source of its own, until the code assigns it.
    if (SUPERGLOBAL.test(name) && !this.has(name)) return global(at, name);
    if (!this.#uses.has(name)) {
      const owner = this.#owners.get(name) ?? this.outer;
      if (owner) owner.name(at, name);
      else this.declare(at, name);
    }
    return { kind: "name", name, scope: this.#scope, line };
  }

  share(name: string, owner: Variables): void {
    this.#owners.set(name, owner);
  }

  /** The global variable `name`, under the name `local` in a function. */
  global(at: At, name: string, local = name): Code {
    if (this.isOfFile) return this.name(at, name);
    this.declare(at, local, global(at, name));
    Object.assign(this.#uses.get(local) as Use, { globalName: name, first: global(at, name) });
    return this.name(at, local);
  }

  /** Notes that a variable, or a part of one, is given a value. */
  noteChange(target: Code, holds: Use["holds"] = "value"): Use | undefined {
    const root = rootOf(target);
    const use = root.kind === "name" ? this.#uses.get(root.name) : undefined;
    if (use) use.holds = root === target ? holds : "value";
    return use;
  }

  /** What a function gives a global variable is told to the whole project. */
  assign(at: At, target: Code, value: Code): Code {
    const use = this.noteChange(target, isDefault(value) ? "default" : "value");
    const root = rootOf(target);
    // A function is given a copy of an array, so its caller sees no change.
    const isCopy = use?.first === null && target.kind === "index" && target.object === root;
    if (isCopy && root.kind === "name") this.#scope.declare(root.name).assignments++;
    const { lowering } = this;
    const { globalName } = use ?? {};
    if (!globalName) return lowering.assign(at, target, value);
    // Only the part that is new is told, since others have told the rest.
    return lowering.withValue(at, value, (held) => [
      lowering.assign(at, target, held),
      lowering.withValue(at, UNKNOWN, (added) => [
        lowering.assign(at, sameUnder(added, target), held),
        exportAs(at, globalName, added),
      ]),
      held,
    ]);
  }

  /** Makes the keys of an array variables. */
  extract(at: At, array: Code): Code {
    return this.#extracting(at, (all) => this.lowering.assign(at, all, merged(at, [all, array])));
  }

  /** Assigns a variable whose name is not a constant. */
  extractOne(at: At, value: Code): Code {
    return this.#extracting(at, (all) => this.lowering.assign(at, index(at, all, UNKNOWN), value));
  }

  /** The variables that the code has set itself are taken to keep their values. */
  #extracting(at: At, change: (all: Code) => Code): Code {
    this.declare(at, EXTRACTED, UNKNOWN);
    const all = this.name(at, EXTRACTED);
    const body = [change(all), ...(this.isOfFile ? [exportAs(at, ANY_VARIABLE, all)] : [])];
    const kept = [...this.#uses].filter(([, { holds, globalName }]) => holds === "value" || globalName);
    this.#extractions.push({ at, body, kept: new Set(kept.map(([name]) => name)) });
    return block(at, body);
  }

  /** The variables that have been set so far, by their names without `$`. */
  asEntries(at: At): Entry[] {
    const set = [...this.#uses].filter(([name, use]) => isVariable(name) && (use.holds || use.first));
    const entries: Entry[] = set.map(([name]) => ({ name: name.slice(1), value: this.name(at, name) }));
    if (this.has(EXTRACTED)) entries.push({ value: this.name(at, EXTRACTED), isSpread: true });
    if (this.#scope.lookup(THIS)) entries.push({ name: THIS, value: this.name(at, "$this") });
    return entries;
  }

  /** After other code that shares the variables has run, a default that was set here may have been replaced. */
  admitOthers(at: At, isShared: (name: string) => boolean = () => true): Code {
    const changed = [...this.#uses].filter(
      ([name, { holds }]) => holds === "default" && isVariable(name) && isShared(name),
    );
    return block(
      at,
      changed.map(([name, use]) => {
        use.holds = "value";
        return this.#mayBecome(at, name, global(at, name));
      }),
    );
  }

  afterInclude(at: At): Code {
    this.#includesFiles = true;
    return this.admitOthers(at);
  }

  #mayBecome(at: At, name: string, value: Code): Code {
    const variable = this.name(at, name);
    return this.lowering.assign(at, variable, choice(at, UNKNOWN, value, variable));
  }

  /** Tells other files what a file's own variables hold. */
  exports(at: At): Code {
    const set = [...this.#uses].filter(([name, { holds }]) => holds && isVariable(name));
    return block(
      at,
      set.map(([name, use]) => exportAs(use, name, this.name(use, name))),
    );
  }

  /** Gives each variable its first value. Call it once the body has been lowered. */
  start(at: At): Code {
    const names = [...this.#uses.keys()].filter(isVariable);
    for (const { at: place, body, kept } of this.#extractions)
      for (const name of names.filter((one) => !kept.has(one)))
        body.push(this.#mayBecome(place, name, index(place, this.name(place, EXTRACTED), constant(name.slice(1)))));
    const isShared = this.isOfFile || this.#includesFiles;
    const firsts = [...this.#uses].flatMap(([name, use]): Code[] => {
      const value = use.first ?? (isShared ? global(use, name) : UNKNOWN);
      // It is no assignment of the code's own, which `Lowering` would count.
      return use.first === null ? [] : [{ kind: "assign", target: this.name(use, name), value, line: use.line }];
    });
    return block(at, firsts);
  }
}

function isVariable(name: string): boolean {
  return /^\$[^[]+$/.test(name) && !SUPERGLOBAL.test(name);
}
