import { isMacroName } from "../../languages/c/heads.js";
import { declaredLocals } from "../../languages/c/locals.js";
import { isBrace } from "../../languages/c/tokens.js";
import { hashText, mix } from "../../math/hash.js";
import { isSubstantive, type Statement, type Unit } from "../../source/unit.js";

/** A unit as hashes that survive reformatting and renaming. No source text can be read back from it. */
export interface Outline {
  /** One for each statement. The upper 24 bits are its shape, with variables left blank; the lower 8 hash their names. */
  keys: Int32Array;
  /** The whole unit from its parameter list on, with locals numbered in order of appearance. */
  identity: number;
}

const VARIABLE = 1;
const OWN_NAME = 2;
const BEFORE_MEMBER = new Set([".", "->", "::", "struct", "union", "enum"]);

export function shapeOf(key: number): number {
  return key >> 8;
}

/** The name without its class or namespace, which a definition may or may not spell out. */
export function baseName(name: string | null): string | null {
  return name?.split("::").at(-1) ?? null;
}

/** The statements that an outline has a key for. */
export function outlinedStatements({ statements, parametersAt }: Unit): Statement[] {
  const outlined: Statement[] = [];
  for (let at = 0; at < statements.length; at++) {
    const statement = at ? statements[at] : statements[0].slice(parametersAt);
    if (isSubstantive(statement)) outlined.push(statement);
  }
  return outlined;
}

function isMember(statement: Statement, at: number): boolean {
  return at > 0 && statement[at - 1].kind !== "name" && BEFORE_MEMBER.has(statement[at - 1].text);
}

/** A declaration hidden in a macro, or one outside a fragment, still declares a variable. */
function readsAsVariable(statement: Statement, at: number): boolean {
  const isCallOrType =
    at + 1 < statement.length && (statement[at + 1].kind === "name" || statement[at + 1].text === "(");
  return !isCallOrType && !isMacroName(statement[at].text);
}

const UNNUMBERED = -1;

/** Takes one unit's statements in order. */
class Outliner {
  identity = 0;
  /** Each local's number, by the hash of its name. */
  readonly #locals = new Map<number, number>();
  #numbered = 0;
  readonly #ownName: string;

  constructor(unit: Unit) {
    if (unit.name !== null) for (const name of declaredLocals(unit)) this.#locals.set(hashText(name), UNNUMBERED);
    this.#ownName = baseName(unit.name) ?? "";
  }

  #numberOfLocal(hash: number): number | undefined {
    const number = this.#locals.get(hash);
    if (number !== UNNUMBERED) return number;
    this.#locals.set(hash, this.#numbered);
    return this.#numbered++;
  }

  keyOf(statement: Statement): number {
    let shape = 0;
    let names = 0;
    for (let at = 0; at < statement.length; at++) {
      const { text, kind, hash } = statement[at];
      if (isBrace(statement[at])) continue;
      let inShape = hash;
      let inIdentity = hash;
      if (kind === "name" && !isMember(statement, at)) {
        const local = this.#numberOfLocal(hash);
        if (local !== undefined) {
          inShape = VARIABLE;
          inIdentity = mix(VARIABLE, local);
        } else if (text === this.#ownName) {
          inShape = OWN_NAME;
          inIdentity = OWN_NAME;
        } else if (readsAsVariable(statement, at)) inShape = VARIABLE;
        if (inShape === VARIABLE) names = mix(names, hash);
      }
      shape = mix(shape, inShape);
      this.identity = mix(this.identity, inIdentity);
    }
    return (shape << 8) | (names & 0xff);
  }
}

export function outlineOf(unit: Unit): Outline {
  const outliner = new Outliner(unit);
  const statements = outlinedStatements(unit);
  const keys = new Int32Array(statements.length);
  for (let at = 0; at < keys.length; at++) keys[at] = outliner.keyOf(statements[at]);
  return { keys, identity: outliner.identity };
}
