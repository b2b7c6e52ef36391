/** A local variable or parameter. Two variables of one name in different scopes are different objects. */
export class Variable {
  /** How many statements assign it. */
  assignments = 0;
  /** Whether a function other than the one that declares it assigns it. */
  isShared = false;
  /** For a field that the language lets nothing change. */
  constant?: boolean | number;

  constructor(
    readonly name: string,
    readonly scope: Scope,
    /** A field that its class's methods may name without `this`. */
    readonly isField = false,
  ) {}
}

export class Scope {
  readonly variables = new Map<string, Variable>();
  /** The scope of the function, or the file, that this one lies in. */
  readonly functionScope: Scope;

  constructor(
    readonly parent: Scope | null,
    isFunction: boolean,
  ) {
    this.functionScope = isFunction || !parent ? this : parent.functionScope;
  }

  declare(name: string, isField = false): Variable {
    let variable = this.variables.get(name);
    if (!variable) {
      variable = new Variable(name, this, isField);
      this.variables.set(name, variable);
    }
    return variable;
  }

  /** Names are looked up once the whole file is lowered, so a declaration may come after its use. */
  lookup(name: string): Variable | undefined {
    for (let scope: Scope | null = this; scope; scope = scope.parent) {
      const variable = scope.variables.get(name);
      if (variable) return variable;
    }
    return undefined;
  }
}
