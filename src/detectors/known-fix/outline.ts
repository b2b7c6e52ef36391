import { isMacroName } from "../../languages/c/heads.js";
import { declaredLocals } from "../../languages/c/locals.js";
import { mix } from "../../math/hash.js";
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
  return [statements[0].slice(parametersAt), ...statements.slice(1)].filter(isSubstantive);
}

export function outlineOf(unit: Unit): Outline {
  const locals = unit.name === null ? new Set() : declaredLocals(unit);
  const ownName = baseName(unit.name);
  const numbers = new Map<string, number>();
  let identity = 0;

  const keys = outlinedStatements(unit).map((statement) => {
    let [shape, names] = [0, 0];
    for (let at = 0; at < statement.length; at++) {
      const { text, kind, hash } = statement[at];
      if (text === "{" || text === "}") continue;
      let [inShape, inIdentity] = [hash, hash];
      if (kind === "name" && !BEFORE_MEMBER.has(statement[at - 1]?.text)) {
        const next = statement[at + 1];
        if (locals.has(text)) {
          if (!numbers.has(text)) numbers.set(text, numbers.size);
          [inShape, inIdentity] = [VARIABLE, mix(VARIABLE, numbers.get(text) as number)];
        } else if (text === ownName) [inShape, inIdentity] = [OWN_NAME, OWN_NAME];
        // A declaration hidden in a macro, or one outside a fragment, still declares a variable.
        else if (next?.text !== "(" && next?.kind !== "name" && !isMacroName(text)) inShape = VARIABLE;
        if (inShape === VARIABLE) names = mix(names, hash);
      }
      shape = mix(shape, inShape);
      identity = mix(identity, inIdentity);
    }
    return (shape << 8) | (names & 0xff);
  });
  return { keys: Int32Array.from(keys), identity };
}
