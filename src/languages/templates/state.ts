import type { Code, Entry } from "../../flow/ir/code.js";
import type { Scope } from "../../flow/ir/scope.js";
import { type At, block } from "../common/build.js";
import { Lowering } from "../common/lowering.js";
import { include, Page, withLocals } from "./page.js";

/** The variables of a template that is being lowered, and the place in its page. */
export class TemplateState {
  readonly lowering = new Lowering({});
  page = new Page();
  /** By function, what gives each variable that it sets the value that the template was given. */
  readonly #prologues = new Map<Scope, Code[]>();

  include(at: At, name: Code, given: Entry[] = [], only = false): Code {
    return include(at, name, only ? given : withLocals(at, this.lowering.scope, given), { only });
  }

  /** A variable of the block that is being read, such as a loop's. */
  declare(at: At, name: string, value: Code): Code {
    return this.lowering.declare(at, `$${name}`, value);
  }

  /** A variable that lasts to the end of the file or the macro. Until it is set, it is what the template was given. */
  set(at: At, name: string, value: Code): Code {
    const { lowering } = this;
    const { functionScope } = lowering.scope;
    const variable = `$${name}`;
    if (lowering.scope.lookup(variable)?.scope.functionScope !== functionScope) {
      functionScope.declare(variable);
      const target: Code = { kind: "name", name: variable, scope: functionScope, line: at.line };
      this.#prologues
        .get(functionScope)
        ?.push(lowering.assign(at, target, { kind: "global", name: variable, line: at.line }));
    }
    return lowering.assign(at, lowering.name(at, variable), value);
  }

  /** The whole file, or the body of a macro, in the scope of its function. */
  withPrologue(read: () => Code): Code {
    const prologue: Code[] = [];
    this.#prologues.set(this.lowering.scope, prologue);
    const body = read();
    return block(body, [...prologue, body]);
  }

  /** Every branch starts at the same place in the page. Markup goes on from where the first one left it. */
  eachBranch<Branch, T>(branches: Iterable<Branch>, read: (branch: Branch) => T): T[] {
    const start = this.page;
    let end: Page | undefined;
    const results = Array.from(branches, (branch) => {
      this.page = start.copy();
      const result = read(branch);
      end ??= this.page;
      return result;
    });
    this.page = end ?? start;
    return results;
  }

  /** Reads what is not printed where it stands, so that it neither sees nor changes the place in the page. */
  apart<T>(read: () => T): T {
    const { page } = this;
    this.page = new Page();
    const result = read();
    this.page = page;
    return result;
  }
}
